import type { Server } from '../servers/server.ts';
/** The server's and the tool's own names, by the public name. */
export declare function toolTitles(servers: readonly Server[]): Record<string, string>;
