import type { Entry } from '../../inventory/sources/read-row.ts';
/** Calls `onChange` with the entries after each edit. `stamps` are by path, from before the first reading. Returns a function that ends the watch. */
export declare function watchEntries(stamps: ReadonlyMap<string, string>, first: readonly Entry[], read: (before: readonly Entry[]) => Promise<Entry[]>, onChange: (entries: readonly Entry[]) => void): () => void;
