import type { Listed } from '../../inventory/resolve.ts';
import { type Text } from '../../language/text.ts';
import type { Host } from '../../platform/host.ts';
import type { FoundServer } from './import-sources.ts';
import { type Likeness } from './likeness.ts';
/** A server that has been found in another client. */
export interface Newcomer {
    /** The names that an import may have given it. */
    readonly names: readonly string[];
    readonly source: string;
    readonly isOff: boolean;
    readonly likeness: Likeness;
}
export interface Match {
    readonly name: string;
    readonly reason: Text;
}
/** Names one entry of another client. It is the same on a second machine. */
export declare function sourceOf({ label, scope, file }: FoundServer): string;
/** The key `importedFrom` of a copy. Only by this can a variable that the user has changed be told from another server's. */
export declare function importedFrom({ source, likeness }: Newcomer): string;
export declare class EarlierCopies {
    #private;
    private constructor();
    static among(list: readonly Listed[], host: Host): Promise<EarlierCopies>;
    /** The names of the copies of this entry, as it was earlier. */
    namesFrom(source: string): string[];
    /** Undefined if it is another server than all that are here. */
    find(newcomer: Newcomer): Promise<Match | undefined>;
}
