import type { Hit } from './lookup.ts';
export declare class ToolIndex {
    #private;
    private constructor();
    /** Builds in slices, so that a large catalog does not hold up the event loop. */
    static of(hits: readonly Hit[], _about?: ReadonlyMap<string, string>): Promise<ToolIndex>;
    /** Best first; a tool of exactly that name leads. */
    search(query: string): Hit[];
}
