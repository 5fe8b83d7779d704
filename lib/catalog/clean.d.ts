import { type Json } from '../platform/json.ts';
export declare const DEEPEST = 64;
/** The value itself if nothing is wrong with it, else a mended copy. */
export declare function clean<T extends Json>(value: T, onTooDeep?: () => void): T;
