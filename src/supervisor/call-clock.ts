// The two deadlines of a call: one on silence, one on the whole. Neither counts a person's time.
import type { Spec } from '../config/schema.ts'
import { timedOut } from '../fault/fault.ts'
import { onAbort } from '../platform/time.ts'

export class CallClock {
  readonly #spec: Spec
  readonly #controller = new AbortController()
  readonly #detach: () => void
  #timer: NodeJS.Timeout | undefined
  #endsAt: number
  #pauses = 0
  #pausedAt = 0

  constructor(spec: Spec, caller: AbortSignal) {
    this.#spec = spec
    this.#endsAt = performance.now() + spec.maxToolCallMs
    this.#detach = onAbort(caller, reason => this.#controller.abort(reason))
    this.progress()
  }

  /** Aborts with a `timeout` fault, or with the caller's reason. */
  get signal(): AbortSignal {
    return this.#controller.signal
  }

  readonly progress = (): void => {
    clearTimeout(this.#timer)
    if (this.#pauses > 0) return
    const { toolCallTimeoutMs, maxToolCallMs } = this.#spec
    const left = this.#endsAt - performance.now()
    this.#timer = setTimeout(
      () =>
        this.#controller.abort(
          left < toolCallTimeoutMs - 1
            ? timedOut('the call did not finish', maxToolCallMs, 'maxToolCallMs')
            : timedOut('the server sent neither an answer nor progress', toolCallTimeoutMs, 'toolCallTimeoutMs'),
        ),
      Math.max(0, Math.min(left, toolCallTimeoutMs)),
    )
  }

  pause(): void {
    if (this.#pauses++ === 0) this.#pausedAt = performance.now()
    clearTimeout(this.#timer)
  }

  resume(): void {
    if (--this.#pauses > 0) return
    this.#endsAt += performance.now() - this.#pausedAt
    this.progress()
  }

  /** A pause that is never resumed. */
  stop(): void {
    this.pause()
    this.#detach()
  }
}
