import type { Report } from '../command.ts';
import type { EditContext } from './add.ts';
import { type EditOptions } from './servers-file-edit.ts';
/** Removes a server from where it is written. The stored secrets that only an entry of servers.json names go with it. */
export declare function removeServer(context: EditContext, name: string, options?: EditOptions): Promise<Report>;
/** Empties servers.json. */
export declare function removeAllServers(context: EditContext, options?: EditOptions): Promise<Report>;
/** Removes our rows from the host's profile. servers.json stays, since other profiles use it too. */
export declare function removeAllRows(context: EditContext, { dryRun }?: EditOptions): Promise<Report>;
