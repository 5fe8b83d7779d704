// One row of the profile: its servers, from activation to disposal.
import { isDeepStrictEqual } from 'node:util'
import { NO_TOOLS } from '../../catalog/catalog.ts'
import type { Entry } from '../../inventory/sources/read-row.ts'
import { yieldToRows } from '../../inventory/sources/servers-file.ts'
import { Fault } from '../../fault/fault.ts'
import type { Host } from '../../platform/host.ts'
import { detach, ignore, settlesWithin, sleep } from '../../platform/time.ts'
import type { OwnedServer, Server } from '../../servers/server.ts'
import { createServer, isDuplicate } from '../../inventory/create-server.ts'
import { hasNameConflict, isNameTaken } from '../../servers/servers.ts'
import { Bridge } from '../bridge/bridge.ts'
import { type Context, loaderOf } from '../context.ts'
import { onSecretsChanged } from '../dsh-host.ts'
import { FaultReporter } from '../fault-reporter.ts'
import { scopes, servesWebPage } from '../features.ts'
import { type HostResources, ResourceProviders } from '../own-tools/resources.ts'
import type { RowHandle } from '../server-registry.ts'
import { SharedPlugin } from '../shared-plugin.ts'
import { isBusy } from '../workspaces/workspace.ts'
import { requireServers } from './needed-servers.ts'
import { listingFinisher } from './one-shot.ts'

/**
 * Starting processes would slow the boot and the first request of a one-shot run, which can follow it by half a second.
 * So servers with cached tools connect this long after the boot, or at a call.
 */
const AFTER_BOOT_MS = 1000

/** How long a server waits for the one that it replaces to stop. A token request can hang for longer. */
const HANDOVER_MS = 3000

export class Row implements RowHandle {
  readonly ctx: Context
  readonly host: Host
  readonly scope: object | undefined
  readonly isServersFile: boolean
  readonly bridges = new Map<Server, Bridge>()
  /** The row's servers, in the order of its entries, each with the entry that it was made from. */
  #servers = new Map<OwnedServer, Entry>()
  #entries: readonly Entry[]
  /** Resolves when all servers that were taken out of the row have stopped. */
  #retired: Promise<unknown> = Promise.resolve()
  readonly #shared: SharedPlugin
  readonly #disposed = new AbortController()
  readonly #providers: ResourceProviders
  readonly #finishListing: ReturnType<typeof listingFinisher>
  #hostResources: HostResources | undefined

  constructor(ctx: Context, host: Host, entries: readonly Entry[], isServersFile: boolean) {
    this.ctx = ctx
    this.host = host
    this.scope = scopes?.scopeOf(ctx)
    this.isServersFile = isServersFile
    this.#finishListing = listingFinisher(ctx)
    this.#providers = new ResourceProviders(ctx)
    this.#entries = entries
    this.#shared = SharedPlugin.of(ctx)
    this.#createServers(this.#wantedEntries())
  }

  get servers(): OwnedServer[] {
    return [...this.#servers.keys()]
  }

  async activate(): Promise<void> {
    const { ctx } = this
    // Cordis runs no disposer until activation has ended, so we watch for disposal here to end the start-up wait.
    ctx.on('internal/plugin', fiber => {
      if (fiber === ctx.fiber && fiber.uid === null) this.#disposed.abort()
    })
    const joined = this.#shared.join(this)
    onSecretsChanged(ctx, this.host, () => {
      for (const server of this.servers) detach(server.secretChanged())
    })
    ctx.inject(['mcpResources'], inner => {
      inner.effect(() => {
        this.#useHostResources(inner.get('mcpResources') as HostResources)
        return () => this.#useHostResources(undefined)
      })
    })
    await Promise.all([
      joined,
      ...[...this.#servers].map(([server, entry]) => this.#start(server, entry.failOnStartupError)),
    ])
    // After the boot, a name conflict may be only the old row of a reload: see `refresh`.
    const needed = this.servers.filter(
      server => this.#servers.get(server)!.failOnStartupError && (this.#shared.booting || !hasNameConflict(server)),
    )
    await requireServers(ctx, this.host, needed, this.#disposed.signal)
    await this.#shared.prepareHeadlessRun()
  }

  async dispose(): Promise<void> {
    this.#disposed.abort()
    if (this.#finishListing) await this.#finishListing(this.servers)
    const stopped = Promise.all([
      this.#shared.leave(this),
      this.#retired,
      ...this.servers.map(server => server.dispose()),
    ])
    await settlesWithin(HANDOVER_MS, stopped)
    this.#shared.namesFreed(this.scope)
    await stopped
  }

  /** Gives the row other entries. A server whose entry is unchanged goes on running. */
  setEntries(entries: readonly Entry[]): void {
    this.#entries = entries
    this.refresh()
  }

  refresh(): void {
    if (this.#disposed.signal.aborted) return
    const before = this.#servers
    const wanted = this.#wantedEntries()
    this.#applyToolLists(wanted)
    const isWanted = (entry: Entry): boolean => wanted.some(other => isSameEntry(other, entry))
    this.#servers = new Map([...before].filter(([, entry]) => isWanted(entry)))
    // At a reload dsh starts the new row before it stops the old one, so a name can become free.
    for (const server of this.servers.filter(hasNameConflict))
      if (!this.#stillHasNameConflict(server)) this.#servers.delete(server)
    this.#createServers(wanted)

    const removed = [...before.keys()].filter(server => !this.#servers.has(server))
    const added = this.servers.filter(server => !before.has(server))
    if (removed.length + added.length === 0) return
    this.#retired = Promise.allSettled([this.#retired, ...removed.map(server => this.#retire(server))])
    this.#updateSharedTools()
    this.#shared.namesTaken(this)
    for (const server of [...removed, ...added]) this.#shared.registry.announce(server)
    detach(this.#startAfterHandover(added))
  }

  /** Switching a tool on or off must not end a server's open calls, or lose what its process holds. */
  #applyToolLists(wanted: readonly Entry[]): void {
    for (const [server, old] of this.#servers) {
      const entry = wanted.find(({ name }) => name === old.name)
      if (!entry || entry.spec instanceof Fault || isSameEntry(entry, old)) continue
      if (!isSameEntry(withoutToolLists(entry), withoutToolLists(old))) continue
      const { includeTools, excludeTools } = entry.spec
      if (server.setToolLists?.({ includeTools, excludeTools })) this.#servers.set(server, entry)
    }
  }

  async #startAfterHandover(added: readonly OwnedServer[]): Promise<void> {
    await settlesWithin(HANDOVER_MS, this.#retired)
    if (this.#disposed.signal.aborted) return
    this.#shared.namesFreed(this.scope)
    await Promise.all(added.filter(server => this.#servers.has(server)).map(server => this.#start(server)))
  }

  #wantedEntries(): readonly Entry[] {
    if (this.isServersFile) return yieldToRows(this.#entries, this.#serversOfOtherRows())
    const others = this.#otherRows().flatMap(row => (row.isServersFile ? [] : row.servers))
    return this.#entries.filter(entry => !isDuplicate(entry, others))
  }

  #otherRows(): RowHandle[] {
    return this.#shared.registry.rows.filter(row => row !== this && row.scope === this.scope)
  }

  #serversOfOtherRows(): OwnedServer[] {
    return this.#otherRows().flatMap(row => row.servers)
  }

  /** Makes a server for each entry that has none yet. */
  #createServers(entries: readonly Entry[]): void {
    const kept = [...this.#servers]
    const others = [...this.#serversOfOtherRows(), ...this.servers]
    this.#servers = new Map()
    for (const entry of entries) {
      const old = kept.find(([server, its]) => !this.#servers.has(server) && isSameEntry(its, entry))
      const server = old?.[0] ?? this.#createServer(entry, others)
      this.#servers.set(server, entry)
      others.push(server)
    }
  }

  #retire(server: OwnedServer): Promise<void> {
    this.bridges.get(server)?.publish(NO_TOOLS)
    this.bridges.delete(server)
    this.#providers.set(server, undefined)
    return server.dispose()
  }

  #createServer(entry: Entry, others: readonly OwnedServer[]): OwnedServer {
    const reporter = new FaultReporter(this.host)
    const server: OwnedServer = createServer(entry, others, {
      host: this.host,
      retriesInBackground: true,
      budget: this.#shared.registry.budget,
      scope: this.scope,
      publish: exposed => {
        // What is listed while the row ends is only for the cache.
        if (this.#finishListing && this.#disposed.signal.aborted) return
        this.bridges.get(server)?.publish(exposed)
        this.#updateSharedTools()
        this.#shared.registry.announce(server)
      },
      onStateChange: () => {
        reporter.report(server.snapshot)
        this.#shared.registry.announce(server)
      },
      isBusy: workspace => isBusy(this.ctx, other => other === workspace),
      mayOpenBrowser: () => servesWebPage(this.ctx),
    })
    if (server.snapshot.active) this.bridges.set(server, new Bridge(this.ctx, server, this.#shared.registry.audience))
    else if (!hasNameConflict(server)) reporter.report(server.snapshot)
    else detach(this.#afterBoot().then(() => this.#stillHasNameConflict(server) && reporter.report(server.snapshot)))
    return server
  }

  #stillHasNameConflict(server: OwnedServer): boolean {
    return this.#servers.has(server) && isNameTaken(server.name, this.#shared.registry.inScope(this.scope))
  }

  /** Resolves when the row's activation can stop waiting for this server. */
  #start(server: OwnedServer, required = false): Promise<void> {
    return server.start({ signal: this.#disposed.signal, required, afterBoot: () => this.#afterBoot() })
  }

  async #afterBoot(): Promise<void> {
    const loader = loaderOf(this.ctx)
    if (!loader) return
    await loader.await().catch(ignore)
    await sleep(AFTER_BOOT_MS, this.#disposed.signal)
  }

  #useHostResources(service: HostResources | undefined): void {
    this.#hostResources = service
    this.#updateSharedTools()
  }

  #updateSharedTools(): void {
    // Our resource tools must be removed first, because the host's have the same names.
    this.#shared.updateTools(this.scope)
    for (const server of this.bridges.keys())
      this.#providers.set(server, server.snapshot.exposed.resources ? this.#hostResources : undefined)
  }
}

function withoutToolLists(entry: Entry): Entry {
  if (entry.spec instanceof Fault) return entry
  return { ...entry, spec: { ...entry.spec, includeTools: undefined, excludeTools: undefined } }
}

/** The name is compared first only because that is quick. */
function isSameEntry(a: Entry, b: Entry): boolean {
  return a.name === b.name && isDeepStrictEqual(a, b)
}
