// Finds the .mcp.json of each workspace in use. The code that reads one is loaded only when there is one.
import { existsSync } from 'node:fs'
import type { Decider, Host } from '../../platform/host.ts'
import { realPath } from '../../platform/paths.ts'
import { detach, ignore } from '../../platform/time.ts'
import { projectFilePath, projectFolderOf } from '../../consent/folders/folder.ts'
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
    const folder = this.#folderOf(agent)
    for (const [other, project] of this.#open) if (other !== folder) project.detach(agent)
    if (!folder || !this.#hasServers(folder) || !this.#admits(agent)) return
    await (await this.#opened(folder))?.enter(agent, decider)
  }

  /** Starts the approved servers of a workspace that has no agent yet. */
  async prepare(workspace: string): Promise<void> {
    const folder = projectFolderOf(realPath(workspace))
    if (this.#hasServers(folder)) await (await this.#opened(folder))?.enter()
  }

  /** Does at once what needs no waiting, so that a new agent has these tools from its first step. */
  attachIfOpen(agent: Agent): void {
    const project = this.#open.size > 0 && this.#open.get(this.#folderOf(agent) ?? '')
    if (project && this.#admits(agent)) project.attach(agent)
  }

  #folderOf(agent: Agent): string | undefined {
    const workspace = agent?.ctx && realWorkspaceOf(this.#shared.ctx, agent)
    return workspace && projectFolderOf(workspace)
  }

  #hasServers(folder: string): boolean {
    return this.#open.has(folder) || existsSync(projectFilePath(folder))
  }

  #admits(agent: Agent): boolean {
    if (!this.#admitted.has(agent)) this.#admitted.set(agent, admitsNewTools(this.#shared.ctx, agent))
    return this.#admitted.get(agent)!
  }

  async #opened(folder: string): Promise<Project | undefined> {
    const [{ Project }] = await Promise.all([import('./project.ts'), this.#closing])
    if (!this.#isDisposed && !this.#open.has(folder))
      this.#open.set(folder, new Project({ ...this.#shared, folder, onIdle: () => this.#close(folder) }))
    return this.#open.get(folder)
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
