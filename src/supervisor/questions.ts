// Which user gets a server's question, and which calls wait for the answer.
import type { ElicitResult } from '@modelcontextprotocol/client'
import type { Person } from '../platform/host.ts'
import type { JsonObject } from '../platform/json.ts'
import { abortable, detach, ignore } from '../platform/time.ts'
import type { CallClock } from './call-clock.ts'
import type { Caller } from './caller.ts'

export class Questions {
  readonly #server: string
  readonly #serverUrl: () => string | undefined
  /** The calls that wait for a reply. The one that was heard of last comes last. */
  readonly #openCalls = new Map<CallClock, Caller>()
  readonly #unanswered = new Set<Promise<unknown>>()
  /** Cards are shown one at a time, so that a server cannot bury the user in them. */
  #queue: Promise<unknown> = Promise.resolve()

  constructor(server: string, serverUrl: () => string | undefined) {
    this.#server = server
    this.#serverUrl = serverUrl
  }

  /** Registers a call that has been sent. `heardOf` says whether it is still open. */
  open(caller: Caller, clock: CallClock): { heardOf(): boolean; close(): void } {
    this.#openCalls.set(clock, caller)
    for (const answer of this.#unanswered) detach(clock.pausedFor(answer))
    return {
      heardOf: () => this.#openCalls.delete(clock) && !!this.#openCalls.set(clock, caller),
      close: () => this.#openCalls.delete(clock),
    }
  }

  /** The question goes to the call that was heard of last: one that can be traced is first reported as its progress. */
  async receive(params: JsonObject, signal: AbortSignal): Promise<ElicitResult> {
    const caller = [...this.#openCalls.values()].findLast(({ person }) => person)
    if (!caller) return { action: 'decline' }
    const answer = this.#ask(params, caller.person!, AbortSignal.any([signal, caller.signal]))
    for (const clock of this.#openCalls.keys()) detach(clock.pausedFor(answer))
    this.#unanswered.add(answer)
    return answer.finally(() => this.#unanswered.delete(answer))
  }

  /** Whether the user accepted every link. */
  async askToOpen(links: readonly JsonObject[], { person, signal }: Caller): Promise<boolean> {
    for (const link of links) {
      const { action } = await this.#ask({ ...link, mode: 'url' }, person!, signal)
      if (action !== 'accept') return false
    }
    return true
  }

  #ask(params: JsonObject, person: Person, signal: AbortSignal): Promise<ElicitResult> {
    const answer = this.#queue.then(async () => {
      const { elicit } = await import('./elicitation.ts')
      return elicit({ server: this.#server, serverUrl: this.#serverUrl(), person, signal }, params)
    })
    this.#queue = answer.catch(ignore)
    return abortable(answer, signal).catch(() => ({ action: 'cancel' }))
  }
}
