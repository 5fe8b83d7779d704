// From an MCP URL to its authorization server (RFC 9728, RFC 8414, OpenID Connect Discovery).
import { buildDiscoveryUrls, checkResourceAllowed } from '@modelcontextprotocol/client'
import { excerpt } from '../../fault/redact.ts'
import { objectionTo } from '../../net/address.ts'
import { type JsonObject, stringOr, stringsIn } from '../../platform/json.ts'
import type { Challenge } from '../challenge.ts'
import type { AuthServer } from '../store/grant.ts'
import { ask, type Context, isOutage, sameIssuer, signInFailed, unavailable, vetted } from './provider.ts'

export interface Discovery {
  readonly server: AuthServer
  /** The authorization server's metadata as it came. */
  readonly metadata: JsonObject
  /** The value of the `resource` parameter (RFC 8707). */
  readonly resource: string | undefined
  readonly resourceScopes: readonly string[]
  /** Nothing was published, so the server may well not use OAuth at all. */
  readonly guessed: boolean
}

interface Found {
  readonly url: string
  readonly fields: JsonObject
}

/** The first candidate that holds `key`. An outage is not absence: falling back then would pick the wrong issuer. */
async function firstWith(
  context: Context,
  key: string,
  urls: string[],
  signal: AbortSignal,
): Promise<Found | undefined> {
  for (const url of new Set(urls)) {
    const step = `reading ${url}`
    const reply = await ask(context, step, url, signal)
    if (isOutage(reply)) throw unavailable(step, reply.summary, reply.retryAfterMs)
    if (reply.ok && reply.fields?.[key] !== undefined) return { url, fields: reply.fields }
  }
  return undefined
}

/** The authorization servers that the resource lists at `url` now, if that can be read. */
export async function listedServers(context: Context, url: string, signal: AbortSignal): Promise<string[]> {
  return stringsIn((await firstWith(context, 'authorization_servers', [url], signal))?.fields.authorization_servers)
}

function chooseResource(context: Context, named: string | undefined): string | undefined {
  const { url, oauth } = context.target
  if (oauth.resource !== undefined) return oauth.resource || undefined
  const own = url.split('?')[0]!
  if (named === undefined) return own.replace(/^(\w+:\/\/[^/]+)\/$/, '$1')
  const configuredResource = URL.parse(named.replace(/\/$/, ''))
  // Sent as the server spelled it: providers compare the string.
  if (configuredResource && checkResourceAllowed({ requestedResource: own, configuredResource })) return named
  const message = `the server says that it is the resource ${excerpt(named)}, which is not ${own}`
  throw signInFailed(context, message, 'if you trust it, set oauth.resource to that value')
}

/** What revision 2025-03-26 prescribes for a server that publishes no metadata at all. */
function defaultMetadata(origin: string): JsonObject {
  return {
    issuer: origin,
    authorization_endpoint: `${origin}/authorize`,
    token_endpoint: `${origin}/token`,
    registration_endpoint: `${origin}/register`,
    code_challenge_methods_supported: ['S256'],
  }
}

export async function discover(
  context: Context,
  challenge: Challenge | undefined,
  signal: AbortSignal,
): Promise<Discovery> {
  const { url, oauth } = context.target
  const { origin, pathname } = new URL(url)
  const wellKnown = `${origin}/.well-known/oauth-protected-resource`
  const named = challenge?.resourceMetadata
  // Behind a proxy that ends TLS, a server may name an http address and still serve the well-known one.
  const usable = named === undefined || objectionTo(named, url) ? [] : [named]
  const candidates = [...usable, wellKnown + pathname.replace(/\/$/, ''), wellKnown]
  const described = await firstWith(context, 'authorization_servers', candidates, signal)
  if (!described && named !== undefined && !oauth.issuer && !oauth.authServerMetadataUrl) vetted(context, named)
  const resource = chooseResource(context, stringOr(described?.fields.resource, undefined))

  const listed = stringsIn(described?.fields.authorization_servers)
  const listedAs = listed.find(server => sameIssuer(server, oauth.issuer ?? '')) ?? listed[0] ?? oauth.issuer ?? origin
  if (!URL.parse(listedAs)?.host) {
    const message = `the server names "${excerpt(listedAs)}" as its authorization server, which is not a URL`
    throw signInFailed(context, message, "tell the server's operator")
  }
  const places = oauth.authServerMetadataUrl
    ? [oauth.authServerMetadataUrl]
    : buildDiscoveryUrls(listedAs).map(place => place.url.href)
  const guessable = !described && !oauth.issuer && !oauth.authServerMetadataUrl
  const published = await firstWith(context, 'token_endpoint', places, signal)
  const metadata = published?.fields ?? (guessable ? defaultMetadata(origin) : undefined)
  if (!metadata) {
    throw signInFailed(context, `no metadata was found for ${excerpt(listedAs)}`, 'set oauth.authServerMetadataUrl')
  }

  const issuer = stringOr(metadata.issuer, '')
  // Metadata at an address that the user chose needs no further proof.
  const expected = oauth.issuer ?? (oauth.authServerMetadataUrl ? issuer : listedAs)
  if (!sameIssuer(issuer, expected)) {
    const message = `the authorization server calls itself "${excerpt(issuer)}", but "${excerpt(expected)}" was expected`
    throw signInFailed(context, message, 'if you trust it, set oauth.issuer to the first of these')
  }
  return {
    server: {
      issuer,
      listedAs,
      resourceMetadataUrl: listed.length > 0 ? described?.url : undefined,
      tokenEndpoint: stringOr(metadata.token_endpoint, ''),
      revocationEndpoint: stringOr(metadata.revocation_endpoint, undefined),
      authMethods: stringsIn(metadata.token_endpoint_auth_methods_supported),
    },
    metadata,
    guessed: !published,
    resource,
    resourceScopes: stringsIn(described?.fields.scopes_supported),
  }
}
