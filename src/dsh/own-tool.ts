// The shape of the tools that we ourselves give the model.
import { type JsonObject, stringOr } from '../platform/json.ts'
import type { Member } from '../supervisor/member.ts'
import type { Server } from '../supervisor/server.ts'
import type { Bridge } from './bridge.ts'
import { argumentsOf } from './definition.ts'
import { textBlock } from './images.ts'
import type { Context, ToolDefinition, ToolRunContext } from './services.ts'

/** What those tools may know of the rows. */
export interface Directory {
  /** The global servers, and those of the scopes that the agent is in. */
  visibleTo(agent: object | undefined): Member[]
  all(): Server[]
  bridgeOf(server: Server): Bridge
  /** The public names of the tools that are registered only for a call. */
  lent(): string[]
  /** Names of ours that another plugin owns. */
  readonly conflicts: ReadonlySet<string>
}

export type OwnTool = (ctx: Context, directory: Directory) => ToolDefinition

export const textParameter = (description: string): JsonObject => ({ type: 'string', description })

export function requiredText(args: JsonObject, name: string): string {
  const value = stringOr(args[name], undefined)
  if (value === undefined) throw new Error(`The argument "${name}" is required, as text.`)
  return value
}

export function ownTool<T>(tool: {
  name: string
  description: string
  properties: JsonObject
  required?: string[]
  readOnly: boolean
  run: (args: JsonObject, exec: ToolRunContext) => Promise<T> | T
  render: (value: T, args: JsonObject) => string
}): ToolDefinition {
  const { name, description, properties, required, readOnly, run, render } = tool
  return {
    name,
    description,
    parameters: { type: 'object', properties, ...(required && { required }) },
    output: { schema: {}, render: (args, value) => [textBlock(render(value as T, argumentsOf(args)))] },
    isConcurrencySafe: () => readOnly,
    execute: async (args, exec) => run(argumentsOf(args), exec),
  }
}
