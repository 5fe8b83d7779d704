// What `doctor` shows of one server: a real attempt, told as the stages that it passed and the one at which it stopped.
import { type Access, closeAccess, type HttpAccess, openAccess } from '../connection/auth/access.ts'
import type { Challenge } from '../connection/auth/challenge.ts'
import { discover } from '../connection/auth/oauth/discovery.ts'
import { fetchChallenge } from '../connection/auth/oauth/fetch-challenge.ts'
import type { OAuthView } from '../connection/auth/oauth/oauth.ts'
import type { Catalog } from '../catalog/catalog.ts'
import type { Spec } from '../settings/schema.ts'
import { resolveTarget } from '../settings/target.ts'
import { type Cause, type Fault, type FaultView, toFault } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import type { Host } from '../platform/host.ts'
import { count } from '../platform/plural.ts'
import { PRIVATE_FILE } from '../platform/system.ts'
import { abortable, ignore } from '../platform/time.ts'
import type { Negotiated } from '../connection/transport/connection.ts'
import { Diagnostics } from '../connection/transport/diagnostics.ts'
import { Session } from './session.ts'

type Stage = 'config' | 'spawn' | 'dns' | 'connect' | 'tls' | 'challenge' | 'metadata' | 'token' | 'handshake' | 'list'

export interface DiagnosisStep {
  stage: Stage
  detail?: string
  fault?: FaultView
}

/** One request goes through several stages. The cause of its fault tells at which it stopped. */
const STAGE_OF: Partial<Record<Cause, Stage>> = {
  'invalid-config': 'config',
  'command-not-found': 'spawn',
  dns: 'dns',
  refused: 'connect',
  proxy: 'connect',
  tls: 'tls',
  'token-rejected': 'token',
  'sign-in-required': 'token',
  'sign-in-failed': 'token',
  'insufficient-scope': 'token',
  'auth-server-unavailable': 'token',
  'store-unavailable': 'token',
}

interface Attempt {
  readonly negotiated?: Negotiated
  readonly catalog?: Catalog
  readonly fault?: Fault
}

async function attempt(spec: Spec, host: Host, access: Access, signal: AbortSignal): Promise<Attempt> {
  let catalog: Catalog | undefined
  const session = new Session({
    spec,
    host,
    diagnostics: new Diagnostics(),
    connectTimeoutMs: spec.connectTimeoutMs,
    resolveAccess: async () => ({ access, workarounds: new Set() }),
    onCatalog: async listed => void (catalog = listed),
    onRelisted: ignore,
    onLost: ignore,
    onQuestion: async () => ({ action: 'cancel' }),
  })
  try {
    const fault = await abortable(session.ready, signal).then(ignore, toFault)
    return { negotiated: session.negotiated, catalog, fault }
  } finally {
    await session.close()
  }
}

/** What an attempt does not show: how the server treats a request with no token, and whether a sign-in could start. */
async function authorizationSteps(
  spec: Spec,
  host: Host,
  access: HttpAccess,
  signal: AbortSignal,
): Promise<DiagnosisStep[]> {
  const { target, network, oauth } = access
  const context = { name: spec.serverName, target, network, host }
  let challenge: Challenge | undefined
  try {
    challenge = await fetchChallenge(context, 'connectTimeoutMs', spec.connectTimeoutMs, signal)
  } catch (error) {
    // A server may redirect strangers to a login page, and still accept our credentials.
    if (!toFault(error).details.status) return [{ stage: 'challenge', fault: toFault(error).toJSON() }]
  }
  const steps: DiagnosisStep[] = [
    { stage: 'challenge', detail: challenge ? 'it asks for credentials' : 'it does not ask for credentials at once' },
  ]
  const signsIn =
    oauth && (target.auth === 'oauth' || (await oauth.account()) || (challenge && target.keys.length === 0))
  if (signsIn) {
    try {
      const { server } = await discover(context, challenge, signal)
      steps.push({ stage: 'metadata', detail: `its authorization server is ${excerpt(server.issuer)}` })
    } catch (error) {
      steps.push({ stage: 'metadata', fault: toFault(error).toJSON() })
    }
  }
  // If the sign-in cannot be read, the attempt reports that.
  if (signsIn) await abortable(oauth.load(), signal).catch(ignore)
  const hasCredentials = signsIn || target.auth === 'bearer' || target.keys.length > 0
  const detail =
    describeSignIn(oauth?.view) ?? (hasCredentials ? 'there are credentials to send' : 'none is configured')
  return [...steps, { stage: 'token', detail }]
}

function describeSignIn(view: OAuthView | undefined): string | undefined {
  if (!view?.grant) return undefined
  return view.encrypted
    ? 'there is a sign-in, encrypted under a key in the OS keyring'
    : `there is a sign-in, saved unencrypted in ${PRIVATE_FILE}`
}

function reachSteps({ target }: Access): DiagnosisStep[] {
  if (target.kind === 'stdio') return [{ stage: 'spawn', detail: 'the command starts' }]
  const url = new URL(target.url)
  return [
    { stage: 'dns', detail: `${url.hostname} was found` },
    { stage: 'connect', detail: `${url.host} accepts connections` },
    ...(url.protocol === 'https:' ? [{ stage: 'tls', detail: 'its certificate is trusted' } as const] : []),
  ]
}

function listSummary({ tools, skipped, notes }: Catalog): string {
  return [count(tools.length, 'tool'), ...(skipped.length > 0 ? [`${skipped.length} skipped`] : []), ...notes].join(
    ', ',
  )
}

/** The steps up to the first fault. */
export async function diagnose(spec: Spec, host: Host, signal: AbortSignal): Promise<DiagnosisStep[]> {
  let access: Access
  try {
    access = await openAccess(spec, await resolveTarget(spec, host), host, ignore)
  } catch (error) {
    return [{ stage: 'config', fault: toFault(error).toJSON() }]
  }
  const [{ negotiated, catalog, fault }, authorization] = await Promise.all([
    attempt(spec, host, access, signal),
    access.network ? authorizationSteps(spec, host, access, signal) : [],
  ]).finally(() => closeAccess(access))
  signal.throwIfAborted()

  const steps: DiagnosisStep[] = [
    { stage: 'config', detail: 'the settings are valid, and every name has a value' },
    ...reachSteps(access),
    ...authorization,
    { stage: 'handshake', detail: `revision ${negotiated?.protocolVersion} over ${negotiated?.transport}` },
    { stage: 'list', detail: catalog && listSummary(catalog) },
  ]
  if (fault) {
    const ofCause = steps.findIndex(({ stage }) => stage === STAGE_OF[fault.cause])
    const at = ofCause === -1 ? steps.length - (negotiated ? 1 : 2) : ofCause
    steps[at] = { stage: steps[at]!.stage, fault: fault.toJSON() }
  }
  const firstFault = steps.findIndex(step => step.fault)
  return firstFault === -1 ? steps : steps.slice(0, firstFault + 1)
}
