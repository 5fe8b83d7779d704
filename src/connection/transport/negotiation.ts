// Agreeing with a server on a protocol revision and on capabilities, over a transport that is open.
import {
  Client,
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type DiscoverResult,
  PROTOCOL_VERSION_META_KEY,
  ProtocolError,
} from '@modelcontextprotocol/client'
import { t } from '../../language/text.ts'
import type { Spec } from '../../settings/schema.ts'
import { type Cause, Fault, RPC_CODES, RpcError, TextError, timedOut, toFault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { isObject, stringsIn } from '../../platform/json/json.ts'
import { PACKAGE } from '../../platform/package.ts'
import { abortable, ignore, MAX_TIMER_MS, withDeadline } from '../../platform/time.ts'
import { LEGACY_REVISIONS, MODERN_REVISION, SKILLS_EXTENSION } from './revisions.ts'
import type { SdkAdapter } from './sdk-adapter.ts'
import type { Workaround } from './workarounds.ts'

/** Many older local servers never answer the probe. A slow modern one is probed again when it refuses `initialize`. */
const STDIO_PROBE_MS = 2000
/** The ways in which older servers fail a probe that they do not understand. */
const PROBE_NOT_UNDERSTOOD: readonly Cause[] = [
  'timeout',
  'http-error',
  'not-mcp',
  'protocol',
  'connection-lost',
  'forbidden',
]
const SILENT = { debug: ignore, info: ignore, warn: ignore, error: ignore }

/** @see https://modelcontextprotocol.io/specification/2025-11-25/client/elicitation#capabilities */
const FULL_CAPABILITIES: ClientCapabilities = { elicitation: { form: {}, url: {} } }
/** For servers that refuse a field that they do not know. The first still means forms. */
const PLAIN_CAPABILITIES: readonly ClientCapabilities[] = [{ elicitation: {} }, {}]

export interface NegotiationOptions {
  readonly spec: Spec
  /** Those that earlier connections needed. `legacyRevision` has already been applied to `spec`. */
  readonly workarounds: ReadonlySet<Workaround>
  /** Sets a client's handlers before it connects. */
  readonly setHandlers: (client: Client) => void
  readonly signal: AbortSignal
}

export interface ConnectedClient {
  readonly adapter: SdkAdapter
  readonly client: Client
  /** Our own error for one that the client has thrown. */
  readonly fromSdkError: (error: unknown) => Error
  /** Those that this handshake newly needed. */
  readonly newWorkarounds: readonly Workaround[]
  /** One that helped, but perhaps only by chance. */
  readonly suspected?: Workaround
}

async function connectClient(
  { spec, setHandlers, signal }: NegotiationOptions,
  adapter: SdkAdapter,
  capabilities: ClientCapabilities,
  discover?: DiscoverResult,
): Promise<ConnectedClient> {
  const legacy = LEGACY_REVISIONS.includes(spec.protocolVersion) ? [spec.protocolVersion] : LEGACY_REVISIONS
  const tasks = discover && (await import('@modelcontextprotocol/client/ext/tasks'))
  const client = new Client(PACKAGE, {
    // Older servers may refuse a capability that they do not know.
    capabilities: { ...FULL_CAPABILITIES, ...(discover && spec.skills && { extensions: { [SKILLS_EXTENSION]: {} } }) },
    extensions: tasks ? [new tasks.TasksClientExtension()] : [],
    supportedProtocolVersions: discover ? [MODERN_REVISION] : legacy,
    // The spec sets no limit. The SDK paces the rounds, and the call's clock ends them.
    inputRequired: { maxRounds: Infinity },
    logger: SILENT,
  })
  setHandlers(client)
  const prior = discover ? ({ kind: 'modern', discover } as const) : ({ kind: 'legacy' } as const)
  await abortable(client.connect(adapter.forClient(capabilities), { prior, timeout: MAX_TIMER_MS }), signal)
  if (client.getProtocolEra() !== prior.kind) throw new TextError(t`the MCP SDK did not use the negotiated revision`)
  return { adapter, client, fromSdkError, newWorkarounds: [] }
}

function fromSdkError(error: unknown): Error {
  return error instanceof ProtocolError ? new RpcError(error.code, error.message, error.data) : toFault(error)
}

/** The revisions that a server names in its error. */
function supportedIn(error: unknown): string[] {
  return error instanceof ProtocolError && isObject(error.data) ? stringsIn(error.data.supported) : []
}

function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof ProtocolError && codes.includes(error.code)
}

async function sendProbe(adapter: SdkAdapter, id: string, signal: AbortSignal): Promise<DiscoverResult> {
  const _meta = {
    [PROTOCOL_VERSION_META_KEY]: MODERN_REVISION,
    [CLIENT_INFO_META_KEY]: PACKAGE,
    [CLIENT_CAPABILITIES_META_KEY]: FULL_CAPABILITIES,
  }
  const result = await new Promise<DiscoverResult>((resolve, reject) => {
    const transport = adapter.forClient()
    transport.onmessage = reply => {
      if ('result' in reply) resolve(reply.result as DiscoverResult)
      if ('error' in reply) reject(new ProtocolError(reply.error.code, reply.error.message, reply.error.data))
    }
    const request = { jsonrpc: '2.0', id, method: 'server/discover', params: { _meta } } as const
    transport.send(request, { requestSignal: signal }).catch(reject)
  })
  const supported = result.supportedVersions
  if (supported.includes(MODERN_REVISION)) return result
  throw new ProtocolError(RPC_CODES.unsupportedProtocolVersion, `it does not offer ${MODERN_REVISION}`, { supported })
}

/** @see https://modelcontextprotocol.io/specification/2026-07-28/server/discover */
async function probe(options: NegotiationOptions, adapter: SdkAdapter, timeoutMs: number): Promise<ConnectedClient> {
  const late = (): Fault => timedOut(t`the server did not answer server/discover`, timeoutMs, 'connectTimeoutMs')
  const id = (): string => `probe-${crypto.randomUUID()}`
  const result = await withDeadline(timeoutMs, late, options.signal, signal =>
    sendProbe(adapter, id(), signal).catch((error: unknown) => {
      // The spec has a client try again with a revision from the error's list.
      if (!supportedIn(error).includes(MODERN_REVISION)) throw error
      return sendProbe(adapter, id(), signal)
    }),
  )
  return connectClient(options, adapter, FULL_CAPABILITIES, result)
}

/** Whether the server itself said no, as opposed to being down, busy or in need of a sign-in. */
function isRefusal(error: unknown): boolean {
  return error instanceof ProtocolError || [400, 422, 500].includes(toFault(error).details.status ?? 0)
}

/** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle#initialization */
async function initialize(options: NegotiationOptions, adapter: SdkAdapter): Promise<ConnectedClient> {
  const plainOnly = options.workarounds.has('plainCapabilities')
  // One refusal may have any cause, so the capabilities are blamed only after two.
  const offers = plainOnly ? PLAIN_CAPABILITIES : [FULL_CAPABILITIES, FULL_CAPABILITIES, ...PLAIN_CAPABILITIES]
  let refusal: unknown
  for (const capabilities of offers) {
    try {
      const connected = await connectClient(options, adapter, capabilities)
      if (plainOnly || capabilities === FULL_CAPABILITIES) return connected
      return { ...connected, newWorkarounds: ['plainCapabilities'] }
    } catch (error) {
      // The spec has the server answer with a revision that it speaks. Some refuse ours, and list theirs.
      const { spec } = options
      const listed = LEGACY_REVISIONS.find(revision => supportedIn(error).includes(revision))
      if (listed && !LEGACY_REVISIONS.includes(spec.protocolVersion) && listed !== LEGACY_REVISIONS[0])
        return initialize(
          { ...options, spec: { ...spec, protocolVersion: listed as Spec['protocolVersion'] } },
          adapter,
        )
      if (!isRefusal(error) || hasCode(error, RPC_CODES.unsupportedProtocolVersion)) throw error
      refusal = error
    }
  }
  throw refusal
}

/** A fault for the errors with which a server says why it cannot talk to us. */
function explain(error: unknown): Fault | undefined {
  if (hasCode(error, RPC_CODES.headerMismatch)) {
    return new Fault(
      'protocol',
      t`the server refused the request's headers: ${excerpt((error as Error).message)}`,
      t`check that no proxy or gateway drops or changes the headers MCP-Protocol-Version, Mcp-Method and Mcp-Name`,
    )
  }
  const supported = supportedIn(error)
  if (supported.length === 0) return undefined
  const shared = [MODERN_REVISION, ...LEGACY_REVISIONS].find(revision => supported.includes(revision))
  return new Fault(
    'protocol',
    t`the server supports only these protocol revisions: ${excerpt(supported.join(', '))}`,
    shared ? t`set protocolVersion: ${shared}` : t`update this plugin or the server, so that they share a revision`,
  )
}

function mayNotUnderstandProbe({ cause, remedy, details }: Fault): boolean {
  // A gateway may answer 401 for every method that it does not know, although the key is right or none is needed.
  const isRefused = cause === 'sign-in-required' || (cause === 'token-rejected' && remedy === 'user')
  return isRefused ? details.hadNoChallenge === true : PROBE_NOT_UNDERSTOOD.includes(cause)
}

/** @see https://modelcontextprotocol.io/specification/2026-07-28/basic/versioning */
async function detectRevision(
  options: NegotiationOptions,
  adapter: SdkAdapter,
  probeFirst: boolean,
): Promise<ConnectedClient> {
  const probeMs = options.spec.connectTimeoutMs / 3
  const firstProbeMs = adapter.transport.kind === 'stdio' ? Math.min(probeMs, STDIO_PROBE_MS) : probeMs
  let probeError: unknown
  try {
    if (probeFirst) return await probe(options, adapter, firstProbeMs)
  } catch (error) {
    options.signal.throwIfAborted()
    if (!mayNotUnderstandProbe(toFault(error))) throw error
    probeError = error
  }
  try {
    return await initialize(options, adapter)
  } catch (error) {
    if (!isRefusal(error) && toFault(error).details.status !== 404) throw error
    // A modern server may refuse `initialize` in any way, so it is asked unless it has already answered the probe.
    const answered = probeError instanceof ProtocolError || toFault(probeError).details.status !== undefined
    const worthProbing = !answered || supportedIn(error).includes(MODERN_REVISION)
    try {
      if (worthProbing && adapter.transport.kind !== 'sse') return await probe(options, adapter, probeMs)
    } catch (again) {
      probeError = again
    }
    const isModernOnly = !supportedIn(probeError).some(revision => LEGACY_REVISIONS.includes(revision))
    throw (isModernOnly && explain(probeError)) || error
  }
}

/** With `protocolVersion: auto`, `probeFirst` says whether to ask for the modern revision before `initialize`. */
export async function negotiate(
  options: NegotiationOptions,
  adapter: SdkAdapter,
  probeFirst: boolean,
): Promise<ConnectedClient> {
  const { protocolVersion } = options.spec
  try {
    if (protocolVersion === 'auto') return await detectRevision(options, adapter, probeFirst)
    if (protocolVersion === MODERN_REVISION) return await probe(options, adapter, MAX_TIMER_MS)
    return await initialize(options, adapter)
  } catch (error) {
    throw explain(error) ?? toFault(error)
  }
}
