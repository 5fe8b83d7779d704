import type { Server } from '../servers/server.ts';
import type { TerminalHost } from './terminal-host.ts';
/** Shows which of the `awaited` servers are still starting while `work` runs. */
export declare function withProgress<T>(awaited: readonly Server[], work: () => Promise<T>): Promise<T>;
/** The servers that dsh would have here, in the host's profile. With `spansProfiles`, also those that only other profiles have. */
export declare function withServers<T>(host: TerminalHost, work: (servers: Server[]) => Promise<T>): Promise<T>;
