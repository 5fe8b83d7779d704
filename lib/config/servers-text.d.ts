import type { JsonObject } from '../platform/json.ts';
export declare const SERVERS_KEY = "mcpServers";
/** The servers by name. Throws a fault that names the line. */
export declare function parseServersText(path: string, text: string): JsonObject;
