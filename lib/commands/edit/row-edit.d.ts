import type { YAMLMap } from 'yaml';
import type { PatchFile } from '../../inventory/profile/patch-file.ts';
import { type Profile } from '../../inventory/profile/profile.ts';
import type { Report, CommandContext } from '../command.ts';
import { type Edit } from './edit-report.ts';
/** Appends a row for one server to the profile's own file, and returns it. */
export declare function insertRow({ file, rows }: Profile, serverName: string, config: object): YAMLMap;
export declare function saveAndReport(file: PatchFile, { signal }: Pick<CommandContext, 'signal'>, dryRun: boolean, edit: Edit, details: string[]): Promise<Report>;
export declare function requirePackage({ name, folder }: Profile): void;
