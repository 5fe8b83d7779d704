import type { Hit } from '../lookup.ts';
export declare class ToolIndex {
    #private;
    private constructor();
    /** `about` has what each server says of itself. It builds in slices, so as not to hold up the event loop. */
    static of(hits: readonly Hit[], about?: ReadonlyMap<string, string>): Promise<ToolIndex>;
    /** Best first. */
    search(query: string): Hit[];
}
