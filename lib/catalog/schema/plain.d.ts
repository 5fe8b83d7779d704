import { type JsonObject } from '../../platform/json/json.ts';
/** Undefined if the schema is too complex. The work is linear in its size. */
export declare function plainSchema(schema: JsonObject): JsonObject | undefined;
