// How many calls a server gets at a time. Calls start in the order in which they came.
import { onAbort } from '../platform/time.ts'

export interface Turn {
  end(): void
}

interface QueuedCall {
  /** No other call may run while this one does. */
  readonly alone: boolean
  start?(turn: Turn): void
}

export class CallQueue {
  readonly #limit: () => number
  readonly #running = new Set<QueuedCall>()
  readonly #waiting = new Set<QueuedCall>()
  #runningAlone = false

  constructor(limit: () => number) {
    this.#limit = limit
  }

  /** A turn, if the call need not wait for one. */
  tryStart(alone: boolean): Turn | undefined {
    const entry = { alone }
    return this.#waiting.size === 0 && this.#hasRoomFor(entry) ? this.#begin(entry) : undefined
  }

  waitForTurn(alone: boolean, signal: AbortSignal): Promise<Turn> {
    return new Promise((resolve, reject) => {
      const entry: QueuedCall = {
        alone,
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

  #hasRoomFor({ alone }: QueuedCall): boolean {
    return this.#running.size === 0 || (!alone && !this.#runningAlone && this.#running.size < this.#limit())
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
