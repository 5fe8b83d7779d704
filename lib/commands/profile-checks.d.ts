import { type Text } from '../language/text.ts';
import { Fault } from '../fault/fault.ts';
import type { Host } from '../platform/host.ts';
import { type Profile } from '../inventory/profile/profile.ts';
export declare function checkProfile(host: Host): Promise<Fault[]>;
/** A line for each kind of row that the user may expect in `list`, but that is not shown there. */
export declare function listHints(profile: Profile, host: Host, shown: number): Text[];
