// What real providers do to the protocol, each on a loopback mock.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { authorizeIf, signIn, startProvider } from '../../support/provider.js'
import { freePort, sendJson, setVariable } from '../../support/util.js'

const CONNECTED = /\[connected\]/
const METADATA = '/.well-known/oauth-authorization-server'
const notFound = (_request, res) => res.writeHead(404).end()
const asked = provider => provider.seen('/authorize').at(-1).params

/** Each fails by default, with a fault that names the key that then makes it work. */
const NEEDS_A_KEY = {
  'no dynamic registration (GitHub, Slack, Google, Asana, Cognito)': p => {
    p.metadata = { registration_endpoint: undefined }
    p.routes['/token'] = ({ headers }, res) =>
      headers.authorization !== `Basic ${btoa('app:the-secret')}` && sendJson(res, 401, { error: 'invalid_client' })
    return [/registration-refused.*oauth\.clientId/, { clientId: 'app', clientSecretEnv: setVariable('the-secret') }]
  },
  'registration for approved clients only (Figma)': p => {
    p.routes['/register'] = (_request, res) => res.writeHead(403).end('Forbidden')
    return [/registration-refused.*admits approved clients only.*oauth\.clientId/, { clientId: 'app' }]
  },
  'an issuer that differs from where it was found (Atlassian)': p => {
    p.metadata = { issuer: 'https://other.example.test' }
    return [
      /calls itself "https:\/\/other.*but "http:\/\/127.*oauth\.issuer.*oauth\.authServerMetadataUrl/,
      { authServerMetadataUrl: p.origin + METADATA },
    ]
  },
  'S256 that is not advertised (Cognito)': p => {
    p.metadata = { code_challenge_methods_supported: undefined }
    return [/oauth\.assumePkce/, { assumePkce: true }]
  },
  'a resource on another host (Asana)': p => {
    p.resource = { resource: 'https://elsewhere.example.test/mcp' }
    return [/oauth\.resource/, { resource: 'https://elsewhere.example.test/mcp' }]
  },
  'a refused resource parameter (Entra)': p => {
    p.routes = authorizeIf(({ resource }) => !resource, 'invalid_request&error_description=AADSTS9010010')
    return [/oauth\.resource/, { resource: false }]
  },
  'metadata at an address of its own': p => {
    p.routes = { [METADATA]: notFound, '/odd': (_request, res) => sendJson(res, 200, p.document()) }
    return [/oauth\.authServerMetadataUrl/, { authServerMetadataUrl: `${p.origin}/odd` }]
  },
  'a required audience (Auth0), or scope parameter of its own (Slack)': p => {
    p.routes = authorizeIf(({ audience }) => audience === 'api', 'invalid_request')
    return [/oauth\.authorizationParams/, { authorizationParams: { audience: 'api' } }]
  },
  "listed scopes beyond the client's (Cognito)": p => {
    p.resource = { scopes_supported: ['read', 'admin'] }
    p.routes = authorizeIf(({ scope }) => scope === 'read', 'invalid_scope')
    return [/oauth\.scopes/, { scopes: ['read'] }]
  },
  'a refresh token only with access_type=offline (Google)': p => {
    p.shape = tokens => (asked(p).access_type ? tokens : { ...tokens, refresh_token: undefined })
    return [/access_type: offline in oauth\.authorizationParams/, { authorizationParams: { access_type: 'offline' } }]
  },
  'an exact redirect URI on localhost (Salesforce, Slack)': async p => {
    const callbackPort = await freePort()
    p.routes = authorizeIf(
      ({ redirect_uri }) => redirect_uri === `http://localhost:${callbackPort}/oauth/done`,
      'redirect_uri_mismatch',
    )
    return [
      /oauth\.callbackHost, oauth\.callbackPort/,
      { callbackHost: 'localhost', callbackPort, callbackPath: '/oauth/done' },
    ]
  },
}

for (const [quirk, arrange] of Object.entries(NEEDS_A_KEY)) {
  test(`${quirk}: the fault names the key that fixes it`, async t => {
    const provider = await startProvider(t)
    const [words, oauth] = await arrange(provider)
    const first = await signIn(t, provider)
    assert.match(first.outcome, words)
    await first.dispose()
    const registrations = provider.seen('/register').length
    assert.match((await signIn(t, provider, oauth)).outcome, /^fx \[connected\][^\n]*$/)
    if (oauth.clientId) assert.equal(provider.seen('/register').length, registrations)
  })
}

/** Each signs in and refreshes with no setting at all. The function that it returns, if any, checks more. */
const JUST_WORKS = {
  'a resource that is the bare origin (Stripe)': p => {
    p.resource = { resource: p.mcp.http.origin }
    return () =>
      assert.ok(
        [...p.seen('/authorize'), ...p.seen('/token')].every(({ params }) => params.resource === p.mcp.http.origin),
      )
  },
  'a resource that ends in a slash (GitHub)': p => {
    p.resource = { resource: `${p.mcp.url}/` }
    return () => assert.equal(asked(p).resource, `${p.mcp.url}/`)
  },
  'a query in the configured URL (Sentry)': p => {
    Object.assign(p, { resource: { resource: undefined }, config: { ...p.config, url: `${p.mcp.url}?agent=1` } })
    return () => assert.equal(asked(p).resource, p.mcp.url)
  },
  'discovery under the realm, past a decoy and a 401 (Keycloak)': p => {
    Object.assign(p, {
      path: '/realms/x',
      metadata: { authorization_response_iss_parameter_supported: true },
      callback: { iss: `${p.origin}/realms/x` },
    })
    p.routes[METADATA] = (_request, res) => sendJson(res, 200, { issuer: 'decoy', token_endpoint: 'decoy' })
    p.routes[`${METADATA}/realms/x`] = (_request, res) => sendJson(res, 401, {})
    p.routes['/.well-known/openid-configuration/realms/x'] = (_request, res) => res.end('<html>Welcome</html>')
    p.routes['/realms/x/.well-known/openid-configuration'] = (_request, res) => sendJson(res, 200, p.document())
  },
  'no resource metadata (Atlassian)': p => {
    p.intercept = (req, res) =>
      req.url === METADATA
        ? sendJson(res, 200, { ...p.document(), issuer: p.mcp.http.origin })
        : req.url.includes('protected') && notFound(req, res)
    return () => assert.equal(asked(p).resource, p.mcp.url)
  },
  'offline_access listed only by the authorization server (Vercel, Atlassian), and no forced prompt (Entra)': p => {
    Object.assign(p, {
      resource: { scopes_supported: ['a', 'b'] },
      challenge: 'Basic realm="x", Bearer scope="a"',
      metadata: { scopes_supported: ['all', 'offline_access'] },
    })
    return () => {
      assert.equal(asked(p).scope, 'a offline_access')
      assert.equal(asked(p).prompt, undefined)
    }
  },
  'only the scopes given at registration (Clerk), with state (Okta) and S256 (Linear)': p => {
    p.resource = { scopes_supported: ['a', 'b'] }
    p.routes = authorizeIf(
      ({ scope, state, code_challenge_method }) =>
        scope === p.seen('/register')[0].params.scope && state && code_challenge_method === 'S256',
      'no',
    )
  },
  'a secret with no method, and status 201 (Supabase, Figma), in one way only (Notion)': p => {
    Object.assign(p, {
      registration: { client_secret: 'issued-secret', token_endpoint_auth_method: null },
      tokenStatus: 201,
    })
    p.routes['/token'] = ({ headers, params }, res) =>
      !headers.authorization === !params.client_secret && sendJson(res, 401, { error: 'invalid_client' })
  },
  'the method that the registration returned': p => {
    p.registration = { client_secret: 'issued-secret', token_endpoint_auth_method: 'client_secret_post' }
    return () =>
      assert.ok(
        p
          .seen('/token')
          .every(({ params, headers }) => params.client_secret === 'issued-secret' && !headers.authorization),
      )
  },
  'null fields, a lowercase type and a zero lifetime': p => {
    p.shape = tokens => ({ ...tokens, scope: null, id_token: null, token_type: 'bearer', expires_in: 0 })
  },
  'no new refresh token': p => {
    Object.assign(p, {
      keepsRefreshTokens: true,
      shape: tokens => (p.refreshes().length > 0 ? { ...tokens, refresh_token: null } : tokens),
    })
  },
  'a form-encoded reply (GitHub)': p => {
    p.routes['/token'] = (_request, res) => res.end(new URLSearchParams(p.issue('repo')).toString())
  },
  'a nested user token (Slack)': p => {
    p.shape = tokens => ({ ok: true, authed_user: tokens })
  },
  'a refresh that needs its scope (Entra)': p => {
    p.resource = { scopes_supported: ['api'] }
    return () => assert.equal(p.refreshes()[0].params.scope, 'api')
  },
  'a refresh that refuses a scope (Salesforce)': p => {
    p.resource = { scopes_supported: ['api'] }
    p.routes['/token'] = ({ params }, res) => params.scope && sendJson(res, 400, { error: 'invalid_request' })
  },
}

for (const [quirk, arrange] of Object.entries(JUST_WORKS)) {
  test(`${quirk}: signs in and refreshes`, async t => {
    const provider = await startProvider(t)
    const check = arrange(provider)
    const host = await signIn(t, provider)
    assert.match(host.outcome, CONNECTED)
    for (const _ of [1, 2]) {
      provider.grants.clear()
      assert.equal(await host.echo(), 'echo:hi')
    }
    assert.equal(provider.seen('/authorize').length, 1)
    check?.()
  })
}
