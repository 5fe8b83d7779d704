// Enterprise-managed authorization. The company's identity provider exchanges the user's ID token for a grant to one
// server (an ID-JAG), if its policy allows that. The server's authorization server exchanges the grant for a token.
// @see https://modelcontextprotocol.io/extensions/auth/enterprise-managed-authorization
import { Fault } from '../../../fault/fault.ts'
import { t } from '../../../language/text.ts'
import { signInFix } from '../../../platform/fix-commands.ts'
import { stringOr } from '../../../platform/json/json.ts'
import type { Grant } from '../store/grant.ts'
import {
  type DirectPlan,
  type DirectRequest,
  grantRefused,
  type IssuedGrant,
  JWT_BEARER,
  planGrant,
  requestGrant,
} from './direct-grant.ts'
import { claimsOf } from './jwt.ts'
import type { OAuthContext } from './provider.ts'
import { type OAuthErrorResponse, proofRejected } from './token-endpoint.ts'
import type { TokenSource } from './token-source.ts'

const TOKEN_TYPE = 'urn:ietf:params:oauth:token-type:'

type Exchanged = IssuedGrant | OAuthErrorResponse

/** @see https://datatracker.ietf.org/doc/html/draft-ietf-oauth-identity-assertion-authz-grant-04#section-4.3 */
async function exchangeOnce(
  identity: TokenSource,
  { discovery, scopes }: DirectPlan,
  signal: AbortSignal,
): Promise<Exchanged> {
  const send = (signIn: Grant | undefined): Promise<Exchanged> => {
    const { id, refresh, dpopKey } = signIn?.tokens ?? {}
    if (!signIn || !(id ?? refresh)) throw identity.signInRequired()
    const { server, client } = signIn
    const tokenClient = { server, client, dpopKey, resource: discovery.resource }
    return requestGrant(
      { context: identity.context, signal },
      { tokenClient, scopes },
      {
        grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
        requested_token_type: `${TOKEN_TYPE}id-jag`,
        audience: discovery.server.issuer,
        subject_token: id ?? refresh,
        subject_token_type: TOKEN_TYPE + (id ? 'id_token' : 'refresh_token'),
      },
    )
  }
  const { latest } = identity.store
  if (latest?.grant.tokens?.id) return send(latest.grant)
  // A refresh need not give an ID token. The refresh token then takes its place, and no process may rotate it meanwhile.
  let result!: Exchanged
  await identity.store.update(async read => {
    const stored = await read()
    result = await send(stored?.grant)
    return stored
  })
  return result
}

function exchangeRefused(context: OAuthContext, { discovery }: DirectPlan, refusal: OAuthErrorResponse): Fault {
  const { error, summary } = refusal
  const { host, name, target } = context
  const provider = t`the identity provider ${target.url}`
  if (error === 'invalid_client')
    return new Fault('token-rejected', t`${provider} refused the client (${summary})`, t`check oauth.identityProvider`)
  if (/^unsupported_(grant|token)_type$/.test(error)) {
    const fix = t`ask its administrator to switch on cross-app access (ID-JAG) for this client, or remove oauth.grant and oauth.identityProvider`
    return new Fault('refused-by-policy', t`${provider} gives no grants for other services (${summary})`, fix)
  }
  if (/^(insufficient_user_authentication|(login|interaction)_required)$/.test(error))
    return new Fault('sign-in-required', t`${provider} wants a new sign-in (${summary})`, signInFix(host, name))
  const scopes = error === 'invalid_scope' ? t`set oauth.scopes to what it allows, or ` : ''
  const fix = t`${scopes}ask its administrator to let this account and the client ${target.oauth.clientId} use ${discovery.resource ?? name}, whose authorization server is ${discovery.server.issuer}`
  return (
    proofRejected(context, refusal) ??
    new Fault('refused-by-policy', t`${provider} does not allow this access (${summary})`, fix)
  )
}

/** The ID-JAG, as the access token of a grant. */
export async function requestIdJag(identity: TokenSource, plan: DirectPlan, signal: AbortSignal): Promise<IssuedGrant> {
  const startedAt = Date.now()
  const tokens = await identity.required()
  let result = await exchangeOnce(identity, plan, signal)
  // These codes stand both for a policy and for an ID token that is no longer good. A new ID token tells them apart.
  if (
    'error' in result &&
    /^invalid_(grant|request)$/.test(result.error) &&
    tokens.refresh &&
    tokens.obtainedAt < startedAt
  ) {
    await identity.renew(tokens.access)
    result = await exchangeOnce(identity, plan, signal)
  }
  if ('error' in result) throw exchangeRefused(identity.context, plan, result)
  return result
}

export async function enterpriseGrant(request: DirectRequest, identity: TokenSource): Promise<Grant> {
  const { context, signal } = request
  const plan = await planGrant(request)
  const { tokens, requestedScope } = await requestIdJag(identity, plan, signal)
  const claims = claimsOf(tokens.access)
  const tokenClient = {
    ...plan.tokenClient,
    // The identity provider knows our id at this authorization server, so the user need not.
    client: plan.tokenClient.client.id ? plan.tokenClient.client : { id: stringOr(claims.client_id, '') },
    // A grant that is bound to a key can be redeemed only with that key.
    dpopKey: claims.cnf ? tokens.dpopKey : plan.tokenClient.dpopKey,
  }
  // The policy may have allowed less than was asked for.
  const scopes = [tokens.scope ?? requestedScope]
  const result = await requestGrant(
    request,
    { tokenClient, scopes },
    { grant_type: JWT_BEARER, assertion: tokens.access },
  )
  if (!('error' in result))
    return { ...result, requestedScope, tokens: { ...result.tokens, scope: result.tokens.scope ?? scopes[0] } }
  const fix = t`check oauth.clientId, and ask the server's operator whether it trusts ${identity.context.target.url}`
  throw grantRefused(context, t`the identity provider's grant`, result, fix)
}
