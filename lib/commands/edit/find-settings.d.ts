import type { Host } from '../../platform/host.ts';
import { type RowServer } from '../../inventory/profile/locate.ts';
export interface FoundSettings {
    /** Absent if the server is in servers.json. */
    readonly inRow?: RowServer;
    /** The servers of this name in the other rows of the same patch file. */
    readonly namesakes: readonly RowServer[];
    /** A note for each other server of this name, which the command leaves alone. */
    readonly notes: readonly string[];
}
/** Looks in the order in which a name is won: the rows of the host's profile, servers.json, and the other profiles. */
export declare function findSettings(host: Host, name: string): Promise<FoundSettings>;
