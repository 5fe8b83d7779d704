import type { OwnedServer } from '../servers/server.ts';
import type { TerminalHost } from './terminal-host.ts';
/** The servers that dsh would have in the host's profile. With `spansProfiles`, also those that only other profiles have. */
export declare function configuredServers(host: TerminalHost): Promise<OwnedServer[]>;
