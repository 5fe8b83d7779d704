// Our own tools, once in each scope. One row holds them; when it goes, another takes them over.
import { type Member, serversAmong } from '../supervisor/member.ts'
import { callTool } from './call-tool.ts'
import type { Directory, OwnTool } from './own-tool.ts'
import { RESOURCE_TOOLS } from './resources.ts'
import { searchTool } from './search-tool.ts'
import type { Context } from './services.ts'
import { connectTool, statusTool } from './status-tools.ts'

/** Each costs prompt space, so it is there only while it has a use. */
function wantedTools(members: readonly Member[], hostServesResources: boolean): Record<string, OwnTool> {
  const servers = serversAmong(members)
  return {
    ...(members.length > 0 && { mcp_status: statusTool, mcp_connect: connectTool }),
    ...(servers.some(({ spec }) => spec.toolLoading === 'on-demand') && {
      mcp_tool_search: searchTool,
      mcp_call: callTool,
    }),
    ...(servers.some(({ shelf }) => shelf.offer.resources) && !hostServesResources && RESOURCE_TOOLS),
  }
}

export class SharedTools {
  /** Names that could not be had. */
  readonly conflicts = new Set<string>()
  readonly #directory: Directory
  readonly #registered = new Map<string, () => void>()
  #holder: Context | undefined

  constructor(directory: Directory) {
    this.#directory = directory
  }

  /** `holder` is the context of one of the scope's rows, if it still has any. */
  update(holder: Context | undefined, members: readonly Member[]): void {
    const wanted = wantedTools(members, holder?.get('mcpResources') !== undefined)
    for (const [name, dispose] of this.#registered) {
      if (holder === this.#holder && name in wanted) continue
      this.#registered.delete(name)
      dispose()
    }
    this.#holder = holder
    this.conflicts.clear()
    for (const [name, define] of Object.entries(wanted)) {
      try {
        if (holder && !this.#registered.has(name))
          this.#registered.set(name, holder.tools.register(define(holder, this.#directory)))
      } catch {
        this.conflicts.add(name)
      }
    }
  }
}
