import { type JsonObject } from '../platform/json.ts';
/** Parses a string only where the schema cannot take one. */
export declare function restoreArguments(schema: JsonObject, args: JsonObject): JsonObject;
