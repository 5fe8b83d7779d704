// The HTTP+SSE transport of revision 2024-11-05: one event stream, which names the address to POST to.
import type { JSONRPCMessage } from '@modelcontextprotocol/client'
import type { HttpAccess } from '../auth/access.ts'
import type { Spec } from '../config/schema.ts'
import { connectionLost, toFault } from '../fault/fault.ts'
import { mediaType, readEvents } from '../net/body.ts'
import { notMcp } from '../net/classify.ts'
import { abortable, ignore } from '../platform/time.ts'
import type { Transport, TransportEvents, Exchange } from './transport.ts'
import { callEndpoint, carriesMessage } from './endpoint.ts'

export class SseTransport implements Transport {
  readonly kind = 'sse'
  protocolVersion: string | undefined
  readonly #spec: Spec
  readonly #access: HttpAccess
  readonly #events: TransportEvents
  readonly #closed = new AbortController()
  readonly #postTo = Promise.withResolvers<URL>()
  #reading: Promise<void> | undefined

  constructor(spec: Spec, access: HttpAccess, events: TransportEvents) {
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

  async send(message: JSONRPCMessage, { signal }: Exchange): Promise<void> {
    const headers: Record<string, string> = { 'content-type': 'application/json' }
    if (this.protocolVersion) headers['mcp-protocol-version'] = this.protocolVersion
    const request = { method: 'POST', url: await this.#postTo.promise, headers, body: JSON.stringify(message) } as const
    const { response } = await callEndpoint(this.#access, { ...request, signal, inSession: true })
    await response.body?.cancel().catch(ignore)
  }

  async close(): Promise<void> {
    this.#closed.abort()
    await this.#reading
  }

  async #read(): Promise<never> {
    const request = { method: 'GET', headers: { accept: 'text/event-stream' }, signal: this.#closed.signal } as const
    const { response, parse } = await callEndpoint(this.#access, { ...request, inSession: false })
    if (mediaType(response) !== 'text/event-stream')
      throw notMcp(`the server sent ${mediaType(response)}, not an event stream`)
    await readEvents(response, this.#spec.maxMessageBytes, {
      onEvent: event => {
        const value = carriesMessage(event) ? parse(event.data) : undefined
        if (value !== undefined) this.#events.message(value)
        if (event.event !== 'endpoint') return
        const url = URL.parse(event.data, response.url)
        // Our credentials would go along.
        if (url?.origin !== new URL(response.url).origin) throw notMcp('the server names another origin for messages')
        this.#postTo.resolve(url)
      },
    })
    throw connectionLost('the server closed its event stream')
  }
}
