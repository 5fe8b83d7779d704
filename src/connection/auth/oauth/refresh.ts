// The refresh token grant. The caller holds the credential's lock.
// @see https://www.rfc-editor.org/rfc/rfc6749#section-6
import { Fault } from '../../../fault/fault.ts'
import { excerpt } from '../../../fault/redact.ts'
import { t } from '../../../language/text.ts'
import { loginFix, signInFix } from '../../../platform/fix-commands.ts'
import { type JsonObject, stringsIn } from '../../../platform/json/json.ts'
import { ignore, NEVER_ABORTED, withDeadline } from '../../../platform/time.ts'
import type { Challenge } from '../challenge.ts'
import type { Grant } from '../store/grant.ts'
import { dpopDemand, readResourceMetadata } from './discovery.ts'
import { chooseDpopKey } from './dpop.ts'
import { type OAuthContext, sameIssuer } from './provider.ts'
import { refreshScopes } from './scope.ts'
import { type OAuthErrorResponse, fixFor, type IssuedTokens, proofRejected, requestTokens } from './token-endpoint.ts'

const METADATA_WAIT_MS = 2000
/** The provider may rotate the refresh token whether or not we wait. So no caller can abort the request, and its limit is long. */
const MAX_REFRESH_MS = 900_000

/** The error codes that end a grant: that of RFC 6749, and those that Atlassian, GitHub and Slack use for it. */
const GRANT_ENDED =
  /^(invalid_grant|access_denied|unauthorized_client|bad_refresh_token|invalid_refresh_token|token_(revoked|expired))$/

/** Empty if it cannot be read quickly. The refresh then goes on. */
async function currentMetadata(context: OAuthContext, { server }: Grant, signal: AbortSignal): Promise<JsonObject> {
  const url = server.resourceMetadataUrl
  if (!url) return {}
  const read = withDeadline(METADATA_WAIT_MS, Error, signal, bounded => readResourceMetadata(context, url, bounded))
  return (await read.catch(ignore)) ?? {}
}

/** Throws if the resource has moved to another authorization server. */
function checkIssuer(context: OAuthContext, { server }: Grant, resourceMetadata: JsonObject): void {
  const listed = stringsIn(resourceMetadata.authorization_servers)
  if (!listed[0] || listed.some(other => sameIssuer(other, server.listedAs) || sameIssuer(other, server.issuer))) return
  const message = t`the server has moved from the authorization server ${server.issuer} to ${excerpt(listed[0])}`
  throw new Fault('sign-in-required', message, signInFix(context.host, context.name))
}

/** The grant with new tokens, or without any if the provider has ended it. */
export async function refresh(
  context: OAuthContext,
  grant: Grant,
  challenge: Challenge | undefined,
  signal: AbortSignal,
): Promise<Grant> {
  const resourceMetadata = await currentMetadata(context, grant, signal)
  checkIssuer(context, grant, resourceMetadata)
  // A sign-in with bearer tokens stays as it is, until the server no longer takes them.
  const demand = dpopDemand(challenge, resourceMetadata)
  const dpopKey =
    grant.tokens!.dpopKey ??
    (demand.level === 'required' ? await chooseDpopKey(context, grant.server, demand) : undefined)
  signal.throwIfAborted()
  const { refresh: refresh_token, scope } = grant.tokens!
  const timeoutMs = Math.max(MAX_REFRESH_MS, context.target.oauth.requestTimeoutMs)
  let result!: IssuedTokens | OAuthErrorResponse
  for (const choice of refreshScopes(grant)) {
    const params = { grant_type: 'refresh_token', refresh_token, scope: choice }
    result = await requestTokens({ ...context, timeoutMs }, { ...grant, dpopKey }, params, NEVER_ABORTED)
    if (!('error' in result) || !/^invalid_(scope|request)$/.test(result.error)) break
  }
  if (!('error' in result)) {
    const { client, tokens } = result
    return {
      ...grant,
      client,
      tokens: { ...tokens, refresh: tokens.refresh ?? refresh_token, scope: tokens.scope ?? scope },
    }
  }
  const refusedProof = proofRejected(context, result)
  if (refusedProof) throw refusedProof
  const { registration } = grant.client
  const { clientSecret, privateKey } = context.target.oauth
  const login = signInFix(context.host, context.name)
  const message = t`the authorization server would not renew the token (${result.summary})`
  // A mistyped client secret must not end the sign-in, and some providers report one under a code that is final elsewhere.
  // The secret for an identity provider may also be missing, from one of the servers that share its sign-in.
  if (
    (clientSecret ?? privateKey ?? context.isIdentityProvider) &&
    /^(unauthorized_client|access_denied)$/.test(result.error)
  ) {
    const keys = context.isIdentityProvider
      ? 'oauth.identityProvider'
      : t`oauth.clientSecretEnv or oauth.privateKeyFile`
    throw new Fault('token-rejected', message, t`check ${keys}; if that is right, ${login}`, { remedy: 'sign-in' })
  }
  const clientIsUnknown = registration && result.error === 'invalid_client'
  if (clientIsUnknown || GRANT_ENDED.test(result.error)) {
    const client = clientIsUnknown
      ? { ...grant.client, registration: { ...registration, doubted: true } }
      : grant.client
    return { ...grant, client, tokens: undefined, endedBy: String(result.summary) }
  }
  if (result.error === 'invalid_client') throw new Fault('token-rejected', message, fixFor(context, result)!)
  throw new Fault('auth-server-unavailable', message, t`if it lasts, ${loginFix(context.host, context.name)}`)
}
