import type { Server } from '../servers/server.ts';
import type { TerminalHost } from './terminal-host.ts';
/** The servers that dsh would have here, in the host's profile. With `spansProfiles`, also those that only other profiles have. */
export declare function withServers<T>(host: TerminalHost, work: (servers: Server[]) => Promise<T>): Promise<T>;
