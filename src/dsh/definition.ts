// One MCP tool as a dsh tool.
import type { JsonSchemaNode } from '@deepseek-ai/dsh-tools'
import type { Tool } from '../catalog/catalog.ts'
import { resultText, structuredText, type ToolValue } from '../catalog/result.ts'
import { excerpt } from '../fault/redact.ts'
import type { Caller } from '../supervisor/caller.ts'
import type { Server } from '../supervisor/server.ts'
import { prompterOf } from './cards.ts'
import { toolEntry } from './entry.ts'
import { toolSchemas } from './features.ts'
import { contentWithImages, prepareContent, PREPARED_CONTENT, textBlock } from './images.ts'
import { approveCall } from './tool-approval.ts'
import type { ContentBlock, Context, ToolDefinition, ToolExecution } from './context.ts'

export function callerOf(ctx: Context, { signal, agent }: ToolExecution, checkTool?: Caller['checkTool']): Caller {
  return {
    signal,
    checkTool,
    conversation: agent,
    // A getter, because most calls never ask the user anything.
    get prompter() {
      return prompterOf(ctx, agent)
    },
  }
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

/** dsh would reject a value that does not match the declared schema, so such data becomes text, with a warning. */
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
    execute: toolEntry(async (args, exec) => {
      const checkTool = await approveCall(ctx, server, tool, args, exec)
      const result = await server.callTool(tool.name, args, callerOf(ctx, exec, checkTool))
      const value = conforming(result, declared)
      const content = await contentWithImages(ctx, exec, value)
      if (content) prepareContent(exec, renderResult(args, value), content)
      return value
    }, server.name),
    ...PREPARED_CONTENT,
  }
}
