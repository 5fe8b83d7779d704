// The stages of `doctor` that an attempt does not show: how the server treats a request with no token, and each step
// on the way to one.
import type { HttpAccess } from '../connection/auth/access.ts'
import type { Challenge } from '../connection/auth/challenge.ts'
import { type DirectPlan, planGrant } from '../connection/auth/oauth/direct-grant.ts'
import { discover } from '../connection/auth/oauth/discovery.ts'
import { requestIdJag } from '../connection/auth/oauth/enterprise.ts'
import { fetchChallenge } from '../connection/auth/oauth/fetch-challenge.ts'
import type { OAuthView } from '../connection/auth/oauth/oauth.ts'
import type { OAuthContext } from '../connection/auth/oauth/provider.ts'
import type { TokenSource } from '../connection/auth/oauth/token-source.ts'
import { assertAudience, readAssertion } from '../connection/auth/oauth/workload.ts'
import { toFault } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { listOf, t, type Text } from '../language/text.ts'
import type { Host } from '../platform/host.ts'
import { PRIVATE_FILE } from '../platform/system.ts'
import { abortable, ignore } from '../platform/time.ts'
import type { Spec } from '../settings/schema.ts'
import type { DiagnosisStep, Stage } from './diagnosis.ts'

/** Gives the detail of its stage, or throws the fault. */
type Check = readonly [Stage, () => Promise<Text>]

const KEPT = {
  keyring: t`there is a sign-in, encrypted under a key in the OS keyring`,
  file: t`there is a sign-in, saved unencrypted in ${PRIVATE_FILE}`,
  memory: t`the authorization server has issued a token, which is kept in memory only`,
}

function workloadCheck(context: OAuthContext, { discovery }: DirectPlan): Check {
  const check = async (): Promise<Text> => {
    const assertion = await readAssertion(context)
    assertAudience(context, discovery.server, assertion)
    const { source, subject, audiences, hasExpired } = assertion
    const facts = [
      subject && t`for the subject ${excerpt(subject)}`,
      audiences.length > 0 && t`with the audience ${excerpt(audiences.join(', '))}`,
      hasExpired && t`which has expired`,
    ]
    return listOf([t`${source} holds a token`, ...facts])
  }
  return ['assertion', check]
}

function enterpriseChecks(identity: TokenSource, plan: DirectPlan, signal: AbortSignal): Check[] {
  const provider = excerpt(identity.context.target.url)
  return [
    [
      'provider',
      () => discover(identity.context, undefined, signal).then(() => t`the identity provider ${provider} was found`),
    ],
    ['identity', () => identity.required().then(() => t`you are signed in there`)],
    [
      'policy',
      () => requestIdJag(identity, plan, signal).then(() => t`the identity provider allows you to use this server`),
    ],
  ]
}

async function grantSteps(
  context: OAuthContext,
  { oauth }: HttpAccess,
  challenge: Challenge | undefined,
  signal: AbortSignal,
): Promise<DiagnosisStep[]> {
  const steps: DiagnosisStep[] = []
  let stage: Stage = 'metadata'
  try {
    const plan = await planGrant({ context, earlier: undefined, challenge, signal })
    const { guessed, server } = plan.discovery
    steps.push({
      stage,
      detail: guessed ? t`it publishes none for OAuth` : t`its authorization server is ${excerpt(server.issuer)}`,
    })
    const checks = oauth?.identity ? enterpriseChecks(oauth.identity, plan, signal) : []
    if (context.target.oauth.grant === 'jwt_bearer') checks.push(workloadCheck(context, plan))
    for (const [next, check] of checks) steps.push({ stage: (stage = next), detail: await abortable(check(), signal) })
  } catch (error) {
    steps.push({ stage, fault: toFault(error).words })
  }
  return steps
}

function tokenSteps(view: OAuthView | undefined, hasCredentials: boolean): DiagnosisStep[] {
  if (!view?.grant)
    return [{ stage: 'token', detail: hasCredentials ? t`there are credentials to send` : t`none is configured` }]
  const tokens = view.serverGrant?.tokens
  const token = { stage: 'token', detail: KEPT[view.store] } as const
  return tokens?.type
    ? [
        token,
        { stage: 'dpop', detail: t`the token is bound to a key, which signs each request with ${tokens.dpopKey?.alg}` },
      ]
    : [token]
}

/** `attempt` runs at the same time, and may get the token that the last steps tell of. */
export async function signInSteps(
  spec: Spec,
  host: Host,
  access: HttpAccess,
  attempt: Promise<unknown>,
  signal: AbortSignal,
): Promise<DiagnosisStep[]> {
  const { target, network, oauth } = access
  const context = { name: spec.serverName, target, network, host }
  let challenge: Challenge | undefined
  try {
    challenge = await fetchChallenge(context, 'connectTimeoutMs', spec.connectTimeoutMs, signal)
  } catch (error) {
    // A server may redirect strangers to a login page, and still accept our credentials.
    if (!toFault(error).details.status) return [{ stage: 'challenge', fault: toFault(error).words }]
  }
  const asksFor = challenge?.dpop?.isAlone ? t`a DPoP token` : t`credentials`
  const detail = challenge ? t`it asks for ${asksFor}` : t`it does not ask for credentials at once`
  const signsIn =
    oauth && (target.auth === 'oauth' || (await oauth.account()) || (challenge && target.keys.length === 0))
  const steps = signsIn ? await grantSteps(context, access, challenge, signal) : []
  await attempt.catch(ignore)
  const hasCredentials = Boolean(signsIn) || target.auth === 'bearer' || target.keys.length > 0
  return [{ stage: 'challenge', detail }, ...steps, ...tokenSteps(oauth?.view, hasCredentials)]
}
