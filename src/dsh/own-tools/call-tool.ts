// mcp_call. It runs the real tool through the registry, so all rules for that tool's name apply.
import type { CallId } from '@deepseek-ai/dsh-llm'
import { findTool } from '../../catalog/lookup.ts'
import { isObject, type JsonObject } from '../../platform/json/json.ts'
import { explainTool } from '../../servers/status/missing-tool.ts'
import { findActiveServer } from '../../servers/servers.ts'
import { nestedCallId } from '../bridge/approve-call.ts'
import { prepareContent, PREPARED_CONTENT, textBlock } from '../bridge/binary-content.ts'
import { ANY_RESULT, renderResult } from '../bridge/definition.ts'
import type { ContentBlock, ToolRunContext } from '../context.ts'
import { toolEntry } from '../entry-points.ts'
import type { OwnTool } from './own-tool.ts'
import { nestedArguments, readArguments, requiredString, schemaOf } from './parameters.ts'

const PARAMETERS = {
  server: requiredString('The name of the server.'),
  tool: requiredString('The name of the tool.'),
  arguments: nestedArguments("Arguments that match the tool's input schema."),
}

const textOf = (content: ContentBlock[]): string =>
  content.map(block => (block.type === 'text' ? block.text : '[image]')).join('\n')

export const callTool: OwnTool = (_ctx, registry) => {
  /** The text of each inner call. The key is the outer call's arguments object, since `render` gets nothing else of the call. */
  const texts = new WeakMap<object, ContentBlock[]>()

  async function run(given: JsonObject, exec: ToolRunContext): Promise<unknown> {
    // A string cannot be a key of `texts`. `render` would then show the result as it was before the host's policies.
    if (typeof exec.arguments === 'string')
      throw new Error('The arguments must be a JSON object, not a string. The tool was not run.')
    const { agent, signal } = exec
    const args = readArguments(PARAMETERS, given)
    const server = findActiveServer(registry.visibleTo(agent), args.server)
    await server.loadTools(signal)
    const tool = findTool(server.snapshot, args.tool)
    if (!tool) {
      const everywhere = registry.visibleTo(agent).map(({ snapshot }) => snapshot)
      throw new Error(explainTool([server.snapshot], args.tool, everywhere)[0].message)
    }
    const inner = { name: tool.publicName, arguments: args.arguments, agent, signal }
    const lineage = { callId: nestedCallId(exec.callId) as CallId, rootCallId: exec.rootCallId, parent: exec.token }
    const result = await registry.bridgeOf(server, agent).execute(tool, { ...inner, ...lineage })
    for (const context of result.additionalContexts ?? []) exec.deferContext(context)
    if (result.isError) throw new Error(textOf(result.content).replace(/^Error: /, ''))
    // `render` gives only text, so that the host's size limit applies. `prepareContent` adds the images again.
    const rendered = [textBlock(textOf(result.content))]
    texts.set(given, rendered)
    prepareContent(exec, rendered, result.content)
    return result.value
  }

  return {
    name: 'mcp_call',
    description: 'Runs an MCP tool that is not in your tool list. Get its input schema from mcp_tool_search first.',
    parameters: schemaOf(PARAMETERS),
    output: { schema: ANY_RESULT, render: (args, value) => texts.get(args as object) ?? renderResult(args, value) },
    // dsh does not say which agent calls, so the tool must be read-only on every server of that name.
    isConcurrencySafe(args) {
      if (!isObject(args) || typeof args.tool !== 'string') return false
      const { server, tool } = args
      const named = registry.allWithProjects().filter(({ name }) => name === server)
      return named.length > 0 && named.every(candidate => findTool(candidate.snapshot, tool)?.readOnly)
    },
    execute: toolEntry(run),
    ...PREPARED_CONTENT,
  }
}
