// Token revocation, at a logout.
// @see https://www.rfc-editor.org/rfc/rfc7009#section-2.1
import { ignore } from '../../../platform/time.ts'
import type { Grant } from '../store/grant.ts'
import type { OAuthContext } from './provider.ts'
import { postAsClient } from './token-endpoint.ts'

/** Whether the provider confirmed that the tokens are revoked. */
export async function revoke(context: OAuthContext, grant: Grant, signal: AbortSignal): Promise<boolean> {
  const { tokens, server } = grant
  if (!tokens || !server.revocationEndpoint) return !tokens
  const confirmed: boolean[] = []
  for (const [token_type_hint, token] of [
    ['refresh_token', tokens.refresh],
    ['access_token', tokens.access],
  ]) {
    if (!token) continue
    const answer = await postAsClient(
      context,
      'revoking',
      server.revocationEndpoint,
      grant,
      { token, token_type_hint },
      signal,
    ).catch(ignore)
    if (!answer) break
    confirmed.push(answer.reply.ok)
  }
  // Only the first token counts: it lives longest, and a provider need not be able to revoke access tokens.
  return confirmed[0] === true
}
