/** A term of the query, with other terms that may mean the same. */
export interface QueryTerm {
    /** The term itself, its short or long form, and the compounds that it is part of. */
    readonly spellings: readonly string[];
    readonly synonyms: readonly string[];
    /** How much it counts beside the query's other terms. */
    readonly weight: number;
}
/** The parts of a query such as "create a branch, push the files". Empty if it asks for one thing. */
export declare function requestsIn(query: string): string[];
export declare function parseQuery(query: string): QueryTerm[];
