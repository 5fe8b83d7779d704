import type { OwnedServer, Server, ServerHooks } from '../servers/server.ts';
import type { Entry } from './sources/read-row.ts';
/** Whether the entry comes from a configFile, and one of `others` already runs with the same name and settings. */
export declare function isDuplicate({ name, spec, configFile }: Entry, others: readonly Server[]): boolean;
/** `others` are the servers that share its scope. */
export declare function createServer({ name, spec, warnings, configFile }: Pick<Entry, 'name' | 'spec' | 'warnings' | 'configFile'>, others: readonly Server[], hooks: ServerHooks): OwnedServer;
/** For a row that is switched off as a whole, or whose settings only dsh itself can work out. */
export declare function createInactiveServer(name: string, tag: 'disabled' | 'unchecked', warnings: readonly string[]): OwnedServer;
