import { type Json, type JsonObject } from '../platform/json.ts';
/** Keywords whose value is a schema or a list of them, and those whose value maps names to schemas. */
export declare const HOLDS_SCHEMAS: Set<string>;
export declare const MAPS_SCHEMAS: Set<string>;
/** What the schema holds under this key, if the key is one that holds schemas. */
export declare function heldUnder(schema: JsonObject, key: string): Json[];
/** Calls `visit` on a schema and then on each one inside it, with the keyword that it was found under. */
export declare function walk<T>(schema: JsonObject, context: T, visit: (node: JsonObject, context: T, keyword?: string) => T, keyword?: string): void;
/** What a reference of the form `#/a/b` points at. */
export declare function pointee(root: JsonObject, ref: string): Json | undefined;
/** The schema, with what its reference points at, through a chain of at most `hops`. */
export declare function dereferenced(root: JsonObject, schema: Json | undefined, hops?: number): JsonObject;
/** Adds a sentence to the description. */
export declare function describe(node: JsonObject, sentence: string): void;
