// Requests that the client authenticates (token, device authorization, revocation), and what their replies mean.
import { Fault } from '../../../fault/fault.ts'
import { excerpt } from '../../../fault/redact.ts'
import { t, type Text, type Words } from '../../../language/text.ts'
import { isObject, type JsonObject, stringOr } from '../../../platform/json/json.ts'
import type { DpopKey, OAuthClient, Tokens } from '../store/grant.ts'
import { type ClientProof, clientProofs, type TokenClient } from './client-auth.ts'
import { createDpopKey, dpopSigner, PROOF_FIX } from './dpop.ts'
import { claimsOf } from './jwt.ts'
import { authServerRequest, type OAuthContext, isOutage, type AuthServerReply, unavailable } from './provider.ts'

export type FormParams = Record<string, string | undefined>

/** @see https://www.rfc-editor.org/rfc/rfc6749#section-5.2 */
export interface OAuthErrorResponse {
  readonly error: string
  /** The code and its description, safe to quote. */
  readonly summary: Words
  /** The request was first refused for lack of a DPoP proof. That refusal may have used up its code. */
  readonly lackedProof?: boolean
}

/** `client` records the authentication method that the provider accepted, and must be saved with the tokens. */
export interface IssuedTokens {
  readonly client: OAuthClient
  readonly tokens: Tokens
}

export function toErrorResponse(error: string, description: string | null): OAuthErrorResponse {
  return { error, summary: excerpt(description ? `${error}, "${description}"` : error) }
}

/** The error in a reply, whatever its status: some providers send errors with 200, and some with no code. */
export function readErrorResponse(reply: AuthServerReply): OAuthErrorResponse | undefined {
  const { status, fields, summary } = reply
  const error = stringOr(fields?.error, undefined)
  if (!error) return fields && (status === 400 || status === 401) ? { error: '', summary } : undefined
  if (isOutage(reply) || error === 'temporarily_unavailable' || error === 'server_error') return undefined
  return toErrorResponse(error, stringOr(fields?.error_description, null))
}

/** The provider did not recognize the client. It has then not used up the code or the refresh token. */
function refusesClient(reply: AuthServerReply): boolean {
  const { error = '', summary = '' } = readErrorResponse(reply) ?? {}
  if (error === 'invalid_grant') return false
  return (
    reply.status === 401 || /(invalid|unauthorized)_client|client.?(id|secret|credentials|auth)/i.test(String(summary))
  )
}

/** A provider also sends these codes, or an error with none, for a method that it does not know. That must not end the sign-in. */
function mayRefuseMethod(reply: AuthServerReply): boolean {
  const error = readErrorResponse(reply)?.error
  return error !== undefined && ['invalid_grant', 'invalid_request', 'access_denied', ''].includes(error)
}

interface ClientReply {
  readonly reply: AuthServerReply
  readonly client: OAuthClient
}

/** Each request authenticates in one way, and a refused way is followed by the next. */
async function postInEachWay(
  context: OAuthContext,
  step: Words,
  url: string,
  tokenClient: TokenClient,
  params: FormParams,
  signal: AbortSignal,
): Promise<ClientReply> {
  const signer = tokenClient.dpopKey && dpopSigner(context, tokenClient.dpopKey)
  const post = ({ authorization, params: proof }: ClientProof): Promise<AuthServerReply> => {
    const fields = Object.entries({ ...params, ...proof }).filter((entry): entry is [string, string] => !!entry[1])
    const headers = { 'content-type': 'application/x-www-form-urlencoded', ...(authorization && { authorization }) }
    context.target.secrets.register(
      'proofs',
      authorization,
      params.code,
      params.code_verifier,
      params.device_code,
      proof?.client_assertion,
    )
    return authServerRequest(context, step, url, signal, {
      headers,
      body: new URLSearchParams(fields).toString(),
      signer,
    })
  }
  const [preferred, ...others] = clientProofs(context.target.oauth, tokenClient)
  const first = await post(preferred!)
  for (const proof of refusesClient(first) ? others : []) {
    const reply = await post(proof)
    if (!refusesClient(reply) && !mayRefuseMethod(reply))
      return { reply, client: { ...tokenClient.client, fallbackAuthMethod: proof.method } }
  }
  return { reply: first, client: tokenClient.client }
}

/**
 * Posts a form as the client, and once more if the provider wants its nonce in the DPoP proof.
 * @see https://www.rfc-editor.org/rfc/rfc9449#section-8
 */
export async function postAsClient(
  context: OAuthContext,
  step: Words,
  url: string,
  tokenClient: TokenClient,
  params: FormParams,
  signal: AbortSignal,
): Promise<ClientReply> {
  const first = await postInEachWay(context, step, url, tokenClient, params, signal)
  if (!tokenClient.dpopKey || first.reply.fields?.error !== 'use_dpop_nonce') return first
  return postInEachWay(context, step, url, { ...tokenClient, client: first.client }, params, signal)
}

/**
 * Only types that need a proof of possession count: Slack calls its bearer tokens "user" and "bot".
 * @see https://www.rfc-editor.org/rfc/rfc6749#section-7.1
 */
function tokenType(type: string, dpopKey: DpopKey | undefined): Tokens['type'] {
  if (!/^(dpop|pop|mac)$/i.test(type)) return undefined
  if (dpopKey && /^dpop$/i.test(type)) return 'DPoP'
  const message = t`the provider issues ${type} tokens, which are bound to a key that this client did not give it`
  const fix = t`ask the server's operator to allow bearer tokens, or use an API token with tokenEnv`
  throw new Fault('sign-in-failed', message, fix)
}

function readTokens(
  context: OAuthContext,
  fields: JsonObject,
  dpopKey: DpopKey | undefined,
  obtainedAt: number,
): Tokens {
  const [access, refresh, idToken] = [fields.access_token, fields.refresh_token, fields.id_token].map(token =>
    stringOr(token, undefined),
  )
  const id = context.isIdentityProvider ? idToken : undefined
  context.target.secrets.register('tokens', access, refresh, id)
  const { exp, iat } = claimsOf(id ?? '')
  const lifetime = (Number(exp) - Number(iat) || Number(fields.expires_in)) * 1000
  return {
    access: access!,
    type: tokenType(stringOr(fields.token_type, ''), dpopKey),
    dpopKey,
    refresh,
    id,
    scope: stringOr(fields.scope, undefined),
    obtainedAt,
    // Some providers send zero for a token that does not expire.
    expiresAt: lifetime > 0 && lifetime < 1e14 ? obtainedAt + lifetime : undefined,
  }
}

/** @see https://www.rfc-editor.org/rfc/rfc6749#section-5.1 */
async function requestOnce(
  context: OAuthContext,
  tokenClient: TokenClient,
  params: FormParams,
  signal: AbortSignal,
): Promise<IssuedTokens | OAuthErrorResponse> {
  const step = t`the token request`
  const obtainedAt = Date.now()
  const { server, resource, dpopKey } = tokenClient
  const form = { ...params, resource }
  const { reply, client } = await postAsClient(context, step, server.tokenEndpoint, tokenClient, form, signal)
  const outer = reply.fields ?? {}
  // Slack nests a user's token.
  const fields = !outer.access_token && isObject(outer.authed_user) ? outer.authed_user : outer
  if (reply.ok && /^[\x21-\x7e]+$/.test(stringOr(fields.access_token, ''))) {
    // A token of another type than an exchange asked for may open the user's account, and must not be passed on.
    if (params.requested_token_type && fields.issued_token_type !== params.requested_token_type)
      return toErrorResponse('unsupported_token_type', 'it issued another type of token')
    return { client, tokens: readTokens(context, fields, dpopKey, obtainedAt) }
  }
  const errorResponse = readErrorResponse(reply)
  if (errorResponse) return errorResponse
  throw unavailable(step, reply.ok ? t`the reply had no token (${reply.summary})` : reply.summary, reply.retryAfterMs)
}

export function mentionsDpop({ summary }: OAuthErrorResponse): boolean {
  return /dpop/i.test(String(summary))
}

/**
 * oidc-provider does not say that it misses a proof, and answers as for any bad grant. Trying again on that guess
 * is harmless, unless it would present a refresh token or an assertion that was just refused.
 */
function mayLackProof({ server }: TokenClient, params: FormParams, { error }: OAuthErrorResponse): boolean {
  const presentsToken = params.refresh_token ?? params.assertion ?? params.subject_token
  return error === 'invalid_grant' && server.dpopAlgs !== undefined && !presentsToken
}

/**
 * Tokens, or the provider's error. Throws `auth-server-unavailable` for a reply that is neither.
 * If the provider refuses a request for lack of a DPoP proof, it is sent again with a new key.
 */
export async function requestTokens(
  context: OAuthContext,
  tokenClient: TokenClient,
  params: FormParams,
  signal: AbortSignal,
): Promise<IssuedTokens | OAuthErrorResponse> {
  const { dpop } = context.target.oauth
  const first = await requestOnce(context, tokenClient, params, signal)
  if (!('error' in first)) {
    // The answer to a refresh is saved in any case, since the old refresh token may be used up.
    if (!dpop || first.tokens.type || params.refresh_token) return first
    const fix = t`have the provider switch DPoP on for this client, or remove oauth.dpop`
    throw new Fault('token-rejected', t`oauth.dpop is true, but the provider issued a bearer token`, fix)
  }
  const lackedProof = mentionsDpop(first)
  if (tokenClient.dpopKey || dpop === false || !(lackedProof || mayLackProof(tokenClient, params, first))) return first
  const dpopKey = await createDpopKey(context, tokenClient.server)
  const second = await requestOnce(context, { ...tokenClient, dpopKey }, params, signal)
  if (!('error' in second) || second.error === 'authorization_pending') return second
  return lackedProof ? { ...second, lackedProof } : first
}

const FIX_FOR_ERROR: Record<string, Text> = {
  invalid_scope: t`set oauth.scopes to what the provider allows`,
  invalid_target: t`set oauth.resource to what the provider expects, or to false`,
  invalid_resource: t`set oauth.resource to what the provider expects, or to false`,
  invalid_client: t`check oauth.clientId, and oauth.clientSecretEnv or oauth.privateKeyFile`,
  unauthorized_client: t`check oauth.clientId and oauth.grant`,
  unsupported_grant_type: t`check oauth.grant`,
  invalid_request: t`if the provider needs another parameter, such as audience, set oauth.authorizationParams`,
  redirect_uri_mismatch: t`make oauth.callbackHost, oauth.callbackPort and oauth.callbackPath match the registered URI`,
}

/** The setting that fixes an error, if there is one. */
export function fixFor(
  { target, isIdentityProvider }: OAuthContext,
  errorResponse: OAuthErrorResponse,
): Text | undefined {
  const { error, summary } = errorResponse
  if (mentionsDpop(errorResponse)) return target.oauth.dpop === false ? t`remove oauth.dpop: false` : PROOF_FIX
  if (isIdentityProvider && error.endsWith('_client'))
    return t`check clientId and clientSecretEnv in oauth.identityProvider`
  if (error === 'invalid_client' && target.oauth.privateKey) {
    return t`check oauth.clientId and oauth.privateKeyFile; the provider may also need oauth.keyId, or its token endpoint as oauth.assertionAudience`
  }
  // Entra ID reports a resource that does not match the scopes under a general code.
  const code = String(summary).includes('AADSTS9010010') ? 'invalid_target' : error
  return Object.hasOwn(FIX_FOR_ERROR, code) ? FIX_FOR_ERROR[code] : undefined
}

/** The fault for a refused proof, which says nothing against the grant. Undefined for any other error. */
export function proofRejected(context: OAuthContext, errorResponse: OAuthErrorResponse): Fault | undefined {
  if (!mentionsDpop(errorResponse)) return undefined
  const message = t`the authorization server wants a valid DPoP proof (${errorResponse.summary})`
  const remedy = context.target.oauth.dpop === false ? 'user' : 'time'
  return new Fault('proof-rejected', message, fixFor(context, errorResponse)!, { remedy })
}
