// Resources: through the host's `mcpResources` service where it has one, else through three tools of our own.
import { resourceText } from '../catalog/result.ts'
import { type JsonObject, stringOr } from '../platform/json.ts'
import { findServer } from '../supervisor/member.ts'
import type { Server } from '../supervisor/server.ts'
import { callerOf, tellModel } from './definition.ts'
import { type Directory, ownTool, type OwnTool, requiredText, textParameter } from './own-tool.ts'
import type { Context, ToolExecution } from './services.ts'

interface ResourceRequest {
  readonly method: 'resources/list' | 'resources/templates/list' | 'resources/read'
  readonly cursor?: string
  readonly uri?: string
}

export interface HostResources {
  register(
    server: string,
    provider: { request(request: ResourceRequest, exec: ToolExecution): Promise<JsonObject> },
  ): () => void
}

export async function requestResource(
  ctx: Context,
  server: Server,
  { method, cursor, uri }: ResourceRequest,
  exec: ToolExecution,
): Promise<JsonObject> {
  const params: JsonObject = { ...(cursor && { cursor }), ...(uri && { uri }) }
  const reply = await server.calls.request(method, params, callerOf(ctx, exec)).catch(tellModel(server.name))
  const kept = ['resources', 'resourceTemplates', 'contents', 'nextCursor']
  return Object.fromEntries(Object.entries(reply).filter(([key, value]) => kept.includes(key) && value !== null))
}

function chosenServer(directory: Directory, args: JsonObject, { agent }: ToolExecution): Server {
  const name = requiredText(args, 'server')
  try {
    return findServer(directory.visibleTo(agent), name)
  } catch (error) {
    return tellModel(name)(error)
  }
}

const server = textParameter('The name of the MCP server.')

function listTool(name: string, description: string, method: ResourceRequest['method']): OwnTool {
  return (ctx, directory) =>
    ownTool({
      name,
      description,
      properties: { server, cursor: textParameter('The nextCursor of the previous page.') },
      required: ['server'],
      readOnly: true,
      run: (args, exec) =>
        requestResource(
          ctx,
          chosenServer(directory, args, exec),
          { method, cursor: stringOr(args.cursor, undefined) },
          exec,
        ),
      render: page => JSON.stringify(page),
    })
}

export const RESOURCE_TOOLS: Record<string, OwnTool> = {
  list_mcp_resources: listTool('list_mcp_resources', "Lists one page of an MCP server's resources.", 'resources/list'),
  list_mcp_resource_templates: listTool(
    'list_mcp_resource_templates',
    "Lists one page of an MCP server's URI templates for resources.",
    'resources/templates/list',
  ),
  read_mcp_resource: (ctx, directory) =>
    ownTool({
      name: 'read_mcp_resource',
      description: 'Reads one resource of an MCP server.',
      properties: { server, uri: textParameter('A listed URI, or a template with its parts filled in.') },
      required: ['server', 'uri'],
      readOnly: true,
      run: (args, exec) =>
        requestResource(
          ctx,
          chosenServer(directory, args, exec),
          { method: 'resources/read', uri: requiredText(args, 'uri') },
          exec,
        ),
      render: ({ contents }) => [contents ?? []].flat().map(resourceText).join('\n') || '(the resource is empty)',
    }),
}
