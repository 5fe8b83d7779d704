// Requests that the server sends to us. However many it sends, they take a bounded amount of memory and sockets.
import type { JSONRPCMessage } from '@modelcontextprotocol/client'
import { type Fault, RPC_CODES } from '../../fault/fault.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import { detach } from '../../platform/time.ts'
import { normalizeElicitation } from './forms.ts'
import { MAX_QUESTIONS, unusableQuestion } from './normalize.ts'
import type { RequestId } from './transport.ts'

/** On HTTP each reply that is being sent holds a socket. */
const MAX_SENDING = 8
const MAX_WAITING = 1000
const MAX_ID_LENGTH = 256
/** A cancelled question still counts for this long, so that asking and cancelling in a loop is bounded too. */
const CANCELLED_MS = 1000

export interface ServerRequestHooks {
  /** Settles when the reply has left, or has been given up. */
  send(reply: JSONRPCMessage): Promise<void>
  /** Hands a question to the SDK, whose reply comes back through `answer`. */
  ask(question: JSONRPCMessage, inReplyTo: RequestId | undefined): void
  /** Only a legacy revision lets a server send a question as a request. */
  takesQuestions(): boolean
}

function isUsableId(id: unknown): id is RequestId {
  return typeof id === 'string' ? id.length <= MAX_ID_LENGTH : Number.isSafeInteger(id)
}

export class ServerRequests {
  readonly #hooks: ServerRequestHooks
  readonly #waiting: JSONRPCMessage[] = []
  readonly #questions = new Set<RequestId>()
  #cancelled = 0
  #sending = 0

  constructor(hooks: ServerRequestHooks) {
    this.#hooks = hooks
  }

  /** A server that does not take its replies gets no more of them: its further requests are dropped. */
  receive({ id, method, params }: JsonObject, fault: Fault | undefined, inReplyTo: RequestId | undefined): void {
    if (!isUsableId(id) || this.#waiting.length >= MAX_WAITING || this.#questions.has(id)) return
    const refuse = (code: number, message: string): void =>
      this.#reply({ jsonrpc: '2.0', id, error: { code, message } })
    if (fault) return refuse(RPC_CODES.parseError, fault.message)
    // Revision 2026-07-28 has no ping, but the Go SDK still sends it, and exits if it gets no answer.
    if (method === 'ping') return this.#reply({ jsonrpc: '2.0', id, result: {} })
    if (method !== 'elicitation/create' || !this.#hooks.takesQuestions())
      return refuse(RPC_CODES.methodNotFound, 'Method not found')
    if (this.#questions.size + this.#cancelled >= MAX_QUESTIONS)
      return refuse(RPC_CODES.internalError, `${MAX_QUESTIONS} questions are already waiting for the user`)
    try {
      const question = { jsonrpc: '2.0', id, method, params: normalizeElicitation(params) } as const
      this.#questions.add(id)
      this.#hooks.ask(question, inReplyTo)
    } catch (error) {
      refuse(RPC_CODES.invalidParams, unusableQuestion(error).message)
    }
  }

  answer(id: RequestId, reply: JSONRPCMessage): void {
    this.#questions.delete(id)
    this.#reply(reply)
  }

  /** The server no longer wants the answer, so the SDK will send none. */
  cancel(id: unknown): void {
    if (!isUsableId(id) || !this.#questions.delete(id)) return
    this.#cancelled++
    setTimeout(() => this.#cancelled--, CANCELLED_MS).unref()
  }

  #reply(reply: JSONRPCMessage): void {
    this.#waiting.push(reply)
    this.#sendNext()
  }

  #sendNext(): void {
    const reply = this.#sending < MAX_SENDING && this.#waiting.shift()
    if (!reply) return
    this.#sending++
    detach(
      this.#hooks.send(reply).finally(() => {
        this.#sending--
        this.#sendNext()
      }),
    )
  }
}
