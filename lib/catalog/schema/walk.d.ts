import { type Json, type JsonObject } from '../../platform/json/json.ts';
/** Keywords whose value is a schema, or a list of schemas. */
export declare const SCHEMA_KEYWORDS: Set<string>;
/** Keywords whose value maps names to schemas. */
export declare const SCHEMA_MAP_KEYWORDS: Set<string>;
export declare function isSchema(value: Json | undefined): value is JsonObject | boolean;
/** The subschemas under one keyword. Boolean schemas are left out, since they hold nothing. */
export declare function subschemas(schema: JsonObject, keyword: string): JsonObject[];
/** The value of a keyword, with each of its subschemas replaced. */
export declare function mapSubschemas(keyword: string, value: Json, map: (schema: JsonObject) => Json): Json;
/** Calls `visit` on a schema and then on each one inside it. What `visit` returns is the context of its subschemas. */
export declare function walkSchema<T>(schema: JsonObject, context: T, visit: (node: JsonObject, context: T, keyword?: string) => T, keyword?: string): void;
/**
 * The keys that a reference of the form `#/a/b` goes through. Undefined for any other form.
 * @see https://www.rfc-editor.org/rfc/rfc6901#section-6
 */
export declare function parsePointer(ref: string): string[] | undefined;
/** What a reference of the form `#/a/b` points at. */
export declare function resolvePointer(root: JsonObject, ref: string): Json | undefined;
export declare function allowsType({ type }: JsonObject, name: string): boolean;
/** Adds a sentence to the description. */
export declare function describe(node: JsonObject, sentence: string): void;
