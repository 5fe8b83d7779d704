// oidc-provider with the two grants that it lacks, as stand-ins: a JWT as the grant, and the exchange for an ID-JAG.
// Discovery, sign-in, client authentication, DPoP, refresh and revocation are its own.
import { randomBytes } from 'node:crypto'
import { errors } from 'oidc-provider'
import { applyDpopBinding } from 'oidc-provider/lib/helpers/grant_common.js'
import validateDpop from 'oidc-provider/lib/helpers/validate_dpop.js'
import { signJwt, verifyJwt } from './jwt.js'
import { nativeClient, startOidc } from './oidc.js'
import { setVariable } from './util.js'

const JWT_BEARER = 'urn:ietf:params:oauth:grant-type:jwt-bearer'
const EXCHANGE = 'urn:ietf:params:oauth:grant-type:token-exchange'
const TOKEN_TYPE = 'urn:ietf:params:oauth:token-type:'

/** An MCP server whose provider takes a JWT for its own audience. `assertions` holds those that it was given. */
export async function startAssertionServer(t, { clientId = 'app', secret, ...options } = {}) {
  const proof = secret ? { client_secret: secret } : { token_endpoint_auth_method: 'none' }
  const client = { client_id: clientId, grant_types: [JWT_BEARER], response_types: [], redirect_uris: [], ...proof }
  const oidc = Object.assign(await startOidc(t, { clients: [client], ...options }), { assertions: [] })
  const { provider, mcp } = oidc
  async function redeem(ctx) {
    const { assertion, resource, scope } = ctx.oidc.params
    const dpop = await validateDpop(provider, ctx)
    oidc.assertions.push(assertion)
    const { claims } = verifyJwt(assertion) ?? {}
    const fits = claims?.aud === provider.issuer && (claims.resource ?? resource) === mcp.url && resource === mcp.url
    if (!fits || claims.cnf?.jkt !== (claims.cnf && dpop?.thumbprint))
      throw new errors.CustomOIDCProviderError('invalid_grant', `not trusted: ${assertion}`)
    const token = new provider.ClientCredentials({ client: ctx.oidc.client, scope })
    token.resourceServer = new provider.ResourceServer(mcp.url, { scope: scope ?? '', accessTokenTTL: oidc.ttl })
    await applyDpopBinding(provider, ctx, dpop, token)
    oidc.subject = claims.sub
    ctx.body = { access_token: await token.save(), token_type: token.tokenType, expires_in: oidc.ttl, scope }
  }
  provider.registerGrantType(JWT_BEARER, redeem, ['assertion', 'resource', 'scope'])
  return oidc
}

/** The token that a platform would give to a job. */
export const workloadToken = (oidc, claims) =>
  signJwt({ iss: 'https://ci.example.test', sub: 'job', aud: oidc.provider.issuer, ...claims })

/**
 * A company's identity provider. `policy(params, user)` may give an error code, or `{ scope }` to grant less.
 * `clientId` is our client's id at the server's authorization server.
 * `rowFor(server)` gives the settings of a server that names it.
 */
export async function startCompany(t, { client, idTokenTtl = 3600, ...options } = {}) {
  const secret = randomBytes(12).toString('hex')
  const own = nativeClient('dsh', { client_secret: secret, ...client })
  own.grant_types.push(EXCHANGE)
  const company = await startOidc(t, { clients: [own], configuration: { ttl: { IdToken: idTokenTtl } }, ...options })
  const { provider } = company
  async function userOf({ subject_token: token, subject_token_type: type }) {
    if (company.expired.has(token)) return undefined
    if (type === `${TOKEN_TYPE}id_token`) return verifyJwt(token)?.claims.sub
    const found = type === `${TOKEN_TYPE}refresh_token` && (await provider.RefreshToken.find(token))
    return found?.isValid ? found.accountId : undefined
  }
  async function exchange(ctx) {
    const { params } = ctx.oidc
    const dpop = await validateDpop(provider, ctx)
    company.exchanges.push({ ...params })
    const sub = await userOf(params)
    if (!sub || params.requested_token_type !== `${TOKEN_TYPE}id-jag`) throw new errors.InvalidGrant()
    const verdict = company.policy?.(params, sub)
    if (typeof verdict === 'string') throw new errors.CustomOIDCProviderError(verdict, 'says the policy')
    const { audience: aud, resource, scope } = { ...params, ...verdict }
    const claims = {
      iss: provider.issuer,
      sub,
      aud,
      resource,
      scope,
      client_id: company.clientId ?? 'app',
      cnf: dpop && { jkt: dpop.thumbprint },
    }
    const access_token = signJwt(claims, { typ: 'oauth-id-jag+jwt' })
    ctx.body = {
      access_token,
      issued_token_type: company.issuedType ?? `${TOKEN_TYPE}id-jag`,
      token_type: 'N_A',
      scope,
    }
  }
  const names = ['subject_token', 'subject_token_type', 'requested_token_type', 'audience', 'resource', 'scope']
  provider.registerGrantType(EXCHANGE, exchange, names)
  const identityProvider = { issuer: provider.issuer, clientId: 'dsh', clientSecretEnv: setVariable(secret) }
  return Object.assign(company, {
    secret,
    identityProvider,
    exchanges: [],
    rowFor: (server, oauth) => ({ url: server.mcp.url, oauth: { grant: 'enterprise', identityProvider, ...oauth } }),
  })
}
