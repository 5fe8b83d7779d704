import { type Profile } from '../profile/profile.ts';
import type { Server } from '../supervisor/server.ts';
import type { TerminalHost } from './terminal-host.ts';
export declare function serversOf(profile: Profile, host: TerminalHost): Promise<Server[]>;
