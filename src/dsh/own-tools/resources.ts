// Resources: through the host's `mcpResources` service where it has one, else through three tools of our own.
import { readableParts } from '../../calls/results/readable.ts'
import { withSavedFiles } from '../../calls/results/result-files.ts'
import { resourceText } from '../../calls/results/result.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import type { Server } from '../../servers/server.ts'
import { findActiveServer } from '../../servers/servers.ts'
import { callerOf } from '../bridge/definition.ts'
import type { Context, ToolExecution } from '../context.ts'
import { homeOf } from '../dsh-host.ts'
import { toolEntry } from '../entry-points.ts'
import { serverForCall } from '../workspaces/workspace.ts'
import { ownTool, type OwnTool } from './own-tool.ts'
import { optionalString, requiredString } from './parameters.ts'

type ListMethod = 'resources/list' | 'resources/templates/list'

/** The `cursor` of a list is opaque, so an empty one is sent too. */
type ResourceRequest = { method: ListMethod; cursor?: string } | { method: 'resources/read'; uri: string }

interface ResourceProvider {
  request(request: ResourceRequest, exec: ToolExecution): Promise<JsonObject>
}

export interface HostResources {
  register(server: string, provider: ResourceProvider): () => void
}

const REPLY_FIELDS = ['resources', 'resourceTemplates', 'contents', 'nextCursor']

/** @see https://modelcontextprotocol.io/specification/2025-11-25/server/utilities/pagination */
function paramsOf(request: ResourceRequest): JsonObject {
  if (request.method === 'resources/read') return { uri: request.uri }
  return typeof request.cursor === 'string' ? { cursor: request.cursor } : {}
}

async function send(ctx: Context, server: Server, request: ResourceRequest, exec: ToolExecution): Promise<JsonObject> {
  const called = await serverForCall(ctx, server, exec)
  const reply = await called.request(request.method, paramsOf(request), callerOf(ctx, exec))
  if (reply.contents) reply.contents = await withSavedFiles(homeOf(ctx), [reply.contents].flat())
  return Object.fromEntries(
    Object.entries(reply).filter(([key, value]) => REPLY_FIELDS.includes(key) && value !== null),
  )
}

/** Offers the resources of servers through the host's service. */
export class ResourceProviders {
  readonly #ctx: Context
  readonly #disposers = new Map<Server, () => void>()

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  /** Without a `service`, the server's resources are no longer offered. */
  set(server: Server, service: HostResources | undefined): void {
    if (!service) {
      this.#disposers.get(server)?.()
      this.#disposers.delete(server)
    } else if (!this.#disposers.has(server)) {
      const provider: ResourceProvider = {
        request: toolEntry((request, exec) => send(this.#ctx, server, request as ResourceRequest, exec), server.name),
      }
      try {
        this.#disposers.set(server, service.register(server.name, provider))
      } catch {
        // Another plugin has a server of this name. The name conflict of their tools already reports that.
      }
    }
  }
}

const SERVER = requiredString('The name of the MCP server.')

function listTool(name: string, description: string, method: ListMethod): OwnTool {
  return (ctx, registry) =>
    ownTool({
      name,
      description,
      parameters: { server: SERVER, cursor: optionalString('The nextCursor of the previous page.') },
      readOnly: true,
      run: ({ server, cursor }, exec) =>
        send(ctx, findActiveServer(registry.visibleTo(exec.agent), server), { method, cursor }, exec),
      render: page => readableParts([JSON.stringify(page)]).join('\n'),
    })
}

export const RESOURCE_TOOLS: Record<string, OwnTool> = {
  list_mcp_resources: listTool('list_mcp_resources', "Lists one page of an MCP server's resources.", 'resources/list'),
  list_mcp_resource_templates: listTool(
    'list_mcp_resource_templates',
    "Lists one page of an MCP server's URI templates for resources.",
    'resources/templates/list',
  ),
  read_mcp_resource: (ctx, registry) =>
    ownTool({
      name: 'read_mcp_resource',
      description: 'Reads one resource of an MCP server.',
      parameters: { server: SERVER, uri: requiredString('A listed URI, or a template with its parts filled in.') },
      readOnly: true,
      run: ({ server, uri }, exec) =>
        send(ctx, findActiveServer(registry.visibleTo(exec.agent), server), { method: 'resources/read', uri }, exec),
      render: ({ contents }) =>
        readableParts([contents ?? []].flat().map(resourceText)).join('\n') || '(the resource is empty)',
    }),
}
