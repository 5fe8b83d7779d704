// One attempt to connect. If it succeeds, this also keeps the tool list current and watches the connection's health.
import type { Access } from '../connection/auth/access.ts'
import { ownSignInRequired } from '../connection/auth/sign-in-words.ts'
import type { Catalog } from '../catalog/catalog.ts'
import { t } from '../language/text.ts'
import type { Spec } from '../settings/schema.ts'
import { withWithheld } from '../settings/secrets/inheritance.ts'
import { type Cause, type Fault, toFault } from '../fault/fault.ts'
import type { Host } from '../platform/host.ts'
import { abortable, backoff, detach, ignore, sleep } from '../platform/time.ts'
import type { Connection, ConnectionEvents } from '../connection/transport/connection.ts'
import type { Diagnostics } from '../connection/transport/diagnostics.ts'
import type { Workaround } from '../connection/transport/workarounds.ts'
import { outageWaitMs } from '../calls/call-clock.ts'
import { onWake, probeHealth } from './health.ts'

/** Lists in a row grow further apart, so a server that announces changes without end costs little. */
const RELIST_BACKOFF = { initialDelayMs: 50, maxDelayMs: 10_000 }
/** Many servers give their list a `ttlMs` of 0, which would double the requests of a conversation. */
const MIN_TTL_MS = 30_000
/** A server that is still warming up may list no tools, and announce nothing later. It is asked again after these pauses. */
const EMPTY_LIST_PAUSES_MS = [1000, 2000, 4000, 8000, 15_000, 30_000, 60_000]
/** How an attempt ends if the server waited for a sign-in of its own, and nobody came. */
const ENDS_OF_WAITING: readonly Cause[] = ['timeout', 'exited', 'connection-lost']

export interface SessionOptions {
  readonly spec: Spec
  readonly host: Host
  readonly diagnostics: Diagnostics
  readonly connectTimeoutMs: number
  /** Resolves when the attempt may begin. */
  readonly resolveAccess: () => Promise<{ access: Access; workarounds: ReadonlySet<Workaround> }>
  /** Takes each tool list. If it rejects, the listing has failed. */
  readonly onCatalog: (catalog: Catalog) => Promise<void>
  readonly onRelisted: (fault: Fault | undefined) => void
  readonly onLost: (fault: Fault) => void
  readonly onQuestion: ConnectionEvents['onQuestion']
}

export class Session {
  /** Resolves once the tools are listed, and rejects if the attempt fails. */
  readonly ready: Promise<void>
  readonly #options: SessionOptions
  readonly #closed = new AbortController()
  #access: Access | undefined
  #connection: Connection | undefined
  #listIsStale = false
  #listExpiresAt = Infinity
  #relisting: Promise<void> | undefined
  #checking: Promise<void> | undefined
  #relisted: PromiseWithResolvers<void> | undefined
  #emptyLists = 0
  #emptyListTimer: NodeJS.Timeout | undefined

  constructor(options: SessionOptions) {
    this.#options = options
    this.ready = options.diagnostics.signIn.waitFor(this.#open()).catch((error: unknown) => {
      throw this.#explain(error)
    })
  }

  /** Only once `ready` has resolved. */
  get connection(): Connection {
    return this.#connection!
  }

  /** What the handshake agreed on, once it is done. */
  get negotiated(): Connection['negotiated'] | undefined {
    return this.#connection?.isOpen ? this.#connection.negotiated : undefined
  }

  /**
   * Asks the server whether it is still there, and reports it lost if it is not. Never rejects. If a quiet call is the
   * only reason to ask, `callStopped` is its signal: once it is stopped, a silent server may just be working on it.
   */
  checkHealth(callStopped?: AbortSignal): Promise<void> {
    return (this.#checking ??= this.#probe(callStopped)
      .catch((error: unknown) => this.#options.onLost(toFault(error)))
      .finally(() => (this.#checking = undefined)))
  }

  /** Has the tools listed again, and resolves when the next listing has ended. Never rejects. */
  async relist(): Promise<void> {
    const { promise } = (this.#relisted ??= Promise.withResolvers())
    this.#toolsChanged()
    await Promise.race([promise, this.#relisting])
  }

  /** Lets the requests that are under way finish first. Never rejects. */
  async closeWhenDone(): Promise<void> {
    this.#closed.abort()
    await this.#connection?.drain()
    await this.close()
  }

  /** Never rejects. */
  async close(): Promise<void> {
    this.#closed.abort()
    clearTimeout(this.#emptyListTimer)
    await this.#connection?.close()
    await this.ready.catch(ignore)
    await Promise.all([this.#relisting, this.#checking])
  }

  async #open(): Promise<void> {
    const { spec, host, diagnostics, connectTimeoutMs, resolveAccess, onLost, onQuestion } = this.#options
    const { signal } = this.#closed
    const { access, workarounds } = await abortable(resolveAccess(), signal)
    this.#access = access
    if (access.oauth) await abortable(access.oauth.load(), signal)
    const { Connection } = await import('../connection/transport/connection.ts')
    signal.throwIfAborted()
    this.#connection = new Connection(spec, access, {
      onLost,
      onQuestion,
      onHealthCheckNeeded: () => detach(this.checkHealth()),
      onToolsChanged: () => this.#toolsChanged(),
      onToolCalled: listMayBeWrong => (listMayBeWrong ? this.#toolsChanged() : this.#relistIfExpired()),
    })
    await this.#connection.open(host, workarounds, diagnostics, connectTimeoutMs).catch((error: unknown) => {
      throw access.network ? error : withWithheld(error, access.target.withheld)
    })
    if (access.oauth) await abortable(access.oauth.assertSignedIn(), signal)
    onWake(signal, () => detach(this.checkHealth()))
    await this.#list()
  }

  #explain(error: unknown): unknown {
    const { spec, host, diagnostics } = this.#options
    const { cause, message } = toFault(error).words
    if (!diagnostics.signIn.link || !ENDS_OF_WAITING.includes(cause)) return error
    return ownSignInRequired(host, spec.serverName, cause === 'timeout' ? undefined : t`it has ended since: ${message}`)
  }

  async #probe(callStopped: AbortSignal | undefined): Promise<void> {
    await this.#access?.oauth?.assertSignedIn()
    const { spec } = this.#options
    const limitMs = Math.min(
      spec.connectTimeoutMs,
      spec.discoveryTimeoutMs,
      callStopped ? outageWaitMs(spec) : Infinity,
    )
    await probeHealth(this.connection, limitMs, this.#closed.signal, fault => {
      if (fault.cause !== 'timeout' || !callStopped?.aborted) this.#options.onLost(fault)
    })
    this.#relistIfExpired()
  }

  async #list(): Promise<void> {
    const { signal } = this.#closed
    const { listCatalog } = await import('../catalog/list.ts')
    this.#listIsStale = false
    const catalog = await listCatalog(this.connection, this.#options.spec, this.#options.diagnostics.signIn, signal)
    signal.throwIfAborted()
    this.#relistLaterIfEmpty(catalog)
    this.#listExpiresAt = catalog.listedAt + Math.max(catalog.ttlMs ?? this.#options.spec.catalogTtlMs, MIN_TTL_MS)
    await this.#options.onCatalog(catalog)
  }

  #relistLaterIfEmpty({ tools, skipped }: Catalog): void {
    clearTimeout(this.#emptyListTimer)
    const isEmpty = tools.length + skipped.length === 0 && this.connection.capabilities.tools
    const pauseMs = isEmpty ? EMPTY_LIST_PAUSES_MS[this.#emptyLists++] : undefined
    if (!isEmpty) this.#emptyLists = 0
    if (pauseMs) this.#emptyListTimer = setTimeout(() => this.#toolsChanged(), pauseMs).unref()
  }

  /** @see https://modelcontextprotocol.io/specification/2026-07-28/server/utilities/caching */
  #relistIfExpired(): void {
    if (Date.now() < this.#listExpiresAt) return
    this.#listExpiresAt = Infinity
    this.#toolsChanged()
  }

  #toolsChanged(): void {
    this.#listIsStale = true
    this.#relisting ??= this.#relistWhileStale().catch(ignore)
  }

  /** After a failure the old list stays, and the listing is tried again. */
  async #relistWhileStale(): Promise<void> {
    const { signal } = this.#closed
    await this.ready
    for (let round = 1; this.#listIsStale; round++) {
      const fault = await this.#list().then(ignore, toFault)
      signal.throwIfAborted()
      this.#options.onRelisted(fault)
      this.#relisted?.resolve()
      this.#relisted = undefined
      if (fault && fault.cause !== 'name-conflict') {
        this.#listIsStale = true
        detach(this.checkHealth())
      }
      await sleep(backoff(round, RELIST_BACKOFF, Math.random()), signal)
    }
    this.#relisting = undefined
  }
}
