import type { YAMLMap } from 'yaml';
import { type Profile } from '../profile/profile.ts';
import type { Report, Scene } from '../verbs/verb.ts';
/** Appends a row for one server to the profile's own file, and returns it. */
export declare function insertRow({ file, rows }: Profile, serverName: string, config: object): YAMLMap;
/** Saves the edited file, and reports that. */
export declare function finish(profile: Profile, scene: Scene, dryRun: boolean, done: string, details: string[]): Promise<Report>;
export declare function requirePackage({ name, folder }: Profile): void;
