// The two deadlines of a call: one on a request's silence, one on the whole. Neither counts a person's time.
import type { Spec } from '../config/schema.ts'
import { timedOut } from '../fault/fault.ts'
import { onAbort } from '../platform/time.ts'

export class CallClock {
  readonly #spec: Spec
  readonly #controller = new AbortController()
  readonly #detach: () => void
  #timer: NodeJS.Timeout | undefined
  #endsAt: number
  #awaitsReply = false
  #pauses = 0
  #pausedAt = 0

  constructor(spec: Spec, caller: AbortSignal) {
    this.#spec = spec
    this.#endsAt = performance.now() + spec.maxToolCallMs
    this.#detach = onAbort(caller, reason => this.#controller.abort(reason))
  }

  /** Aborts with the caller's reason, or with a `timeout` fault while a reply is awaited. */
  get signal(): AbortSignal {
    return this.#controller.signal
  }

  /** What remains of the whole. A wait between requests must keep within it. */
  get leftMs(): number {
    return Math.max(0, this.#endsAt - (this.#pauses > 0 ? this.#pausedAt : performance.now()))
  }

  /** A request has gone out, or has shown progress. */
  awaitReply(): void {
    this.#awaitsReply = true
    this.#arm()
  }

  requestEnded(): void {
    this.#awaitsReply = false
    this.#arm()
  }

  /** Stands still until a person's answer has come. */
  async pausedFor<T>(answer: Promise<T>): Promise<T> {
    if (this.#pauses++ === 0) this.#pausedAt = performance.now()
    this.#arm()
    try {
      return await answer
    } finally {
      if (--this.#pauses === 0) this.#endsAt += performance.now() - this.#pausedAt
      this.#arm()
    }
  }

  stop(): void {
    this.requestEnded()
    this.#detach()
  }

  #arm(): void {
    clearTimeout(this.#timer)
    if (!this.#awaitsReply || this.#pauses > 0) return
    const { toolCallTimeoutMs, maxToolCallMs } = this.#spec
    const left = this.leftMs
    this.#timer = setTimeout(
      () =>
        this.#controller.abort(
          left < toolCallTimeoutMs - 1
            ? timedOut('the call did not finish', maxToolCallMs, 'maxToolCallMs')
            : timedOut('the server sent neither an answer nor progress', toolCallTimeoutMs, 'toolCallTimeoutMs'),
        ),
      Math.min(left, toolCallTimeoutMs),
    )
  }
}
