import { type JsonObject } from '../platform/json.ts';
import type { Tool } from './catalog.ts';
/** The arguments with JSON text parsed, and each alias replaced by the server's own name. */
export declare function restoreArguments({ inputSchema, aliases }: Pick<Tool, 'inputSchema' | 'aliases'>, args: JsonObject): JsonObject;
