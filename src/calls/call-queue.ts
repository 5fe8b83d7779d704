// How many calls a server gets at a time. Calls start in the order in which they came.
import { onAbort } from '../platform/time.ts'

export interface Turn {
  end(): void
}

export interface Waiter {
  /** No other call may run while this one does. */
  readonly alone: boolean
  readonly conversation: object | undefined
}

interface QueuedCall extends Waiter {
  start?(turn: Turn): void
}

interface Limits {
  maxCalls(): number
  /** Whether only the calls of one conversation may run side by side. */
  takesTurns(): boolean
}

export class CallQueue {
  readonly #limits: Limits
  readonly #running = new Set<QueuedCall>()
  readonly #waiting = new Set<QueuedCall>()
  #runningAlone = false

  constructor(limits: Limits) {
    this.#limits = limits
  }

  /** A turn, if the call need not wait for one. */
  tryStart(entry: Waiter): Turn | undefined {
    return this.#waiting.size === 0 && this.#hasRoomFor(entry) ? this.#begin(entry) : undefined
  }

  waitForTurn(waiter: Waiter, signal: AbortSignal): Promise<Turn> {
    return new Promise((resolve, reject) => {
      const entry: QueuedCall = {
        ...waiter,
        start: turn => {
          stopListening()
          resolve(turn)
        },
      }
      this.#waiting.add(entry)
      const stopListening = onAbort(signal, reason => {
        this.#waiting.delete(entry)
        reject(reason)
        this.#startWaiting()
      })
      this.#startWaiting()
    })
  }

  #hasRoomFor({ alone, conversation }: Waiter): boolean {
    if (this.#running.size === 0) return true
    if (alone || this.#runningAlone || this.#running.size >= this.#limits.maxCalls()) return false
    return !this.#limits.takesTurns() || [...this.#running].every(call => call.conversation === conversation)
  }

  #begin(entry: QueuedCall): Turn {
    this.#running.add(entry)
    this.#runningAlone = entry.alone
    return {
      end: () => {
        this.#running.delete(entry)
        this.#startWaiting()
      },
    }
  }

  #startWaiting(): void {
    for (const entry of this.#waiting) {
      if (!this.#hasRoomFor(entry)) return
      this.#waiting.delete(entry)
      entry.start!(this.#begin(entry))
    }
  }
}
