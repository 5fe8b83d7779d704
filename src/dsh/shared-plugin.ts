// What all our rows in one dsh share: our own tools, the prompt text, /mcp and the service.
import { setImmediate } from 'node:timers/promises'
import type { Fiber } from '@deepseek-ai/cordis'
import { pruneResultFiles } from '../calls/results/result-files.ts'
import { explained } from '../fault/fault.ts'
import { realPath } from '../platform/paths.ts'
import { detach, ignore } from '../platform/time.ts'
import { statusOf } from '../servers/status/view.ts'
import { provideSkills } from './bridge/skills.ts'
import { explainUnknownTools } from './bridge/unknown-tools.ts'
import type { Context } from './context.ts'
import { homeOf } from './dsh-host.ts'
import { commandEntry } from './entry-points.ts'
import { rootOf } from './features.ts'
import { SharedTools } from './own-tools/shared-tools.ts'
import { keepPolicies } from './policy.ts'
import { endRunUnlessMet } from './rows/needed-servers.ts'
import { OffSwitch } from './rows/off-switch.ts'
import { type RowHandle, ServerRegistry } from './server-registry.ts'
import type { McpClientPlus } from './service.ts'
import { contributePrompt } from './system-prompt.ts'
import { serveSettingsPage } from './ui/settings-page.ts'
import type { McpCommand } from './ui/slash-command.ts'
import { followWorkspaces } from './workspaces/follow-workspaces.ts'
import { Projects } from './workspaces/projects.ts'

const instances = new WeakMap<Context, SharedPlugin>()

export class SharedPlugin {
  readonly registry = new ServerRegistry()
  readonly offSwitch = new OffSwitch()
  readonly #root: Context
  readonly #tools = new Map<object | undefined, SharedTools>()
  /** The plugin that provides the service, the prompt text and /mcp. It belongs to the root, so it stays when a row goes. */
  #global: Promise<{ fiber: Fiber } | undefined> = Promise.resolve(undefined)
  #projects: Projects | undefined
  #isRunPrepared = false
  #serversFileRead: Promise<unknown> = Promise.resolve()
  #rowsRead: Promise<unknown> = Promise.resolve()

  private constructor(root: Context) {
    this.#root = root
  }

  static of(ctx: Context): SharedPlugin {
    const root = rootOf(ctx)
    if (!instances.has(root)) instances.set(root, new SharedPlugin(root))
    return instances.get(root)!
  }

  /** Resolves as `reading` does. Until then, servers.json starts nothing, since this row may win one of its names. */
  whileReading<T>(reading: Promise<T>): Promise<T> {
    this.#rowsRead = Promise.allSettled([this.#rowsRead, reading]).then(ignore)
    return reading
  }

  /** Resolves as `reading` does, once the rows that are loading have joined. */
  afterOtherRows<T>(reading: Promise<T>): Promise<T> {
    this.#serversFileRead = reading.catch(ignore)
    return reading.finally(() => this.#rowsRead)
  }

  /** Adds the row, or takes its new entries. */
  join(row: RowHandle): Promise<unknown> {
    this.registry.put(row)
    this.updateTools(row.scope)
    return this.#updateGlobal()
  }

  leave(row: RowHandle): Promise<unknown> {
    const stopped = this.registry.remove(row)
    this.updateTools(row.scope)
    return Promise.all([stopped, this.#updateGlobal()])
  }

  /** A headless run works in the folder that it starts in. So that folder's servers start with dsh, and one row checks them all. */
  async prepareHeadlessRun({ ctx, host, signal }: RowHandle): Promise<void> {
    if (this.#isRunPrepared) return
    this.#isRunPrepared = true
    await Promise.all([this.#rowsRead, this.#serversFileRead])
    // The rows that were being read join in the next turn.
    await setImmediate()
    const shared = this.registry.inScope(undefined)
    const [ofWorkspace = []] = await Promise.all([
      this.#projects?.prepare(realPath(host.cwd)),
      ...shared.flatMap(({ started }) => started ?? []),
    ])
    await endRunUnlessMet(ctx, host, [...shared, ...ofWorkspace], signal)
  }

  updateTools(scope: object | undefined): void {
    const holder = this.registry.rows.find(row => row.scope === scope)?.ctx
    const tools = this.#tools.get(scope) ?? new SharedTools(this.registry)
    tools.update(
      holder,
      this.registry.inScope(scope).map(({ server }) => server),
    )
    if (holder) this.#tools.set(scope, tools)
    else this.#tools.delete(scope)
  }

  #updateGlobal(): Promise<unknown> {
    this.#global = this.#global
      .then(async current => {
        if (this.registry.rows.length === 0) return current?.fiber.dispose().then(ignore)
        if (current) return current
        const fiber = this.#root.plugin({ name: 'mcp-client-plus-shared', apply: (ctx: Context) => this.#provide(ctx) })
        await fiber
        return { fiber }
      })
      // This fails if dsh is shutting down.
      .catch(ignore)
    return this.#global
  }

  #provide(ctx: Context): void {
    const { registry } = this
    const service: McpClientPlus = {
      servers: agent => registry.visibleTo(agent).map(server => statusOf(server.snapshot)),
      onChange: listener => registry.onChange(listener),
    }
    detach(pruneResultFiles(homeOf(ctx)))
    const projects = (this.#projects = new Projects(ctx, registry, this.offSwitch))
    ctx.provide('mcpClientPlus', service)
    keepPolicies(ctx)
    explainUnknownTools(ctx, registry)
    ctx.inject(['systemPrompt'], inner => contributePrompt(inner, registry))
    ctx.inject(['skills'], inner => provideSkills(inner, registry))
    ctx.inject(['connection'], inner => serveSettingsPage(inner, registry))
    ctx.inject(['systemPrompt'], inner => followWorkspaces(inner, registry, projects))
    ctx.inject(['commands'], inner => this.#registerCommands(inner, projects))
  }

  #registerCommands(ctx: Context, projects: Projects): void {
    let command: McpCommand | undefined
    const taken = new Set<string>()
    this.registry.takenNames.set(ctx, taken)
    ctx.effect(() => () => {
      command?.withdrawCard()
      this.registry.takenNames.delete(ctx)
    })
    for (const name of ['mcp', 'mcp-plus']) {
      try {
        ctx.commands.register({
          name,
          description: 'MCP servers: state, sign-in and doctor',
          input: {
            hint: '[list | get | tools | login | reconnect | doctor | help] [NAME]',
          },
          handler: commandEntry(async invocation => {
            const { McpCommand } = await import('./ui/slash-command.ts').catch(explained)
            return (command ??= new McpCommand(ctx, this.registry, projects)).run(invocation)
          }),
        })
        // The second name is only a fallback: dsh's menu would complete `/mcp` to it.
        return
      } catch {
        taken.add(`/${name}`)
      }
    }
  }
}
