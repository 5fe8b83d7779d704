import type { Host } from '../../platform/host.ts';
import { type Profile, type ProfileRow } from '../profile/profile.ts';
import type { Source } from '../resolve.ts';
/** The `owner` of a source that is a row in a file. */
export interface RowInFile {
    readonly profile: Profile;
    readonly row: ProfileRow;
}
export declare function sourcesOfProfile(profile: Profile, host: Host): Promise<Source[]>;
/** Rows count even if they are switched off, cannot be evaluated, or belong to the built-in bridge. */
export declare function credentialVariablesOf({ rows }: Profile, home: string): Promise<string[]>;
