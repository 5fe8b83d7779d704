import { type Profile } from '../profile/profile.ts';
import { Fault } from '../fault/fault.ts';
import { type Host } from '../platform/host.ts';
export declare function checkProfile(host: Host): Promise<Fault[]>;
/** A line for each kind of row that a person would expect among the servers, and does not find there. */
export declare function listHints(profile: Profile, host: Host): string[];
