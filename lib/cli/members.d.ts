import { type Profile } from '../profile/profile.ts';
import { type Member } from '../supervisor/member.ts';
import type { TerminalHost } from './host.ts';
export declare function membersOf(profile: Profile, host: TerminalHost): Promise<Member[]>;
