// From a target to a connected client: choosing and opening the transport, and then negotiating over it.
import { t } from '../../language/text.ts'
import type { Access } from '../auth/access.ts'
import { type Fault, toFault } from '../../fault/fault.ts'
import type { Host } from '../../platform/host.ts'
import { withDeadline } from '../../platform/time.ts'
import type { Diagnostics } from './diagnostics.ts'
import type { ConnectedClient, NegotiationOptions } from './negotiation.ts'
import { MODERN_REVISION } from './revisions.ts'
import { type AdapterEvents, SdkAdapter } from './sdk-adapter.ts'
import type { Transport, TransportEvents, TransportKind } from './transport.ts'

export type { ConnectedClient }

/** One exit may have any cause, so the probe is blamed only after two. */
const MAX_PROBED_STARTS = 2
/** An SSE server names its endpoint at once. Any other server may keep the stream open, and so delay its fault. */
const MAX_SSE_GUESS_MS = 3000

export interface HandshakeOptions extends NegotiationOptions {
  readonly access: Access
  readonly host: Host
  /** The same object for every attempt to connect to this server. */
  readonly diagnostics: Diagnostics
  readonly events: AdapterEvents
  /** Is given each adapter as it is opened, and must close it whatever happens. */
  readonly own: (adapter: SdkAdapter) => void
}

/** This loads the SDK, which takes about as long as the start of a local server. So the two happen at the same time. */
async function negotiate(
  options: HandshakeOptions,
  adapter: SdkAdapter,
  probeFirst: boolean,
): Promise<ConnectedClient> {
  return (await import('./negotiation.ts')).negotiate(options, adapter, probeFirst)
}

async function openAdapter(options: HandshakeOptions, kind: TransportKind, isGuess = false): Promise<SdkAdapter> {
  const { spec, access, host, diagnostics, signal } = options
  diagnostics.clear(access.target.secrets)
  let create: (events: TransportEvents) => Transport
  if (!access.network) {
    const { StdioTransport } = await import('./stdio.ts')
    create = events => new StdioTransport(spec, access.target, host, diagnostics, events)
  } else if (kind === 'sse') {
    const { SseTransport } = await import('./sse.ts')
    create = events => new SseTransport(spec, access, events, isGuess)
  } else {
    const { StreamableHttpTransport } = await import('./streamable-http.ts')
    create = events => new StreamableHttpTransport(spec, access, events)
  }
  signal.throwIfAborted()
  const adapter = new SdkAdapter(create, options.events, access.target.secrets)
  options.own(adapter)
  await adapter.transport.open(signal)
  return adapter
}

/** Undefined if the process exited each time. */
async function startWithProbe(options: HandshakeOptions): Promise<ConnectedClient | undefined> {
  for (let starts = 0; starts < MAX_PROBED_STARTS; starts++) {
    const adapter = await openAdapter(options, 'stdio')
    try {
      return await negotiate(options, adapter, true)
    } catch (error) {
      if (toFault(error).cause !== 'exited') throw error
      await adapter.close()
    }
  }
  return undefined
}

/** Some older servers exit or hang when their first message is not `initialize`. */
async function overStdio(options: HandshakeOptions): Promise<ConnectedClient> {
  const { workarounds, spec, diagnostics } = options
  const startWithoutProbe = async (): Promise<ConnectedClient> =>
    negotiate(options, await openAdapter(options, 'stdio'), false)
  if (spec.protocolVersion !== 'auto' || workarounds.has('noVersionProbe')) return startWithoutProbe()

  const startedAt = performance.now()
  // A hang uses up a whole attempt, so it is the next attempt that starts without the probe.
  const hungMs = diagnostics.takeProbeHang()
  try {
    const probed = hungMs === undefined && (await startWithProbe(options))
    if (probed) return probed
    const connected = await startWithoutProbe()
    const isJustSlow = performance.now() - startedAt >= (hungMs ?? Infinity)
    if (isJustSlow || connected.client.getProtocolEra() === 'modern') return connected
    // What looked like one hang may have been a first download.
    if (hungMs !== undefined) return { ...connected, suspected: 'noVersionProbe' }
    return { ...connected, newWorkarounds: [...connected.newWorkarounds, 'noVersionProbe'] }
  } catch (error) {
    // A server that waits for a sign-in does not hang on the probe.
    if (hungMs === undefined && toFault(error).cause === 'timeout' && !diagnostics.signIn.link)
      diagnostics.addProbeHang(performance.now() - startedAt)
    throw error
  }
}

/** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#backwards-compatibility */
function isTransportMismatch({ details }: Fault): boolean {
  return [400, 404, 405, 406, 415, 501].includes(details.status ?? 0)
}

/** How some SSE servers, or their gateways, answer a POST to the stream. More often it is a true fault. */
function mayHideSse({ cause, details: { status, hadNoChallenge, retryAfterMs } }: Fault): boolean {
  if (retryAfterMs !== undefined) return false
  return cause === 'not-mcp' || status === 500 || (cause === 'forbidden' && hadNoChallenge === true)
}

/** `first` is why streamable HTTP failed. That is the fault to report, unless the server turns out to speak SSE. */
async function fallBackToSse(options: HandshakeOptions, first: Fault): Promise<ConnectedClient> {
  const isGuess = !isTransportMismatch(first)
  // A stream that never names its endpoint must not use up the attempt, or its time-out would hide the first fault.
  const adapter = await withDeadline(
    Math.min(options.spec.connectTimeoutMs / 2, isGuess ? MAX_SSE_GUESS_MS : Infinity),
    () => first,
    options.signal,
    signal => openAdapter({ ...options, signal }, 'sse', isGuess),
  ).catch((error: unknown) => {
    const { remedy, cause } = toFault(error)
    throw cause === 'protocol' || (remedy !== 'time' && !isGuess) ? error : first
  })
  return negotiate(options, adapter, false).catch((error: unknown) => {
    // The server may have both transports, and be failing on both.
    throw first.details.status === 403 || first.details.status === 500 ? first : error
  })
}

export async function handshake(options: HandshakeOptions): Promise<ConnectedClient> {
  const { transport, protocolVersion } = options.spec
  if (!options.access.network) return overStdio(options)
  if (transport === 'sse') return negotiate(options, await openAdapter(options, 'sse'), false)
  try {
    return await negotiate(options, await openAdapter(options, 'streamable-http'), true)
  } catch (error) {
    const fault = toFault(error)
    const isMismatch = isTransportMismatch(fault)
    if (protocolVersion === MODERN_REVISION)
      throw isMismatch ? toFault(t`it does not speak ${MODERN_REVISION}: ${fault.words.message}`) : fault
    if (transport || !(isMismatch || mayHideSse(fault))) throw fault
    return fallBackToSse(options, fault)
  }
}
