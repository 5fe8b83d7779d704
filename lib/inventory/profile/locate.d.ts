import { type YAMLMap, type YAMLSeq } from 'yaml';
import { type Entry } from '../sources/read-row.ts';
import { type Profile, type ProfileRow } from './profile.ts';
export type RowServer = {
    readonly profile: Profile;
    readonly row: ProfileRow;
    readonly entry: Entry;
} & ({
    readonly kind: 'whole-row';
}
/** `item` is what `list` holds for it: a map, or a pair of its name and a map. */
 | {
    readonly kind: 'listed';
    readonly list: YAMLSeq | YAMLMap;
    readonly item: unknown;
} | {
    readonly kind: 'config-file';
});
export declare function entriesOfRow({ fields }: ProfileRow, home: string, config?: unknown): Promise<Entry[]>;
/** The item of the row's `servers` that has this name. */
export declare function listedServer(row: ProfileRow, name: string, home: string): Promise<{
    list: YAMLSeq | YAMLMap;
    item: unknown;
} | undefined>;
/** Each row's server of this name. Those that are switched on come first. */
export declare function findInRows(profile: Profile, name: string, home: string): Promise<RowServer[]>;
