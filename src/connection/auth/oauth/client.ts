// Our identity at an authorization server: a configured client, a client metadata document, or a dynamic registration.
import { Fault } from '../../../fault/fault.ts'
import { excerpt } from '../../../fault/redact.ts'
import { joined, t, type Text } from '../../../language/text.ts'
import { shellCommand } from '../../../platform/fix-commands.ts'
import { stringOr, stringsIn } from '../../../platform/json/json.ts'
import { PACKAGE } from '../../../platform/package.ts'
import type { OAuthClient, Grant } from '../store/grant.ts'
import type { Registered } from '../store/unused-client.ts'
import type { Discovery } from './discovery.ts'
import {
  authServerRequest,
  type OAuthContext,
  isOutage,
  type AuthServerReply,
  NoSignOfOAuth,
  sameIssuer,
  signInFailed,
  unavailable,
} from './provider.ts'
import { keepsClientsApart, stillValid } from './revoke.ts'
import { OFFLINE_ACCESS, withoutScopes } from './scope.ts'

export const DEVICE_GRANT = 'urn:ietf:params:oauth:grant-type:device_code'

export interface ClientChoice {
  readonly context: OAuthContext
  readonly discovery: Discovery
  readonly earlier: Grant | undefined
  /** The client to use again, if it still fits. */
  readonly registered: Registered | undefined
  /** Aborts when the sign-in ends, for any reason. */
  readonly signal: AbortSignal
}

export interface RegistrationRequest {
  readonly scope: string | undefined
  /** Absent for grants with no browser redirect. */
  readonly redirectUri: string | undefined
}

/** The earlier dynamic registration, if it can still be used. */
export function reusableClient(
  earlier: Registered | undefined,
  { server }: Discovery,
  scope: string | undefined,
): OAuthClient | undefined {
  const registration = earlier?.client.registration
  if (!registration || registration.doubted || !sameIssuer(earlier.server.issuer, server.issuer)) return undefined
  const expired = (registration.secretExpiresAt ?? Infinity) < Date.now()
  return expired || registration.scope !== scope ? undefined : earlier.client
}

/** @see https://www.rfc-editor.org/rfc/rfc7591#section-2 */
function clientMetadata({ metadata, server }: Discovery, { redirectUri, scope }: RegistrationRequest): object {
  const grants = stringsIn(metadata.grant_types_supported)
  const refreshes = grants.length === 0 || grants.includes('refresh_token')
  // Version 1 of the Python SDK offers client_secret_basic too, but cannot revoke a token with it.
  const methods = ['none', 'client_secret_post', 'client_secret_basic']
  return {
    client_name: PACKAGE.name,
    software_version: PACKAGE.version,
    application_type: 'native',
    grant_types: [redirectUri ? 'authorization_code' : DEVICE_GRANT, ...(refreshes ? ['refresh_token'] : [])],
    response_types: redirectUri ? ['code'] : [],
    redirect_uris: redirectUri ? [redirectUri] : [],
    token_endpoint_auth_method: methods.find(method => server.authMethods.includes(method)) ?? 'none',
    scope,
  }
}

/** `scope` is optional here, and a provider may refuse one that it grants later, as Keycloak does with `openid`. */
async function requestRegistration(
  context: OAuthContext,
  endpoint: string,
  discovery: Discovery,
  request: RegistrationRequest,
  signal: AbortSignal,
): Promise<AuthServerReply> {
  const step = t`registering with the authorization server`
  const fewer = [
    withoutScopes(request.scope, 'openid'),
    withoutScopes(request.scope, 'openid', OFFLINE_ACCESS),
    undefined,
  ]
  let reply!: AuthServerReply
  for (const scope of new Set([request.scope, ...fewer])) {
    const body = JSON.stringify(clientMetadata(discovery, { ...request, scope }))
    reply = await authServerRequest(context, step, endpoint, signal, {
      headers: { 'content-type': 'application/json' },
      body,
    })
    if (isOutage(reply)) throw unavailable(step, reply.summary, reply.retryAfterMs)
    if (reply.ok || !/scope|invalid_client_metadata/i.test(reply.summary.english)) break
  }
  return reply
}

export function noSignOfOAuth({ challenged }: Discovery, evidence: Text): Fault {
  const message = t`the server ${challenged ? t`wants credentials, but` : t`asks for no credentials, and`} shows no sign of OAuth (${evidence})`
  const fix = challenged
    ? t`set tokenEnv, or headerEnv, to the variable that holds its key; if its key is part of url, put a valid one there`
    : t`remove auth: oauth, if it is set`
  return new NoSignOfOAuth('registration-refused', message, fix)
}

/** @see https://www.rfc-editor.org/rfc/rfc7591#section-3 */
async function register(
  context: OAuthContext,
  discovery: Discovery,
  request: RegistrationRequest,
  signal: AbortSignal,
): Promise<OAuthClient> {
  const { metadata, server } = discovery
  const fix = joined([
    metadata.client_id_metadata_document_supported === true
      ? t`publish a client metadata document and set oauth.clientMetadataUrl to its https address, or `
      : '',
    t`register an app with the provider and set oauth.clientId (and oauth.clientSecretEnv, oauth.callbackPort), `,
    t`or use an API token with tokenEnv, or the vendor's local server`,
  ])
  const endpoint = stringOr(metadata.registration_endpoint, undefined)
  if (!endpoint)
    throw new Fault('registration-refused', t`${server.issuer} does not let clients register themselves`, fix)

  const { redirectUri, scope } = request
  const reply = await requestRegistration(context, endpoint, discovery, request, signal)
  const { client_id, client_secret, client_secret_expires_at, token_endpoint_auth_method } = reply.fields ?? {}
  if (!reply.ok || typeof client_id !== 'string' || client_id === '') {
    if (discovery.guessed) throw noSignOfOAuth(discovery, t`registering gave ${reply.summary}`)
    const closed = reply.status === 401 || reply.status === 403
    const message = t`${server.issuer} ${closed ? t`admits approved clients only` : t`refused to register this client`}`
    throw new Fault(
      'registration-refused',
      t`${message} (${reply.summary})`,
      closed ? fix : t`check oauth.scopes and oauth.callbackHost; or ${fix}`,
    )
  }
  const secret = stringOr(client_secret, undefined)
  context.target.secrets.register('client', secret)
  return {
    id: client_id,
    registration: {
      secret,
      secretExpiresAt: Number(client_secret_expires_at) * 1000 || undefined,
      authMethod: stringOr(token_endpoint_auth_method, undefined),
      redirectUri,
      scope,
    },
  }
}

/**
 * A configured client stays with the provider of its saved sign-in, unless the user names another.
 * Otherwise the MCP server could choose who receives the client's secret.
 */
function configuredClient(
  context: OAuthContext,
  id: string,
  { server }: Discovery,
  earlier: Grant | undefined,
): OAuthClient {
  if (earlier?.client.id !== id) return { id }
  const { issuer, authServerMetadataUrl } = context.target.oauth
  if (!sameIssuer(earlier.server.issuer, server.issuer)) {
    if (issuer) return { id }
    const message = t`oauth.clientId belongs to ${earlier.server.issuer}, but the server now names ${server.issuer}`
    throw signInFailed(context, message, t`if you trust the new one, set oauth.issuer to it`)
  }
  const [before, now] = [earlier.server, server].map(({ tokenEndpoint }) => URL.parse(tokenEndpoint)?.origin)
  if (before !== now && !authServerMetadataUrl) {
    const message = t`oauth.clientId was used at ${before}, but the token endpoint is now ${excerpt(server.tokenEndpoint)}`
    const logout = shellCommand(context.host, `logout ${context.name}`)
    throw signInFailed(context, message, t`if you trust the new address, run ${logout} and sign in again`)
  }
  return { id, fallbackAuthMethod: earlier.client.fallbackAuthMethod }
}

/** @see https://datatracker.ietf.org/doc/html/draft-ietf-oauth-client-id-metadata-document-00#section-3 */
function documentClient(id: string): OAuthClient {
  const { protocol, pathname, username, password } = new URL(id)
  if (protocol === 'https:' && pathname !== '/' && !username && !password && !id.includes('#')) return { id }
  const message = t`oauth.clientMetadataUrl must be an https URL with a path, and with no fragment, user name or password`
  throw new Fault('invalid-config', message, t`set it to an address such as https://example.com/client.json`)
}

/** The client that the settings name, if they name one that this provider takes. */
export function namedClient(
  context: OAuthContext,
  discovery: Discovery,
  earlier: Grant | undefined,
): OAuthClient | undefined {
  const { clientId, clientMetadataUrl } = context.target.oauth
  if (clientId) return configuredClient(context, clientId, discovery, earlier)
  const takesDocument = discovery.metadata.client_id_metadata_document_supported === true
  return clientMetadataUrl && takesDocument ? documentClient(clientMetadataUrl) : undefined
}

/** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/authorization#client-registration-approaches */
export async function chooseClient(
  { context, discovery, earlier, registered, signal }: ClientChoice,
  request: RegistrationRequest,
): Promise<OAuthClient> {
  const named = namedClient(context, discovery, earlier)
  if (named) return named
  const { server } = discovery
  const client = reusableClient(registered, discovery, request.scope)
  if (!client || client.registration?.redirectUri !== request.redirectUri)
    return register(context, discovery, request, signal)
  // Only with a new client can the earlier sign-in be revoked at no risk to this one.
  const isInUse = stillValid(earlier).some(grant => grant.client.id === client.id)
  if (!isInUse || !server.revocationEndpoint || !keepsClientsApart(context, server)) return client
  return register(context, discovery, request, signal).catch(() => client)
}
