import { type Json } from './json.ts';
export declare const MAX_JSON_VALUES: number;
/** Counts each array and object, and each item or member after its first. The text need not be valid JSON. */
export declare function hasTooManyValues(text: string, limit: number): boolean;
/** For text that may or may not be JSON, and can be passed on unread. Undefined if it is not JSON, or has too many values. */
export declare function parseJsonWithinLimit(text: string): Json | undefined;
