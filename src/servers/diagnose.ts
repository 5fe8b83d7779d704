// What `doctor` shows of one server: a real attempt, told as the stages that it passed and the one at which it stopped.
import { type Access, closeAccess, openAccess } from '../connection/auth/access.ts'
import { ownSignInRequired } from '../connection/auth/sign-in-words.ts'
import type { Catalog } from '../catalog/catalog.ts'
import { listOf, t, type Text } from '../language/text.ts'
import type { Spec } from '../settings/schema.ts'
import { resolveTarget } from '../settings/target.ts'
import { type Cause, type Fault, toFault } from '../fault/fault.ts'
import type { Host } from '../platform/host.ts'
import { count } from '../platform/plural.ts'
import { abortable, ignore } from '../platform/time.ts'
import type { Negotiated } from '../connection/transport/connection.ts'
import { Diagnostics } from '../connection/transport/diagnostics.ts'
import { signInSteps } from './diagnose-sign-in.ts'
import type { DiagnosisStep, Stage } from './diagnosis.ts'
import { Session } from './session.ts'

/** One request goes through several stages. The cause of its fault tells at which it stopped. */
const STAGE_OF: Partial<Record<Cause, Stage | Stage[]>> = {
  'invalid-config': 'config',
  'command-not-found': 'spawn',
  'sandbox-unavailable': 'spawn',
  dns: 'dns',
  refused: 'connect',
  proxy: 'connect',
  tls: 'tls',
  'token-rejected': 'token',
  'refused-by-policy': 'token',
  // There is no stage for DPoP until a token is bound.
  'proof-rejected': ['token', 'dpop'],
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
  const diagnostics = new Diagnostics()
  const session = new Session({
    spec,
    host,
    diagnostics,
    connectTimeoutMs: spec.connectTimeoutMs,
    resolveAccess: async () => ({ access, workarounds: new Set() }),
    onCatalog: async listed => void (catalog = listed),
    onRelisted: ignore,
    onLost: ignore,
    onQuestion: async () => ({ action: 'cancel' }),
  })
  // Nobody is shown the link of this process, so waiting would not help.
  const printedLink = new Promise<Fault>(resolve =>
    diagnostics.signIn.onChange(
      () =>
        diagnostics.signIn.link && diagnostics.signIn.isAwaited && resolve(ownSignInRequired(host, spec.serverName)),
    ),
  )
  try {
    const fault = await Promise.race([abortable(session.ready, signal).then(ignore, toFault), printedLink])
    return { negotiated: session.negotiated, catalog, fault }
  } finally {
    await session.close()
  }
}

function reachSteps({ target }: Access): DiagnosisStep[] {
  if (target.kind === 'stdio')
    return [{ stage: 'spawn', detail: t`the command starts${target.sandbox ? t` in its sandbox` : ''}` }]
  const url = new URL(target.url)
  return [
    { stage: 'dns', detail: t`${url.hostname} was found` },
    { stage: 'connect', detail: t`${url.host} accepts connections` },
    ...(url.protocol === 'https:' ? [{ stage: 'tls', detail: t`its certificate is trusted` } as const] : []),
  ]
}

function listSummary({ tools, skipped, notes }: Catalog): Text {
  return listOf([count(tools.length, 'tool'), ...(skipped.length > 0 ? [t`${skipped.length} skipped`] : []), ...notes])
}

/** The steps up to the first fault. */
export async function diagnose(spec: Spec, host: Host, signal: AbortSignal): Promise<DiagnosisStep[]> {
  let access: Access
  try {
    access = await openAccess(spec, await resolveTarget(spec, host), host, ignore)
  } catch (error) {
    return [{ stage: 'config', fault: toFault(error).words }]
  }
  const attempting = attempt(spec, host, access, signal)
  const [{ negotiated, catalog, fault }, authorization] = await Promise.all([
    attempting,
    access.network ? signInSteps(spec, host, access, attempting, signal) : [],
  ]).finally(() => closeAccess(access))
  signal.throwIfAborted()

  const steps: DiagnosisStep[] = [
    { stage: 'config', detail: t`the settings are valid, and every name has a value` },
    ...reachSteps(access),
    ...authorization,
    { stage: 'handshake', detail: t`revision ${negotiated?.protocolVersion} over ${negotiated?.transport}` },
    { stage: 'list', detail: catalog && listSummary(catalog) },
  ]
  // If a step on the way to a token has met the same fault, it knows the stage better than the cause does.
  if (
    fault &&
    !authorization.some(step => step.stage !== 'challenge' && step.fault?.message.english === fault.message)
  ) {
    const ofCause = steps.findLastIndex(({ stage }) => [STAGE_OF[fault.cause]].flat().includes(stage))
    const at = ofCause === -1 ? steps.length - (negotiated ? 1 : 2) : ofCause
    steps[at] = { stage: steps[at]!.stage, fault: fault.words }
  }
  const firstFault = steps.findIndex(step => step.fault)
  return firstFault === -1 ? steps : steps.slice(0, firstFault + 1)
}
