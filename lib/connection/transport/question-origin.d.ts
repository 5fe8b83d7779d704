import { type JsonObject } from '../../platform/json/json.ts';
export declare function originOf(params: unknown): number | undefined;
/** With `origin` undefined, this removes the number. */
export declare function withOrigin(params: unknown, origin: number | undefined): JsonObject;
/** Under revision 2026-07-28, questions come inside a result. */
export declare function withOriginOnQuestions(result: JsonObject, origin: number | undefined): JsonObject;
