import type { Tool } from '../../catalog/catalog.ts';
import type { JsonObject } from '../../platform/json.ts';
import type { Server } from '../../supervisor/server.ts';
import type { Context, ToolExecution } from '../context.ts';
/**
 * Waits until the call is allowed, and gives the `checkTool` of its `Caller`. It runs in the tool's own body, which
 * every path leads to, `mcp_call` and Code Mode included, and after dsh's guards, so the user is not asked about a call that dsh would refuse.
 * dsh's own `ask` would not do: it has no "always", and reports that the user refused where nobody was asked.
 */
export declare function approveCall(ctx: Context, server: Server, registered: Tool, args: JsonObject, exec: ToolExecution): Promise<(tool: Tool) => void>;
