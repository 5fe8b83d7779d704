// Which conversation gets a server's question (an elicitation), and which calls wait for the answer.
//
// Before revision 2026-07-28, a question on stdio or SSE does not say which call it is for. It is shown only if all the
// calls that could have asked it are of one conversation. To keep that so, a server that has asked such a question
// takes one conversation at a time from then on.
import type { ElicitResult } from '@modelcontextprotocol/client'
import type { UserPrompter } from '../platform/host.ts'
import type { JsonObject } from '../platform/json/json.ts'
import { abortable, detach, ignore, onAbort } from '../platform/time.ts'
import type { CallClock } from './call-clock.ts'
import type { Caller } from './caller.ts'

const CANCEL = { action: 'cancel' } as const

/** How long a server is thought to go on with a call that was stopped or timed out. */
const ABANDONED_MS = 300_000

/** The server is only told "cancel", and its result often says that the user did that. */
const NOT_TRACED =
  "[The server asked a question without saying for which call, and it may have been another conversation's. So the user was not shown it, and it was cancelled. Only if this result shows that this call lacked the answer, call the tool again: the server now takes one conversation at a time.]"
const NOBODY_TO_ASK = '[The server asked a question, which was cancelled because nobody can be asked in this run.]'

interface AskingServer {
  readonly name: string
  url(): string | undefined
  /** Is told of each open call, for a question that comes outside the protocol. Returns what to call when that call ends. */
  follow(caller: Caller, clock: CallClock): () => void
  onUntracedQuestion(): void
}

interface OpenCall {
  readonly caller: Caller
  readonly clock: CallClock
  /** Adds a line for the model to the call's result. */
  readonly note: (line: string) => void
  /** Called when the call ends. */
  readonly endListeners: (() => void)[]
}

type LinksOutcome = 'accepted' | 'refused' | 'absent'

interface Asked {
  readonly conversation: object | undefined
  readonly prompter: UserPrompter
}

/** On some hosts it shows only on trying that nobody is there. */
function tellingOfAbsence({ conversation, prompter }: Caller, onAbsent: () => void): Asked {
  const ask: UserPrompter['ask'] = async (question, signal) => {
    const answer = (await prompter?.ask(question, signal)) ?? 'absent'
    if (answer === 'absent') onAbsent()
    return answer
  }
  return { conversation, prompter: { ask } }
}

export class Questions {
  readonly #server: AskingServer
  readonly #openCalls = new Set<OpenCall>()
  /** Each conversation is shown one card at a time, so that a server cannot bury the user in them. */
  readonly #lastCards = new Map<object | undefined, Promise<unknown>>()
  /** For each connection, the conversations that gave up a call on it, each with the time at which it last did. */
  readonly #abandoned = new WeakMap<object, Map<object | undefined, number>>()

  constructor(server: AskingServer) {
    this.#server = server
  }

  /** Registers a call that awaits its reply. `ask` takes the questions that are known to be for this call. */
  open(
    caller: Caller,
    clock: CallClock,
    note: OpenCall['note'],
  ): { ask: (params: JsonObject, signal: AbortSignal) => Promise<ElicitResult>; close: () => void } {
    const call: OpenCall = { caller, clock, note, endListeners: [this.#server.follow(caller, clock)] }
    this.#openCalls.add(call)
    return {
      ask: (params, signal) => this.#askFor([call], params, signal),
      close: () => {
        this.#openCalls.delete(call)
        for (const listener of call.endListeners) listener()
      },
    }
  }

  /** Notes that a call was given up before its reply. Many servers ignore a cancellation, so it may still ask. */
  abandoned({ conversation }: Caller, connection: object): void {
    this.#abandoned.set(connection, this.#abandonedOn(connection).set(conversation, performance.now()))
  }

  /** Whether a call that another conversation has given up may still ask on this connection. */
  mayAskForAnother({ conversation }: Caller, connection: object): boolean {
    return [...this.#abandonedOn(connection).keys()].some(other => other !== conversation)
  }

  async askForUnknownCall(connection: object, params: JsonObject, signal: AbortSignal): Promise<ElicitResult> {
    const calls = [...this.#openCalls]
    const conversations = new Set(this.#abandonedOn(connection).keys())
    for (const { caller } of calls) conversations.add(caller.conversation)
    if (conversations.size > 0) this.#server.onUntracedQuestion()
    if (calls.length > 0 && conversations.size === 1) return this.#askFor(calls, params, signal)
    for (const { note } of calls) note(NOT_TRACED)
    return CANCEL
  }

  /** `isRepeated`: the user has accepted the links before, but the server still asks. */
  async askToOpen(links: readonly JsonObject[], caller: Caller, isRepeated: boolean): Promise<LinksOutcome> {
    let refusal: LinksOutcome = 'refused'
    const asked = tellingOfAbsence(caller, () => (refusal = 'absent'))
    for (const link of links) {
      const { action } = await this.#showCard({ ...link, mode: 'url' }, asked, caller.signal, isRepeated)
      if (action !== 'accept') return refusal
    }
    return 'accepted'
  }

  #abandonedOn(connection: object): Map<object | undefined, number> {
    const all = [...(this.#abandoned.get(connection) ?? [])]
    return new Map(all.filter(([, at]) => performance.now() - at < ABANDONED_MS))
  }

  /** The question is for one of `calls`. It stops their clocks, and is withdrawn once they have all ended. */
  async #askFor(calls: readonly OpenCall[], params: JsonObject, signal: AbortSignal): Promise<ElicitResult> {
    const asked = tellingOfAbsence(calls[0]!.caller, () => calls.forEach(({ note }) => note(NOBODY_TO_ASK)))
    const withdrawn = new AbortController()
    const stopListening = onAbort(signal, reason => withdrawn.abort(reason))
    const answer = this.#showCard(params, asked, withdrawn.signal)
    let stillOpen = calls.length
    for (const { clock, endListeners } of calls) {
      detach(clock.pausedFor(answer))
      endListeners.push(() => --stillOpen === 0 && withdrawn.abort())
    }
    return answer.finally(stopListening)
  }

  /** Never rejects. */
  #showCard(
    params: JsonObject,
    { prompter, conversation }: Asked,
    signal: AbortSignal,
    isRepeated = false,
  ): Promise<ElicitResult> {
    const previous = this.#lastCards.get(conversation)
    const show = async (): Promise<ElicitResult> => {
      const [{ elicit }] = await Promise.all([import('./elicitation/elicit.ts'), previous])
      signal.throwIfAborted()
      const [server, serverUrl] = [this.#server.name, this.#server.url()]
      return elicit({ server, serverUrl, prompter, signal, isRepeated }, params)
    }
    const answer = show()
    const done: Promise<unknown> = answer
      .catch(ignore)
      .finally(() => this.#lastCards.get(conversation) === done && this.#lastCards.delete(conversation))
    this.#lastCards.set(conversation, done)
    return abortable(answer, signal).catch(() => CANCEL)
  }
}
