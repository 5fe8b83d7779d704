import type { JsonObject } from '../../platform/json/json.ts';
import type { Context, ToolDefinition, ToolRunContext } from '../context.ts';
import type { ServerRegistry } from '../server-registry.ts';
import { type ToolParameters } from './parameters.ts';
export type OwnTool = (ctx: Context, registry: ServerRegistry) => ToolDefinition;
export declare function ownTool<Args, Value>(tool: {
    name: string;
    description: string;
    parameters: ToolParameters<Args>;
    readOnly: boolean;
    run: (args: Args, exec: ToolRunContext) => Promise<Value> | Value;
    render: (value: Value, args: JsonObject) => string;
}): ToolDefinition;
