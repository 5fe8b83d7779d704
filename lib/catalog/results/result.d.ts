import { type RpcError } from '../../fault/fault.ts';
import { type Json, type JsonObject } from '../../platform/json.ts';
export type ToolValue = {
    content: Json[];
    structuredContent?: Json;
};
/** @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool-result */
export declare function toolValue(result: JsonObject): ToolValue;
/** Servers in loosely typed languages also write the flag as a string or a number. */
export declare function isToolError({ isError }: JsonObject): boolean;
export declare function resourceText(resource: Json | undefined): string;
export declare function unshownImage(image: JsonObject, reason: string): string;
export declare function blockText(block: Json): string;
/** The structured part as JSON, unless the blocks already have it. Servers often wrap a plain value in an object of one key. */
export declare function structuredText({ content, structuredContent }: ToolValue): string[];
/** The parts of one result. If the host will move them to a file, their JSON is indented, so that it can be read back. */
export declare function readableParts(parts: string[]): string[];
export declare function resultText(value: ToolValue): string;
/** A JSON-RPC error with its `data`, which often holds the only reason. */
export declare function rpcErrorText({ code, message, data }: RpcError): string;
