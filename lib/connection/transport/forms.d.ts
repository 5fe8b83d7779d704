import { type Json, type JsonObject } from '../../platform/json/json.ts';
/**
 * The params of `elicitation/create`. An optional field that no form can hold, such as an object, is left out.
 * Throws if such a field is required, or if the question is too large.
 */
export declare function normalizeElicitation(params: Json | undefined): JsonObject;
