import type { Hit } from '../lookup.ts';
export declare class ToolIndex {
    #private;
    private constructor();
    /** `about` has what each server says of itself. It builds in slices, so as not to hold up the event loop. */
    static of(hits: readonly Hit[], about?: ReadonlyMap<string, string>): Promise<ToolIndex>;
    /** Best first. If the query asks for several things, the best tool for each of them comes near the top. */
    search(query: string): Hit[];
}
