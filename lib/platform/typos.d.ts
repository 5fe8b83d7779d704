/** The closest of the `known` words, if it is close enough. Letter case, `_` and `-` do not count. */
export declare function closestWord(typed: string, known: readonly string[], maxMistakes: number): string | undefined;
/** The same text for `apiKey`, `api_key` and `API-KEY`. */
export declare function foldWord(word: string): string;
