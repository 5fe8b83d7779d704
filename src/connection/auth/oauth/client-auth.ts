// How a client proves who it is to the token endpoint and the endpoints beside it.
// @see https://www.rfc-editor.org/rfc/rfc6749#section-2.3
import { createPrivateKey, randomUUID, sign } from 'node:crypto'
import { t } from '../../../language/text.ts'
import type { OAuthTarget } from '../../../settings/target.ts'
import { Fault } from '../../../fault/fault.ts'
import type { Grant, Tokens } from '../store/grant.ts'

const ASSERTION_LIFETIME_S = 300
/** By key type or curve. */
const ALGORITHMS: Record<string, string> = { rsa: 'RS256', prime256v1: 'ES256', secp384r1: 'ES384', secp521r1: 'ES512' }

/** The parts of a grant that a token request needs. */
export type TokenClient = Pick<Grant, 'server' | 'client' | 'resource'> & Pick<Tokens, 'dpopKey'>

export interface ClientProof {
  /** A `token_endpoint_auth_method`, or our name for a variant of one. */
  readonly method: string
  readonly authorization?: string
  readonly params?: Record<string, string>
}

/** @see https://www.rfc-editor.org/rfc/rfc7523#section-3 */
function signAssertion(
  pem: string,
  { keyId, assertionAudience }: OAuthTarget,
  { server, client }: TokenClient,
): string {
  const iat = Math.floor(Date.now() / 1000)
  const aud = assertionAudience ?? server.issuer
  const claims = { iss: client.id, sub: client.id, aud, iat, exp: iat + ASSERTION_LIFETIME_S, jti: randomUUID() }
  try {
    const key = createPrivateKey(pem)
    const alg = ALGORITHMS[key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType!]!
    const content = [{ alg, typ: 'JWT', kid: keyId }, claims]
      .map(part => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.')
    const signature = sign(`sha${alg.slice(2)}`, Buffer.from(content), { key, dsaEncoding: 'ieee-p1363' })
    return `${content}.${signature.toString('base64url')}`
  } catch {
    const fix = t`point oauth.privateKeyFile at an unencrypted RSA or EC private key`
    throw new Fault('invalid-config', t`the private key cannot sign`, fix)
  }
}

/** @see https://www.rfc-editor.org/rfc/rfc6749#section-2.3.1 */
function secretProofs(client_id: string, client_secret: string): ClientProof[] {
  const basic = (encode: (text: string) => string): string =>
    `Basic ${Buffer.from(`${encode(client_id)}:${encode(client_secret)}`).toString('base64')}`
  const [encoded, unencoded] = [basic(encodeURIComponent), basic(String)]
  return [
    { method: 'client_secret_basic', authorization: encoded },
    { method: 'client_secret_post', params: { client_id, client_secret } },
    // Many providers do not percent-decode the header, as the RFC requires.
    ...(unencoded === encoded
      ? []
      : [{ method: 'client_secret_basic (not percent-encoded)', authorization: unencoded }]),
    // Version 1 of the Python SDK looks the client up by the form alone. Okta refuses the header and the id together.
    { method: 'client_secret_basic (with client_id)', authorization: encoded, params: { client_id } },
  ]
}

/** The method that the registration or the metadata calls for, for a client that has a secret. */
function advertisedMethod({ server: { authMethods }, client }: TokenClient): string {
  const standard = ['client_secret_basic', 'client_secret_post', 'none']
  const registered = standard.filter(method => method === client.registration?.authMethod)
  if (authMethods.length === 0) return registered[0] ?? 'client_secret_basic'
  return [...registered, ...standard].find(method => authMethods.includes(method)) ?? 'client_secret_post'
}

/** The proofs to try, in order. Providers often advertise more methods than a given client may use. */
export function clientProofs(settings: OAuthTarget, tokenClient: TokenClient): ClientProof[] {
  const { id: client_id, registration, fallbackAuthMethod } = tokenClient.client
  if (settings.privateKey && !registration) {
    const client_assertion = signAssertion(settings.privateKey, settings, tokenClient)
    const client_assertion_type = 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer'
    return [{ method: 'private_key_jwt', params: { client_id, client_assertion, client_assertion_type } }]
  }
  const none = { method: 'none', params: { client_id } }
  const secret = registration ? registration.secret : settings.clientSecret
  if (!secret) return [none]
  const advertised = advertisedMethod(tokenClient)
  const proofs = [...(advertised === 'none' ? [none] : []), ...secretProofs(client_id, secret)]
  const rank = ({ method }: ClientProof): number => (method === fallbackAuthMethod ? 0 : method === advertised ? 1 : 2)
  return proofs.toSorted((a, b) => rank(a) - rank(b))
}
