// Workload identity: a job gives the JWT that its platform issued to it, and gets a token for that.
// @see https://github.com/modelcontextprotocol/ext-auth/blob/main/specification/experimental/workload-identity-federation.mdx
import { readFile, stat } from 'node:fs/promises'
import { codeOf, Fault, outOfResources } from '../../../fault/fault.ts'
import { excerpt } from '../../../fault/redact.ts'
import { t } from '../../../language/text.ts'
import { stringOr, stringsIn } from '../../../platform/json/json.ts'
import { requiredVariable } from '../../../settings/templates.ts'
import type { AuthServer, Grant } from '../store/grant.ts'
import { type DirectRequest, grantRefused, JWT_BEARER, planGrant, requestGrant } from './direct-grant.ts'
import { claimsOf } from './jwt.ts'
import type { OAuthContext } from './provider.ts'

const MAX_ASSERTION_BYTES = 65_536

export interface Assertion {
  readonly token: string
  /** The file or the variable that held it. */
  readonly source: string
  readonly subject: string | undefined
  readonly audiences: readonly string[]
  readonly hasExpired: boolean
}

function notAToken(source: string): Fault {
  const fix = t`it must hold the JWT alone, with no JSON around it; check oauth.assertionFile or oauth.assertionEnv`
  return new Fault('invalid-config', t`${source} does not hold a token`, fix)
}

async function readTokenFile(path: string): Promise<string> {
  const fix = t`have the job write its token there, or correct oauth.assertionFile; a relative path starts at the dsh home`
  const unreadable = (error: unknown): never => {
    const what = t`${path}, named in oauth.assertionFile, cannot be read`
    throw outOfResources(what, error) ?? new Fault('missing-secret', t`${what} (${codeOf(error)})`, fix)
  }
  const stats = await stat(path).catch(unreadable)
  if (!stats.isFile() || stats.size > MAX_ASSERTION_BYTES) throw notAToken(path)
  const bytes = await readFile(path).catch(unreadable)
  // Windows PowerShell writes UTF-16.
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes).trim()
  if (text === '') throw new Fault('missing-secret', t`${path}, named in oauth.assertionFile, is empty`, fix)
  return text
}

/** It is read at each use, since a platform replaces it before it expires. */
export async function readAssertion({ target, host }: OAuthContext): Promise<Assertion> {
  const { assertionFile, assertionEnv } = target.oauth
  const source = assertionFile ?? assertionEnv!
  const token = assertionFile
    ? await readTokenFile(assertionFile)
    : await requiredVariable(source, { key: 'oauth.assertionEnv', requiresTrustedSource: false }, host)
  if (!/^[\w.~+/=-]+$/.test(token)) throw notAToken(source)
  target.secrets.register('assertion', token)
  const { sub, aud = [], exp } = claimsOf(token)
  const hasExpired = typeof exp === 'number' && exp * 1000 <= Date.now()
  return { token, source, subject: stringOr(sub, undefined), audiences: stringsIn([aud].flat()), hasExpired }
}

/**
 * Unless the user has named the authorization server, the MCP server does. It could then have a token sent to it that
 * opens another service, such as the API of the cluster. So a token that names only other web addresses is not sent.
 */
export function assertAudience({ target }: OAuthContext, server: AuthServer, { source, audiences }: Assertion): void {
  if (target.oauth.issuer ?? target.oauth.authServerMetadataUrl) return
  const own = [server.issuer, server.tokenEndpoint, target.url].map(url => URL.parse(url)?.origin)
  const isElsewhere = (audience: string): boolean =>
    /^https?:/i.test(audience) && !own.includes(URL.parse(audience)?.origin)
  if (audiences.length === 0 || !audiences.every(isElsewhere)) return
  const issuer = excerpt(server.issuer)
  const message = t`the token in ${source} was not sent: its audience is ${excerpt(audiences.join(', '))}, but the server names the authorization server ${issuer}`
  const fix = t`have the platform issue it for the audience ${issuer}; or, if you trust that server with it, set oauth.issuer to that address`
  throw new Fault('token-rejected', message, fix)
}

export async function workloadGrant(request: DirectRequest, assertion: Assertion): Promise<Grant> {
  const { context } = request
  const plan = await planGrant(request)
  assertAudience(context, plan.discovery.server, assertion)
  const { token, source, hasExpired } = assertion
  const params = { ...context.target.oauth.authorizationParams, grant_type: JWT_BEARER, assertion: token }
  // A refused assertion is not presented again at once, not even with fewer scopes.
  const result = await requestGrant(request, { ...plan, scopes: plan.scopes.slice(0, 1) }, params)
  if (!('error' in result)) return result
  const fix = hasExpired
    ? t`that token has expired: have the job put a new one in ${source}`
    : t`check that the authorization server trusts that token's issuer, subject and audience, and whether it takes a token only once`
  throw grantRefused(context, t`the token in ${source}`, result, fix)
}
