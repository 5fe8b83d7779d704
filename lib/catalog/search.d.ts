import type { Tool } from './catalog.ts';
export interface Hit {
    readonly server: string;
    readonly tool: Tool;
}
/** Words, split at underscores and humps. Chinese has no spaces, so its terms are characters and their pairs. */
export declare function terms(text: string): string[];
export declare class ToolIndex {
    #private;
    private constructor();
    /** Builds in slices, so that a large catalog does not hold up the event loop. */
    static of(hits: readonly Hit[]): Promise<ToolIndex>;
    /** Best first; a tool of exactly that name leads. */
    search(query: string): Hit[];
}
