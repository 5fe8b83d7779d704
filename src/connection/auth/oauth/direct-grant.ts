// Grants that go straight to the token endpoint, with no browser: client credentials, and a JWT as the grant.
// @see https://www.rfc-editor.org/rfc/rfc6749#section-4.4
// @see https://www.rfc-editor.org/rfc/rfc7523#section-2.1
import { Fault } from '../../../fault/fault.ts'
import { t, type Text } from '../../../language/text.ts'
import type { Challenge } from '../challenge.ts'
import type { Grant } from '../store/grant.ts'
import type { TokenClient } from './client-auth.ts'
import { namedClient } from './client.ts'
import { discover, type Discovery } from './discovery.ts'
import { chooseDpopKey } from './dpop.ts'
import type { OAuthContext } from './provider.ts'
import { chooseScopes, remainingScopes, type ScopeChoices } from './scope.ts'
import {
  fixFor,
  type FormParams,
  type IssuedTokens,
  type OAuthErrorResponse,
  proofRejected,
  requestTokens,
} from './token-endpoint.ts'

export const JWT_BEARER = 'urn:ietf:params:oauth:grant-type:jwt-bearer'

/** What each of these grants begins with. */
export interface DirectRequest {
  readonly context: OAuthContext
  /** The grant whose tokens are to be replaced. */
  readonly earlier: Grant | undefined
  readonly challenge: Challenge | undefined
  readonly signal: AbortSignal
}

export type IssuedGrant = Grant & IssuedTokens

export interface DirectPlan {
  readonly discovery: Discovery
  readonly tokenClient: TokenClient
  readonly scopes: ScopeChoices
}

export async function planGrant({ context, earlier, challenge, signal }: DirectRequest): Promise<DirectPlan> {
  const discovery = await discover(context, challenge, signal, { previous: earlier?.server })
  const { server, resource } = discovery
  // An assertion can stand for its sender, with no client. An empty id is not sent.
  const client = namedClient(context, discovery, earlier) ?? { id: '' }
  // No refresh token is needed where the grant can be made again.
  const settings = { ...context.target.oauth, offlineAccess: false }
  return {
    discovery,
    tokenClient: { server, client, resource, dpopKey: await chooseDpopKey(context, server, discovery.dpop) },
    scopes: chooseScopes(settings, discovery, challenge?.scope, earlier),
  }
}

/** Tries the choices of scope in turn. Gives the last error if the provider refuses them all. */
export async function requestGrant(
  { context, signal }: Pick<DirectRequest, 'context' | 'signal'>,
  { tokenClient, scopes }: Omit<DirectPlan, 'discovery'>,
  params: FormParams,
): Promise<IssuedGrant | OAuthErrorResponse> {
  const { server, resource } = tokenClient
  for (;;) {
    const [scope] = scopes
    const result = await requestTokens(context, tokenClient, { scope, ...params }, signal)
    if (!('error' in result)) return { server, resource, ...result, requestedScope: scope }
    scopes = remainingScopes(scopes, result)
    if (scopes.length === 0) return result
  }
}

/** `what` was refused. `fix` is for an error that points to no setting. */
export function grantRefused(context: OAuthContext, what: Text, refusal: OAuthErrorResponse, fix: Text): Fault {
  const message = t`the authorization server refused ${what} (${refusal.summary})`
  return proofRejected(context, refusal) ?? new Fault('token-rejected', message, fixFor(context, refusal) ?? fix)
}

export async function clientCredentialsGrant(request: DirectRequest): Promise<Grant> {
  const { context } = request
  const params = { ...context.target.oauth.authorizationParams, grant_type: 'client_credentials' }
  const result = await requestGrant(request, await planGrant(request), params)
  if ('error' in result) throw grantRefused(context, t`the client`, result, t`check oauth.clientId and oauth.scopes`)
  return result
}
