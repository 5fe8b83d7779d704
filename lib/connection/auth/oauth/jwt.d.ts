import { type JsonObject } from '../../../platform/json/json.ts';
/** Empty if the token is no JWT. */
export declare function claimsOf(token: string): JsonObject;
