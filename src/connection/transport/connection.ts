// One live connection to a server, from its handshake to its end.
import type { Client, ElicitResult, RequestOptions, Tool } from '@modelcontextprotocol/client'
import { joined, t } from '../../language/text.ts'
import type { Access } from '../auth/access.ts'
import type { Spec } from '../../settings/schema.ts'
import { Fault, RpcError, timedOut } from '../../fault/fault.ts'
import type { Host } from '../../platform/host.ts'
import { isObject, type JsonObject } from '../../platform/json/json.ts'
import { PACKAGE } from '../../platform/package.ts'
import { MAX_TIMER_MS } from '../../platform/time.ts'
import type { TransportKind } from './transport.ts'
import type { Diagnostics } from './diagnostics.ts'
import { handshake, type ConnectedClient } from './handshake.ts'
import { originOf, withOrigin } from './question-origin.ts'
import { errorSuggestsStaleList, resultSuggestsStaleList } from './stale-list.ts'
import { LOG_LEVEL_META_KEY, SKILLS_EXTENSION } from './revisions.ts'
import { subscribe } from './subscription.ts'
import type { SdkAdapter } from './sdk-adapter.ts'
import type { Workaround } from './workarounds.ts'

/** A schema that accepts any result, since we check results ourselves. */
const AS_IT_IS = {
  '~standard': { version: 1, vendor: PACKAGE.name, validate: (value: unknown) => ({ value }) },
} as const

/** The server asks the user for input (an elicitation). */
type QuestionHandler = (params: JsonObject, signal: AbortSignal) => Promise<ElicitResult>

export interface ConnectionEvents {
  /** The connection is of no more use. */
  onLost(fault: Fault): void
  /** Something happened that may mean that the server is gone. */
  onHealthCheckNeeded(): void
  onToolsChanged(): void
  /** The server has answered a call. `listMayBeWrong` if it did not know the tool, or refused what its schema asks for. */
  onToolCalled(listMayBeWrong: boolean): void
  /** Takes the questions that cannot be traced to a request. */
  readonly onQuestion: (connection: Connection, ...question: Parameters<QuestionHandler>) => Promise<ElicitResult>
}

/** What the handshake agreed on. */
export interface Negotiated extends Pick<ConnectedClient, 'newWorkarounds' | 'suspected'> {
  readonly transport: TransportKind
  readonly protocolVersion: string | undefined
  readonly serverVersion: string
}

export interface SendOptions {
  readonly signal: AbortSignal
  readonly onProgress?: () => void
  /** Takes the questions that this request causes. */
  readonly onQuestion?: QuestionHandler
}

/** We rely on the SDK to pass on the real result, which normalize.ts has put under `verbatim`. */
export function verbatimOf(result: unknown): JsonObject {
  if (isObject(result) && isObject(result.verbatim)) return result.verbatim
  throw new Fault(
    'plugin-replaced',
    t`the MCP SDK dropped the server's result, so it is not the version that this plugin was built for`,
    t`install the plugin again, and remove any override of @modelcontextprotocol/client`,
  )
}

export class Connection {
  readonly #spec: Spec
  readonly #access: Access
  readonly #events: ConnectionEvents
  /** Aborts when the connection is no longer wanted; requests that are under way may still finish. */
  readonly #unwanted = new AbortController()
  readonly #adapters: SdkAdapter[] = []
  /** The requests that are under way, by the number that ties a question to them. */
  readonly #requests = new Map<number, { reply: Promise<unknown>; options: SendOptions }>()
  #lastOrigin = 0
  #connected: ConnectedClient | undefined
  #subscription: { ended: Promise<void> } | undefined

  constructor(spec: Spec, access: Access, events: ConnectionEvents) {
    this.#spec = spec
    this.#access = access
    this.#events = events
  }

  /** The caller closes the connection, whether this succeeds or not. */
  async open(
    host: Host,
    workarounds: ReadonlySet<Workaround>,
    diagnostics: Diagnostics,
    timeoutMs: number,
  ): Promise<void> {
    let silence: Fault | undefined
    const late = (): Fault =>
      (silence = timedOut(t`the server did not finish its handshake`, timeoutMs, 'connectTimeoutMs'))
    const connecting = diagnostics.signIn.withDeadline(timeoutMs, late, this.#unwanted.signal, signal =>
      handshake({
        spec: workarounds.has('legacyRevision') ? { ...this.#spec, protocolVersion: 'legacy' } : this.#spec,
        access: this.#access,
        host,
        workarounds,
        diagnostics,
        signal,
        own: adapter => this.#adapters.push(adapter),
        setHandlers: client => {
          client.setNotificationHandler('notifications/tools/list_changed', () => this.#events.onToolsChanged())
          // A handler for this one method would not get a log message whose level is not in the specification.
          client.fallbackNotificationHandler = async ({ method, params }) => {
            if (method === 'notifications/message') diagnostics.addLogMessage(params as JsonObject)
          }
          client.setRequestHandler('elicitation/create', ({ params }, { mcpReq }) =>
            this.#ask(params as JsonObject, mcpReq.signal),
          )
        },
        events: {
          // Until the handshake is done, a loss is that handshake's own failure.
          lost: fault => this.#connected && this.#events.onLost(fault),
          healthCheckNeeded: () => this.#connected && this.#events.onHealthCheckNeeded(),
          resumed: () => this.capabilities.toolsChange && this.#events.onToolsChanged(),
        },
      }),
    )
    this.#connected = await connecting.catch(async (error: unknown) => {
      throw silence && !diagnostics.signIn.link ? await this.#explainSilence(silence, diagnostics) : error
    })
    if (this.modern && this.capabilities.toolsChange) {
      this.#subscription = await subscribe(this.#client, this.#spec, this.#events, this.#unwanted.signal)
    }
  }

  async #explainSilence(
    { words: { cause, message, fix } }: Fault,
    { quotedOutput, sandbox }: Diagnostics,
  ): Promise<Fault> {
    const older = this.#spec.protocolVersion === 'auto' ? t`; an older server may need protocolVersion: legacy` : ''
    const fromWhatWasSeen = await this.#adapters.at(-1)?.transport.fixForSilence?.()
    return new Fault(cause, joined([message, quotedOutput]), fromWhatWasSeen ?? joined([fix, older]), {
      blockedHosts: sandbox?.hostsToOffer(0),
    })
  }

  get #client(): Client {
    return this.#connected!.client
  }

  /** Whether the handshake is done. The getters below need that. */
  get isOpen(): boolean {
    return this.#connected !== undefined
  }

  get negotiated(): Negotiated {
    return {
      transport: this.#connected!.adapter.transport.kind,
      protocolVersion: this.#client.getNegotiatedProtocolVersion(),
      serverVersion: this.#client.getServerVersion()?.version ?? '',
      newWorkarounds: this.#connected!.newWorkarounds,
      suspected: this.#connected!.suspected,
    }
  }

  /** When the server last sent anything. */
  get lastMessageAt(): number {
    return this.#connected!.adapter.lastMessageAt
  }

  openRequests(): Promise<unknown>[] {
    return [...this.#requests.values()].map(({ reply }) => reply)
  }

  get modern(): boolean {
    return this.#client.getProtocolEra() === 'modern'
  }

  /** Whether arguments that a schema marks with x-mcp-header are sent as headers too. */
  get mirrorsHeaders(): boolean {
    return this.modern && this.negotiated.transport !== 'stdio'
  }

  /** What the server says that it is. */
  get about(): string {
    const { name, title, description } = this.#client.getServerVersion() ?? {}
    return [name, title, description].join(' ')
  }

  get instructions(): string {
    return this.#client.getInstructions() ?? ''
  }

  get capabilities(): Record<'tools' | 'toolsChange' | 'resources' | 'prompts' | 'skills', boolean> {
    const { tools, resources, prompts, extensions } = this.#connected?.client.getServerCapabilities() ?? {}
    const skills = extensions?.[SKILLS_EXTENSION] !== undefined
    return {
      skills,
      tools: !!tools,
      toolsChange: !!tools?.listChanged,
      resources: !!resources || skills,
      prompts: !!prompts,
    }
  }

  /** The server's result as it came. Rejects with a fault, an `RpcError`, or the signal's reason. */
  request(method: string, params: JsonObject | undefined, options: SendOptions): Promise<JsonObject> {
    return this.#send(params, options, (sent, sdkOptions) =>
      this.#client.request({ method, params: sent }, AS_IT_IS, sdkOptions),
    )
  }

  async callTool(name: string, inputSchema: JsonObject, args: JsonObject, options: SendOptions): Promise<JsonObject> {
    const result = await this.#callTool(name, inputSchema, args, options).catch((error: unknown) => {
      if (error instanceof RpcError) this.#events.onToolCalled(errorSuggestsStaleList(error))
      throw error
    })
    this.#events.onToolCalled(resultSuggestsStaleList(result))
    return result
  }

  #callTool(name: string, inputSchema: JsonObject, args: JsonObject, options: SendOptions): Promise<JsonObject> {
    const params = { name, arguments: args }
    if (!this.mirrorsHeaders) return this.request('tools/call', params, options)
    // With the definition at hand the SDK mirrors x-mcp-header arguments, and compiles no output schema.
    const toolDefinition = { name, inputSchema } as Tool
    return this.#send(params, options, (sent, sdkOptions) =>
      this.#client.callTool(sent as typeof params, { ...sdkOptions, toolDefinition }),
    )
  }

  /** A stream that has died can look the same as a quiet one, so a health check replaces it. */
  reopenStreams(): void {
    this.#connected!.adapter.reopenStreams()
  }

  /** Revision 2026-07-28 has no `ping`, but every server of that revision answers `server/discover`. */
  ping(signal: AbortSignal): Promise<unknown> {
    const options = { signal, timeout: MAX_TIMER_MS }
    return this.#client.request({ method: this.modern ? 'server/discover' : 'ping' }, AS_IT_IS, options)
  }

  /** Resolves once the requests that are under way have ended. The handshake and the subscription stop at once. */
  async drain(): Promise<void> {
    this.#unwanted.abort()
    await Promise.allSettled(this.openRequests())
  }

  async close(): Promise<void> {
    this.#unwanted.abort()
    await Promise.all(this.#adapters.map(adapter => adapter.close()))
    await this.#connected?.client.close()
    await this.#subscription?.ended
  }

  async #send(
    params: JsonObject | undefined,
    options: SendOptions,
    send: (params: JsonObject | undefined, sdkOptions: RequestOptions) => Promise<unknown>,
  ): Promise<JsonObject> {
    const { signal, onProgress, onQuestion } = options
    const origin = ++this.#lastOrigin
    const sdkOptions = { signal, onprogress: onProgress, timeout: MAX_TIMER_MS }
    const sent = this.#withLogLevel(params)
    const reply = send(onQuestion ? withOrigin(sent, origin) : sent, sdkOptions)
    this.#requests.set(origin, { reply, options })
    try {
      return verbatimOf(await reply)
    } catch (error) {
      signal.throwIfAborted()
      throw this.#connected!.fromSdkError(error)
    } finally {
      this.#requests.delete(origin)
    }
  }

  /** Under revision 2026-07-28, a server sends log messages only for a request that asks for them. */
  #withLogLevel(params: JsonObject | undefined): JsonObject | undefined {
    if (!this.modern || !this.#client.getServerCapabilities()?.logging) return params
    return { ...params, _meta: { ...(isObject(params?._meta) && params._meta), [LOG_LEVEL_META_KEY]: 'info' } }
  }

  async #ask(params: JsonObject, signal: AbortSignal): Promise<ElicitResult> {
    const origin = originOf(params)
    if (origin === undefined) return this.#events.onQuestion(this, params, signal)
    const options = this.#requests.get(origin)?.options
    // The question shows that the request has started to run.
    options?.onProgress?.()
    return options?.onQuestion?.(params, signal) ?? { action: 'cancel' }
  }
}
