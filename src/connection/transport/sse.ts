// The HTTP+SSE transport of revision 2024-11-05: one event stream, which names the address to POST to.
import type { JSONRPCMessage } from '@modelcontextprotocol/client'
import { t } from '../../language/text.ts'
import type { HttpAccess } from '../auth/access.ts'
import type { Spec } from '../../settings/schema.ts'
import { connectionLost, Fault, toFault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { resolveNamed } from '../net/address.ts'
import { mediaType, readEvents } from '../net/body.ts'
import { notMcp } from '../net/classify.ts'
import { abortable } from '../../platform/time.ts'
import { callEndpoint } from './endpoint.ts'
import { isRequest, parseMessage, serialize } from './messages.ts'
import type { MessageOptions, Transport, TransportEvents } from './transport.ts'

const ENDPOINT_FIX = t`set the server's public address (its base URL or root path) so that it includes any proxy's host and prefix`

/** Our credentials go along with each message, so the address must be on the stream's own origin. */
function endpointUrl(named: string, streamUrl: string): URL {
  const url = resolveNamed(named, new URL(streamUrl))
  if (url?.origin === new URL(streamUrl).origin) return url
  throw new Fault(
    'protocol',
    t`the server names another origin for messages: ${url ? excerpt(url.origin) : t`one that is not a URL`}`,
    ENDPOINT_FIX,
  )
}

/** @see https://modelcontextprotocol.io/specification/2024-11-05/basic/transports#http-with-sse */
export class SseTransport implements Transport {
  readonly kind = 'sse'
  protocolVersion: string | undefined
  readonly #spec: Spec
  readonly #access: HttpAccess
  readonly #events: TransportEvents
  readonly #isGuess: boolean
  readonly #closed = new AbortController()
  readonly #postTo = Promise.withResolvers<URL>()
  #reading: Promise<void> | undefined

  /** With `isGuess`, a refused stream renews no token and asks for no sign-in. */
  constructor(spec: Spec, access: HttpAccess, events: TransportEvents, isGuess: boolean) {
    this.#isGuess = isGuess
    this.#spec = spec
    this.#access = access
    this.#events = events
  }

  async open(signal: AbortSignal): Promise<void> {
    this.#reading = this.#read().catch((error: unknown) => {
      const fault = toFault(error)
      this.#postTo.reject(fault)
      // Replies come on this stream, so whatever was posted may have run.
      this.#events.lost(fault.with({ didNotRun: false }))
    })
    await abortable(this.#postTo.promise, signal)
  }

  async send(message: JSONRPCMessage, { signal }: MessageOptions): Promise<void> {
    const headers: Record<string, string> = { 'content-type': 'application/json' }
    if (this.protocolVersion) headers['mcp-protocol-version'] = this.protocolVersion
    const url = await this.#postTo.promise
    // Until `initialize` has its answer, a 404 means a wrong address, and not a session that has ended.
    const inSession = this.protocolVersion !== undefined
    const rpc = isRequest(message) ? message : undefined
    const request = { method: 'POST', url, headers, body: serialize(message), signal, inSession, rpc } as const
    const response = await callEndpoint(this.#access, request).catch((error: unknown) => {
      if (!(error instanceof Fault) || error.cause !== 'not-mcp') throw error
      const text = t`the event stream names ${excerpt(this.#access.target.secrets.maskFault(url.origin + url.pathname))} for messages, but there ${error.words.message}`
      throw new Fault('not-mcp', text, ENDPOINT_FIX, error.details)
    })
    response.discard()
  }

  async close(): Promise<void> {
    this.#closed.abort()
    await this.#reading
  }

  async #read(): Promise<never> {
    const request = { method: 'GET', headers: { accept: 'text/event-stream' }, signal: this.#closed.signal } as const
    const response = await callEndpoint(this.#access, { ...request, inSession: false, isGuess: this.#isGuess })
    if (mediaType(response) !== 'text/event-stream')
      throw notMcp(t`the server sent ${mediaType(response)}, not an event stream`)
    const { secrets } = this.#access.target
    await readEvents(response, this.#spec.maxMessageBytes, {
      onEvent: ({ type, data }) => {
        if (type === 'endpoint') this.#postTo.resolve(endpointUrl(data.toString(), response.url.href))
        const incoming = type === 'message' && parseMessage(data, secrets, this.#spec.maxMessageBytes)
        if (incoming) this.#events.message(incoming)
      },
    })
    throw connectionLost(t`the server closed its event stream`)
  }
}
