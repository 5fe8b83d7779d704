import type { Server } from '../supervisor/server.ts';
/** The server's and the tool's own names, by the public name. */
export declare function toolTitles(servers: readonly Server[]): Record<string, string>;
