import type { Tool } from './catalog.ts';
export interface Hit {
    readonly server: string;
    readonly tool: Tool;
}
export declare class ToolIndex {
    #private;
    private constructor();
    /** Builds in slices, so that a large catalog does not hold up the event loop. */
    static of(hits: readonly Hit[]): Promise<ToolIndex>;
    /** Best first; a tool of exactly that name leads. */
    search(query: string): Hit[];
}
