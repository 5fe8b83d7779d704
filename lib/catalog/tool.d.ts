import { type Json } from '../platform/json.ts';
import type { Skipped, Tool } from './catalog.ts';
export declare function judgeTool(server: string, listed: Json, mirrorsHeaders: boolean): Tool | Skipped;
