// One server's tools in dsh's registry.
import { type ExposedTools, NO_TOOLS, type Tool } from '../../catalog/catalog.ts'
import { Fault, messageOf } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { t } from '../../language/text.ts'
import type { Server } from '../../servers/server.ts'
import type { Agent, Context, ToolDefinition, ToolExecutionResult } from '../context.ts'
import { executeNested, lendTool, type NestedCall } from '../features.ts'
import { AgentTools } from './agent-tools.ts'
import type { Audience } from './audience.ts'
import { defineBridgedTool } from './definition.ts'
import { Registrations } from './registrations.ts'

interface TemporaryTool {
  readonly tool: Tool
  openCalls: number
  dispose: () => void
}

export class Bridge {
  readonly #ctx: Context
  /** Kept here because each read of `ctx.tools` builds a proxy, which is slow for thousands of tools. */
  readonly #tools: Context['tools']
  readonly #server: Server
  readonly #audience: Audience
  readonly #direct: Registrations
  readonly #ofAgents = new WeakMap<object, AgentTools>()
  readonly #temporary = new Map<string, TemporaryTool>()
  #published = NO_TOOLS

  constructor(ctx: Context, server: Server, audience: Audience) {
    this.#ctx = ctx
    this.#tools = ctx.tools
    this.#server = server
    this.#audience = audience
    this.#direct = new Registrations(tool => this.#register(tool, definition => this.#tools.register(definition)))
  }

  /** Replaces the registered tools, or throws and keeps the old ones. An unchanged tool stays registered. */
  publish(exposed: ExposedTools): void {
    const { tools, direct } = exposed
    // Only a new name can conflict with another plugin's, so new tools are registered before anything is removed.
    this.#direct.add(direct.values())
    const leaving = this.#direct.tools.filter(({ name }) => tools.has(name) && !direct.has(name))
    const { agents } = this.#audience
    if (leaving.length > 0) for (const agent of agents) this.#toolsOf(agent).keep(leaving)
    this.#direct.update(direct)
    this.#published = exposed
    for (const agent of agents) this.#ofAgents.get(agent)?.update(exposed)
  }

  /** From now on the agent has the tools that its workspace's process lists. Returns whether that changed its tools. */
  followWorkspace(agent: Agent, inWorkspace: Server): boolean {
    this.#audience.add(agent)
    const own = this.#toolsOf(agent)
    own.inWorkspace = inWorkspace
    return own.update(this.#published)
  }

  /** The public names of the tools that this agent would see only because they are registered for a call. */
  temporaryNames(agent: object | undefined): string[] {
    const own = agent && this.#ofAgents.get(agent)
    return [...this.#temporary.values()].flatMap(({ tool }) => (own?.has(tool.name) ? [] : tool.publicName))
  }

  /** Runs the tool through dsh, so that the host's guards and approvals see it by its own name, also if it is on demand. */
  async execute(tool: Tool, call: NestedCall): Promise<ToolExecutionResult> {
    const work = () => executeNested(this.#ctx, call, defineBridgedTool(this.#ctx, this.#server, tool))
    if (this.#direct.has(tool.name)) return work()
    const temporary = this.#temporary.get(tool.name) ?? { tool, openCalls: 0, dispose: this.#registerUnlisted(tool) }
    this.#temporary.set(tool.name, temporary)
    temporary.openCalls++
    try {
      return await work()
    } finally {
      if (--temporary.openCalls === 0 && this.#temporary.delete(tool.name)) temporary.dispose()
    }
  }

  /** Takes the temporary tools out of the registry. Call the returned function in the same tick, so that no call misses one. */
  suspendTemporary(): () => void {
    const tools = [...this.#temporary.values()]
    for (const { dispose } of tools) dispose()
    return () => {
      for (const temporary of tools) temporary.dispose = this.#registerUnlisted(temporary.tool)
    }
  }

  #toolsOf(agent: Agent): AgentTools {
    const register = (tool: Tool): (() => void) =>
      this.#register(tool, definition => agent.ctx.tools.register(definition))
    if (!this.#ofAgents.has(agent)) this.#ofAgents.set(agent, new AgentTools(this.#ctx, agent, register))
    return this.#ofAgents.get(agent)!
  }

  #registerUnlisted(tool: Tool): () => void {
    return this.#register(tool, definition => lendTool(this.#tools, definition))
  }

  #register(tool: Tool, register: (definition: ToolDefinition) => () => void): () => void {
    try {
      return register(defineBridgedTool(this.#ctx, this.#server, tool))
    } catch (error) {
      const message = t`dsh refused the tool ${tool.publicName} (${excerpt(messageOf(error), 120)})`
      throw new Fault('name-conflict', message, t`remove the other plugin's row for this server, or change serverName`)
    }
  }
}
