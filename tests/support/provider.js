// A small authorization server in front of the raw MCP server, for imitating what real providers do.
import { createHash, randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { hostWith, linkIn, WAIT } from './host.js'
import { startHttp } from './http-server.js'
import { filesUnder, sendJson, serve } from './util.js'

/**
 * The options stay on the returned provider, and may be changed at any time.
 * metadata, resource   fields over the two metadata documents     challenge   the WWW-Authenticate header
 * routes               by path: (request, res) => truthy if it has answered, or else the standard route does
 * shape                changes a token reply                      allows      (message, grant) => false, or a missing scope
 */
export async function startProvider(t, options = {}) {
  const provider = {
    requests: [],
    grants: new Map(),
    codes: new Map(),
    refreshTokens: new Map(),
    routes: {},
    ttl: 3600,
    path: '',
    ...options,
  }
  provider.seen = path => provider.requests.filter(request => request.path === path)
  provider.refreshes = () => provider.seen('/token').filter(({ params }) => params.grant_type === 'refresh_token')
  provider.scopesAsked = () => provider.seen('/authorize').map(({ params }) => params.scope)
  provider.issue = scope => {
    const tokens = {
      access_token: `access-${randomUUID()}`,
      refresh_token: `refresh-${randomUUID()}`,
      token_type: 'Bearer',
      expires_in: provider.ttl,
      scope,
    }
    provider.grants.set(tokens.access_token, { scope })
    provider.refreshTokens.set(tokens.refresh_token, { scope })
    return provider.shape?.(tokens) ?? tokens
  }
  provider.document = () => ({
    issuer: origin + provider.path,
    authorization_endpoint: `${origin}/authorize`,
    token_endpoint: `${origin}/token`,
    registration_endpoint: `${origin}/register`,
    revocation_endpoint: `${origin}/revoke`,
    code_challenge_methods_supported: ['S256'],
    ...provider.metadata,
  })

  const standard = {
    '/.well-known/oauth-authorization-server': (_request, res) => sendJson(res, 200, provider.document()),
    '/register': ({ params }, res) =>
      sendJson(res, 201, { ...params, client_id: randomUUID(), ...provider.registration }),
    '/authorize'({ params }, res) {
      const code = `code-${randomUUID()}`
      provider.codes.set(code, params)
      res
        .writeHead(302, {
          location: `${params.redirect_uri}?${new URLSearchParams({ code, state: params.state, ...provider.callback })}`,
        })
        .end()
    },
    '/token'({ params }, res) {
      if (params.grant_type === 'client_credentials') {
        return sendJson(res, 200, { ...provider.issue(params.scope), refresh_token: undefined })
      }
      const [table, key] = params.code ? [provider.codes, params.code] : [provider.refreshTokens, params.refresh_token]
      const found = table.get(key)
      const proof = params.code && createHash('sha256').update(params.code_verifier).digest('base64url')
      if (!found || found.code_challenge !== proof) return sendJson(res, 400, { error: 'invalid_grant' })
      if (!provider.keepsRefreshTokens) table.delete(key)
      return sendJson(res, provider.tokenStatus ?? 200, provider.issue(found.scope))
    },
    '/revoke': (_request, res) => res.end(),
  }
  const http = await serve(
    t,
    async (req, res) => {
      const url = new URL(req.url, origin)
      const body = await text(req)
      const params = body.startsWith('{')
        ? JSON.parse(body)
        : Object.fromEntries(new URLSearchParams(body || url.search))
      const request = { path: url.pathname, params, headers: req.headers }
      provider.requests.push(request)
      if (await provider.routes[request.path]?.(request, res)) return
      return standard[request.path] ? standard[request.path](request, res) : res.writeHead(404).end()
    },
    options,
  )
  const { origin } = http

  const mcp = await startHttp(t, {
    tls: options.tls,
    async intercept(req, res, message) {
      if (await provider.intercept?.(req, res, message)) return true
      if (req.url === '/.well-known/oauth-protected-resource/mcp') {
        return sendJson(res, 200, {
          resource: mcp.url,
          authorization_servers: [origin + provider.path],
          ...provider.resource,
        })
      }
      if (req.url.startsWith('/.well-known/')) return false
      const grant = provider.grants.get(req.headers.authorization?.replace(/^Bearer /, ''))
      const verdict = provider.allows ? provider.allows(message, grant) : grant !== undefined
      if (typeof verdict === 'string')
        return sendJson(res, 403, {}, { 'www-authenticate': `Bearer error="insufficient_scope", scope="${verdict}"` })
      return !verdict && sendJson(res, 401, {}, { 'www-authenticate': provider.challenge ?? 'Bearer' })
    },
  })
  return Object.assign(provider, { http, origin, mcp, config: { url: mcp.url, auth: 'oauth' } })
}

/** Routes that send the browser back with an error unless `accepts` likes the request. */
export const authorizeIf = (accepts, error) => ({
  '/authorize': ({ params }, res) =>
    !accepts(params) &&
    res.writeHead(302, { location: `${params.redirect_uri}?error=${error}&state=${params.state}` }).end(),
})

/** A user who opens the card's link, which this provider approves at once. */
export const opensLink = card => fetch(linkIn(card)).then(() => WAIT)

/** Mounts a row for the provider, and calls mcp_connect. */
export async function signIn(t, provider, oauth, { config, ...options } = {}) {
  const host = await hostWith(t, { ...provider.config, oauth, ...config }, { answer: opensLink, ...options })
  return Object.assign(host, { outcome: (await host.call('mcp_connect', { server: 'fx' })).text })
}

/** Moves `Date.now` forward for the rest of the test, so that a token expires with no wait. */
export function advanceClock(t, ms) {
  const { now } = Date
  t.mock.method(Date, 'now', () => now() + ms)
}

/** The path of the one grant in a dsh home, if it has one. */
export const grantFile = home =>
  filesUnder(join(home, 'mcp-client-plus', 'credentials')).find(path => path.endsWith('.json'))
