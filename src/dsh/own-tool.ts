// Defines the plugin's own tools, such as mcp_status.
import type { JsonObject } from '../platform/json.ts'
import type { Host } from '../platform/host.ts'
import type { Server } from '../supervisor/server.ts'
import type { Bridge } from './bridge.ts'
import { argumentsOf, toolEntry } from './entry.ts'
import { textBlock } from './images.ts'
import { readArguments, schemaOf, type ToolParameters } from './parameters.ts'
import type { Context, ToolDefinition, ToolRunContext } from './services.ts'

/** What those tools may know of the rows. */
export interface Directory {
  readonly host: Host
  /** The global servers, and those of the scopes that the agent is in. */
  visibleTo(agent: object | undefined): Server[]
  all(): Server[]
  bridgeOf(server: Server): Bridge
  /** The public names of the tools that are registered only for a call. */
  lent(): string[]
  /** Our tools and commands whose names another plugin has taken. */
  readonly conflicts: ReadonlySet<string>
}

export type OwnTool = (ctx: Context, directory: Directory) => ToolDefinition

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
