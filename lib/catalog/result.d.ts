import { type Json, type JsonObject } from '../platform/json.ts';
export type ToolValue = {
    content: Json[];
    structuredContent?: Json;
};
/** @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool-result */
export declare function toolValue(result: JsonObject): ToolValue;
export declare function resourceText(resource: Json | undefined): string;
export declare function unshownImage({ mimeType, data }: JsonObject, reason: string): string;
export declare function blockText(block: Json): string;
/** The structured part as JSON, unless the blocks already have it. Servers often wrap a plain value in an object of one key. */
export declare function structuredText({ content, structuredContent }: ToolValue): string[];
export declare function resultText(value: ToolValue): string;
