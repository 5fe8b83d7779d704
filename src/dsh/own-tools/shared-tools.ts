// Our own tools, once in each scope. One row registers them. When it is removed, another row does.
import type { Server } from '../../servers/server.ts'
import { loadsOnDemand } from '../../servers/snapshot.ts'
import type { Context } from '../context.ts'
import type { ServerRegistry } from '../server-registry.ts'
import { callTool } from './call-tool.ts'
import type { OwnTool } from './own-tool.ts'
import { RESOURCE_TOOLS } from './resources.ts'
import { searchTool } from './search-tool.ts'
import { connectTool, statusTool } from './status-tools.ts'

/** Each tool takes space in the prompt, so it is registered only while a server needs it, or for `keepsSearch`. */
function wantedTools(
  servers: readonly Server[],
  hostServesResources: boolean,
  keepsSearch: boolean,
): Record<string, OwnTool> {
  const active = servers.map(({ snapshot }) => snapshot).filter(snapshot => snapshot.active)
  return {
    ...(servers.length > 0 && { mcp_status: statusTool, mcp_connect: connectTool }),
    ...((active.some(loadsOnDemand) || (keepsSearch && active.length > 0)) && {
      mcp_tool_search: searchTool,
      mcp_call: callTool,
    }),
    ...(active.some(({ exposed }) => exposed.resources) && !hostServesResources && RESOURCE_TOOLS),
  }
}

export class SharedTools {
  readonly #registry: ServerRegistry
  readonly #isDenied: (name: string) => boolean
  readonly #registered = new Map<string, () => void>()
  #holder: Context | undefined

  /** `isDenied` is for an agent's own scope, in which dsh does not apply the agent's restrictions. */
  constructor(registry: ServerRegistry, isDenied: (name: string) => boolean = () => false) {
    this.#isDenied = isDenied
    this.#registry = registry
  }

  /** `holder` is the context of one of the scope's rows, if it still has any. */
  update(holder: Context | undefined, servers: readonly Server[]): void {
    // Taking a tool from a running conversation costs its prefix cache.
    const keepsSearch = this.#registered.has('mcp_call') && !this.#registry.audience.isEmpty
    const wanted = wantedTools(servers, holder?.get('mcpResources') !== undefined, keepsSearch)
    for (const [name, dispose] of this.#registered) {
      if (holder === this.#holder && name in wanted) continue
      this.#registered.delete(name)
      dispose()
    }
    this.#holder = holder
    const taken = new Set<string>()
    if (holder) this.#registry.takenNames.set(this, taken)
    else this.#registry.takenNames.delete(this)
    for (const [name, define] of Object.entries(wanted)) {
      try {
        if (holder && !this.#registered.has(name) && !this.#isDenied(name))
          this.#registered.set(name, holder.tools.register(define(holder, this.#registry)))
      } catch {
        taken.add(name)
      }
    }
  }
}
