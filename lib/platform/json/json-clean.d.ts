import { type Json } from './json.ts';
export declare const MAX_JSON_DEPTH = 64;
/** The value itself if nothing is wrong with it, else a repaired copy. */
export declare function clean<T extends Json>(value: T, onTooDeep?: () => void): T;
