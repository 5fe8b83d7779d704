import type { Entry } from '../../inventory/sources/read-row.ts';
import { type Context } from '../context.ts';
export declare class WithheldVariables {
    #private;
    /** A name stays when its row goes, since the variable still holds a credential. */
    readonly names: Set<string>;
    /**
     * Adds the names in a row that is loading, and in the profile's other rows, which may load later or not at all.
     * Returns whether a server that is already running may have inherited one of them.
     */
    addRow(ctx: Context, entries: readonly Entry[], home: string): Promise<boolean>;
}
