import type { JsonObject } from '../../platform/json.ts';
import type { CommandContext, Report } from '../command.ts';
import type { EditOptions } from './servers-file-edit.ts';
export declare function addProjectServer(context: CommandContext, key: string, given: JsonObject, { dryRun }: EditOptions): Promise<Report>;
