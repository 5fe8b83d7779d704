// One attempt and, if it succeeds, the connection that it made and the upkeep of its tool list.
import type { Access } from '../auth/access.ts'
import type { Catalog } from '../catalog/catalog.ts'
import type { Spec } from '../config/schema.ts'
import { type Fault, toFault } from '../fault/fault.ts'
import type { Host } from '../platform/host.ts'
import { abortable, backoff, ignore, sleep } from '../platform/time.ts'
import type { Connection, ConnectionEvents } from '../transport/connection.ts'
import type { Diagnostics } from '../transport/diagnostics.ts'
import type { Workaround } from '../transport/workarounds.ts'

/** Lists in a row grow further apart, so that a server which announces changes without end costs little. */
const RELIST_PACE = { initialDelayMs: 50, maxDelayMs: 10_000 }

export interface LinkOptions extends Omit<ConnectionEvents, 'toolsChanged'> {
  readonly spec: Spec
  readonly host: Host
  readonly workarounds: Set<Workaround>
  readonly diagnostics: Diagnostics
  readonly timeoutMs: number
  readonly access: () => Promise<Access>
  readonly accept: (catalog: Catalog) => Promise<void>
}

export class Link {
  /** Resolves once the tools are listed. */
  readonly ready: Promise<void>
  /** Why the last change to the tool list could not be read. */
  relistFault: Fault | undefined
  readonly #options: LinkOptions
  readonly #dropped = new AbortController()
  #connection: Connection | undefined
  #stale = false
  #relisting: Promise<void> | undefined

  constructor(options: LinkOptions) {
    this.#options = options
    this.ready = this.#establish()
  }

  /** Only once `ready` has resolved. */
  get connection(): Connection {
    return this.#connection!
  }

  /** With `gently`, requests that are under way may finish first. Never rejects. */
  async close(gently: boolean): Promise<void> {
    this.#dropped.abort()
    await (gently ? this.#connection?.retire() : this.#connection?.close())
    await this.ready.catch(ignore)
    await this.#relisting
  }

  async #establish(): Promise<void> {
    const { spec, host, workarounds, diagnostics, timeoutMs, lost, elicit } = this.#options
    const { signal } = this.#dropped
    const access = await abortable(this.#options.access(), signal)
    if (access.oauth) await abortable(access.oauth.load(), signal)
    const { Connection } = await import('../transport/connection.ts')
    signal.throwIfAborted()
    this.#connection = new Connection(spec, access, { lost, elicit, toolsChanged: () => this.#toolsChanged() })
    await this.#connection.open(host, workarounds, diagnostics, timeoutMs)
    if (access.oauth) await abortable(access.oauth.assertSignedIn(), signal)
    await this.#list()
  }

  async #list(): Promise<void> {
    const { signal } = this.#dropped
    const { listCatalog } = await import('../catalog/list.ts')
    this.#stale = false
    const catalog = await listCatalog(this.connection, this.#options.spec, signal)
    signal.throwIfAborted()
    await this.#options.accept({ ...catalog, probeIsFatal: this.#options.workarounds.has('noVersionProbe') })
  }

  #toolsChanged(): void {
    this.#stale = true
    this.#relisting ??= this.#relist().catch(ignore)
  }

  /** A failure keeps the old list, and is tried again. */
  async #relist(): Promise<void> {
    await this.ready
    for (let round = 1; this.#stale; round++) {
      this.relistFault = await this.#list().then(ignore, toFault)
      if (this.relistFault && this.relistFault.cause !== 'name-conflict' && !this.#dropped.signal.aborted) {
        this.#stale = true
        this.connection.doubt()
      }
      await sleep(backoff(round, RELIST_PACE, Math.random()), this.#dropped.signal)
    }
    this.#relisting = undefined
  }
}
