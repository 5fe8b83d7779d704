// A real authorization server (oidc-provider, with rotation and reuse detection) guarding a server of the official SDK.
import { randomBytes } from 'node:crypto'
import Provider, { errors } from 'oidc-provider'
import { proofError } from './dpop.js'
import { RSA_KEY } from './jwt.js'
import { startSdkServer } from './sdk-server.js'
import { sendJson, serve } from './util.js'

const DEVICE = 'urn:ietf:params:oauth:grant-type:device_code'
const signing = RSA_KEY.export({ format: 'jwk' })
for (const level of ['warn', 'info']) {
  const log = console[level]
  console[level] = (first, ...rest) => String(first).includes('oidc-provider') || log(first, ...rest)
}

export const nativeClient = (client_id, extra) => ({
  client_id,
  application_type: 'native',
  redirect_uris: ['http://127.0.0.1/callback'],
  grant_types: ['authorization_code', 'refresh_token', 'client_credentials', DEVICE].filter(
    grant => grant !== 'client_credentials' || extra.token_endpoint_auth_method !== 'none',
  ),
  ...extra,
})

/** The default store is one small cache for the whole process, which would evict live grants. */
function storage() {
  const all = new Map()
  return model => {
    const items = all.get(model) ?? all.set(model, new Map()).get(model)
    const where = (key, value) => [...items.values()].find(item => item[key] === value)
    return {
      upsert: async (id, item) => void items.set(id, item),
      find: async id => items.get(id),
      findByUid: async uid => where('uid', uid),
      findByUserCode: async code => where('userCode', code),
      consume: async id => void (items.get(id).consumed = Math.floor(Date.now() / 1000)),
      destroy: async id => void items.delete(id),
      revokeByGrantId: async grantId => items.forEach((item, id) => item.grantId === grantId && items.delete(id)),
    }
  }
}

function challengeOf({ dpop, algs, mcp }, error) {
  const params = `resource_metadata="${mcp.http.origin}/.well-known/oauth-protected-resource/mcp"`
  const ofDpop = [`DPoP ${params}`, error && `error="${error}"`, algs && `algs="${algs}"`].filter(Boolean).join(', ')
  return [dpop !== 'required' && `Bearer ${params}`, (dpop || error) && ofDpop].filter(Boolean).join(', ')
}

/**
 * These stay on the returned object, and may be changed at any time.
 * intercept(req, res)   sees each request to the authorization server first, and `interceptMcp` each to the MCP server
 * resource   fields over the resource metadata      needsScope(req)   a scope that the token must have
 * dpop    `required` or `offered`, by the MCP server's challenge      algs      those that the challenge names
 * nonce   the one that the MCP server wants. If it is given at the start, the authorization server wants its own too
 */
export async function startOidc(
  t,
  { ttl = 3600, clients = [], strictOffline, features, fetch, dpop, algs, nonce, configuration, ...serverOptions } = {},
) {
  const oidc = {
    consents: 0,
    refreshes: 0,
    registrations: 0,
    unauthorized: 0,
    refusals: [],
    issued: [],
    expired: new Set(),
    proofErrors: [],
    ttl,
    dpop,
    algs,
    nonce,
  }
  let handle
  const http = await serve(t, async (req, res) => (await oidc.intercept?.(req, res)) || handle(req, res))
  const mcp = await startSdkServer(t, {
    ...serverOptions,
    async guard(req, res) {
      if (await oidc.interceptMcp?.(req, res)) return true
      if (req.url.startsWith('/.well-known/oauth-protected-resource')) {
        return sendJson(res, 200, {
          resource: mcp.url,
          authorization_servers: [http.origin],
          scopes_supported: ['mcp:tools'],
          ...oidc.resource,
        })
      }
      const value = req.headers.authorization?.split(' ')[1]
      const token =
        value &&
        !oidc.expired.has(value) &&
        ((await provider.AccessToken.find(value)) ?? (await provider.ClientCredentials.find(value)))
      const isValid = token && token.aud === mcp.url && !token.isExpired && (token.jkt || oidc.dpop !== 'required')
      const error = isValid && token.jkt ? proofError(req, token.jkt, oidc.nonce) : undefined
      if (oidc.nonce && req.headers.dpop) res.setHeader('dpop-nonce', oidc.nonce)
      if (isValid && !error) {
        Object.assign(oidc, { account: token.accountId, scheme: req.headers.authorization.split(' ')[0] })
        const missing = oidc.needsScope?.(req)
        const challenge = { 'www-authenticate': `Bearer error="insufficient_scope", scope="${missing}"` }
        return missing && !token.scopes.has(missing) && sendJson(res, 403, {}, challenge)
      }
      if (error) oidc.proofErrors.push(`server ${error}`)
      oidc.unauthorized++
      return sendJson(res, 401, { error: 'invalid_token' }, { 'www-authenticate': challengeOf(oidc, error) })
    },
  })
  const provider = new Provider(http.origin, {
    adapter: storage(),
    clients,
    jwks: { keys: [signing] },
    scopes: ['openid', 'offline_access', 'mcp:tools'],
    clockTolerance: 0,
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    ...(fetch && { fetch }),
    ...(!strictOffline && { issueRefreshToken: (_ctx, client) => client.grantTypeAllowed('refresh_token') }),
    features: {
      registration: { enabled: true },
      revocation: { enabled: true },
      deviceFlow: { enabled: true },
      clientCredentials: { enabled: true },
      ...(nonce && { dPoP: { nonceSecret: randomBytes(32), requireNonce: () => true } }),
      resourceIndicators: {
        getResourceServerInfo(_ctx, indicator) {
          if (indicator !== mcp.url) throw new errors.InvalidTarget()
          return {
            scope: 'mcp:tools mcp:admin',
            audience: mcp.url,
            accessTokenTTL: oidc.ttl,
            accessTokenFormat: 'opaque',
          }
        },
      },
      ...features,
    },
    ...configuration,
  })
  // The default interval of 5 s would only slow the tests.
  provider.use(async (ctx, next) => {
    await next()
    if (ctx.path === '/device/auth' && ctx.status === 200) ctx.body.interval = 0.1
  })
  handle = provider.callback()
  provider.on('registration_create.success', () => oidc.registrations++)
  provider.on('grant.error', (_ctx, { error, error_detail }) => {
    if (error.includes('dpop')) oidc.proofErrors.push(`provider ${error}`)
    else if (error !== 'authorization_pending') oidc.refusals.push(error_detail ?? error)
  })
  provider.on('grant.success', ({ oidc: { params }, body }) => {
    if (params.grant_type === 'refresh_token') oidc.refreshes++
    else if (params.grant_type.endsWith('_code')) oidc.consents++
    oidc.issued.push(body)
  })
  return Object.assign(oidc, {
    provider,
    http,
    mcp,
    config: { url: mcp.url, auth: 'oauth' },
    expireTokens: () => oidc.issued.forEach(({ access_token }) => oidc.expired.add(access_token)),
    async endGrants() {
      oidc.expireTokens()
      for (const { refresh_token } of oidc.issued) await (await provider.RefreshToken.find(refresh_token))?.destroy()
    },
  })
}

/**
 * Plays a user in a browser: follows redirects, and submits each form. Resolves to the last page.
 * Pass `cookies` to keep the user's session at the provider.
 * With `elsewhere` the browser is on another machine, and resolves to the address that it could not load.
 */
export async function consent(link, { login = 'alice', deny, elsewhere, cookies = new Map() } = {}) {
  const { origin } = new URL(link)
  let [url, body] = [link, undefined]
  for (let step = 0; step < 20; step++) {
    if (elsewhere && !url.startsWith(origin)) return url
    const cookie = [...cookies].map(pair => pair.join('=')).join('; ')
    const response = await fetch(url, {
      ...(body && { method: 'POST', body }),
      headers: { cookie },
      redirect: 'manual',
    })
    for (const set of response.headers.getSetCookie()) cookies.set(.../^([^=]*)=([^;]*)/.exec(set).slice(1))
    const page = await response.text()
    const action = /<form[^>]*action="([^"]+)"/.exec(page)?.[1]
    const next = response.headers.get('location') ?? (deny && action ? `${url}/abort` : action)
    if (!next) return page
    const hidden = [...page.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)].map(match => match.slice(1))
    body = next === action ? new URLSearchParams([...hidden, ['login', login], ['password', 'any']]) : undefined
    url = new URL(next, url).href
  }
  throw new Error('the consent went round in circles')
}
