import { type Text } from '../language/text.ts';
import { type Json, type JsonObject } from '../platform/json/json.ts';
/**
 * Hands each page's items to `take`. Returns a note if it had to stop before the last page.
 * A cursor is opaque: it may be empty, or the same for every page. Only a page that comes twice shows a loop.
 * @see https://modelcontextprotocol.io/specification/2025-11-25/server/utilities/pagination
 */
export declare function readPages(what: string, fetchPage: (params: JsonObject | undefined) => Promise<JsonObject>, take: (items: Json[]) => Promise<Text | undefined> | undefined): Promise<Text | undefined>;
