import { type JsonObject } from '../platform/json.ts';
import type { Tool } from './catalog.ts';
/** The arguments with their types restored, and each alias replaced by the server's own name. Throws for a rounded integer. */
export declare function restoreArguments({ inputSchema, aliases }: Pick<Tool, 'inputSchema' | 'aliases'>, args: JsonObject): JsonObject;
