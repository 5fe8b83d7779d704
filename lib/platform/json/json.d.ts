export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
    [key: string]: Json;
}
export declare function isObject(value: unknown): value is JsonObject;
/** The parsed value, or undefined if `text` is not JSON. */
export declare function parseJson(text: string): Json | undefined;
export declare function stringOr<T>(value: unknown, fallback: T): string | T;
export declare function stringsIn(value: unknown): string[];
/** Whether `value`, or anything at any depth inside it, passes `test`. */
export declare function holds(value: unknown, test: (part: unknown) => boolean): boolean;
/** The value that these keys lead to. An inherited key, such as `constructor`, leads nowhere. */
export declare function valueAt(root: Json | undefined, keys: readonly (string | number)[]): Json | undefined;
export declare function mapValues<T, U>(object: Record<string, T>, map: (value: T, key: string) => U): Record<string, U>;
/** A short, stable hash of a value. */
export declare function digest(value: unknown): string;
