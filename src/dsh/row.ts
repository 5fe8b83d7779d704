// One row of the profile: its servers, from activation to disposal.
import { type Entry, readRow } from '../config/row.ts'
import { describeFault, type Fault } from '../fault/fault.ts'
import type { Host } from '../platform/host.ts'
import { detach, ignore, settlesWithin, sleep } from '../platform/time.ts'
import type { Server } from '../supervisor/server.ts'
import { createServer, hasNameConflict, isNameTaken } from '../supervisor/servers.ts'
import { newFaultFilter } from './announcer.ts'
import { Bridge } from './bridge.ts'
import { scopes, startsWithFailedRows } from './features.ts'
import { createHost, onSecretsChanged } from './dsh-host.ts'
import { type HostResources, resourceProvider } from './resources.ts'
import type { RowHandle } from './server-registry.ts'
import { SharedPlugin } from './shared-plugin.ts'
import { type Context, loaderOf, willLoad } from './context.ts'

/** Starting processes would slow the boot, so servers with cached tools connect this long after it, or at a call. */
const AFTER_BOOT_MS = 500

/** How long a row that replaces this one waits for our servers to stop. A token request can hang for longer. */
const HANDOVER_MS = 3000

class Row implements RowHandle {
  readonly ctx: Context
  readonly host: Host
  readonly scope: object | undefined
  readonly servers: Server[] = []
  readonly bridges = new Map<Server, Bridge>()
  readonly #entries: readonly Entry[]
  /** Whether `failOnStartupError` may fail the activation. */
  readonly #canFail: boolean
  readonly #shared: SharedPlugin
  readonly #disposed = new AbortController()
  readonly #providers = new Map<Server, () => void>()
  #hostResources: HostResources | undefined

  constructor(ctx: Context, host: Host, entries: readonly Entry[], canFail: boolean) {
    this.ctx = ctx
    this.host = host
    this.scope = scopes?.scopeOf(ctx)
    this.#entries = entries
    this.#canFail = canFail
    this.#shared = SharedPlugin.of(ctx)
    const others = this.#shared.registry.inScope(this.scope)
    for (const entry of entries) this.servers.push(this.#createServer(entry, [...others, ...this.servers]))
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
      ...this.servers.map((server, at) => this.#start(server, this.#entries[at]!.failOnStartupError)),
    ])
  }

  async dispose(): Promise<void> {
    this.#disposed.abort()
    const stopped = Promise.all([this.#shared.leave(this), ...this.servers.map(server => server.dispose())])
    await settlesWithin(HANDOVER_MS, stopped)
    this.#shared.namesFreed(this.scope)
    await stopped
  }

  /** Starts the servers whose names have become free. At a reload, dsh starts the new row before it stops the old one. */
  claimNames(): void {
    this.servers.forEach((server, at) => {
      if (!hasNameConflict(server) || this.#stillHasNameConflict(server)) return
      this.servers[at] = this.#createServer(this.#entries[at]!, [])
      detach(this.#start(this.servers[at], false))
    })
    this.#updateSharedTools()
  }

  #createServer(entry: Entry, others: readonly Server[]): Server {
    const newFault = newFaultFilter()
    const server: Server = createServer(entry, others, {
      host: this.host,
      retriesInBackground: true,
      publish: exposed => {
        this.bridges.get(server)!.publish(exposed)
        this.#updateSharedTools()
        this.#shared.registry.announce(server)
      },
      onStateChange: () => {
        this.#warn(server, newFault(server.snapshot))
        this.#shared.registry.announce(server)
      },
      mayOpenBrowser: () => this.ctx.get('webServer') !== undefined || willLoad(this.ctx, /dsh-host-webserver/),
    })
    if (server.snapshot.active) this.bridges.set(server, new Bridge(this.ctx, server))
    else if (!hasNameConflict(server)) this.#warn(server, server.snapshot.fault)
    else
      detach(
        this.#afterBoot().then(() => this.#stillHasNameConflict(server) && this.#warn(server, server.snapshot.fault)),
      )
    return server
  }

  #stillHasNameConflict(server: Server): boolean {
    return this.servers.includes(server) && isNameTaken(server.name, this.#shared.registry.inScope(this.scope))
  }

  #warn({ snapshot: { name, state } }: Server, fault: Fault | undefined): void {
    if (fault) this.host.warn(`${name} [${state.tag}] ${describeFault(fault)}`)
  }

  /** Resolves when the row's activation can stop waiting for this server. */
  async #start(server: Server, required: boolean): Promise<void> {
    await server.start({ signal: this.#disposed.signal, required, afterBoot: () => this.#afterBoot() })
    const { fault } = server.snapshot
    // After the boot, a name conflict may be only the old row of a reload: see `claimNames`.
    if (required && this.#canFail && fault && (this.#shared.booting || !hasNameConflict(server)))
      throw new Error(`MCP server ${server.name} (failOnStartupError): ${describeFault(fault)}`)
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
    for (const server of this.bridges.keys()) {
      const service = server.snapshot.exposed.resources ? this.#hostResources : undefined
      if (!service) {
        this.#providers.get(server)?.()
        this.#providers.delete(server)
      } else if (!this.#providers.has(server)) {
        try {
          this.#providers.set(server, service.register(server.name, resourceProvider(this.ctx, server)))
        } catch {
          // Another plugin has a server of this name. The name conflict of their tools already reports that.
        }
      }
    }
  }
}

function withWaitNote(entry: Entry): Entry {
  if (!entry.failOnStartupError) return entry
  const note = 'failOnStartupError only waits for the first attempt here, because this dsh starts even if a row fails'
  return { ...entry, warnings: [...entry.warnings, note] }
}

/** A running process cannot be made to forget a variable, so each one that inherited a credential starts again. */
async function takeVariablesBack(servers: readonly Server[]): Promise<void> {
  const running = servers.filter(
    ({ snapshot: { spec, state } }) => spec?.command && (state.tag === 'connected' || state.tag === 'connecting'),
  )
  await Promise.all(running.map(server => server.secretChanged()))
}

export async function mountRow(ctx: Context, config: unknown): Promise<void> {
  const { registry } = SharedPlugin.of(ctx)
  const host = createHost(ctx, registry.withheldVariables.names)
  const id = (ctx.fiber as { entry?: { options: { id?: string } } }).entry?.options.id
  const entries = await readRow(config, id ?? 'unnamed', host.home)
  if (entries.length === 0) return
  if (await registry.withheldVariables.addRow(ctx, entries, host.home)) await takeVariablesBack(registry.all())
  // Where dsh starts without a failed row, failing would only hide the server and its fault, and end its retries.
  const canFail = entries.some(entry => entry.failOnStartupError) && !(await startsWithFailedRows())
  const row = new Row(ctx, host, canFail ? entries : entries.map(withWaitNote), canFail)
  ctx.effect(() => () => row.dispose())
  await row.activate()
}
