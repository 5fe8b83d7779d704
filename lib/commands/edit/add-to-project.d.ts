import type { JsonObject } from '../../platform/json/json.ts';
import type { CommandContext } from '../command.ts';
import { type AddReport } from './edit-report.ts';
import type { EditOptions } from './servers-file-edit.ts';
/** Adds all of these servers, or none. Their keys are their names. */
export declare function addProjectServers(context: CommandContext, given: Readonly<Record<string, JsonObject>>, { dryRun }: EditOptions): Promise<AddReport>;
