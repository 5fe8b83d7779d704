import { type Json } from './json.ts';
export type KeyPath = readonly (string | number)[];
export declare class JsonSource {
    #private;
    /** Undefined if the text is not valid, and null if it is blank. */
    readonly value: Json | undefined;
    /** In a list or object under one of `exactKeys`, a number that parsing would change becomes a string as it is written. */
    constructor(text: string, exactKeys: readonly string[]);
    lineOf(path: KeyPath): number | undefined;
    /** The keys that are written twice in one object: those on the way to `path`, and the first one below it. */
    repeatedKeys(path: KeyPath): KeyPath[];
}
