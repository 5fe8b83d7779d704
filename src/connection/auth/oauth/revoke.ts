// Token revocation: at a logout, and of a sign-in that a new one has replaced.
// @see https://www.rfc-editor.org/rfc/rfc7009#section-2.1
import { ignore } from '../../../platform/time.ts'
import type { AuthServer, Grant, Revocable } from '../store/grant.ts'
import type { Registered } from '../store/unused-client.ts'
import { type OAuthContext, sameIssuer } from './provider.ts'
import { postAsClient } from './token-endpoint.ts'
import { isExpired } from './token-times.ts'

/** Keeps the file small. Beyond it, the oldest are left to expire. */
const MAX_REPLACED = 20

/** The settings may name another client by now, whose secret must not go to the provider of this grant. */
function contextFor(context: OAuthContext, { server, client }: Revocable): OAuthContext {
  const { target } = context
  const { clientId, issuer = server.issuer } = target.oauth
  if (clientId === client.id && sameIssuer(issuer, server.issuer)) return context
  return {
    ...context,
    target: { ...target, oauth: { ...target.oauth, clientSecret: undefined, privateKey: undefined } },
  }
}

/** Whether the provider confirmed that the tokens are revoked. */
export async function revoke(context: OAuthContext, grant: Revocable, signal: AbortSignal): Promise<boolean> {
  const { tokens, server } = grant
  if (!server.revocationEndpoint) return false
  const confirmed: boolean[] = []
  for (const [token_type_hint, token] of [
    ['refresh_token', tokens.refresh],
    ['access_token', tokens.access],
  ]) {
    if (!token) continue
    const answer = await postAsClient(
      contextFor(context, grant),
      'revoking',
      server.revocationEndpoint,
      { ...grant, dpopKey: tokens.dpopKey },
      { token, token_type_hint },
      signal,
    ).catch(ignore)
    if (!answer) break
    confirmed.push(answer.reply.ok)
  }
  // Only the first token counts: it lives longest, and a provider need not be able to revoke access tokens.
  return confirmed[0] === true
}

/** A grant and those that it replaced, oldest first, as far as they still have tokens. */
function withReplaced({ replaced = [], server, client, tokens }: Grant): Revocable[] {
  return tokens ? [...replaced, { server, client, tokens }] : replaced
}

/** Whether the provider confirmed it for the grant, and for all that it replaced. */
export async function revokeAll(context: OAuthContext, grant: Grant, signal: AbortSignal): Promise<boolean> {
  const confirmed = await Promise.all(withReplaced(grant).map(each => revoke(context, each, signal)))
  return confirmed.every(Boolean)
}

/** The sign-ins that would stay valid at their provider if a new one only took the place of `earlier`. */
export function stillValid(earlier: Grant | undefined): Revocable[] {
  if (!earlier) return []
  return withReplaced(earlier)
    .filter(({ tokens }) => tokens.refresh ?? !isExpired(tokens, Date.now()))
    .slice(-MAX_REPLACED)
}

/**
 * An authorization server on the MCP server's own origin is often a proxy, such as FastMCP's. All its clients are then
 * one client to the provider behind it.
 */
export function keepsClientsApart({ target }: OAuthContext, server: AuthServer): boolean {
  return URL.parse(server.tokenEndpoint)?.origin !== new URL(target.url).origin
}

/** Many providers keep one grant for each user and client, and end all of its tokens when one is revoked. */
export function mayShareGrant(context: OAuthContext, a: Registered, b: Registered): boolean {
  if (!sameIssuer(a.server.issuer, b.server.issuer)) return false
  return a.client.id === b.client.id || !keepsClientsApart(context, a.server)
}
