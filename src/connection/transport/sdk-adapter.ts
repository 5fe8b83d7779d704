// Connects a transport to the SDK's client. It ties each reply and each fault to its request.
import type {
  ClientCapabilities,
  JSONRPCMessage,
  JSONRPCRequest,
  Transport as SdkTransport,
  TransportSendOptions,
} from '@modelcontextprotocol/client'
import { connectionLost, Fault, TextError, toFault } from '../../fault/fault.ts'
import { t } from '../../language/text.ts'
import type { Secrets } from '../../settings/secrets/secrets.ts'
import { isObject, type Json, type JsonObject } from '../../platform/json/json.ts'
import { detach, onAbort, settlesWithin } from '../../platform/time.ts'
import { MessageMasker } from './masking.ts'
import { isRequest } from './messages.ts'
import { keepsAsking, MAX_REPEATED_QUESTIONS, normalizeError, normalizeParams, normalizeResult } from './normalize.ts'
import { originOf, withOrigin, withOriginOnQuestions } from './question-origin.ts'
import { MODERN_REVISION } from './revisions.ts'
import { ServerRequests } from './server-requests.ts'
import type { RequestId, Transport, TransportEvents } from './transport.ts'

/** How long the HTTP response to a request may stay open after its reply. */
const MAX_OPEN_AFTER_REPLY_MS = 1000
/** How long a notification or a reply may take to go out. */
const MAX_DELIVERY_MS = 30_000
/** How long the handshake waits for the server to accept `notifications/initialized`. */
const INITIALIZED_WAIT_MS = 3000
/** We send no batches, so a server has no reason to send a long one. */
const MAX_BATCH = 1000

interface PendingRequest {
  readonly request: JSONRPCRequest
  readonly origin: number | undefined
  settle(error?: unknown): void
}

export type AdapterEvents = Pick<TransportEvents, 'lost' | 'healthCheckNeeded' | 'resumed'>

/** Whether this request continues a call that has already run in part. */
function isLaterRound({ params }: JSONRPCRequest): boolean {
  return params?.requestState !== undefined || params?.inputResponses !== undefined
}

function isEmptyResult(result: Json | undefined): boolean {
  return (
    isObject(result) && Object.values(result).every(value => !value || (Array.isArray(value) && value.length === 0))
  )
}

function declinesQuestion({ params }: JSONRPCRequest): boolean {
  const answers = isObject(params?.inputResponses) ? Object.values(params.inputResponses) : []
  return answers.some(answer => isObject(answer) && answer.action !== 'accept')
}

export class SdkAdapter {
  readonly transport: Transport
  /** When the server last sent a reply or a notification, by `performance.now()`. */
  lastMessageAt = 0
  readonly #events: AdapterEvents
  readonly #masker: MessageMasker
  readonly #pending = new Map<string, PendingRequest>()
  readonly #inFlight = new Set<AbortController>()
  readonly #serverRequests = new ServerRequests({
    send: reply => this.#send(reply),
    takesQuestions: () => this.#legacy,
    ask: (question, inReplyTo) => {
      const origin = inReplyTo === undefined ? undefined : this.#pending.get(String(inReplyTo))?.origin
      this.#deliver({ ...question, params: withOrigin((question as JSONRPCRequest).params, origin) } as JSONRPCRequest)
    },
  })
  #client: SdkTransport | undefined
  #repeatedQuestions = 0
  #ended: Fault | undefined
  #closing: Promise<void> | undefined

  constructor(createTransport: (events: TransportEvents) => Transport, events: AdapterEvents, secrets: Secrets) {
    this.#events = events
    this.#masker = new MessageMasker(secrets)
    this.transport = createTransport({
      ...events,
      message: ({ value, fault }, inReplyTo) => {
        for (const item of Array.isArray(value) ? value.slice(0, MAX_BATCH) : [value])
          this.#receive(item, fault, inReplyTo)
      },
      lost: fault => this.#end(fault) && this.#events.lost(fault),
    })
  }

  /**
   * What one SDK client connects to. Closing it leaves the transport open, so that another client can follow.
   * `capabilities` replaces those that the client declares in `initialize`.
   */
  forClient(capabilities?: ClientCapabilities): SdkTransport {
    const declaring = (message: JSONRPCMessage): JSONRPCMessage =>
      capabilities && isRequest(message) && message.method === 'initialize'
        ? { ...message, params: { ...message.params, capabilities } }
        : message
    const client: SdkTransport = {
      hasPerRequestStream: this.transport.kind === 'streamable-http',
      start: async () => {},
      send: (message, options) => this.#sendForClient(declaring(message), options),
      close: async () => client.onclose?.(),
      setProtocolVersion: version => (this.transport.protocolVersion = version),
    }
    return (this.#client = client)
  }

  /** Replaces the HTTP streams that carry notifications. One whose packets are being dropped looks like a quiet one. */
  reopenStreams(): void {
    if (this.transport.kind !== 'streamable-http') return
    this.transport.reopenStream?.()
    this.#findPending('subscriptions/listen')?.settle(connectionLost(t`the stream is being opened again`))
  }

  close(): Promise<void> {
    this.#end(connectionLost(t`the connection was closed`, { closedByClient: true }))
    return (this.#closing ??= this.transport.close())
  }

  get #modern(): boolean {
    return this.transport.protocolVersion === MODERN_REVISION
  }

  /** Until a revision is agreed, neither this nor `#modern` is true. */
  get #legacy(): boolean {
    return this.transport.protocolVersion !== undefined && !this.#modern
  }

  #findPending(method: string): PendingRequest | undefined {
    return [...this.#pending.values()].find(({ request }) => request.method === method)
  }

  #end(fault: Fault): boolean {
    if (this.#ended) return false
    this.#ended = fault
    for (const pending of this.#pending.values()) pending.settle(fault)
    for (const controller of this.#inFlight) controller.abort(fault)
    return true
  }

  async #sendForClient(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    if (isRequest(message)) return this.#request(this.#masker.restoreUri(message), options)
    if (!('method' in message)) return this.#serverRequests.answer(message.id!, message)
    if (message.method === 'notifications/cancelled')
      this.#pending.get(String(message.params?.requestId as RequestId))?.settle(new Error('cancelled'))
    if (message.method !== 'notifications/initialized') return this.#send(message, options)
    // Some servers refuse or ignore this notification, and work all the same. A real fault fails the next request too.
    await settlesWithin(INITIALIZED_WAIT_MS, this.#send(message, options))
    if (this.#ended) throw this.#ended
  }

  /** Settles only with the reply or with a fault. The SDK fails the request when this rejects. */
  async #request(request: JSONRPCRequest, options?: TransportSendOptions): Promise<void> {
    try {
      await this.#send(request, options)
    } catch (error) {
      if (!(error instanceof Fault)) throw error
      if (this.#legacy && error.cause === 'connection-lost' && !error.details.didNotRun) this.#cancel(request)
      throw isLaterRound(request) ? error.with({ didNotRun: false }) : error
    }
  }

  /**
   * A legacy server goes on with a request whose stream broke, unless it is told to stop.
   * @see https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#sending-messages-to-the-server
   */
  #cancel({ id }: JSONRPCRequest): void {
    const params = { requestId: id, reason: 'the connection broke' }
    detach(this.#send({ jsonrpc: '2.0', method: 'notifications/cancelled', params }))
  }

  #send(message: JSONRPCMessage, { headers, requestSignal }: TransportSendOptions = {}): Promise<void> {
    if (this.#ended) return Promise.reject(this.#ended.with({ didNotRun: true, fatal: true }))
    const origin = isRequest(message) ? originOf(message.params) : undefined
    if (origin !== undefined)
      message = { ...message, params: withOrigin((message as JSONRPCRequest).params, undefined) }
    const request = isRequest(message) ? message : undefined
    const { promise, resolve, reject } = Promise.withResolvers<void>()
    const controller = new AbortController()
    const options = { signal: controller.signal, headers, settled: false }
    let cutOff = request ? undefined : setTimeout(() => controller.abort(), MAX_DELIVERY_MS).unref()
    const settle = (error?: unknown): void => {
      if (options.settled) return
      options.settled = true
      if (request) this.#pending.delete(String(request.id))
      if (error === undefined) resolve()
      else reject(error)
      if (error !== undefined) controller.abort(error)
      // Aborting at once would close the socket of a response that is about to end by itself.
      else if (this.#inFlight.has(controller))
        cutOff = setTimeout(() => controller.abort(), MAX_OPEN_AFTER_REPLY_MS).unref()
    }
    if (request) this.#pending.set(String(request.id), { request, origin, settle })
    this.#inFlight.add(controller)
    onAbort(requestSignal, settle)
    this.transport
      .send(message, options)
      .finally(() => {
        this.#inFlight.delete(controller)
        clearTimeout(cutOff)
      })
      .then(() => request ?? settle(), settle)
    return promise
  }

  #receive(message: Json, fault: Fault | undefined, inReplyTo: RequestId | undefined): void {
    if (!isObject(message) || this.#ended) return
    const { id, method, params } = message
    this.#masker.maskParams(message)
    // A request is no sign of health: a server that has stopped reading can still send them.
    if (typeof method === 'string' && id != null) return this.#serverRequests.receive(message, fault, inReplyTo)
    this.lastMessageAt = performance.now()
    if (typeof method === 'string') return this.#notify(method, normalizeParams(method, params))
    const pending = this.#answeredBy(message, fault, inReplyTo)
    if (!pending || fault) return pending?.settle(fault)
    // A server that writes every member may put an empty result beside its error, or an empty error beside its result.
    if (isObject(message.error) && message.error.message && isEmptyResult(message.result)) delete message.result
    try {
      this.#masker.maskReply(pending.request, message)
      this.#client?.onmessage?.(this.#toReply(pending, message))
      pending.settle()
    } catch (error) {
      pending.settle(toFault(error))
    }
  }

  /** An error with no usable id answers the request in whose HTTP response it came, or else a version probe. */
  #answeredBy({ id, error }: JsonObject, fault?: Fault, inReplyTo?: RequestId): PendingRequest | undefined {
    const known = typeof id === 'string' || typeof id === 'number' ? this.#pending.get(String(id)) : undefined
    if (known || !(error ?? fault)) return known
    if (inReplyTo !== undefined) return this.#pending.get(String(inReplyTo))
    return id == null ? this.#findPending('server/discover') : undefined
  }

  #toReply({ request, origin }: PendingRequest, { result, error }: JsonObject): JSONRPCMessage {
    const envelope = { jsonrpc: '2.0', id: request.id } as const
    if (isObject(result)) {
      this.#limitRepeatedQuestions(request, result)
      return { ...envelope, result: withOriginOnQuestions(normalizeResult(request, result, this.#modern), origin) }
    }
    if (error) return { ...envelope, error: normalizeError(error) }
    throw new TextError(t`the reply to ${request.method} has neither a result object nor an error`)
  }

  /** Only the call's clock limits its rounds. But it is paused while the user is asked, who must be able to say no. */
  #limitRepeatedQuestions(request: JSONRPCRequest, { resultType }: JsonObject): void {
    if (resultType !== 'input_required') {
      if (isLaterRound(request)) this.#repeatedQuestions = 0
    } else if (declinesQuestion(request) && ++this.#repeatedQuestions >= MAX_REPEATED_QUESTIONS) {
      this.#repeatedQuestions = 0
      throw keepsAsking()
    }
  }

  #notify(method: string, params: JsonObject): void {
    if (method === 'notifications/cancelled') this.#serverRequests.cancel(params.requestId)
    this.#deliver({ jsonrpc: '2.0', method, params })
  }

  #deliver(message: JSONRPCMessage): void {
    try {
      this.#client?.onmessage?.(message)
    } catch {
      // The SDK stringifies a message that it does not understand, and a deeply nested one overflows the stack.
    }
  }
}
