// One live connection to a server, from its handshake to its end. The SDK is loaded with this module.
import {
  type Client,
  type ElicitRequestParams,
  type ElicitResult,
  ProtocolError,
  type RequestOptions,
  type Tool,
} from '@modelcontextprotocol/client'
import type { Access } from '../auth/access.ts'
import type { Spec } from '../config/schema.ts'
import { Fault, RpcError, timedOut, toFault } from '../fault/fault.ts'
import type { Host } from '../platform/host.ts'
import type { JsonObject } from '../platform/json.ts'
import { PACKAGE } from '../platform/package.ts'
import {
  backoff,
  detach,
  ignore,
  LONGEST_TIMER_MS,
  onAbort,
  settlesWithin,
  sleep,
  withDeadline,
} from '../platform/time.ts'
import type { TransportKind } from './transport.ts'
import type { Diagnostics } from './diagnostics.ts'
import { handshake, type ConnectedClient } from './handshake.ts'
import type { SdkAdapter } from './sdk-adapter.ts'
import type { Workaround } from './workarounds.ts'

const SUBSCRIBE_WAIT_MS = 1000
const CLOCK_CHECK_MS = 10_000
/** We judge results ourselves. */
const AS_IT_IS = {
  '~standard': { version: 1, vendor: PACKAGE.name, validate: (value: unknown) => ({ value }) },
} as const

export interface ConnectionEvents {
  lost(fault: Fault): void
  toolsChanged(): void
  elicit(params: ElicitRequestParams, signal: AbortSignal): Promise<ElicitResult>
}

export interface Sending {
  readonly signal: AbortSignal
  readonly onProgress?: () => void
}

export class Connection {
  readonly #spec: Spec
  readonly #access: Access
  readonly #events: ConnectionEvents
  /** Aborts when the connection is no longer wanted; requests that are under way may still finish. */
  readonly #retired = new AbortController()
  readonly #adapters: SdkAdapter[] = []
  readonly #requests = new Set<Promise<unknown>>()
  #session: ConnectedClient | undefined
  #subscription: Promise<void> | undefined
  #checking: Promise<void> | undefined

  constructor(spec: Spec, access: Access, events: ConnectionEvents) {
    this.#spec = spec
    this.#access = access
    this.#events = events
  }

  /** The caller closes the connection, whether this succeeds or not. */
  async open(host: Host, workarounds: Set<Workaround>, diagnostics: Diagnostics, timeoutMs: number): Promise<void> {
    const late = (): Fault => {
      const { cause, message, fix } = timedOut('the server did not finish its handshake', timeoutMs, 'connectTimeoutMs')
      const older = this.#spec.protocolVersion === 'auto' ? '; an older server may need protocolVersion: legacy' : ''
      return new Fault(cause, message + diagnostics.lastWords, fix + older)
    }
    this.#session = await withDeadline(timeoutMs, late, this.#retired.signal, signal =>
      handshake({
        spec: this.#spec,
        access: this.#access,
        host,
        workarounds,
        diagnostics,
        signal,
        own: adapter => this.#adapters.push(adapter),
        prepare: client => {
          client.setNotificationHandler('notifications/tools/list_changed', () => this.#events.toolsChanged())
          client.setRequestHandler('elicitation/create', ({ params }, { mcpReq }) =>
            this.#events.elicit(params, mcpReq.signal),
          )
        },
        events: {
          // Until the handshake is done, a loss is that handshake's own failure.
          lost: fault => this.#session && this.#events.lost(fault),
          healthCheckNeeded: () => this.#session && this.doubt(),
          resumed: () => this.capabilities.toolsChange && this.#events.toolsChanged(),
        },
      }),
    )
    for (const workaround of this.#session.newWorkarounds ?? []) workarounds.add(workaround)
    this.#watchClock()
    if (this.modern && this.capabilities.toolsChange) await this.#subscribe()
  }

  get #client(): Client {
    return this.#session!.client
  }

  get transport(): TransportKind {
    return this.#session!.adapter.transport.kind
  }

  get modern(): boolean {
    return this.#client.getProtocolEra() === 'modern'
  }

  /** Whether arguments that a schema marks with x-mcp-header are sent as headers too. */
  get mirrorsHeaders(): boolean {
    return this.modern && this.transport !== 'stdio'
  }

  get protocolVersion(): string | undefined {
    return this.#client.getNegotiatedProtocolVersion()
  }

  get instructions(): string {
    return this.#client.getInstructions() ?? ''
  }

  get capabilities(): { tools: boolean; toolsChange: boolean; resources: boolean; prompts: boolean } {
    const { tools, resources, prompts } = this.#session?.client.getServerCapabilities() ?? {}
    return { tools: !!tools, toolsChange: !!tools?.listChanged, resources: !!resources, prompts: !!prompts }
  }

  /** The server's result as it came. Rejects with a fault, an `RpcError`, or the signal's reason. */
  request(method: string, params: JsonObject | undefined, sending: Sending): Promise<JsonObject> {
    return this.#send(sending, options => this.#client.request({ method, params }, AS_IT_IS, options))
  }

  callTool(name: string, inputSchema: JsonObject, args: JsonObject, sending: Sending): Promise<JsonObject> {
    if (!this.mirrorsHeaders) return this.request('tools/call', { name, arguments: args }, sending)
    // With the definition at hand the SDK mirrors x-mcp-header arguments, and compiles no output schema.
    const toolDefinition = { name, inputSchema } as Tool
    return this.#send(sending, options =>
      this.#client.callTool({ name, arguments: args }, { ...options, toolDefinition }),
    )
  }

  /** Finds out whether the server is still there, and reports it lost if not. Never rejects. */
  check(): Promise<void> {
    return (this.#checking ??= this.#probe()
      .catch((error: unknown) => this.#events.lost(toFault(error)))
      .finally(() => (this.#checking = undefined)))
  }

  doubt(): void {
    detach(this.check())
  }

  /** Takes no new work, and closes once the requests under way have ended. */
  async retire(): Promise<void> {
    this.#retired.abort()
    await Promise.allSettled(this.#requests)
    await this.close()
  }

  async close(): Promise<void> {
    this.#retired.abort()
    await Promise.all(this.#adapters.map(adapter => adapter.close()))
    await this.#session?.client.close()
    await Promise.all([this.#subscription, this.#checking])
  }

  async #send(
    { signal, onProgress }: Sending,
    send: (options: RequestOptions) => Promise<unknown>,
  ): Promise<JsonObject> {
    const reply = send({ signal, onprogress: onProgress, timeout: LONGEST_TIMER_MS })
    this.#requests.add(reply)
    try {
      return ((await reply) as { verbatim?: JsonObject }).verbatim ?? {}
    } catch (error) {
      signal.throwIfAborted()
      throw error instanceof ProtocolError ? new RpcError(error.code, error.message, error.data) : toFault(error)
    } finally {
      this.#requests.delete(reply)
    }
  }

  /** Any reply proves life, an error too. */
  async #probe(): Promise<void> {
    await this.#access.oauth?.assertSignedIn()
    this.#session!.adapter.reopenStreams()
    const startedAt = performance.now()
    const earlier = [...this.#requests]
    const ms = Math.min(this.#spec.connectTimeoutMs, this.#spec.discoveryTimeoutMs)
    const late = (): Fault => timedOut('the server stopped answering: no sign of life', ms, 'connectTimeoutMs')
    const ask = (question: (options: RequestOptions) => Promise<unknown>): Promise<Fault | undefined> =>
      withDeadline(ms / 2, late, this.#retired.signal, signal => question({ signal, timeout: LONGEST_TIMER_MS })).then(
        ignore,
        toFault,
      )

    let fault = await ask(options => (this.modern ? this.#client.discover(options) : this.#client.ping(options)))
    // Some servers and gateways ignore or fail every method that they do not know.
    if (fault && !fault.details.fatal && (fault.details.status || fault.cause === 'timeout')) {
      fault = await ask(options => this.#client.request({ method: 'tools/list' }, options))
    }
    // A server that does one thing at a time is silent while it works, and that request has its own clock.
    const busy = fault?.cause === 'timeout' && earlier.some(request => this.#requests.has(request))
    const alive = busy || this.#session!.adapter.lastMessageAt >= startedAt || fault?.cause === 'rate-limited'
    if (fault && (!alive || fault.details.fatal)) throw fault
  }

  /** A tick that comes far too late means that the machine slept, and its sockets may be dead. */
  #watchClock(): void {
    let last = Date.now()
    const timer = setInterval(
      () => {
        if (Date.now() - last > 2 * CLOCK_CHECK_MS) this.doubt()
        last = Date.now()
      },
      CLOCK_CHECK_MS * (1 + Math.random() / 2),
    ).unref()
    onAbort(this.#retired.signal, () => clearInterval(timer))
  }

  /** Modern servers announce list changes only on a subscription, which is kept open. */
  async #subscribe(): Promise<void> {
    const { signal } = this.#retired
    const { reconnect, discoveryTimeoutMs } = this.#spec
    const first = Promise.withResolvers<void>()
    let listMayBeStale = false
    const keepOpen = async (): Promise<void> => {
      for (let failures = 1; ; failures++) {
        const startedAt = Date.now()
        const subscription = await this.#client
          .listen({ toolsListChanged: true }, { signal, timeout: discoveryTimeoutMs })
          .catch(ignore)
        first.resolve()
        if (subscription && listMayBeStale) this.#events.toolsChanged()
        await subscription?.closed
        signal.throwIfAborted()
        this.doubt()
        if (Date.now() - startedAt > reconnect.maxDelayMs) failures = 1
        await sleep(backoff(failures, reconnect, Math.random()), signal)
      }
    }
    this.#subscription = keepOpen().catch(ignore)
    await settlesWithin(SUBSCRIBE_WAIT_MS, first.promise)
    listMayBeStale = true
  }
}
