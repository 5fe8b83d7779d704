// The two time limits of a call: one on a request's silence, and one on the whole call. Neither counts the user's time.
import { t } from '../language/text.ts'
import type { Spec } from '../settings/schema.ts'
import { type Fault, timedOut } from '../fault/fault.ts'
import { onAbort } from '../platform/time.ts'

/** A request that has been silent for this long is worth a look, long before its time is up. */
const QUIET_MS = 2000
/** The server is told this. The caller's own reason can be any value. */
const STOPPED = 'The call was stopped.'
const MIN_OUTAGE_WAIT_MS = 10_000

/** How long a call waits for a lost server. However short its time limit is, a crashed server has time to start again. */
export function outageWaitMs({ toolCallTimeoutMs }: Spec): number {
  return Math.max(toolCallTimeoutMs, MIN_OUTAGE_WAIT_MS)
}

export class CallClock {
  readonly #spec: Spec
  readonly #caller: AbortSignal
  readonly #stopListening: () => void
  /** Present while a reply is awaited. */
  #request: AbortController | undefined
  #timer: NodeJS.Timeout | undefined
  #endsAt: number
  #pauses = 0
  #pausedAt = 0

  constructor(spec: Spec, caller: AbortSignal) {
    this.#spec = spec
    this.#caller = caller
    this.#endsAt = performance.now() + spec.maxToolCallMs
    this.#stopListening = onAbort(caller, () => this.#request?.abort(STOPPED))
  }

  /** What remains of the time for the whole call. A wait between requests must stay within it. */
  get leftMs(): number {
    return Math.max(0, this.#endsAt - (this.#pauses > 0 ? this.#pausedAt : performance.now()))
  }

  /**
   * The signal aborts when the caller's does, or with a `timeout` fault. `onQuiet` is called if the request begins
   * with `QUIET_MS` of silence.
   */
  startRequest(onQuiet?: () => void): AbortSignal {
    this.#caller.throwIfAborted()
    this.#request = new AbortController()
    this.#restartTimer(onQuiet)
    return this.#request.signal
  }

  progressed(): void {
    this.#restartTimer()
  }

  /** Ends the request that is under way with this fault. */
  abort(fault: Fault): void {
    this.#request?.abort(fault)
  }

  endRequest(): void {
    this.#request = undefined
    this.#restartTimer()
  }

  /** Stands still until the user's answer has come. */
  async pausedFor<T>(answer: Promise<T>): Promise<T> {
    if (this.#pauses++ === 0) this.#pausedAt = performance.now()
    this.#restartTimer()
    try {
      return await answer
    } finally {
      if (--this.#pauses === 0) this.#endsAt += performance.now() - this.#pausedAt
      this.#restartTimer()
    }
  }

  stop(): void {
    this.endRequest()
    this.#stopListening()
  }

  #restartTimer(onQuiet?: () => void): void {
    clearTimeout(this.#timer)
    const request = this.#request
    if (!request || this.#pauses > 0) return
    const { toolCallTimeoutMs, maxToolCallMs } = this.#spec
    const { leftMs } = this
    const expire = (): void =>
      request.abort(
        leftMs < toolCallTimeoutMs - 1
          ? timedOut(t`the call did not finish`, maxToolCallMs, 'maxToolCallMs')
          : timedOut(t`the server sent neither an answer nor progress`, toolCallTimeoutMs, 'toolCallTimeoutMs'),
      )
    const limitMs = Math.min(leftMs, toolCallTimeoutMs)
    if (!onQuiet || limitMs <= QUIET_MS) this.#timer = setTimeout(expire, limitMs)
    else {
      this.#timer = setTimeout(() => {
        this.#timer = setTimeout(expire, limitMs - QUIET_MS)
        onQuiet()
      }, QUIET_MS)
    }
  }
}
