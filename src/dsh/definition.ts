// One MCP tool as a dsh tool.
import type { JsonSchemaNode } from '@deepseek-ai/dsh-tools'
import type { Tool } from '../catalog/catalog.ts'
import { resultText, structuredText, type ToolValue } from '../catalog/result.ts'
import { describeFault, Fault, RpcError } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { isObject, type JsonObject, parseJson } from '../platform/json.ts'
import type { Caller } from '../supervisor/calls.ts'
import type { Server } from '../supervisor/server.ts'
import { personOf } from './cards.ts'
import { toolSchemas } from './features.ts'
import { contentWithImages, prepareContent, PREPARED_CONTENT, textBlock } from './images.ts'
import type { ContentBlock, Context, ToolDefinition, ToolExecution } from './services.ts'

export function callerOf(ctx: Context, { signal, agent }: ToolExecution): Caller {
  return {
    signal,
    // Most calls never need one.
    get person() {
      return personOf(ctx, agent)
    },
  }
}

/** Rethrows a failure in the words that the model is to read. */
export function tellModel(server: string): (error: unknown) => never {
  return error => {
    if (error instanceof Fault) throw new Error(`MCP server ${server}: ${describeFault(error)}`)
    throw error instanceof RpcError ? new Error(`MCP error ${error.code}: ${error.message}`) : error
  }
}

/** dsh hands over arguments that it could not parse as a string. Running the tool without them would be a guess. */
export function argumentsOf(args: unknown): JsonObject {
  const value = typeof args === 'string' ? parseJson(args.trim() || '{}') : (args ?? {})
  if (isObject(value)) return value
  throw new Error('The arguments must be one JSON object. The tool was not run.')
}

function outputSchema(structured: JsonSchemaNode): JsonSchemaNode {
  const properties = { content: { type: 'array', items: {} }, structuredContent: structured } as const
  return { type: 'object', properties, required: ['content'], additionalProperties: false }
}

export const ANY_RESULT = outputSchema({})

/** The tool's output schema if dsh understands it, which gives Code Mode its types. */
function declaredSchema({ outputSchema: schema }: Tool): JsonSchemaNode | undefined {
  if (!schema || !toolSchemas) return undefined
  const check: (schema: unknown) => void = toolSchemas.assertSupportedJsonSchema
  try {
    check(schema)
    return schema
  } catch {
    return undefined
  }
}

/** dsh would fail a value that breaks the declared schema. The data is kept as text, with a warning. */
function conforming(value: ToolValue, schema: JsonSchemaNode | undefined): ToolValue {
  if (!schema || value.structuredContent === undefined) return value
  const [violation] = toolSchemas!.validateJsonSchemaValue(schema, value.structuredContent)
  if (!violation) return value
  const warning = `[warning: this result does not match the tool's output schema: ${excerpt(violation)}]`
  return { content: [...value.content, ...[...structuredText(value), warning].map(text => ({ type: 'text', text }))] }
}

export function renderResult(_args: unknown, value: unknown): ContentBlock[] {
  return [textBlock(resultText(value as ToolValue))]
}

export function defineBridgedTool(ctx: Context, server: Server, tool: Tool): ToolDefinition {
  const declared = declaredSchema(tool)
  return {
    name: tool.publicName,
    description: tool.description,
    parameters: tool.inputSchema,
    output: { schema: declared ? outputSchema(declared) : ANY_RESULT, render: renderResult },
    isConcurrencySafe: () => tool.readOnly,
    async execute(args, exec) {
      const result = await server.calls
        .tool(tool.name, argumentsOf(args), callerOf(ctx, exec))
        .catch(tellModel(server.name))
      const value = conforming(result, declared)
      const content = await contentWithImages(ctx, exec, value)
      if (content) prepareContent(exec, renderResult(args, value), content)
      return value
    },
    ...PREPARED_CONTENT,
  }
}
