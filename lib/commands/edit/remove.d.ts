import { type Text } from '../../language/text.ts';
import type { CommandContext, Report } from '../command.ts';
import { type EditOptions } from './edit-report.ts';
/** Removes a server from where it is written, with its permissions and the stored secrets that nothing else names. */
export declare function removeServer(context: CommandContext, name: string, options?: EditOptions): Promise<Report>;
/** Empties servers.json. For one profile it removes that profile's rows instead, since other profiles use servers.json too. */
export declare function removeAll(context: CommandContext, dryRun: boolean): Promise<Report<{
    names: string[];
    object: Text;
}>>;
