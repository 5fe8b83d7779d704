// One running copy of a server: a local process, or the connection to a URL. It feeds events to the state machine,
// and does what each state calls for. It has at most one `Session` at a time.
import type { CatalogStore } from './catalog-store.ts'
import type { Spec } from '../settings/schema.ts'
import { type Cause, Fault, toFault } from '../fault/fault.ts'
import { ServerLog } from '../connection/log/server-log.ts'
import type { Host } from '../platform/host.ts'
import { abortable, detach, ignore, MAX_TIMER_MS } from '../platform/time.ts'
import type { Connection } from '../connection/transport/connection.ts'
import { Diagnostics } from '../connection/transport/diagnostics.ts'
import type { Caller } from '../calls/caller.ts'
import { Questions } from '../calls/questions.ts'
import { CurrentAccess } from './current-access.ts'
import { LocalSignIn } from './local-sign-in.ts'
import { Session } from './session.ts'
import { logStateChange } from './state-log.ts'
import { type Event, faultOf, nextAttemptAt, type State, transition } from './state.ts'
import { WorkaroundMemory } from './workaround-memory.ts'

/** Keeps the refresh of an old catalog out of dsh's boot, and a tiny `catalogTtlMs` from causing a busy loop. */
const MIN_IDLE_MS = 1000
/** The server answered, so these give no reason to check that it is still there. */
const ANSWERED_CAUSES: readonly Cause[] = ['rate-limited', 'too-large', 'insufficient-scope']

function isRefusedHandshake({ cause, details: { status = 0 } }: Fault): boolean {
  return cause === 'protocol' || cause === 'not-mcp' || (cause === 'http-error' && status < 500)
}

export interface InstanceOptions {
  readonly spec: Spec
  readonly host: Host
  /** Takes each tool list. */
  readonly catalog: CatalogStore
  readonly retriesInBackground: boolean
  readonly onStateChange: (state: State) => void
  /** An attempt failed because nobody is signed in. The attempt ends when this settles. */
  readonly onSignInRequired: () => Promise<void>
}

export class Instance {
  readonly access: CurrentAccess
  readonly workarounds: WorkaroundMemory
  readonly log: ServerLog
  readonly diagnostics: Diagnostics
  readonly localSignIn: LocalSignIn
  readonly questions: Questions
  readonly #options: InstanceOptions
  readonly #spec: Spec
  /** Sessions that were dropped and are still closing. */
  readonly #closing = new Map<Session, Promise<void>>()
  #state: State = { tag: 'not-started' }
  #session: Session | undefined
  /** The latest attempt. It resolves once its outcome is in the state, and never rejects. */
  #attempt: Promise<void> | undefined
  #timer: NodeJS.Timeout | undefined
  #openCalls = 0

  constructor(options: InstanceOptions) {
    const { spec, host, catalog } = options
    this.#options = options
    this.#spec = spec
    this.log = ServerLog.of(host.home, spec)
    this.access = new CurrentAccess({
      spec,
      host,
      catalog,
      onAccountChange: () => this.restart(),
      // Calls that are under way finish with the old access.
      onReplaced: () => {
        if (this.#state.tag === 'connected') this.restart()
        return Promise.all(this.#closing.values())
      },
    })
    this.workarounds = new WorkaroundMemory(catalog.habits)
    this.diagnostics = new Diagnostics(this.log)
    this.localSignIn = new LocalSignIn(spec, host, this.diagnostics.signIn)
    this.questions = new Questions({
      name: spec.serverName,
      url: () => this.access.value?.network && this.access.value.target.url,
      follow: (caller, clock) => this.localSignIn.follow(caller, clock),
      onUntracedQuestion: () =>
        this.workarounds.add('oneConversationAtATime', this.connection?.negotiated.serverVersion),
    })
    this.diagnostics.signIn.onChange(() => this.#printedLinkChanged())
  }

  get state(): State {
    return this.#state
  }

  /** Present while it is connected. */
  get connection(): Connection | undefined {
    return this.#state.tag === 'connected' ? this.#session!.connection : undefined
  }

  /** Begins the first attempt, unless a call has already done so. */
  start(): void {
    if (this.#state.tag === 'not-started') this.restart()
  }

  /** Waits for the first call, unless it has already come. */
  startIdle(): void {
    if (this.#state.tag === 'not-started') this.#dispatch({ type: 'idle' })
  }

  /** Drops the session, if there is one, and begins an attempt. */
  restart(): void {
    this.#beginAttempt({ type: 'attempt' })
  }

  /** As `restart`, but the old process may first answer the calls that it has. */
  restartAfterOpenCalls(): void {
    this.#dropSession({ afterOpenCalls: true })
    this.restart()
  }

  /** Begins an attempt unless it is connected or already trying. Waits for the outcome, or until only the user can bring it. */
  async connect(signal: AbortSignal): Promise<void> {
    if (!this.#session) this.restart()
    await this.#outcomeOrLink(signal)
  }

  /** As `connect`, but it also waits while the server has printed a link: that may have opened a browser by itself. */
  async connectFully(signal: AbortSignal): Promise<void> {
    if (!this.#session) this.restart()
    await this.#outcome(signal)
  }

  /** Connects a local server, and shows the user each link that it prints. False if there was no user to ask. */
  async signInLocally(caller: Caller): Promise<boolean> {
    const { signIn } = this.diagnostics
    for (await this.connect(caller.signal); signIn.link; await this.#outcomeOrLink(caller.signal)) {
      const wasShown = await this.localSignIn.show(caller, caller.signal).catch((error: unknown) => {
        const isGivenUp = error instanceof Fault && this.#state.tag === 'needs-auth' && !signIn.isShown
        if (isGivenUp && this.#session) this.#lose(this.#session, error)
        throw error
      })
      if (!wasShown) return false
    }
    if (this.#state.tag === 'needs-auth') throw this.#state.fault
    return true
  }

  /** If it is connected, lists its tools again. */
  async relist(signal: AbortSignal): Promise<void> {
    if (this.#state.tag === 'connected') await abortable(this.#session!.relist(), signal)
  }

  /** If it is connected, asks the server whether it is still there. For `callStopped`, see `Session`. */
  async checkHealth(signal: AbortSignal, callStopped?: AbortSignal): Promise<void> {
    if (this.#state.tag === 'connected') await abortable(this.#session!.checkHealth(callStopped), signal)
  }

  /** A lazy server stays connected while any call is open. */
  async whileInUse<T>(call: () => Promise<T>): Promise<T> {
    this.#openCalls++
    try {
      return await call()
    } finally {
      if (--this.#openCalls === 0) this.#schedule()
    }
  }

  /** One failed call need not mean a failed server. Unless the fault says so, the server is asked. */
  callFailed(connection: Connection, fault: Fault): void {
    if (connection !== this.connection) return
    const session = this.#session!
    if (fault.remedy === 'sign-in') this.#dispatch({ type: 'call-needs-sign-in', fault })
    if (fault.details.fatal) this.#lose(session, fault)
    else if (!ANSWERED_CAUSES.includes(fault.cause)) detach(session.checkHealth())
  }

  /** A failed sign-in must not disturb a connection that works. */
  signInFailed(fault: Fault): void {
    if (this.#state.tag === 'needs-auth') this.#fail(fault)
  }

  async secretChanged(): Promise<void> {
    const before = this.access.value
    const changed = await this.access.resolve().then(
      access => access !== before,
      () => before !== undefined,
    )
    if (changed || faultOf(this.#state)?.cause === 'missing-secret') this.restart()
  }

  async dispose(): Promise<void> {
    this.#dispatch({ type: 'remove' })
    this.#dropSession()
    await this.access.close(Promise.all([...this.#closing.keys()].map(session => session.close())))
    await this.#attempt
    await this.log.flush()
  }

  async #outcome(signal: AbortSignal): Promise<void> {
    // An attempt can be replaced while we wait for it.
    for (let awaited; awaited !== this.#attempt;) await abortable((awaited = this.#attempt!), signal)
  }

  async #outcomeOrLink(signal: AbortSignal): Promise<void> {
    const { signIn } = this.diagnostics
    const { promise: printed, resolve } = Promise.withResolvers<void>()
    const check = (): unknown => signIn.link && this.#state.tag === 'needs-auth' && resolve()
    const unlisten = signIn.onChange(check)
    check()
    await Promise.race([this.#outcome(signal), printed]).finally(unlisten)
  }

  /** The attempt goes on, since the link works only as long as its process does. */
  #printedLinkChanged(): void {
    const { fault } = this.localSignIn
    // A command that only reports the state would end, and take the link with it.
    if (this.#options.retriesInBackground) this.localSignIn.announce()
    if (fault && this.diagnostics.signIn.isAwaited && this.#state.tag !== 'connected') this.#fail(fault)
  }

  #beginAttempt(event: Event & { type: 'attempt' | 'recheck' }): void {
    if (this.#state.tag === 'removed') return
    const { spec, host, catalog } = this.#options
    this.#dropSession()
    const session: Session = new Session({
      spec,
      host,
      diagnostics: this.diagnostics,
      connectTimeoutMs: this.#connectTimeoutMs(),
      resolveAccess: async () => {
        // Two processes of one server could fight over a port or a file.
        if (spec.command) await Promise.all(this.#closing.values())
        return { access: await this.access.resolve(), workarounds: this.workarounds.forNewConnection() }
      },
      onCatalog: listed => catalog.accept(listed),
      onRelisted: fault => session === this.#session && this.#dispatch({ type: 'relisted', fault }),
      onLost: fault => this.#lose(session, fault),
      onQuestion: (...question) => this.questions.askForUnknownCall(...question),
    })
    this.#session = session
    this.#attempt = this.#recordOutcome(session)
    this.#dispatch(event)
  }

  /** A first npx or uvx run downloads its server, and starts over each time that it is killed. So the limit grows. */
  #connectTimeoutMs(): number {
    const state = this.#state
    const timedOutBefore = this.#spec.command && state.tag === 'reconnecting' && state.fault.cause === 'timeout'
    return this.#spec.connectTimeoutMs * (timedOutBefore ? Math.min(2 ** state.failures, 4) : 1)
  }

  async #recordOutcome(session: Session): Promise<void> {
    const fault = await session.ready.then(ignore, toFault)
    if (session !== this.#session) return
    if (!fault) {
      const { negotiated } = session.connection
      this.workarounds.connected(negotiated)
      return this.#dispatch({ type: 'connected', now: performance.now(), negotiated })
    }
    if (this.workarounds.has('legacyRevision') && !session.negotiated && isRefusedHandshake(fault)) {
      this.workarounds.delete('legacyRevision')
      return this.restart()
    }
    this.#lose(session, fault)
    if (fault.cause === 'sign-in-required') await this.#options.onSignInRequired().catch(ignore)
  }

  #lose(session: Session, fault: Fault): void {
    if (session !== this.#session) return
    const unused = this.#state.tag === 'connected' && this.#spec.lifecycle === 'lazy' && this.#openCalls === 0
    this.#dropSession()
    if (unused && fault.remedy === 'time') this.#dispatch({ type: 'idle' })
    else this.#fail(fault)
  }

  #fail(fault: Fault): void {
    // A local server that wants a sign-in is not checked in the background, because each start may open a browser.
    const wantsOwnSignIn = this.#spec.command !== undefined && fault.remedy === 'sign-in'
    const hasWorked = this.#options.catalog.listing.catalog !== undefined && !wantsOwnSignIn
    this.#dispatch({ type: 'fail', fault, hasWorked, now: performance.now(), random: Math.random() })
  }

  /** Over HTTP each call has a response of its own, which may still come, or prove that the call did not run. */
  #dropSession({ afterOpenCalls = !this.#spec.command } = {}): void {
    const session = this.#session
    if (!session) return
    this.#session = undefined
    if (!afterOpenCalls) this.diagnostics.signIn.setProcess(undefined)
    const closed = afterOpenCalls ? session.closeWhenDone() : session.close()
    this.#closing.set(
      session,
      closed.finally(() => this.#closing.delete(session)),
    )
  }

  #dispatch(event: Event): void {
    const state = transition(this.#state, event, this.#spec.reconnect)
    if (state === this.#state) return
    const { host, retriesInBackground } = this.#options
    const client = `${retriesInBackground ? `dsh ${host.profile}` : 'dsh-mcp'}, process ${process.pid}`
    logStateChange(this.log, this.#state, state, client)
    this.#state = state
    this.#schedule()
    this.#options.onStateChange(state)
  }

  /** Each state has at most one thing to wait for. */
  #schedule(): void {
    clearTimeout(this.#timer)
    if (!this.#options.retriesInBackground) return
    const state = this.#state
    const { catalogTtlMs, lifecycle, idleDisconnectMs } = this.#spec
    const after = (ms: number, act: () => void): void => {
      this.#timer = setTimeout(act, Math.max(0, Math.min(ms, MAX_TIMER_MS))).unref()
    }
    const attemptAt = nextAttemptAt(state)
    if (attemptAt !== undefined) {
      const type = state.tag === 'reconnecting' ? 'attempt' : 'recheck'
      after(attemptAt - performance.now(), () => this.#beginAttempt({ type }))
    } else if (state.tag === 'idle') {
      const catalogExpiresAt = (this.#options.catalog.listing.catalog?.listedAt ?? 0) + catalogTtlMs
      after(Math.max(catalogExpiresAt - Date.now(), MIN_IDLE_MS), () => this.restart())
    } else if (state.tag === 'connected' && lifecycle === 'lazy') {
      after(idleDisconnectMs, () => {
        if (this.#openCalls > 0) return
        this.#dropSession()
        this.#dispatch({ type: 'idle' })
      })
    }
  }
}
