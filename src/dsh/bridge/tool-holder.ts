// The tools and resources of some servers, in one context of dsh: a row's, or an agent's.
import { type ExposedTools, NO_TOOLS } from '../../catalog/catalog.ts'
import type { Server } from '../../servers/server.ts'
import type { Context } from '../context.ts'
import type { Audience } from './audience.ts'
import { Bridge } from './bridge.ts'
import { type HostResources, ResourceProviders } from './resource-providers.ts'

export interface HolderOptions {
  readonly ctx: Context
  readonly audience: Audience
  /** Brings our own tools up to date. It runs before the host gets a server's resources, since its tools have the same names as ours. */
  readonly onChange: () => void
  readonly onSkillsChange: () => void
  /** Throws if these tools must not be registered here. */
  readonly check?: (exposed: ExposedTools) => void
}

export class ToolHolder {
  readonly bridges = new Map<Server, Bridge>()
  readonly #withSkills = new WeakSet<Server>()
  readonly #options: HolderOptions
  readonly #providers: ResourceProviders

  constructor(options: HolderOptions) {
    this.#options = options
    this.#providers = new ResourceProviders(options.ctx)
  }

  setServers(servers: readonly Server[]): void {
    const { ctx, audience } = this.#options
    const wanted = new Set(servers)
    for (const [server, bridge] of this.bridges) {
      if (wanted.delete(server)) continue
      this.bridges.delete(server)
      bridge.publish(NO_TOOLS)
      this.#providers.set(server, undefined)
      this.#setSkills(server, NO_TOOLS)
    }
    for (const server of wanted) {
      const { active, catalog, exposed } = server.snapshot
      if (active) this.bridges.set(server, new Bridge(ctx, server, audience))
      try {
        if (catalog) this.publish(server, exposed)
      } catch {
        // This context already has a tool of one of the names, and does without the server.
      }
    }
  }

  /** Replaces one server's tools, or throws and keeps the old ones. */
  publish(server: Server, exposed: ExposedTools): void {
    const bridge = this.bridges.get(server)
    if (!bridge) return
    this.#options.check?.(exposed)
    bridge.publish(exposed)
    this.#options.onChange()
    this.#providers.set(server, exposed.resources ? this.#options.ctx.get('mcpResources') : undefined)
    this.#setSkills(server, exposed)
  }

  /** Call it when the host's resource service comes or goes. */
  offerResources(service: HostResources | undefined): void {
    this.#options.onChange()
    for (const server of this.bridges.keys())
      this.#providers.set(server, server.snapshot.exposed.resources ? service : undefined)
  }

  /** dsh reads the user's own skills again after each change, so a server that has none reports none. */
  #setSkills(server: Server, { skills }: ExposedTools): void {
    if (this.#withSkills.delete(server) || skills.length > 0) this.#options.onSkillsChange()
    if (skills.length > 0) this.#withSkills.add(server)
  }
}
