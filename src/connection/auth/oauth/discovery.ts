// From an MCP URL to its authorization server.
// @see https://modelcontextprotocol.io/specification/2025-11-25/basic/authorization#authorization-server-discovery
import { buildDiscoveryUrls, checkResourceAllowed } from '@modelcontextprotocol/client'
import { Fault } from '../../../fault/fault.ts'
import { excerpt } from '../../../fault/redact.ts'
import { t } from '../../../language/text.ts'
import { resolveNamed, unsafeUrlReason } from '../../net/address.ts'
import { type JsonObject, mapValues, stringOr, stringsIn } from '../../../platform/json/json.ts'
import type { Challenge } from '../challenge.ts'
import type { AuthServer } from '../store/grant.ts'
import type { DpopDemand } from './dpop.ts'
import {
  advertisesPkce,
  authServerRequest,
  type OAuthContext,
  isOutage,
  sameIssuer,
  signInFailed,
  unavailable,
  assertSafeUrl,
} from './provider.ts'

/** The list comes from the MCP server, and each entry can cost three requests. */
const MAX_AUTHORIZATION_SERVERS = 5
const IDENTITY_PROVIDER_FIX = t`correct the issuer in oauth.identityProvider`

export interface Discovery {
  readonly server: AuthServer
  /** The authorization server's metadata, as it was received. */
  readonly metadata: JsonObject
  /** The value of the `resource` parameter. */
  readonly resource: string | undefined
  readonly resourceScopes: readonly string[]
  /** No metadata was published, so the server may not use OAuth at all. */
  readonly guessed: boolean
  /** The server has answered a request with a 401. */
  readonly challenged: boolean
  readonly dpop: DpopDemand
}

export interface DiscoveryHints {
  /** The authorization server of the saved sign-in. It is preferred as long as the resource lists it. */
  readonly previous?: AuthServer
  readonly device?: boolean
}

interface SearchResult {
  readonly found?: { readonly url: string; readonly fields: JsonObject }
  /** The first address that could not be read. Without `found`, it is unknown whether the document exists. */
  readonly failure?: Fault
}

type ChosenServer = Pick<Discovery, 'metadata' | 'guessed'> & { readonly listedAs: string }

/** Behind a proxy that ends TLS, a server writes `http:` for its own host. `base` is where its document was read. */
function withTls(named: string, base: string): string {
  const lostTls = /^http:\/\//i.test(named) && resolveNamed(named, new URL(base))?.protocol === 'https:'
  return lostTls ? named.replace(/^http:\/\/[^/?#]*/i, new URL(base).origin) : named
}

/** Most addresses are guesses, and gateways answer an unknown path in many ways. So no failure ends the search. */
async function search(
  context: OAuthContext,
  urls: readonly string[],
  accepts: (fields: JsonObject) => boolean,
  signal: AbortSignal,
): Promise<SearchResult> {
  let failure: Fault | undefined
  for (const url of new Set(urls)) {
    const step = t`reading ${context.target.secrets.maskFault(url)}`
    try {
      const reply = await authServerRequest(context, step, url, signal)
      if (reply.ok && reply.fields && accepts(reply.fields)) return { found: { url, fields: reply.fields } }
      if (isOutage(reply)) failure ??= unavailable(step, reply.summary, reply.retryAfterMs)
    } catch (error) {
      if (signal.aborted || !(error instanceof Fault)) throw error
      failure ??= error
    }
  }
  return { failure }
}

const isResourceMetadata = (fields: JsonObject): boolean => fields.authorization_servers !== undefined

/** The resource metadata at `url`, as it is now. Undefined if it cannot be read. */
export async function readResourceMetadata(
  context: OAuthContext,
  url: string,
  signal: AbortSignal,
): Promise<JsonObject | undefined> {
  return (await search(context, [url], isResourceMetadata, signal)).found?.fields
}

/** @see https://www.rfc-editor.org/rfc/rfc9728#section-2 */
export function dpopDemand(challenge: Challenge | undefined, resourceMetadata: JsonObject): DpopDemand {
  const { algs = [], isAlone } = challenge?.dpop ?? {}
  const isRequired = isAlone || resourceMetadata.dpop_bound_access_tokens_required === true
  return {
    level: isRequired ? 'required' : challenge?.dpop ? 'offered' : 'none',
    algs: algs.length > 0 ? algs : stringsIn(resourceMetadata.dpop_signing_alg_values_supported),
  }
}

/** @see https://www.rfc-editor.org/rfc/rfc9728#section-3 */
async function findResourceMetadata(
  context: OAuthContext,
  named: string | undefined,
  signal: AbortSignal,
): Promise<SearchResult> {
  const { url, oauth } = context.target
  const { origin, pathname } = new URL(url)
  const wellKnown = `${origin}/.well-known/oauth-protected-resource`
  // Behind a proxy, a server may name an address that only the proxy can reach, and still serve the well-known one.
  const usable = named === undefined || unsafeUrlReason(named, url) ? [] : [named]
  const urls = [...usable, wellKnown + pathname.replace(/\/$/, ''), wellKnown]
  const result = await search(context, urls, isResourceMetadata, signal)
  if (result.found || named === undefined) return result
  // The challenge says that the document exists. To go on without it could pick the wrong issuer.
  if (result.failure) throw result.failure
  if (!oauth.issuer && !oauth.authServerMetadataUrl) assertSafeUrl(context, named)
  return result
}

/** @see https://www.rfc-editor.org/rfc/rfc8707#section-2 */
function chooseResource(context: OAuthContext, named: string | undefined): string | undefined {
  const { url, oauth } = context.target
  if (oauth.resource !== undefined) return oauth.resource || undefined
  const own = url.split('?')[0]!
  if (named === undefined) return own.replace(/^(\w+:\/\/[^/]+)\/$/, '$1')
  const configuredResource = URL.parse(withTls(named, url).replace(/\/$/, ''))
  // Sent as the server spelled it, because providers compare the string.
  if (configuredResource && checkResourceAllowed({ requestedResource: own, configuredResource })) return named
  const message = t`the server says that it is the resource ${excerpt(context.target.secrets.maskFault(named))}, which is not ${own}`
  throw signInFailed(context, message, t`if you trust it, set oauth.resource to that value`)
}

/**
 * The metadata at the issuer's own well-known addresses, or at the address that the user set. Undefined if there is none.
 * Any document can claim any issuer, so one from another address proves nothing.
 * @see https://www.rfc-editor.org/rfc/rfc8414#section-3.3
 */
async function findServerMetadata(
  context: OAuthContext,
  named: string,
  signal: AbortSignal,
): Promise<JsonObject | undefined> {
  const issuer = withTls(named, context.target.url)
  const { authServerMetadataUrl, issuer: configuredIssuer } = context.target.oauth
  if (!authServerMetadataUrl && !URL.parse(issuer)?.host) {
    const message = t`the server names "${excerpt(issuer)}" as its authorization server, which is not a URL`
    throw signInFailed(context, message, t`tell the server's operator`)
  }
  const urls = authServerMetadataUrl ? [authServerMetadataUrl] : buildDiscoveryUrls(issuer).map(({ url }) => url.href)
  const anyIssuer = authServerMetadataUrl !== undefined && configuredIssuer === undefined
  let otherIssuer: string | undefined
  const accepts = (fields: JsonObject): boolean => {
    if (fields.token_endpoint === undefined) return false
    const claimed = stringOr(fields.issuer, '')
    if (anyIssuer || sameIssuer(withTls(claimed, urls[0]!), withTls(issuer, urls[0]!))) return true
    otherIssuer ??= claimed
    return false
  }
  const { found, failure } = await search(context, urls, accepts, signal)
  // The issuer stays as it was written, since the answer to a sign-in is compared with it.
  if (found) {
    return mapValues(found.fields, (value, key) =>
      key.endsWith('_endpoint') && typeof value === 'string' ? withTls(value, found.url) : value,
    )
  }
  if (otherIssuer !== undefined) {
    const message = t`the authorization server calls itself "${excerpt(otherIssuer)}", but "${excerpt(issuer)}" was expected`
    if (context.isIdentityProvider) throw signInFailed(context, message, IDENTITY_PROVIDER_FIX)
    const fix = authServerMetadataUrl
      ? t`correct oauth.issuer or oauth.authServerMetadataUrl`
      : t`if you trust it, set oauth.issuer to the first of these, or oauth.authServerMetadataUrl to the metadata address in the provider's documentation`
    throw signInFailed(context, message, fix)
  }
  if (failure) throw failure
  return undefined
}

function noMetadata(context: OAuthContext, issuer: string): Fault {
  const fix = context.isIdentityProvider ? IDENTITY_PROVIDER_FIX : t`set oauth.authServerMetadataUrl`
  return signInFailed(context, t`no metadata was found for ${excerpt(issuer)}`, fix)
}

/** Whether a sign-in could start there with no client that the user registered. */
function admitsNewClient({ target }: OAuthContext, metadata: JsonObject, device: boolean | undefined): boolean {
  const takesDocument = target.oauth.clientMetadataUrl && metadata.client_id_metadata_document_supported === true
  const offersGrant = device
    ? metadata.device_authorization_endpoint
    : target.oauth.assumePkce || advertisesPkce(metadata)
  return Boolean(offersGrant && (takesDocument || metadata.registration_endpoint))
}

/**
 * The first of the listed servers that can be used.
 * @see https://www.rfc-editor.org/rfc/rfc9728#section-7.6
 */
async function chooseListedServer(
  context: OAuthContext,
  listed: readonly string[],
  { previous, device }: DiscoveryHints,
  signal: AbortSignal,
): Promise<ChosenServer> {
  const known = previous && listed.find(issuer => sameIssuer(issuer, previous.issuer))
  const issuers = [...new Set([known ?? [], listed].flat())].slice(0, MAX_AUTHORIZATION_SERVERS)
  const faults: Fault[] = []
  let closedToNewClients: ChosenServer | undefined
  for (const listedAs of issuers) {
    // A configured client, like a saved sign-in, belongs to one server. An outage must not move it to another.
    const bound = context.target.oauth.clientId !== undefined || listedAs === known
    try {
      const metadata = await findServerMetadata(context, listedAs, signal)
      if (!metadata) throw noMetadata(context, listedAs)
      const chosen = { listedAs, metadata, guessed: false }
      if (bound || admitsNewClient(context, metadata, device)) return chosen
      closedToNewClients ??= chosen
    } catch (error) {
      if (signal.aborted || !(error instanceof Fault) || (bound && error.remedy === 'time')) throw error
      faults.push(error)
    }
  }
  const outage = faults.find(({ remedy }) => remedy === 'time')
  if (closedToNewClients && !outage) return closedToNewClients
  throw outage ?? faults[0]!
}

/** @see https://modelcontextprotocol.io/specification/2025-03-26/basic/authorization#fallbacks-for-servers-without-metadata-discovery */
function defaultMetadata(origin: string): JsonObject {
  return {
    issuer: origin,
    authorization_endpoint: `${origin}/authorize`,
    token_endpoint: `${origin}/token`,
    registration_endpoint: `${origin}/register`,
    code_challenge_methods_supported: ['S256'],
  }
}

async function chooseServer(
  context: OAuthContext,
  { found, failure }: SearchResult,
  hints: DiscoveryHints,
  signal: AbortSignal,
): Promise<ChosenServer> {
  const { url, oauth } = context.target
  const { origin } = new URL(url)
  const listed = stringsIn(found?.fields.authorization_servers)
  const configured = oauth.issuer ?? oauth.authServerMetadataUrl
  if (!configured && listed.length > 0) return chooseListedServer(context, listed, hints, signal)

  // The user's settings decide. Without them, the MCP server is its own authorization server, as in revision 2025-03-26.
  const issuer = oauth.issuer ?? origin
  const listedAs = listed.find(entry => sameIssuer(entry, issuer)) ?? listed[0] ?? issuer
  const metadata = await findServerMetadata(context, issuer, signal)
  if (metadata) return { listedAs, metadata, guessed: false }
  if (configured || found) throw noMetadata(context, oauth.issuer ?? listedAs)
  // The default endpoints are only for a server that is known to publish nothing.
  if (failure) throw failure
  return { listedAs, metadata: defaultMetadata(origin), guessed: true }
}

export async function discover(
  context: OAuthContext,
  challenge: Challenge | undefined,
  signal: AbortSignal,
  hints: DiscoveryHints = {},
): Promise<Discovery> {
  const named = challenge?.resourceMetadata
  const result = context.isIdentityProvider
    ? {}
    : await findResourceMetadata(context, named && withTls(named, context.target.url), signal)
  const described = result.found?.fields ?? {}
  const resource = chooseResource(context, stringOr(described.resource, undefined))
  const { listedAs, metadata, guessed } = await chooseServer(context, result, hints, signal)
  const dpopAlgs = stringsIn(metadata.dpop_signing_alg_values_supported)
  return {
    server: {
      issuer: stringOr(metadata.issuer, ''),
      listedAs,
      resourceMetadataUrl: stringsIn(described.authorization_servers).length > 0 ? result.found?.url : undefined,
      tokenEndpoint: stringOr(metadata.token_endpoint, ''),
      revocationEndpoint: stringOr(metadata.revocation_endpoint, undefined),
      authMethods: stringsIn(metadata.token_endpoint_auth_methods_supported),
      dpopAlgs: dpopAlgs.length > 0 ? dpopAlgs : undefined,
    },
    metadata,
    guessed,
    challenged: challenge !== undefined,
    dpop: dpopDemand(challenge, described),
    resource,
    resourceScopes: stringsIn(described.scopes_supported),
  }
}
