import type { Entry } from '../config/read-row.ts';
import type { OwnedServer, Server, ServerHooks } from './server.ts';
export declare function activeServers<S extends Server>(servers: readonly S[]): S[];
export declare function isNameTaken(name: string, servers: readonly Server[]): boolean;
/** Whether it would run if another server had not taken its name first. */
export declare function hasNameConflict({ snapshot }: Server): boolean;
/** Whether the entry comes from a configFile, and one of `others` already runs with the same name and settings. */
export declare function isDuplicate({ name, spec, configFile }: Entry, others: readonly Server[]): boolean;
/** `others` are the servers that share its scope. */
export declare function createServer({ name, spec, warnings, configFile }: Pick<Entry, 'name' | 'spec' | 'warnings' | 'configFile'>, others: readonly Server[], hooks: ServerHooks): OwnedServer;
/** For a row that is switched off as a whole, or whose settings only dsh itself can work out. */
export declare function createInactiveServer(name: string, tag: 'disabled' | 'unchecked', warnings: readonly string[]): OwnedServer;
/** Of several with this name, the one that runs. */
export declare function findServer(servers: readonly Server[], name: string): Server;
export declare function noSuchServer(name: string, configured: readonly string[]): Error;
/** Throws why the server cannot be used, if it cannot. */
export declare function findActiveServer(servers: readonly Server[], name: string): Server;
