import { type JsonObject } from '../../platform/json/json.ts';
/** `schema` is a repaired one. Undefined if it is too complex. The work is linear in its size. */
export declare function plainSchema(schema: JsonObject): JsonObject | undefined;
