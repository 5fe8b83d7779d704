// Streamable HTTP, in both eras: a POST for each message, answered by JSON or by an event stream.
import { type JSONRPCMessage, PROTOCOL_VERSION_META_KEY } from '@modelcontextprotocol/client'
import { t } from '../../language/text.ts'
import type { HttpAccess } from '../auth/access.ts'
import type { Spec } from '../../settings/schema.ts'
import { connectionLost, Fault, toFault } from '../../fault/fault.ts'
import { mediaType, readBytes, readErrorBody, readEvents } from '../net/body.ts'
import { describeReply, notMcp } from '../net/classify.ts'
import type { HttpResponse } from '../net/exchange.ts'
import { backoff, ignore, settlesWithin, sleep, withDeadline } from '../../platform/time.ts'
import { askEndpoint, callEndpoint, type EndpointRequest, type RpcRequest } from './endpoint.ts'
import { isRequest, parseMessage, serialize } from './messages.ts'
import { MODERN_REVISION } from './revisions.ts'
import type { RequestId, MessageOptions, Transport, TransportEvents } from './transport.ts'

/** The shortest wait before a stream is opened again, whatever its `retry` field says. */
const MIN_RETRY_MS = 100
const MAX_RESUME_FAILURES = 3
/** A server that mixes both transports may name an endpoint, and then reply on the same stream all the same. */
const REPLY_AFTER_ENDPOINT_MS = 1000
/** An event id that fits in a header. */
const EVENT_ID = /^[ -~]{1,4096}$/

/** Where and when to resume a stream. */
interface Position {
  lastId?: string
  retryMs?: number
}

/**
 * The headers by which revision 2026-07-28 lets a gateway route a request without reading it.
 * @see https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http
 */
function routingHeaders(message: JSONRPCMessage): Record<string, string> {
  if (!('method' in message)) return {}
  const { _meta, name = message.params?.uri ?? message.params?.taskId } = message.params ?? {}
  const version = _meta?.[PROTOCOL_VERSION_META_KEY]
  if (typeof version !== 'string') return {}
  const headers = { 'mcp-protocol-version': version, 'mcp-method': message.method }
  if (typeof name !== 'string') return headers
  const plain = /^[!-~]([ -~]*[!-~])?$/.test(name) && !name.startsWith('=?base64?')
  return { ...headers, 'mcp-name': plain ? name : `=?base64?${Buffer.from(name).toString('base64')}?=` }
}

/** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#streamable-http */
export class StreamableHttpTransport implements Transport {
  readonly kind = 'streamable-http'
  protocolVersion: string | undefined
  readonly #spec: Spec
  readonly #access: HttpAccess
  readonly #events: TransportEvents
  readonly #closed = new AbortController()
  #session: string | undefined
  /** A lost session needs no DELETE. Its id is still sent, so that each later request finds out about the loss too. */
  #sessionLost = false
  #listening: Promise<void> | undefined
  /** Ends the current GET stream. */
  #stream: AbortController | undefined

  constructor(spec: Spec, access: HttpAccess, events: TransportEvents) {
    this.#spec = spec
    this.#access = access
    this.#events = events
  }

  async open(): Promise<void> {}

  async send(message: JSONRPCMessage, options: MessageOptions): Promise<void> {
    const method = 'method' in message ? message.method : undefined
    if (method === 'initialize') this.#session = undefined
    const request = this.#inSession({
      method: 'POST',
      headers: {
        ...options.headers,
        ...routingHeaders(message),
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
      },
      body: serialize(message),
      signal: options.signal,
    })
    if (isRequest(message)) return this.#ask({ ...request, rpc: message }, options)
    try {
      const response = await callEndpoint(this.#access, request)
      response.discard()
    } finally {
      if (method === 'notifications/initialized') this.#listening ??= this.#listen().catch(ignore)
    }
  }

  reopenStream(): void {
    this.#stream?.abort()
  }

  async close(): Promise<void> {
    this.#closed.abort()
    this.#stream?.abort()
    await this.#listening
    if (!this.#session || this.#sessionLost) return
    await withDeadline(this.#spec.closeTimeoutMs, Error, undefined, async signal => {
      const response = await callEndpoint(this.#access, this.#inSession({ method: 'DELETE', headers: {}, signal }))
      response.discard()
    }).catch(ignore)
  }

  async #ask(request: RpcRequest, options: MessageOptions): Promise<void> {
    const { id, method } = request.rpc
    const response = await askEndpoint(this.#access, request).catch((error: unknown) => {
      this.#sessionLost ||= toFault(error).details.fatal === true
      throw error
    })
    if ('answer' in response) return this.#events.message({ value: response.answer }, id)
    const { secrets } = this.#access.target
    if (method === 'initialize') this.#session = response.headers.get('mcp-session-id') ?? undefined
    // After status 202 the reply may come on the GET stream. But mcp-go puts it in the response all the same.
    const mayComeLater = response.status === 202
    const type = mediaType(response)
    if (type === 'text/event-stream') {
      if (mayComeLater) return this.#read(response, {}, id)
      return this.protocolVersion
        ? this.#follow(response, id, options)
        : this.#followInHandshake(response, request, options)
    }
    // A reply may come under any content type. During the handshake, a long body of another type is a wrong address.
    const mayBeLong = type.endsWith('json') || (this.protocolVersion !== undefined && !mayComeLater)
    const bytes = mayBeLong
      ? await readBytes(response, this.#spec.maxMessageBytes)
      : Buffer.from((await readErrorBody(response)).text)
    const incoming = parseMessage(bytes, secrets, this.#spec.maxMessageBytes)
    if (incoming) this.#events.message(incoming, id)
    if (options.settled || mayComeLater) return
    const answer = t`${type || t`no content type`}, ${describeReply(response.status, secrets.maskFault(bytes.toString()))}`
    throw notMcp(t`the answer to ${method} is not MCP: ${answer}`)
  }

  #inSession(request: Omit<EndpointRequest, 'inSession'>): EndpointRequest {
    const headers = { ...request.headers }
    if (this.protocolVersion) headers['mcp-protocol-version'] ??= this.protocolVersion
    if (this.#session) headers['mcp-session-id'] = this.#session
    return { ...request, headers, inSession: this.#session !== undefined }
  }

  async #openStream({ lastId }: Position, signal: AbortSignal): Promise<HttpResponse> {
    const headers = { accept: 'text/event-stream', ...(lastId && { 'last-event-id': lastId }) }
    const reply = await callEndpoint(this.#access, this.#inSession({ method: 'GET', headers, signal }))
    if (mediaType(reply) === 'text/event-stream') return reply
    reply.discard()
    throw notMcp(t`the server offers no event stream`, 405)
  }

  #read(response: HttpResponse, position: Position, inReplyTo?: RequestId, onEndpoint?: () => void): Promise<void> {
    return readEvents(response, this.#spec.maxMessageBytes, {
      onId: id => (position.lastId = EVENT_ID.test(id) ? id : undefined),
      onRetry: ms => (position.retryMs = ms),
      onEvent: ({ type, data }) => {
        if (type === 'endpoint') onEndpoint?.()
        const incoming =
          type === 'message' && parseMessage(data, this.#access.target.secrets, this.#spec.maxMessageBytes)
        if (incoming) this.#events.message(incoming, inReplyTo)
      },
    })
  }

  /**
   * Reads a request's stream until its reply. The request has run, so it is never repeated. Only a legacy stream can be resumed.
   * @see https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#resumability-and-redelivery
   */
  async #follow(first: HttpResponse, id: RequestId, options: MessageOptions, onEndpoint?: () => void): Promise<void> {
    const position: Position = {}
    let stream: HttpResponse | undefined = first
    for (let failures = 0; ;) {
      let reason = t`the stream ended`
      try {
        stream ??= await this.#openStream(position, options.signal)
        failures = 0
        await this.#read(stream, position, id, onEndpoint)
      } catch (error) {
        if (options.signal.aborted || toFault(error).cause === 'too-large') throw error
        reason = toFault(error).words.message
        failures++
      }
      if (options.settled) return
      const resumable = position.lastId && this.protocolVersion !== MODERN_REVISION
      if (!resumable || failures > MAX_RESUME_FAILURES) throw connectionLost(t`no answer came: ${reason}`)
      await sleep(Math.max(position.retryMs ?? 0, MIN_RETRY_MS * 2 ** failures), options.signal)
      stream = undefined
    }
  }

  /** An SSE server that does not look at the HTTP method opens its stream for a POST too, and never replies there. */
  async #followInHandshake(response: HttpResponse, { rpc }: RpcRequest, options: MessageOptions): Promise<void> {
    const endpoint = Promise.withResolvers<void>()
    const following = this.#follow(response, rpc.id, options, endpoint.resolve)
    await Promise.race([following, endpoint.promise])
    await settlesWithin(REPLY_AFTER_ENDPOINT_MS, following)
    if (options.settled) return following
    const fix = t`set transport: sse, or check that url is the MCP endpoint`
    throw new Fault('not-mcp', t`the server answered ${rpc.method} with a stream of the older SSE transport`, fix)
  }

  /**
   * Keeps the GET stream, on which a legacy server sends its own messages, open until the transport closes.
   * @see https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#listening-for-messages-from-the-server
   */
  async #listen(): Promise<void> {
    const { signal } = this.#closed
    const { reconnect } = this.#spec
    const position: Position = {}
    let everOpened = false
    for (let failures = 1; ; failures++) {
      const startedAt = performance.now()
      signal.throwIfAborted()
      const current = (this.#stream = new AbortController())
      try {
        const stream = await this.#openStream(position, current.signal)
        if (everOpened) this.#events.resumed()
        everOpened = true
        await this.#read(stream, position)
      } catch (error) {
        signal.throwIfAborted()
        const {
          remedy,
          details: { status = 0, retryAfterMs },
        } = toFault(error)
        // The stream is optional, and servers decline it with all sorts of statuses.
        const declined = remedy !== 'time' || (status >= 300 && status !== 429 && (status < 500 || status === 501))
        if (declined && !everOpened) return
        if (status) position.lastId = undefined
        position.retryMs = retryAfterMs ?? position.retryMs
        if (!current.signal.aborted) this.#events.healthCheckNeeded()
      }
      if (performance.now() - startedAt > reconnect.maxDelayMs) failures = 1
      await sleep(Math.max(position.retryMs ?? 0, MIN_RETRY_MS, backoff(failures, reconnect, Math.random())), signal)
    }
  }
}
