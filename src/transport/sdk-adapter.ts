// Between a transport and the SDK: it ties each fault to its request, and keeps a sloppy reply from being dropped whole.
import type { JSONRPCMessage, Transport as SdkTransport, TransportSendOptions } from '@modelcontextprotocol/client'
import { connectionLost, type Fault, RPC_CODES, toFault } from '../fault/fault.ts'
import { isObject, type Json, type JsonObject } from '../platform/json.ts'
import { onAbort } from '../platform/time.ts'
import type { Transport, TransportEvents, RequestId } from './transport.ts'

/** How long an answered request's response may stay open, and how long a notification may take to go out. */
const LINGER_MS = 1000
const NOTIFICATION_MS = 30_000

/**
 * The SDK refuses a whole list or result for one bad item. So it is shown an empty one that is valid for each of
 * these methods, and the real one rides along under `verbatim`, for us to judge item by item.
 */
const JUDGED_BY_US = /^(tools|resources|prompts)\//
const EMPTY_RESULT = {
  resultType: 'complete',
  ttlMs: 0,
  cacheScope: 'private',
  ...Object.fromEntries(
    ['tools', 'content', 'resources', 'resourceTemplates', 'contents', 'prompts', 'messages'].map(key => [key, []]),
  ),
}

interface Pending {
  readonly id: RequestId
  readonly method: string
  readonly progressToken: unknown
  settle(error?: unknown): void
}

export type AdapterEvents = Pick<TransportEvents, 'lost' | 'healthCheckNeeded' | 'resumed'>

function response({ id, method }: Pending, { result, error }: JsonObject): JSONRPCMessage | undefined {
  if (isObject(result)) {
    const wrap = JUDGED_BY_US.test(method) && (result.resultType ?? 'complete') === 'complete'
    // The SDK drops a reply whose `_meta` it does not like, and we read none.
    return {
      jsonrpc: '2.0',
      id,
      result: wrap ? { ...EMPTY_RESULT, verbatim: result } : { ...result, _meta: undefined },
    }
  }
  if (!error) return undefined
  const { code, message, data }: JsonObject = isObject(error) ? error : { message: error }
  const text = typeof message === 'string' ? message : ''
  return {
    jsonrpc: '2.0',
    id,
    error: { code: Number.isSafeInteger(code) ? Number(code) : RPC_CODES.internalError, message: text, data },
  }
}

export class SdkAdapter {
  readonly transport: Transport
  /** When the server last sent anything, by `performance.now()`. */
  lastMessageAt = 0
  readonly #events: AdapterEvents
  readonly #pending = new Map<string, Pending>()
  readonly #inFlight = new Set<AbortController>()
  #client: SdkTransport | undefined
  #ended: Fault | undefined
  #closing: Promise<void> | undefined

  constructor(createTransport: (events: TransportEvents) => Transport, events: AdapterEvents) {
    this.#events = events
    this.transport = createTransport({
      ...events,
      message: (value, inReplyTo) => [value].flat().forEach(item => this.#receive(item, inReplyTo)),
      refused: (id, fault) => this.#pending.get(String(id))?.settle(fault),
      lost: fault => this.#end(fault) && this.#events.lost(fault),
    })
  }

  /** What one SDK client connects to. Closing it leaves the transport open, so another client can follow. */
  forClient(): SdkTransport {
    const client: SdkTransport = {
      hasPerRequestStream: this.transport.kind === 'streamable-http',
      start: async () => {},
      send: (message, options) => this.#send(message, options),
      close: async () => client.onclose?.(),
      setProtocolVersion: version => (this.transport.protocolVersion = version),
    }
    return (this.#client = client)
  }

  /** Gives up on the requests of this method that are still waiting. */
  abandon(method: string, fault: Fault): void {
    for (const pending of this.#pending.values()) if (pending.method === method) pending.settle(fault)
  }

  /** Replaces the HTTP streams that carry notifications. One whose packets are being dropped looks like a quiet one. */
  reopenStreams(): void {
    if (this.transport.kind !== 'streamable-http') return
    this.transport.reopenStream?.()
    this.abandon('subscriptions/listen', connectionLost('the stream is being opened again'))
  }

  close(): Promise<void> {
    this.#end(connectionLost('the connection was closed'))
    return (this.#closing ??= this.transport.close())
  }

  #end(fault: Fault): boolean {
    if (this.#ended) return false
    this.#ended = fault
    for (const pending of this.#pending.values()) pending.settle(fault)
    for (const controller of this.#inFlight) controller.abort(fault)
    return true
  }

  /** For a request, settles only with its reply or its fault: the SDK fails a request whenever `send` rejects. */
  #send(message: JSONRPCMessage, options: TransportSendOptions = {}): Promise<void> {
    if (this.#ended) return Promise.reject(this.#ended.with({ didNotRun: true, fatal: true }))
    const request = 'method' in message && 'id' in message ? message : undefined
    const { promise, resolve, reject } = Promise.withResolvers<void>()
    const controller = new AbortController()
    const exchange = { signal: controller.signal, headers: options.headers, settled: false }
    let cutOff = request ? undefined : setTimeout(() => controller.abort(), NOTIFICATION_MS).unref()
    const settle = (error?: unknown): void => {
      if (exchange.settled) return
      exchange.settled = true
      if (request) this.#pending.delete(String(request.id))
      if (error === undefined) resolve()
      else reject(error)
      if (error !== undefined) controller.abort(error)
      // Aborting at once would cost the socket of a response that is about to end by itself.
      else if (this.#inFlight.has(controller)) cutOff = setTimeout(() => controller.abort(), LINGER_MS).unref()
    }
    if (request) {
      const { id, method, params } = request
      this.#pending.set(String(id), { id, method, progressToken: params?._meta?.progressToken, settle })
    }
    if ('method' in message && message.method === 'notifications/cancelled') {
      this.#pending.get(String(message.params?.requestId as RequestId))?.settle(new Error('cancelled'))
    }
    this.#inFlight.add(controller)
    onAbort(options.requestSignal, settle)
    this.transport
      .send(message, exchange)
      .finally(() => {
        this.#inFlight.delete(controller)
        clearTimeout(cutOff)
      })
      .then(() => request ?? settle(), settle)
    return promise
  }

  #receive(value: Json, inReplyTo: RequestId | undefined): void {
    if (!isObject(value) || this.#ended) return
    this.lastMessageAt = performance.now()
    if (typeof value.method === 'string') {
      const { id, method, params } = value
      if (method === 'elicitation/create' && inReplyTo !== undefined) this.#reportProgress(inReplyTo)
      return this.#deliver({ jsonrpc: '2.0', method, ...(id != null && { id }), ...(params != null && { params }) })
    }
    const pending = this.#addressee(value, inReplyTo)
    if (!pending) return
    const reply = response(pending, value)
    if (reply) this.#deliver(reply)
    pending.settle(reply ? undefined : toFault(`the reply to ${pending.method} has neither a result nor an error`))
  }

  /** An error without an id answers the request whose response it came in, or a version probe that was not understood. */
  #addressee({ id, error }: JsonObject, inReplyTo: RequestId | undefined): Pending | undefined {
    const known = typeof id === 'string' || typeof id === 'number' ? this.#pending.get(String(id)) : undefined
    if (known || !error) return known
    if (inReplyTo !== undefined) return this.#pending.get(String(inReplyTo))
    return id == null ? [...this.#pending.values()].find(({ method }) => method === 'server/discover') : undefined
  }

  /** Ties a legacy server's question to the request on whose stream it came, as the SDK does for a modern one's. */
  #reportProgress(id: RequestId): void {
    const params = { progressToken: this.#pending.get(String(id))?.progressToken, progress: 0 }
    if (params.progressToken !== undefined) this.#deliver({ jsonrpc: '2.0', method: 'notifications/progress', params })
  }

  #deliver(message: object): void {
    try {
      this.#client?.onmessage?.(message as JSONRPCMessage)
    } catch {
      // The SDK stringifies a message that it cannot place, and one that is nested deeply enough overflows the stack.
    }
  }
}
