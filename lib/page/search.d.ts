/**
 * The items that have every word of the query, or all of them if it has none. The first of an item's texts is its name.
 * The exact name comes first, then a name that has the words, and then the rest, each in their old order.
 */
export declare function bestMatches<Item>(items: readonly Item[], query: string, textsOf: (item: Item) => readonly string[]): Item[];
