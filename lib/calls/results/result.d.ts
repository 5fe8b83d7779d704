import { type RpcError } from '../../fault/fault.ts';
import { type Json, type JsonObject } from '../../platform/json/json.ts';
import { readableParts } from './readable.ts';
export type ToolValue = {
    content: Json[];
    structuredContent?: Json;
};
/** Adds what we have to say about a call, after the server's own blocks. */
export declare function withNotes(value: ToolValue, notes: Iterable<string>): ToolValue;
/** What `withNotes` has added. A server's text is never among it. */
export declare function notesIn({ content }: ToolValue): string[];
/** @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool-result */
export declare function toolValue(result: JsonObject): ToolValue;
/** Servers in loosely typed languages also write the flag as a string or a number. */
export declare function isToolError({ isError }: JsonObject): boolean;
export declare function resourceText(resource: Json | undefined): string;
export declare function unshownImage(image: JsonObject, reason: string): string;
export declare function blockText(block: Json): string;
/** The structured part as JSON, unless the blocks already have it. Servers often wrap a plain value in an object of one key. */
export declare function structuredText({ content, structuredContent }: ToolValue): string[];
/** `layOut` is given the parts. By default it makes a large result readable in dsh. */
export declare function resultText(value: ToolValue, layOut?: typeof readableParts): string;
/** A JSON-RPC error with its `data`, which often holds the only reason. */
export declare function rpcErrorText({ code, message, data }: RpcError): string;
