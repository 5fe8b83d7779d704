// Runs pieces of async work one after another, in the order in which they came.
import { ignore } from './time.ts'

export class SerialQueue {
  #last: Promise<unknown> = Promise.resolve()

  /** If `work` fails, only this promise rejects. Later work still runs. */
  run<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#last.then(work)
    this.#last = result.catch(ignore)
    return result
  }

  /** Resolves once all the work that was added so far has ended. Never rejects. */
  finished(): Promise<unknown> {
    return this.#last
  }
}
