// Whether a 401 is about a key in the server's settings, and so not a request to sign in.
import { Fault } from '../../../fault/fault.ts'
import { t } from '../../../language/text.ts'
import { ignore } from '../../../platform/time.ts'
import type { AuthFailure } from '../authorizer.ts'
import type { OAuthContext } from './provider.ts'

/** What looks like a key in a URL may also be the id of a tenant. So it is blamed only if the server has no OAuth. */
async function hasOnlyKeyInUrl(
  context: OAuthContext,
  { challenge }: AuthFailure,
  signal: AbortSignal,
): Promise<boolean> {
  const { url, secrets } = context.target
  const { pathname, search } = new URL(url)
  const path = pathname + search
  if (secrets.maskFault(path) === path || challenge?.resourceMetadata) return false
  const { discover } = await import('./discovery.ts')
  return (await discover(context, challenge, signal).catch(ignore))?.guessed === true
}

/** For a server that has no sign-in. */
export async function refusedKeyFault(
  context: OAuthContext,
  failure: AuthFailure,
  signal: AbortSignal,
): Promise<Fault | undefined> {
  const { auth, keys } = context.target
  if (auth !== 'auto') return undefined
  const places = keys.length === 0 && (await hasOnlyKeyInUrl(context, failure, signal)) ? ['url'] : keys
  if (places.length === 0) return undefined
  const fix = t`put a valid key in ${places.join(', ')}; to sign in instead, set auth: oauth`
  return new Fault('token-rejected', t`the server refused the credentials (${failure.reply})`, fix)
}
