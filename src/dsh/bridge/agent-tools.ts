// How one agent's tools of a server differ from those that are registered for all agents.
import { isDeepStrictEqual } from 'node:util'
import type { ExposedTools, Tool } from '../../catalog/catalog.ts'
import { ignore } from '../../platform/time.ts'
import type { Server } from '../../servers/server.ts'
import type { Agent, Context } from '../context.ts'
import { isHiddenFrom } from '../features.ts'
import { type Register, Registrations } from './registrations.ts'

export class AgentTools {
  /** The server as the agent's workspace has it, whose process may list other tools than the others do. */
  inWorkspace: Server | undefined
  readonly #agent: Agent
  readonly #ctx: Context
  readonly #own: Registrations
  /** Tools that went on demand after the agent had them. It keeps them, so its prefix cache holds. */
  readonly #kept = new Set<string>()
  #hidden: string[] = []
  #unhide: () => void = ignore

  /** `register` puts a tool in the agent's own scope. */
  constructor(ctx: Context, agent: Agent, register: Register) {
    this.#agent = agent
    this.#ctx = ctx
    this.#own = new Registrations(register)
  }

  has(name: string): boolean {
    return this.#own.has(name)
  }

  /** Call it while they are still registered for all, and then `update`. */
  keep(tools: readonly Tool[]): void {
    for (const tool of tools) if (this.#maySee(tool)) this.#kept.add(tool.name)
  }

  /** Takes the tools that are registered for all. Returns whether the agent's tools have changed. */
  update({ tools, direct }: ExposedTools): boolean {
    const snapshot = this.inWorkspace?.snapshot
    const listed = snapshot?.catalog || snapshot?.refusal ? snapshot.exposed.tools : tools
    const before = [this.#hidden, this.#own.tools]
    this.#hide([...direct.values()].flatMap(({ name, publicName }) => (listed.has(name) ? [] : publicName)))
    for (const name of this.#kept) if (!tools.has(name)) this.#kept.delete(name)
    const isOwn = (tool: Tool): boolean =>
      this.#kept.has(tool.name) ||
      (direct.has(tool.name) && direct.get(tool.name)!.fingerprint !== tool.fingerprint && this.#maySee(tool))
    const own = new Map([...listed].filter(([, tool]) => isOwn(tool)))
    this.#own.update(own)
    this.#own.add(own.values())
    return !isDeepStrictEqual(before, [this.#hidden, this.#own.tools])
  }

  /** dsh does not apply an agent's restrictions to tools in its own scope, so it gets only those that it can see now. */
  #maySee({ name, publicName }: Tool): boolean {
    return this.#own.has(name) || !isHiddenFrom(this.#ctx, publicName, this.#agent)
  }

  #hide(publicNames: string[]): void {
    if (isDeepStrictEqual(publicNames, this.#hidden)) return
    this.#unhide()
    this.#unhide = publicNames.length > 0 ? this.#agent.ctx.tools.restrict({ deny: publicNames }) : ignore
    this.#hidden = publicNames
  }
}
