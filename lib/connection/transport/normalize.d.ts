import type { JSONRPCRequest } from '@modelcontextprotocol/client';
import { Fault } from '../../fault/fault.ts';
import { type Json, type JsonObject } from '../../platform/json/json.ts';
/** How many questions of one server may be open at once, and how many one result may hold. */
export declare const MAX_QUESTIONS = 64;
/** How many times in a row a server may ask again after a question was declined or cancelled. */
export declare const MAX_REPEATED_QUESTIONS = 10;
export declare function unusableQuestion(error: unknown): Fault;
export declare function keepsAsking(): Fault;
/**
 * What the SDK is shown in place of `result`. It holds only what the SDK needs, and the real result is under
 * `verbatim`, so that one bad tool or content block costs only itself. Throws a fault for a question that cannot be shown.
 */
export declare function normalizeResult({ method, params }: JSONRPCRequest, result: JsonObject, modern: boolean): JsonObject;
/** @see https://www.jsonrpc.org/specification#error_object */
export declare function normalizeError(error: Json): {
    code: number;
    message: string;
    data?: Json;
};
/** The params of a notification. Servers write `null` for an optional one that has no value. */
export declare function normalizeParams(method: string, params: Json | undefined): JsonObject;
