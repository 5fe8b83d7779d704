// Finds the .mcp.json of each workspace in use. The code that reads one is loaded only when there is one.
import { stat } from 'node:fs/promises'
import type { Decider, Host } from '../../platform/host.ts'
import { detach, ignore } from '../../platform/time.ts'
import { projectFilePath } from '../../workspace/folder.ts'
import type { Agent, Context } from '../context.ts'
import { createHost, onSecretsChanged } from '../dsh-host.ts'
import { admitsNewTools } from '../features.ts'
import type { OffSwitch } from '../rows/off-switch.ts'
import type { ServerRegistry } from '../server-registry.ts'
import type { Project } from './project.ts'
import { realWorkspaceOf } from './workspace.ts'

export class Projects {
  readonly #shared: { ctx: Context; host: Host; registry: ServerRegistry; offSwitch: OffSwitch }
  readonly #open = new Map<string, Project>()
  readonly #admitted = new WeakMap<Agent, boolean>()
  #closing: Promise<unknown> = Promise.resolve()
  #isDisposed = false

  constructor(ctx: Context, registry: ServerRegistry, offSwitch: OffSwitch) {
    const host = createHost(ctx, registry.withheldVariables.names)
    this.#shared = { ctx, host, registry, offSwitch }
    onSecretsChanged(ctx, host, () => {
      for (const server of [...this.#open.values()].flatMap(({ servers }) => servers)) detach(server.secretChanged())
    })
    ctx.effect(() => () => this.#dispose())
  }

  /** Gives the agent its workspace's servers. With a `decider`, the user is asked about new or changed entries. */
  async enter(agent: Agent, decider?: Decider): Promise<void> {
    const { ctx } = this.#shared
    const folder = realWorkspaceOf(ctx, agent)
    if (!folder || !agent.ctx) return
    if (!this.#open.has(folder) && !(await stat(projectFilePath(folder)).catch(ignore))) return
    if (!this.#admitted.has(agent)) this.#admitted.set(agent, admitsNewTools(ctx, agent))
    if (!this.#admitted.get(agent)) return
    const [{ Project }] = await Promise.all([import('./project.ts'), this.#closing])
    if (this.#isDisposed) return
    const project =
      this.#open.get(folder) ?? new Project({ ...this.#shared, folder, onIdle: () => this.#close(folder) })
    this.#open.set(folder, project)
    await project.enter(agent, decider)
  }

  #close(folder: string): void {
    this.#closing = Promise.allSettled([this.#closing, this.#open.get(folder)?.dispose()]).then(ignore)
    this.#open.delete(folder)
  }

  async #dispose(): Promise<void> {
    this.#isDisposed = true
    for (const folder of this.#open.keys()) this.#close(folder)
    await this.#closing
  }
}
