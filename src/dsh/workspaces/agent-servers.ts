// The servers that only some workspaces have, in one agent's scope, which is how no other workspace gets their tools.
import { detach } from '../../platform/time.ts'
import type { OwnedServer } from '../../servers/server.ts'
import { Audience } from '../bridge/audience.ts'
import { ToolHolder } from '../bridge/tool-holder.ts'
import type { Agent, Context } from '../context.ts'
import { isHiddenFrom } from '../features.ts'
import { SharedTools } from '../own-tools/shared-tools.ts'
import type { AgentHandle, ServerRegistry } from '../server-registry.ts'

export class AgentServers implements AgentHandle {
  readonly holder: ToolHolder
  servers: readonly OwnedServer[] = []
  readonly #agent: Agent
  readonly #registry: ServerRegistry
  readonly #ownTools: SharedTools
  readonly #stopWatchingAgent: () => Promise<void>

  constructor(ctx: Context, agent: Agent, registry: ServerRegistry, onAgentEnd: () => void) {
    this.#agent = agent
    this.#registry = registry
    this.#ownTools = new SharedTools(registry, name => isHiddenFrom(ctx, name, agent))
    this.holder = new ToolHolder({
      ctx: agent.ctx,
      audience: new Audience(),
      onChange: () => this.#ownTools.update(agent.ctx, this.servers),
      onSkillsChange: () => registry.onSkillsChange?.(),
      check: exposed => registry.refuseShadowing(ctx, exposed),
    })
    this.#stopWatchingAgent = agent.ctx.effect(() => onAgentEnd)
    registry.agents.set(agent, this)
  }

  setServers(servers: readonly OwnedServer[]): void {
    this.servers = servers
    this.holder.setServers(servers)
    this.#ownTools.update(this.#agent.ctx, servers)
  }

  /** What an agent's scope holds outlives this plugin, so it must be taken out. */
  dispose(): void {
    this.setServers([])
    this.#ownTools.update(undefined, [])
    this.#registry.agents.delete(this.#agent)
    detach(Promise.resolve(this.#stopWatchingAgent()))
  }
}
