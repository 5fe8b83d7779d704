// A real authorization server (oidc-provider, with rotation and reuse detection) guarding a server of the official SDK.
import { generateKeyPairSync } from 'node:crypto'
import Provider, { errors } from 'oidc-provider'
import { startSdkServer } from './sdk-server.js'
import { sendJson, serve } from './util.js'

const DEVICE = 'urn:ietf:params:oauth:grant-type:device_code'
const signing = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })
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

/** `oidc.intercept(req, res)` sees each request to the authorization server first. */
export async function startOidc(
  t,
  { ttl = 3600, clients = [], strictOffline, features, fetch, ...serverOptions } = {},
) {
  const oidc = {
    consents: 0,
    refreshes: 0,
    registrations: 0,
    unauthorized: 0,
    refusals: [],
    issued: [],
    expired: new Set(),
    ttl,
  }
  let handle
  const http = await serve(t, async (req, res) => (await oidc.intercept?.(req, res)) || handle(req, res))
  const mcp = await startSdkServer(t, {
    ...serverOptions,
    async guard(req, res) {
      if (req.url.startsWith('/.well-known/oauth-protected-resource')) {
        return sendJson(res, 200, {
          resource: mcp.url,
          authorization_servers: [http.origin],
          scopes_supported: ['mcp:tools'],
        })
      }
      const value = req.headers.authorization?.slice('Bearer '.length)
      const token =
        value &&
        !oidc.expired.has(value) &&
        ((await provider.AccessToken.find(value)) ?? (await provider.ClientCredentials.find(value)))
      if (token && token.aud === mcp.url && !token.isExpired) return void (oidc.account = token.accountId)
      oidc.unauthorized++
      const challenge = `Bearer resource_metadata="${mcp.http.origin}/.well-known/oauth-protected-resource/mcp"`
      return sendJson(res, 401, { error: 'invalid_token' }, { 'www-authenticate': challenge })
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
      resourceIndicators: {
        getResourceServerInfo(_ctx, indicator) {
          if (indicator !== mcp.url) throw new errors.InvalidTarget()
          return { scope: 'mcp:tools', audience: mcp.url, accessTokenTTL: oidc.ttl, accessTokenFormat: 'opaque' }
        },
      },
      ...features,
    },
  })
  // The default interval of 5 s would only slow the tests.
  provider.use(async (ctx, next) => {
    await next()
    if (ctx.path === '/device/auth' && ctx.status === 200) ctx.body.interval = 0.1
  })
  handle = provider.callback()
  provider.on('registration_create.success', () => oidc.registrations++)
  provider.on(
    'grant.error',
    (_ctx, error) => error.error !== 'authorization_pending' && oidc.refusals.push(error.error_detail ?? error.error),
  )
  provider.on('grant.success', ({ oidc: { params }, body }) => {
    if (params.grant_type === 'refresh_token') oidc.refreshes++
    else if (params.grant_type !== 'client_credentials') oidc.consents++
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
 * With `elsewhere` the browser is on another machine, and resolves to the address that it could not load.
 */
export async function consent(link, { login = 'alice', deny, elsewhere } = {}) {
  const cookies = new Map()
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
