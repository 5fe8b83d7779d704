import type { Server } from './server.ts';
export declare function activeServers<S extends Server>(servers: readonly S[]): S[];
/** Of several with this name, the one that runs. */
export declare function findServer(servers: readonly Server[], name: string): Server;
export declare function noSuchServer(name: string, configured: readonly string[]): Error;
/** Throws why the server cannot be used, if it cannot. */
export declare function findActiveServer(servers: readonly Server[], name: string): Server;
