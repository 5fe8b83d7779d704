import type { Server } from './server.ts';
export declare function activeServers<S extends Server>(servers: readonly S[]): S[];
export declare function isNameTaken(name: string, servers: readonly Server[]): boolean;
/** Whether it would run if another server had not taken its name first. */
export declare function hasNameConflict({ snapshot }: Server): boolean;
/** Of several with this name, the one that runs. */
export declare function findServer(servers: readonly Server[], name: string): Server;
export declare function noSuchServer(name: string, configured: readonly string[]): Error;
/** Throws why the server cannot be used, if it cannot. */
export declare function findActiveServer(servers: readonly Server[], name: string): Server;
