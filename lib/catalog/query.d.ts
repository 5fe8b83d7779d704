/** A term of the query, with other terms that may mean the same. */
export interface QueryTerm {
    readonly term: string;
    readonly synonyms: readonly string[];
}
export declare function parseQuery(query: string): QueryTerm[];
