import { type Json } from '../platform/json/json.ts';
import type { Skipped, Tool } from './catalog.ts';
/** @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool */
export declare function parseTool(server: string, listed: Json, mirrorsHeaders: boolean): Tool | Skipped;
