// Defines the plugin's own tools, such as mcp_status.
import type { JsonObject } from '../../platform/json/json.ts'
import { textBlock } from '../bridge/binary-content.ts'
import type { Context, ToolDefinition, ToolRunContext } from '../context.ts'
import { argumentsOf, toolEntry } from '../entry-points.ts'
import type { ServerRegistry } from '../server-registry.ts'
import { readArguments, schemaOf, type ToolParameters } from './parameters.ts'

export type OwnTool = (ctx: Context, registry: ServerRegistry) => ToolDefinition

export function ownTool<Args, Value>(tool: {
  name: string
  description: string
  parameters: ToolParameters<Args>
  readOnly: boolean
  run: (args: Args, exec: ToolRunContext) => Promise<Value> | Value
  render: (value: Value, args: JsonObject) => string
}): ToolDefinition {
  const { name, description, parameters, readOnly, run, render } = tool
  return {
    name,
    description,
    parameters: schemaOf(parameters),
    output: { schema: {}, render: (args, value) => [textBlock(render(value as Value, argumentsOf(args)))] },
    isConcurrencySafe: () => readOnly,
    execute: toolEntry((args, exec) => run(readArguments(parameters, args), exec)),
  }
}
