// All our rows in one dsh, and what they share: our own tools, the prompt text, /mcp and the service.
import type { Fiber } from '@deepseek-ai/cordis'
import { explained } from '../fault/fault.ts'
import type { Host } from '../platform/host.ts'
import { detach, ignore } from '../platform/time.ts'
import { statusOf } from '../status/view.ts'
import type { Server } from '../supervisor/server.ts'
import { hasNameConflict, activeServers } from '../supervisor/servers.ts'
import type { Bridge } from './bridge.ts'
import type { McpCommand } from './command.ts'
import { commandEntry } from './entry.ts'
import { rootOf, scopes } from './features.ts'
import type { Directory } from './own-tool.ts'
import { contributePrompt } from './prompt.ts'
import type { McpClientPlus } from './service.ts'
import { type Context, loaderOf } from './services.ts'
import { SharedTools } from './shared-tools.ts'

export interface Seat {
  readonly ctx: Context
  readonly host: Host
  /** Undefined for a global row. */
  readonly scope: object | undefined
  readonly servers: readonly Server[]
  readonly bridges: ReadonlyMap<Server, Bridge>
  claimNames(): void
}

const rosters = new WeakMap<Context, Roster>()

export class Roster implements Directory {
  readonly #root: Context
  readonly #tools = new Map<object | undefined, SharedTools>()
  readonly #takenCommands = new Set<string>()
  readonly #listeners = new Set<Parameters<McpClientPlus['onChange']>[0]>()
  #seats: readonly Seat[] = []
  /** The plugin that provides the service, the prompt text and /mcp. It belongs to the root, so it stays when a row goes. */
  #global: Promise<{ fiber: Fiber } | undefined> = Promise.resolve(undefined)
  #booting = false

  private constructor(root: Context) {
    this.#root = root
    const loader = loaderOf(root)
    if (!loader) return
    this.#booting = true
    detach(loader.await().finally(() => (this.#booting = false)))
  }

  static of(ctx: Context): Roster {
    const root = rootOf(ctx)
    if (!rosters.has(root)) rosters.set(root, new Roster(root))
    return rosters.get(root)!
  }

  /** True while dsh starts. No row is being replaced yet, so a name conflict is a real one. */
  get booting(): boolean {
    return this.#booting
  }

  /** Every row has the same host. */
  get host(): Host {
    return this.#seats[0]!.host
  }

  get conflicts(): ReadonlySet<string> {
    return new Set([...[...this.#tools.values()].flatMap(({ conflicts }) => [...conflicts]), ...this.#takenCommands])
  }

  inScope(scope: object | undefined): Server[] {
    return this.#seats.flatMap(seat => (seat.scope === scope ? seat.servers : []))
  }

  /** A preset's server hides a global one of the same name, as its tools do. */
  visibleTo(agent: object | undefined): Server[] {
    const nearestFirst = [...(scopes?.scopeChainOf(agent) ?? []), undefined].map(scope => this.inScope(scope))
    return nearestFirst.reduce((nearer, outer) => [
      ...outer.filter(({ name }) => !nearer.some(near => near.name === name)),
      ...nearer,
    ])
  }

  all(): Server[] {
    return activeServers(this.#seats.flatMap(({ servers }) => servers))
  }

  bridgeOf(server: Server): Bridge {
    const bridge = this.#seats.find(({ bridges }) => bridges.has(server))?.bridges.get(server)
    if (!bridge) throw new Error(`The MCP server ${server.name} was removed.`)
    return bridge
  }

  lent(): string[] {
    return this.#seats.flatMap(({ bridges }) => [...bridges.values()].flatMap(({ lent }) => lent))
  }

  join(seat: Seat): Promise<unknown> {
    this.#seats = [...this.#seats, seat]
    this.updateTools(seat.scope)
    return this.#updateGlobal()
  }

  leave(seat: Seat): Promise<unknown> {
    this.#seats = this.#seats.filter(other => other !== seat)
    this.updateTools(seat.scope)
    return this.#updateGlobal()
  }

  namesFreed(scope: object | undefined): void {
    for (const seat of this.#seats) if (seat.scope === scope && seat.servers.some(hasNameConflict)) seat.claimNames()
  }

  updateTools(scope: object | undefined): void {
    const holder = this.#seats.find(seat => seat.scope === scope)?.ctx
    const tools = this.#tools.get(scope) ?? new SharedTools(this)
    tools.update(holder, this.inScope(scope))
    if (holder) this.#tools.set(scope, tools)
    else this.#tools.delete(scope)
  }

  /** Each listener runs in its own promise, so that its failure cannot affect a server or another listener. */
  announce(server: Server): void {
    if (this.#listeners.size === 0) return
    const status = statusOf(server.snapshot)
    for (const listener of this.#listeners) detach(Promise.resolve(status).then(listener))
  }

  #updateGlobal(): Promise<unknown> {
    this.#global = this.#global
      .then(async current => {
        if (this.#seats.length === 0) return current?.fiber.dispose().then(ignore)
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
    const service: McpClientPlus = {
      servers: agent => this.visibleTo(agent).map(server => statusOf(server.snapshot)),
      onChange: listener => {
        this.#listeners.add(listener)
        return () => void this.#listeners.delete(listener)
      },
    }
    ctx.provide('mcpClientPlus', service)
    ctx.inject(['systemPrompt'], inner => contributePrompt(inner, this))
    ctx.inject(['commands'], inner => this.#registerCommands(inner))
  }

  #registerCommands(ctx: Context): void {
    let command: McpCommand | undefined
    ctx.effect(() => () => {
      command?.withdrawCard()
      this.#takenCommands.clear()
    })
    for (const name of ['mcp', 'mcp-plus']) {
      try {
        ctx.commands.register({
          name,
          description: 'MCP servers: state, sign-in and doctor',
          input: {
            hint: '[list | get | tools | login | logout | reconnect | doctor | approve | prompts | prompt] [NAME]',
          },
          handler: commandEntry(async invocation => {
            const { McpCommand } = await import('./command.ts').catch(explained)
            return (command ??= new McpCommand(ctx, this)).run(invocation)
          }),
        })
      } catch {
        this.#takenCommands.add(`/${name}`)
      }
    }
  }
}
