// One MCP tool as a dsh tool.
import type { JsonSchemaNode } from '@deepseek-ai/dsh-tools'
import type { Tool } from '../../catalog/catalog.ts'
import { resultText, structuredText, type ToolValue } from '../../calls/results/result.ts'
import { excerpt } from '../../fault/redact.ts'
import { isLongInteger } from '../../platform/json/json-text.ts'
import { holds, type Json } from '../../platform/json/json.ts'
import type { Caller } from '../../calls/caller.ts'
import type { Server } from '../../servers/server.ts'
import type { ContentBlock, Context, ToolDefinition, ToolExecution } from '../context.ts'
import { topConversation } from '../conversation.ts'
import { toolEntry } from '../entry-points.ts'
import { toolSchemas } from '../features.ts'
import { prompterOf } from '../ui/cards.ts'
import { serverForCall } from '../workspaces/workspace.ts'
import { withWrittenNumbers } from '../written-numbers.ts'
import { sendIfAllowed } from './approve-call.ts'
import { placeBinaryContent, prepareContent, PREPARED_CONTENT, textBlock } from './binary-content.ts'
import { withHostOffers } from './blocked-hosts.ts'
import { passNotesOn } from './program-notes.ts'

export function callerOf(
  ctx: Context,
  { signal, agent }: ToolExecution,
  hooks?: Pick<Caller, 'checkTool' | 'onBlockedHost'>,
): Caller {
  return {
    signal,
    ...hooks,
    conversation: agent && topConversation(ctx, agent),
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

/** The tool's output schema if dsh understands it, which gives Code Mode its type. Any other gets one in code-mode-types.ts. */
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

/** A result that breaks the tool's output schema is still given, with a warning. */
async function checked(value: ToolValue, tool: Tool, declared: JsonSchemaNode | undefined): Promise<ToolValue> {
  const { content, structuredContent: data } = value
  if (!tool.outputSchema || data === undefined) return value
  const violation = declared
    ? toolSchemas!.validateJsonSchemaValue(declared, data)[0]
    : (await import('../../calls/results/output-check.ts')).findViolation(tool.outputSchema, data)
  if (!violation) return value
  // `null` is how some servers leave the member out, and the quotes around a long integer are our own.
  const isServersFault = data !== null && !holds(data, part => typeof part === 'string' && isLongInteger(part))
  const warning = isServersFault
    ? [`[warning: this result does not match the tool's output schema: ${excerpt(violation)}]`]
    : []
  const blocks = (texts: string[]): Json[] => [...content, ...texts.map(text => ({ type: 'text', text }))]
  // dsh would reject data that does not match the schema that it was given, so there the data becomes text.
  return declared ? { content: blocks([...structuredText(value), ...warning]) } : { ...value, content: blocks(warning) }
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
    execute: toolEntry(async (parsed, exec) => {
      const args = withWrittenNumbers(parsed, exec)
      const called = await serverForCall(ctx, server, exec)
      const result = await withHostOffers(ctx, server, exec, onBlockedHost =>
        sendIfAllowed(ctx, called, { tool, args }, exec, checkTool =>
          called.callTool(tool.name, args, callerOf(ctx, exec, { checkTool, onBlockedHost })),
        ),
      )
      passNotesOn(exec, result)
      const { value, content } = await placeBinaryContent(ctx, exec, await checked(result, tool, declared))
      if (content) prepareContent(exec, renderResult(args, value), content)
      return value
    }, server.name),
    ...PREPARED_CONTENT,
  }
}
