// What real providers do to the protocol, each on a loopback mock.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { slashMcp } from '../support/command.js'
import { hostWith, linkIn, WAIT } from '../support/host.js'
import { authorizeIf, opensLink, signIn, startProvider } from '../support/provider.js'
import { freePort, sendJson, serve, setVariable, sleep, until } from '../support/util.js'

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
  test(`${quirk}: the fault names the key that mends it`, async t => {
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
    return () => assert.deepEqual([asked(p).scope, asked(p).prompt], ['a offline_access', undefined])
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

for (const [status, body, cause] of [
  [400, { error: 'invalid_grant' }, 'sign-in-required'],
  [401, { error: 'invalid_grant' }, 'sign-in-required'],
  [403, { error: 'unauthorized_client' }, 'sign-in-required'],
  [200, { ok: false, error: 'invalid_refresh_token' }, 'sign-in-required'],
  [401, { error: 'invalid_client' }, 'sign-in-required'],
  [400, { error: 'temporarily_unavailable' }, 'auth-server-unavailable'],
  [400, { error: 'something_new' }, 'auth-server-unavailable'],
  [500, { error: 'invalid_grant' }, 'auth-server-unavailable'],
  [429, {}, 'auth-server-unavailable'],
  [200, { access_token: '' }, 'auth-server-unavailable'],
]) {
  test(`a refresh answered ${status} ${JSON.stringify(body)} is ${cause}`, async t => {
    const provider = await startProvider(t)
    const { home, dispose } = await signIn(t, provider)
    await dispose()
    provider.grants.clear()
    provider.routes['/token'] = (_request, res) => sendJson(res, status, body)
    const host = await hostWith(t, provider.config, { home })
    await host.faultIs(cause)
    provider.routes = {}
    if (cause === 'auth-server-unavailable') return host.reaches('connected')
    await host.echo()
    assert.equal(provider.refreshes().length, 1)
    await signIn(t, provider, {}, { home })
    assert.equal(provider.seen('/register').length, body.error === 'invalid_client' ? 2 : 1)
  })
}

test('a mistyped client secret does not cost the grant', async t => {
  const provider = await startProvider(t)
  provider.routes['/token'] = ({ headers }, res) =>
    headers.authorization !== `Basic ${btoa('app:right')}` && sendJson(res, 401, { error: 'invalid_client' })
  const oauth = secret => ({ clientId: 'app', clientSecretEnv: setVariable(secret) })
  const { home, dispose } = await signIn(t, provider, oauth('right'))
  await dispose()
  provider.grants.clear()
  const wrong = await hostWith(t, { ...provider.config, oauth: oauth('wrong') }, { home })
  assert.match((await wrong.faultIs('token-rejected')).fix, /oauth\.clientSecretEnv/)
  assert.equal(await (await hostWith(t, { ...provider.config, oauth: oauth('right') }, { home })).echo(), 'echo:hi')
})

test('a token is renewed by the clock, for servers that never answer 401', async t => {
  const provider = await startProvider(t, { ttl: 0.4 })
  const host = await signIn(t, provider)
  const before = provider.mcp.seen('tools/list').at(-1).headers.authorization
  await sleep(450)
  await host.echo()
  assert.notEqual(provider.mcp.seen('tools/call')[0].headers.authorization, before)
})

test('a refresh after a restart goes to the stored endpoint, and never to a new issuer', async t => {
  const [provider, usurper] = await Promise.all([startProvider(t), startProvider(t)])
  const { home, dispose } = await signIn(t, provider)
  await dispose()
  provider.grants.clear()
  provider.routes[METADATA] = notFound
  const host = await hostWith(t, provider.config, { home })
  assert.equal(await host.echo(), 'echo:hi')
  provider.grants.clear()
  provider.resource = { authorization_servers: [usurper.origin] }
  assert.match(await host.echo(), /sign-in-required: the server has moved/)
  assert.deepEqual(usurper.requests, [])
})

test("a registered client's secret is not sent to an issuer that the server has swapped in", async t => {
  const [provider, usurper] = await Promise.all([startProvider(t), startProvider(t)])
  const host = await signIn(t, provider, { clientId: 'app', clientSecretEnv: setVariable('the-secret') })
  provider.resource = { authorization_servers: [usurper.origin] }
  assert.match(await slashMcp(host, 'login fx'), /oauth\.clientId belongs to.*oauth\.issuer/)
  assert.deepEqual(usurper.seen('/token'), [])
})

test('a server that lets strangers list is signed in to at the first call that needs it (Google Drive)', async t => {
  const provider = await startProvider(t, {
    allows: (message, grant) => message?.params?.name !== 'echo' || grant !== undefined,
  })
  const alone = await hostWith(t, { url: provider.mcp.url })
  assert.match(await alone.echo(), /sign-in-required/)
  assert.equal((await alone.call('mcp__fx__wait', { ms: 1 })).text, 'waited')
  assert.match((await alone.call('mcp_status')).text, /\[connected\].*\n.*some tools need a sign-in/)
  assert.equal(await (await hostWith(t, { url: provider.mcp.url }, { answer: opensLink })).echo(), 'echo:hi')
  const strict = await hostWith(t, provider.config, { answer: opensLink })
  assert.equal(strict.status().state, 'needs-auth')
  assert.match(await slashMcp(strict, 'login fx'), /^Signed in/)
})

test('a missing scope keeps other tools working, and a later sign-in anywhere asks for the union', async t => {
  const allows = (message, grant) =>
    grant && (message?.params?.name !== 'echo' || grant.scope.includes('write') || 'write')
  const provider = await startProvider(t, { allows, resource: { scopes_supported: ['read'] } })
  const { home, dispose } = await signIn(t, provider)
  await dispose()
  const alone = await hostWith(t, provider.config, { home })
  assert.match(await alone.echo(), /insufficient-scope: the server needs the scope "write"/)
  assert.deepEqual([(await alone.call('mcp__fx__wait', { ms: 1 })).text, provider.refreshes().length], ['waited', 0])
  await slashMcp(await hostWith(t, provider.config, { home, answer: opensLink }), 'login fx')
  assert.equal(asked(provider).scope, 'read write')
  await until(async () => (await alone.echo()) === 'echo:hi')
})

test('a server that refuses even a fresh token is parked', async t => {
  const provider = await startProvider(t, { allows: () => false })
  const host = await signIn(t, provider)
  assert.match(host.outcome, /token-rejected: the server refused a fresh token.*oauth\.authorizationParams/)
  await sleep(300)
  assert.deepEqual(
    [host.status().state, provider.refreshes().length, provider.seen('/authorize').length],
    ['needs-auth', 1, 1],
  )
})

test('a registration and its port are reused, until a sign-in with them does not finish (Supabase, Atlassian)', async t => {
  const provider = await startProvider(t)
  let answer = opensLink
  const host = await signIn(t, provider, {}, { answer: card => answer(card) })
  await slashMcp(host, 'login fx')
  assert.deepEqual(
    [provider.seen('/register').length, asked(provider).redirect_uri],
    [1, provider.seen('/register')[0].params.redirect_uris[0]],
  )
  answer = card => ({ selected: [card.options[0].label] })
  await slashMcp(host, 'login fx')
  provider.grants.clear()
  assert.equal(await host.echo(), 'echo:hi')
  answer = opensLink
  await slashMcp(host, 'login fx')
  assert.equal(provider.seen('/register').length, 2)
})

test('a busy port moves a dynamic client, and is a fault for a fixed one', async t => {
  const provider = await startProvider(t)
  const host = await signIn(t, provider)
  const { port } = await serve(t, () => {}, { port: Number(new URL(asked(provider).redirect_uri).port) })
  assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
  assert.equal(provider.seen('/register').length, 2)
  assert.match((await signIn(t, provider, { callbackPort: port })).outcome, /EADDRINUSE.*oauth\.callbackPort/)
})

test('a wrong or missing iss stops the sign-in, and its error text is not shown', async t => {
  const wrong = await startProvider(t, { callback: { iss: 'https://evil.example.test', error: 'call_this_number' } })
  assert.match((await signIn(t, wrong)).outcome, /^(?!.*call_this_number).*iss is different/)
  const missing = await startProvider(t, { metadata: { authorization_response_iss_parameter_supported: true } })
  assert.match((await signIn(t, missing)).outcome, /iss is missing/)
  assert.deepEqual([wrong.seen('/token'), missing.seen('/token')], [[], []])
})

test('the listener survives stray requests, outlasts the connect timeout, and escapes its page', async t => {
  const provider = await startProvider(t, {
    callback: { error: 'denied', error_description: '<script>alert(1)</script>' },
  })
  const page = Promise.withResolvers()
  const answer = async card => {
    const callback = new URL(linkIn(card)).searchParams.get('redirect_uri')
    const strays = await Promise.all(
      [`${callback}?code=x&state=wrong`, new URL('/favicon.ico', callback), callback].map(url => fetch(url)),
    )
    await sleep(1600)
    page.resolve([strays.map(({ status }) => status), await (await fetch(linkIn(card))).text()])
    return WAIT
  }
  assert.match(
    (await signIn(t, provider, {}, { answer, config: { connectTimeoutMs: 1500 } })).outcome,
    /refused \(denied/,
  )
  const [statuses, html] = await page.promise
  assert.deepEqual(
    [statuses, html.includes('<script>'), html.includes('&#60;script&#62;')],
    [[400, 400, 400], false, true],
  )
})

test('an authorization endpoint that is not a web address is never shown or opened', async t => {
  const provider = await startProvider(t, { metadata: { authorization_endpoint: 'file:///etc/passwd' } })
  const host = await signIn(t, provider)
  assert.match(host.outcome, /sign-in-failed: the sign-in would use file:.*not https/)
  assert.deepEqual(host.cards, [])
})
