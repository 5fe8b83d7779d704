import type { Listed } from '../../inventory/resolve.ts';
import { type Text } from '../../language/text.ts';
import type { CommandContext } from '../command.ts';
import type { EditOptions } from './edit-report.ts';
export interface Found {
    readonly listed: Listed;
    /** The other entries of this name in the rows of the same profile. One of them would take over. */
    readonly peers: readonly Listed[];
    /** A note for each other place that has this name, and that the command leaves alone. */
    readonly notes: readonly Text[];
}
/** The entry that wins this name: the one that runs, if one does. */
export declare function find({ servers, host }: CommandContext, list: readonly Listed[], name: string, { inProject, isLocal }: EditOptions): Found;
/** The same entry in a later list. */
export declare function findAgain(list: readonly Listed[], { origin, source }: Listed, name: string): Listed | undefined;
