/** A term of the query, with other terms that may mean the same. */
export interface QueryTerm {
    /** The term itself, its short or long form, and the compounds that it is part of. */
    readonly spellings: readonly string[];
    readonly synonyms: readonly string[];
    /** How much it counts beside the query's other terms. */
    readonly weight: number;
}
export declare function parseQuery(query: string): QueryTerm[];
