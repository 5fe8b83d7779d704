// The device authorization grant.
// @see https://www.rfc-editor.org/rfc/rfc8628
import { Fault } from '../../../fault/fault.ts'
import { excerpt } from '../../../fault/redact.ts'
import { t } from '../../../language/text.ts'
import { stringOr } from '../../../platform/json/json.ts'
import { detach, sleep } from '../../../platform/time.ts'
import type { TokenClient } from './client-auth.ts'
import { chooseClient, DEVICE_GRANT, noSignOfOAuth } from './client.ts'
import { createPkce, type Flow, type Instructions, type FlowOptions } from './flow.ts'
import { advertisesPkce, assertSafeUrl, signInFailed, unavailable } from './provider.ts'
import { remainingScopes, type ScopeChoices } from './scope.ts'
import {
  type OAuthErrorResponse,
  readErrorResponse,
  type IssuedTokens,
  postAsClient,
  requestTokens,
} from './token-endpoint.ts'

/** The default polling interval, and also what `slow_down` adds to it. */
const INTERVAL_STEP_MS = 5000
const MIN_INTERVAL_MS = 100

interface DeviceRequest {
  readonly endpoint: string
  readonly tokenClient: TokenClient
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
async function authorizeDevice(options: FlowOptions, request: DeviceRequest): Promise<DeviceAuthorization> {
  const { context, signal } = options
  const { endpoint, tokenClient, scopes, usesPkce } = request
  const step = t`asking for a device code`
  const pkce = usesPkce ? createPkce() : undefined
  const { authorizationParams } = context.target.oauth
  const params = { scope: scopes[0], resource: tokenClient.resource, ...pkce?.params, ...authorizationParams }
  const { reply, client } = await postAsClient(context, step, endpoint, tokenClient, params, signal)
  const errorResponse = readErrorResponse(reply)
  if (errorResponse) {
    const remaining = remainingScopes(scopes, errorResponse)
    if (remaining.length > 0) return authorizeDevice(options, { ...request, scopes: remaining })
    if (usesPkce && errorResponse.error === 'invalid_request')
      return authorizeDevice(options, { ...request, usesPkce: false })
    return options.refused(t`the device sign-in was refused`, errorResponse)
  }
  const fields = reply.fields ?? {}
  const deviceCode = stringOr(fields.device_code, undefined)
  // Google calls it verification_url.
  const page = stringOr(fields.verification_uri_complete ?? fields.verification_uri ?? fields.verification_url, '')
  if (!reply.ok || !deviceCode || !page) throw unavailable(step, reply.summary, reply.retryAfterMs)
  return {
    ...request,
    tokenClient: { ...tokenClient, client },
    deviceCode,
    verifier: pkce?.verifier,
    intervalMs: Math.max(Number(fields.interval) * 1000 || INTERVAL_STEP_MS, MIN_INTERVAL_MS),
    authorizationUrl: assertSafeUrl(context, page).href,
    userCode: excerpt(stringOr(fields.user_code, ''), 40),
  }
}

/** @see https://www.rfc-editor.org/rfc/rfc8628#section-3.5 */
async function poll(
  { context, signal }: FlowOptions,
  authorization: DeviceAuthorization,
): Promise<IssuedTokens | OAuthErrorResponse> {
  let { intervalMs, verifier } = authorization
  for (;;) {
    await sleep(intervalMs, signal)
    const params = { grant_type: DEVICE_GRANT, device_code: authorization.deviceCode, code_verifier: verifier }
    const result = await requestTokens(context, authorization.tokenClient, params, signal).catch((error: unknown) => {
      if (error instanceof Fault && error.remedy === 'time') return { error: 'slow_down', summary: '' }
      throw error
    })
    if (!('error' in result)) return result
    if (result.error === 'slow_down') intervalMs += INTERVAL_STEP_MS
    else if (result.error === 'invalid_request' && verifier) verifier = undefined
    else if (result.error !== 'authorization_pending') return result
  }
}

async function start(options: FlowOptions, request: DeviceRequest): Promise<Pick<Flow, 'instructions' | 'done'>> {
  const authorization = await authorizeDevice(options, request)
  const { authorizationUrl, userCode, scopes } = authorization
  const next = Promise.withResolvers<Instructions>()
  const done = poll(options, authorization).then(async result => {
    if (!('error' in result)) return options.save(result, scopes[0])
    const remaining = remainingScopes(scopes, result)
    if (remaining.length === 0) return options.refused(t`the sign-in was refused`, result)
    const following = await start(options, { ...authorization, scopes: remaining })
    next.resolve({ ...following.instructions, hasFewerScopes: true })
    return following.done
  })
  detach(done)
  return { instructions: { authorizationUrl, userCode, next: next.promise }, done }
}

export async function startDeviceFlow(options: FlowOptions): Promise<Flow> {
  const { context, discovery, scopes, dpopKey } = options
  const { server, metadata, resource } = discovery
  const endpoint = stringOr(metadata.device_authorization_endpoint, undefined)
  if (discovery.guessed) throw noSignOfOAuth(discovery, t`it publishes no metadata`)
  if (!endpoint) {
    const fix = t`sign in without --device or oauth.grant, and paste the address that the browser ends on`
    throw signInFailed(context, t`${server.issuer} does not offer a device sign-in`, fix)
  }
  const client = await chooseClient(options, { scope: scopes[0], redirectUri: undefined })
  const usesPkce = advertisesPkce(metadata)
  return {
    client,
    ...(await start(options, { endpoint, tokenClient: { server, client, resource, dpopKey }, scopes, usesPkce })),
  }
}
