import type { Entry } from '../../inventory/sources/read-row.ts';
/** For an edit that this process has made, which need not wait until a watch notices it. */
export declare function followEditsNow(): void;
/** Calls `onChange` with the entries after each edit. `stamps` are by path, from before the first reading. Returns a function that ends the watch. */
export declare function watchEntries(stamps: ReadonlyMap<string, string>, first: readonly Entry[], read: (before: readonly Entry[]) => Promise<Entry[]>, onChange: (entries: readonly Entry[]) => void): () => void;
