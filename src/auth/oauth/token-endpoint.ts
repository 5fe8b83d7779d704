// Authenticated requests to the token endpoint and its siblings, and the judging of their replies.
import { createPrivateKey } from 'node:crypto'
import { createPrivateKeyJwtAuth, selectClientAuthMethod } from '@modelcontextprotocol/client'
import { Fault } from '../../fault/fault.ts'
import { conceal, excerpt } from '../../fault/redact.ts'
import { isObject, stringOr } from '../../platform/json.ts'
import type { Grant, Tokens } from '../store/grant.ts'
import { ask, type Context, isOutage, type Reply, unavailable } from './provider.ts'

export type Party = Pick<Grant, 'server' | 'client' | 'resource'>
export type Params = Record<string, string | undefined>

/** An OAuth error response (RFC 6749, section 5.2). */
export interface Denial {
  readonly error: string
  /** The code and its description, fit to quote. */
  readonly summary: string
}

const ALGORITHMS: Record<string, string> = { rsa: 'RS256', prime256v1: 'ES256', secp384r1: 'ES384', secp521r1: 'ES512' }

async function signAssertion(pem: string, { server, client }: Party, form: URLSearchParams): Promise<void> {
  try {
    const key = createPrivateKey(pem)
    const sign = createPrivateKeyJwtAuth({
      issuer: client.id,
      subject: client.id,
      audience: server.issuer,
      alg: ALGORITHMS[key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType!]!,
      privateKey: key.export({ type: 'pkcs8', format: 'pem' }).toString(),
    })
    await sign(new Headers(), form, server.tokenEndpoint)
  } catch {
    const fix = 'point oauth.privateKeyFile at an unencrypted RSA or EC private key'
    throw new Fault('invalid-config', 'the private key cannot sign', fix)
  }
}

/** Posts a form as the client, proving who it is in exactly one way. */
export async function postAsClient(
  context: Context,
  step: string,
  url: string,
  party: Party,
  params: Params,
  signal: AbortSignal,
): Promise<Reply> {
  const { client, server } = party
  const { clientSecret, privateKey } = context.target.oauth
  const secret = client.registration ? client.registration.secret : clientSecret
  const form = new URLSearchParams(Object.entries(params).filter((entry): entry is [string, string] => !!entry[1]))
  const headers: Record<string, string> = { 'content-type': 'application/x-www-form-urlencoded' }
  const method = selectClientAuthMethod(
    {
      client_id: client.id,
      client_secret: secret,
      token_endpoint_auth_method: client.registration?.authMethod,
    } as never,
    server.authMethods,
  )
  if (secret && method === 'client_secret_basic') {
    const pair = `${encodeURIComponent(client.id)}:${encodeURIComponent(secret)}`
    headers.authorization = `Basic ${Buffer.from(pair).toString('base64')}`
    conceal(`basic ${context.name}`, headers.authorization)
  } else {
    form.set('client_id', client.id)
    if (secret && method === 'client_secret_post') form.set('client_secret', secret)
    if (privateKey && !client.registration) await signAssertion(privateKey, party, form)
  }
  conceal(
    `proofs ${context.name}`,
    params.code,
    params.code_verifier,
    params.device_code,
    form.get('client_assertion') ?? '',
  )
  return ask(context, step, url, signal, { headers, body: form.toString() })
}

export function denial(error: string, description: string | null): Denial {
  return { error, summary: excerpt(description ? `${error}, "${description}"` : error) }
}

/** The error that a reply holds, whatever its status: some providers send theirs with 200, and some with no code. */
export function denialIn(reply: Reply): Denial | undefined {
  const { status, fields, summary } = reply
  const error = stringOr(fields?.error, undefined)
  if (!error) return fields && (status === 400 || status === 401) ? { error: '', summary } : undefined
  if (isOutage(reply) || error === 'temporarily_unavailable' || error === 'server_error') return undefined
  return denial(error, stringOr(fields?.error_description, null))
}

/** Tokens, or a denial. Throws `auth-server-unavailable` for any reply that is neither. */
export async function requestTokens(
  context: Context,
  party: Party,
  params: Params,
  signal: AbortSignal,
): Promise<Tokens | Denial> {
  const step = 'the token request'
  const obtainedAt = Date.now()
  const { server, resource } = party
  const reply = await postAsClient(context, step, server.tokenEndpoint, party, { ...params, resource }, signal)
  const outer = reply.fields ?? {}
  // Slack nests a user's token.
  const fields = !outer.access_token && isObject(outer.authed_user) ? outer.authed_user : outer
  const access = stringOr(fields.access_token, undefined)
  if (reply.ok && access && /^[\x21-\x7e]+$/.test(access)) {
    const lifetime = Number(fields.expires_in) * 1000
    const refresh = stringOr(fields.refresh_token, undefined)
    conceal(`issued ${context.name}`, access, refresh)
    // A lifetime of zero is how some providers say "none".
    const expiresAt = lifetime > 0 && lifetime < 1e14 ? obtainedAt + lifetime : undefined
    return { access, refresh, scope: stringOr(fields.scope, undefined), obtainedAt, expiresAt }
  }
  const denied = denialIn(reply)
  if (denied) return denied
  throw unavailable(step, reply.ok ? `no token came (${reply.summary})` : reply.summary, reply.retryAfterMs)
}

const KEY_FOR_ERROR: Record<string, string> = {
  invalid_scope: 'set oauth.scopes to what the provider allows, or oauth.offlineAccess: false',
  invalid_target: 'set oauth.resource to what the provider expects, or to false',
  invalid_resource: 'set oauth.resource to what the provider expects, or to false',
  invalid_client: 'check oauth.clientId, and oauth.clientSecretEnv or oauth.privateKeyFile',
  unauthorized_client: 'check oauth.clientId and oauth.grant',
  unsupported_grant_type: 'check oauth.grant',
  invalid_request: 'if the provider needs a further parameter, such as audience, set oauth.authorizationParams',
  redirect_uri_mismatch: 'make oauth.callbackHost, oauth.callbackPort and oauth.callbackPath match the registered URI',
}

/** The setting that mends a denial, if one does. */
export function fixFor({ error, summary }: Denial): string | undefined {
  // Entra reports a resource that disagrees with the scopes under a general code.
  const code = summary.includes('AADSTS9010010') ? 'invalid_target' : error
  return Object.hasOwn(KEY_FOR_ERROR, code) ? KEY_FOR_ERROR[code] : undefined
}
