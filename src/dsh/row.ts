// One row of the profile: its servers, from activation to disposal.
import { type Entry, readRow } from '../config/row.ts'
import { describeFault, type Fault } from '../fault/fault.ts'
import type { Host } from '../platform/host.ts'
import { detach, ignore, settlesWithin, sleep } from '../platform/time.ts'
import { createMember, isShutOut, isTaken, type Member, serversAmong } from '../supervisor/member.ts'
import { Server } from '../supervisor/server.ts'
import { faultOf } from '../supervisor/state.ts'
import { newsOf } from './announcer.ts'
import { Bridge } from './bridge.ts'
import { scopes } from './features.ts'
import { createHost, onSecretsChanged } from './host.ts'
import { type HostResources, resourceProvider } from './resources.ts'
import { Roster, type Seat } from './roster.ts'
import { type Context, loaderOf, willLoad } from './services.ts'

/** Starting processes would slow the boot, so servers with cached tools connect this long after it, or at a call. */
const AFTER_BOOT_MS = 500

/** A successor waits for our processes to end, but not for a token endpoint that hangs. */
const HANDOVER_MS = 3000

class Row implements Seat {
  readonly ctx: Context
  readonly host: Host
  readonly scope: object | undefined
  readonly members: Member[] = []
  readonly bridges = new Map<Server, Bridge>()
  readonly #entries: readonly Entry[]
  readonly #roster: Roster
  readonly #disposed = new AbortController()
  readonly #providers = new Map<Server, () => void>()
  #hostResources: HostResources | undefined

  constructor(ctx: Context, host: Host, entries: readonly Entry[]) {
    this.ctx = ctx
    this.host = host
    this.scope = scopes?.scopeOf(ctx)
    this.#entries = entries
    this.#roster = Roster.of(ctx)
    const others = this.#roster.inScope(this.scope)
    for (const entry of entries) this.members.push(this.#createMember(entry, [...others, ...this.members]))
  }

  async activate(): Promise<void> {
    const { ctx } = this
    // Cordis runs no disposer until activation has ended, so the start-up wait has to be told.
    ctx.on('internal/plugin', fiber => {
      if (fiber === ctx.fiber && fiber.uid === null) this.#disposed.abort()
    })
    const joined = this.#roster.join(this)
    onSecretsChanged(ctx, this.host, () => {
      for (const server of serversAmong(this.members)) detach(server.secretChanged())
    })
    ctx.inject(['mcpResources'], inner => {
      inner.effect(() => {
        this.#useHostResources(inner.get('mcpResources') as HostResources)
        return () => this.#useHostResources(undefined)
      })
    })
    await Promise.all([
      joined,
      ...this.members.map((member, at) => this.#start(member, this.#entries[at]!.failOnStartupError)),
    ])
  }

  async dispose(): Promise<void> {
    this.#disposed.abort()
    const stopped = Promise.all([
      this.#roster.leave(this),
      ...serversAmong(this.members).map(server => server.dispose()),
    ])
    await settlesWithin(HANDOVER_MS, stopped)
    this.#roster.namesFreed(this.scope)
    await stopped
  }

  /** At a reload dsh starts a new row before it ends the one that it replaces, whose names are free only now. */
  claimNames(): void {
    this.members.forEach((member, at) => {
      if (!isShutOut(member) || this.#isStillShutOut(member)) return
      this.members[at] = this.#createMember(this.#entries[at]!, [])
      detach(this.#start(this.members[at], false))
    })
    this.#offersChanged()
  }

  #createMember(entry: Entry, others: readonly Member[]): Member {
    const news = newsOf()
    const member: Member = createMember(entry, others, {
      host: this.host,
      publish: offer => {
        this.bridges.get(member as Server)!.publish(offer)
        this.#offersChanged()
        this.#roster.announce(member)
      },
      onState: state => {
        this.#tell(member, news(state, (member as Server).oauth?.view?.grant !== undefined))
        this.#roster.announce(member)
      },
      mayOpenBrowser: () => this.ctx.get('webServer') !== undefined || willLoad(this.ctx, /dsh-host-webserver/),
    })
    if (member instanceof Server) this.bridges.set(member, new Bridge(this.ctx, member))
    else if (!isShutOut(member)) this.#tell(member, faultOf(member.state))
    else detach(this.#afterBoot().then(() => this.#isStillShutOut(member) && this.#tell(member, faultOf(member.state))))
    return member
  }

  #isStillShutOut(member: Member): boolean {
    return this.members.includes(member) && isTaken(member.name, this.#roster.inScope(this.scope))
  }

  #tell({ name, state }: Member, fault: Fault | undefined): void {
    if (fault) this.host.warn(`${name} [${state.tag}] ${describeFault(fault)}`)
  }

  /** Resolves when activation need wait for this server no longer. */
  async #start(member: Member, required: boolean): Promise<void> {
    const { signal } = this.#disposed
    if (member instanceof Server && required) await member.connect(signal)
    else if (member instanceof Server && (await member.restore())) detach(this.#afterBoot().then(() => member.wake()))
    else if (member instanceof Server) {
      const { spec, shelf } = member
      const attempt = member.connect(signal).catch(ignore)
      const waits = spec.startupWaitMs > 0 && !shelf.cache?.wasSlow()
      if (waits && !(await settlesWithin(spec.startupWaitMs, attempt))) await shelf.cache?.markSlow()
    }
    const fault = faultOf(member.state)
    // After the boot, a name that is taken may be about to come free: see `claimNames`.
    if (required && fault && (this.#roster.booting || !isShutOut(member)))
      throw new Error(`MCP server ${member.name} (failOnStartupError): ${describeFault(fault)}`)
  }

  async #afterBoot(): Promise<void> {
    const loader = loaderOf(this.ctx)
    if (!loader) return
    await loader.await().catch(ignore)
    await sleep(AFTER_BOOT_MS, this.#disposed.signal)
  }

  #useHostResources(service: HostResources | undefined): void {
    this.#hostResources = service
    this.#offersChanged()
  }

  #offersChanged(): void {
    // Ours go first: the host's resource tools have the same names.
    this.#roster.updateTools(this.scope)
    for (const server of this.bridges.keys()) {
      const service = server.shelf.offer.resources ? this.#hostResources : undefined
      if (!service) {
        this.#providers.get(server)?.()
        this.#providers.delete(server)
      } else if (!this.#providers.has(server)) {
        try {
          this.#providers.set(server, service.register(server.name, resourceProvider(this.ctx, server)))
        } catch {
          // Another bridge has a server of this name, which its tools' conflict already reports.
        }
      }
    }
  }
}

export async function mountRow(ctx: Context, config: unknown): Promise<void> {
  const host = createHost(ctx)
  const id = (ctx.fiber as { entry?: { options: { id?: string } } }).entry?.options.id
  const entries = await readRow(config, id ?? 'unnamed', host.home)
  if (entries.length === 0) return
  const row = new Row(ctx, host, entries)
  ctx.effect(() => () => row.dispose())
  await row.activate()
}
