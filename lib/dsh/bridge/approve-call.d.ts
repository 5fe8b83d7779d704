import type { Tool } from '../../catalog/catalog.ts';
import { type JsonObject } from '../../platform/json/json.ts';
import type { Server } from '../../servers/server.ts';
import type { Context, ToolExecution } from '../context.ts';
export declare const nestedCallId: (outer: string) => string;
/**
 * Sends the call once it is allowed. This runs in the tool's own body, which every path leads to, `mcp_call` and Code
 * Mode included, and after dsh's guards, so the user is not asked about a call that dsh would refuse.
 * dsh's own `ask` would not do: it has no "always", and reports that the user refused where nobody was asked.
 */
export declare function sendIfAllowed<T>(ctx: Context, server: Server, { tool, args }: {
    tool: Tool;
    args: JsonObject;
}, exec: ToolExecution, send: (checkTool: (tool: Tool) => void) => Promise<T>): Promise<T>;
