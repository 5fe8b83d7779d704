// One server's tools in dsh's registry.
import type { ExposedTools, Tool } from '../catalog/catalog.ts'
import { Fault, messageOf } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import type { Server } from '../supervisor/server.ts'
import { defineBridgedTool } from './definition.ts'
import { registerUnlisted } from './features.ts'
import type { Context } from './context.ts'

interface Registration {
  readonly tool: Tool
  readonly dispose: () => void
}

export class Bridge {
  readonly #ctx: Context
  /** Kept here because each read of `ctx.tools` builds a proxy, which is slow for thousands of tools. */
  readonly #tools: Context['tools']
  readonly #server: Server
  /** The key is the name that the server uses. */
  readonly #registered = new Map<string, Registration>()
  readonly #loans = new Map<string, { borrowers: number; dispose: () => void }>()

  constructor(ctx: Context, server: Server) {
    this.#ctx = ctx
    this.#tools = ctx.tools
    this.#server = server
  }

  /** Replaces the registered tools, or throws and keeps the old ones. An unchanged tool stays registered. */
  publish({ tools }: ExposedTools): void {
    if (this.#server.snapshot.spec?.toolLoading === 'on-demand') return
    // Only a new name can conflict with another plugin's, so new tools are registered before anything is removed.
    const added: Registration[] = []
    try {
      for (const tool of tools.values()) if (!this.#registered.has(tool.name)) added.push(this.#register(tool))
    } catch (error) {
      for (const { dispose } of added) dispose()
      throw error
    }
    for (const [name, { tool, dispose }] of this.#registered) {
      const next = tools.get(name)
      if (next?.fingerprint === tool.fingerprint) continue
      dispose()
      if (next) this.#registered.set(name, this.#register(next))
      else this.#registered.delete(name)
    }
    for (const registration of added) this.#registered.set(registration.tool.name, registration)
  }

  /** The public names of the tools that are registered only for a call. */
  get lent(): string[] {
    return [...this.#loans.keys()]
  }

  /** Runs `work` with the tool in the registry, where the host's guards and approvals can see it by its own name. */
  async lend<T>(tool: Tool, work: () => Promise<T>): Promise<T> {
    if (this.#registered.has(tool.name)) return work()
    const loan = this.#loans.get(tool.publicName) ?? {
      borrowers: 0,
      dispose: this.#register(tool, { listed: false }).dispose,
    }
    this.#loans.set(tool.publicName, loan)
    loan.borrowers++
    try {
      return await work()
    } finally {
      if (--loan.borrowers === 0 && this.#loans.delete(tool.publicName)) loan.dispose()
    }
  }

  #register(tool: Tool, { listed } = { listed: true }): Registration {
    try {
      const definition = defineBridgedTool(this.#ctx, this.#server, tool)
      return { tool, dispose: listed ? this.#tools.register(definition) : registerUnlisted(this.#tools, definition) }
    } catch (error) {
      const message = `dsh refused the tool ${tool.publicName} (${excerpt(messageOf(error), 120)})`
      throw new Fault('name-conflict', message, "remove the other plugin's row for this server, or change serverName")
    }
  }
}
