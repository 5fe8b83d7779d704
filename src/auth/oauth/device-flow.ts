// The device authorization grant.
// @see https://www.rfc-editor.org/rfc/rfc8628
import { Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { stringOr, stringsIn } from '../../platform/json.ts'
import { detach, sleep } from '../../platform/time.ts'
import type { Party } from './client-auth.ts'
import { chooseClient, DEVICE_GRANT } from './client.ts'
import { createPkce, type Flow, type Instructions, type Plan } from './flow.ts'
import { signInFailed, unavailable, vetted } from './provider.ts'
import { remainingScopes, type ScopeChoices } from './scope.ts'
import { type Denial, denialIn, type IssuedTokens, postAsClient, requestTokens } from './token-endpoint.ts'

/** The default polling interval, and also what `slow_down` adds to it. */
const INTERVAL_STEP_MS = 5000
const MIN_INTERVAL_MS = 100

interface DeviceRequest {
  readonly endpoint: string
  readonly party: Party
  readonly scopes: ScopeChoices
  /** RFC 8628 has no PKCE, but Keycloak requires it here too from a client that must use it. */
  readonly usesPkce: boolean
}

interface DeviceAuthorization extends DeviceRequest {
  readonly deviceCode: string
  readonly verifier: string | undefined
  readonly intervalMs: number
  readonly authorizationUrl: string
  readonly userCode: string
}

/** @see https://www.rfc-editor.org/rfc/rfc8628#section-3.1 */
async function authorizeDevice(plan: Plan, request: DeviceRequest): Promise<DeviceAuthorization> {
  const { context, signal } = plan
  const { endpoint, party, scopes, usesPkce } = request
  const step = 'asking for a device code'
  const pkce = usesPkce ? createPkce() : undefined
  const { authorizationParams } = context.target.oauth
  const params = { scope: scopes[0], resource: party.resource, ...pkce?.params, ...authorizationParams }
  const { reply, client } = await postAsClient(context, step, endpoint, party, params, signal)
  const denied = denialIn(reply)
  if (denied) {
    const remaining = remainingScopes(scopes, denied)
    if (remaining.length > 0) return authorizeDevice(plan, { ...request, scopes: remaining })
    if (usesPkce && denied.error === 'invalid_request') return authorizeDevice(plan, { ...request, usesPkce: false })
    return plan.refused('the device sign-in was refused', denied)
  }
  const fields = reply.fields ?? {}
  const deviceCode = stringOr(fields.device_code, undefined)
  // Google calls it verification_url.
  const page = stringOr(fields.verification_uri_complete ?? fields.verification_uri ?? fields.verification_url, '')
  if (!reply.ok || !deviceCode || !page) throw unavailable(step, reply.summary, reply.retryAfterMs)
  return {
    ...request,
    party: { ...party, client },
    deviceCode,
    verifier: pkce?.verifier,
    intervalMs: Math.max(Number(fields.interval) * 1000 || INTERVAL_STEP_MS, MIN_INTERVAL_MS),
    authorizationUrl: vetted(context, page).href,
    userCode: excerpt(stringOr(fields.user_code, ''), 40),
  }
}

/** @see https://www.rfc-editor.org/rfc/rfc8628#section-3.5 */
async function poll({ context, signal }: Plan, authorization: DeviceAuthorization): Promise<IssuedTokens | Denial> {
  let { intervalMs, verifier } = authorization
  for (;;) {
    await sleep(intervalMs, signal)
    const params = { grant_type: DEVICE_GRANT, device_code: authorization.deviceCode, code_verifier: verifier }
    const result = await requestTokens(context, authorization.party, params, signal).catch((error: unknown) => {
      if (error instanceof Fault && error.remedy === 'time') return { error: 'slow_down', summary: '' }
      throw error
    })
    if (!('error' in result)) return result
    if (result.error === 'slow_down') intervalMs += INTERVAL_STEP_MS
    else if (result.error === 'invalid_request' && verifier) verifier = undefined
    else if (result.error !== 'authorization_pending') return result
  }
}

async function start(plan: Plan, request: DeviceRequest): Promise<Pick<Flow, 'instructions' | 'done'>> {
  const authorization = await authorizeDevice(plan, request)
  const { authorizationUrl, userCode, scopes } = authorization
  const next = Promise.withResolvers<Instructions>()
  const done = poll(plan, authorization).then(async result => {
    if (!('error' in result)) return plan.save(result, scopes[0])
    const remaining = remainingScopes(scopes, result)
    if (remaining.length === 0) return plan.refused('the sign-in was refused', result)
    const following = await start(plan, { ...authorization, scopes: remaining })
    next.resolve(following.instructions)
    return following.done
  })
  detach(done)
  return { instructions: { authorizationUrl, userCode, next: next.promise }, done }
}

export async function startDeviceFlow(plan: Plan): Promise<Flow> {
  const { context, discovery, scopes, earlier, signal } = plan
  const { server, metadata, resource } = discovery
  const endpoint = stringOr(metadata.device_authorization_endpoint, undefined)
  if (!endpoint) {
    const fix = 'sign in without --device or oauth.grant, and paste the address that the browser ends on'
    throw signInFailed(context, `${server.issuer} does not offer a device sign-in`, fix)
  }
  const client = await chooseClient(context, discovery, earlier, { scope: scopes[0], redirectUri: undefined }, signal)
  const usesPkce = stringsIn(metadata.code_challenge_methods_supported).includes('S256')
  return { client, ...(await start(plan, { endpoint, party: { server, client, resource }, scopes, usesPkce })) }
}
