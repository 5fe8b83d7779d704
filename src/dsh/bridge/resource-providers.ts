// Requests for resources, and how the host's `mcpResources` service gets them.
import { withSavedFiles } from '../../calls/results/result-files.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import type { Server } from '../../servers/server.ts'
import { callerOf } from './definition.ts'
import type { Context, ToolExecution } from '../context.ts'
import { homeOf } from '../dsh-host.ts'
import { toolEntry } from '../entry-points.ts'
import { serverForCall } from '../workspaces/workspace.ts'

export type ListMethod = 'resources/list' | 'resources/templates/list'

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

export async function requestResource(
  ctx: Context,
  server: Server,
  request: ResourceRequest,
  exec: ToolExecution,
): Promise<JsonObject> {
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
        request: toolEntry(
          (request, exec) => requestResource(this.#ctx, server, request as ResourceRequest, exec),
          server.name,
        ),
      }
      try {
        this.#disposers.set(server, service.register(server.name, provider))
      } catch {
        // Another plugin has a server of this name. The name conflict of their tools already reports that.
      }
    }
  }
}
