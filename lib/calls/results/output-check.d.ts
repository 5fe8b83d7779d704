import type { Json, JsonObject } from '../../platform/json/json.ts';
/** What is wrong with `value`. A schema that is not valid, or that takes too long, is not used again. */
export declare function findViolation(schema: JsonObject, value: Json): string | undefined;
