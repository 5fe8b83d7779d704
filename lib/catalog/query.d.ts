/** One thing that is asked for: the query's own term, and others that may stand for it. */
export interface Notion {
    readonly term: string;
    readonly synonyms: readonly string[];
}
export declare function notionsIn(query: string): Notion[];
