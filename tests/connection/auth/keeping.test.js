// Mishaps that must not cost the sign-in, and changes that must not reuse it.
import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { acquireLock } from '../../../src/platform/files/lock.ts'
import { slashMcp } from '../../support/command.js'
import { hostWith, printed } from '../../support/host.js'
import { startHttp } from '../../support/http-server.js'
import { watchResources } from '../../support/leftovers.js'
import { advanceClock, grantFile, signIn, startProvider } from '../../support/provider.js'
import { filesUnder, ROOT, sendJson, setVariable, until } from '../../support/util.js'

async function signedIn(t, provider, oauth) {
  const host = await signIn(t, provider, oauth)
  await host.dispose()
  return { home: host.home }
}

for (const error of ['unauthorized_client', 'access_denied']) {
  test(`a wrong client secret that is reported as ${error} keeps the grant`, async t => {
    const provider = await startProvider(t)
    provider.routes['/token'] = ({ headers }, res) =>
      headers.authorization !== `Basic ${btoa('app:right-one')}` && sendJson(res, 401, { error })
    const oauth = secret => ({ clientId: 'app', clientSecretEnv: setVariable(secret) })
    const home = await signedIn(t, provider, oauth('right-one'))
    provider.grants.clear()
    const wrong = await hostWith(t, { ...provider.config, oauth: oauth('wrong-one') }, home)
    assert.match((await wrong.faultIs('token-rejected')).fix, /oauth\.clientSecretEnv.*\/mcp login/)
    assert.equal(await (await hostWith(t, { ...provider.config, oauth: oauth('right-one') }, home)).echo(), 'echo:hi')
  })
}

test('a refusal with no OAuth code keeps the grant, and names the way out', async t => {
  const provider = await startProvider(t)
  const host = await signIn(t, provider)
  provider.grants.clear()
  provider.routes['/token'] = (_request, res) => sendJson(res, 401, { message: 'Invalid refresh token' })
  assert.match(await host.echo(), /Invalid refresh token.*if it lasts, run \/mcp login fx/)
  provider.routes = {}
  assert.equal(await host.echo(), 'echo:hi')
})

test('a lock that is held too long is an outage, not a lost sign-in', async t => {
  const provider = await startProvider(t)
  const home = await signedIn(t, provider)
  const release = await acquireLock(grantFile(home.home), {
    signal: t.signal,
    lockFile: grantFile(home.home).replace(/json$/, 'lock'),
  })
  provider.grants.clear()
  const host = await hostWith(t, { ...provider.config, oauth: { requestTimeoutMs: 300 } }, home)
  assert.match((await host.faultIs('auth-server-unavailable')).message, /another process is still renewing/)
  release()
  await host.reaches('connected')
})

test('a step-up that the provider refuses does not spoil the next sign-in', async t => {
  const scope = 'files:admin'
  const provider = await startProvider(t, {
    allows: (message, grant) => grant && (message?.params?.name !== 'echo' || scope),
    resource: { scopes_supported: ['read'] },
  })
  provider.routes['/authorize'] = ({ params }, res) =>
    params.scope.includes('files') &&
    res.writeHead(302, { location: `${params.redirect_uri}?error=invalid_scope&state=${params.state}` }).end()
  // A value that is masked in messages must still reach the provider whole.
  const host = await signIn(t, provider, {}, { config: { headerEnv: { 'X-Role': setVariable('admin') } } })
  assert.match(await host.echo(), /invalid_scope/)
  assert.match((await host.call('mcp_connect', { server: 'fx' })).text, /^fx \[connected\]/)
  assert.deepEqual(
    provider.seen('/authorize').map(({ params }) => params.scope),
    ['read', `read ${scope}`, 'read'],
  )
})

for (const oauth of [{ clientId: 'another' }, { issuer: 'http://127.0.0.1:1' }]) {
  test(`after a change of oauth.${Object.keys(oauth)}, the saved token is kept and not sent`, async t => {
    const provider = await startProvider(t)
    const home = await signedIn(t, provider)
    provider.mcp.requests.length = 0
    const changed = await hostWith(t, { ...provider.config, oauth }, home)
    assert.match((await changed.faultIs('sign-in-required')).message, /belongs to another/)
    assert.ok(provider.mcp.requests.every(({ headers }) => !headers.authorization))
    assert.equal(await (await hostWith(t, provider.config, home)).echo(), 'echo:hi')
  })
}

test('a token that has expired and cannot be renewed leads to a sign-in, whatever the server would answer', async t => {
  const provider = await startProvider(t, { shape: tokens => ({ ...tokens, refresh_token: undefined }) })
  const host = await signIn(t, provider)
  const [old] = provider.grants.keys()
  advanceClock(t, 3_601_000)
  provider.intercept = (req, res) => req.headers.authorization?.endsWith(old) && sendJson(res, 403, {})
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(host.cards.length, 2)
})

test('the client credentials grant fetches a new token for a new scope, and login replaces a damaged file', async t => {
  const provider = await startProvider(t)
  const config = scopes => ({
    ...provider.config,
    oauth: { grant: 'client_credentials', clientId: 'app', clientSecretEnv: setVariable('the-secret'), scopes },
  })
  const first = await hostWith(t, config('read'))
  await first.dispose()
  const second = await hostWith(t, config('read write'), first)
  assert.equal(await second.echo(), 'echo:hi')
  assert.deepEqual(
    provider.seen('/token').map(({ params }) => params.scope),
    ['read', 'read write'],
  )
  await second.dispose()
  const file = grantFile(first.home)
  writeFileSync(file, 'damaged')
  assert.match(await slashMcp(await hostWith(t, config('read'), first), 'login fx'), /^Signed in/)
  assert.ok(
    filesUnder(dirname(file)).some(path => path.includes('unreadable') && readFileSync(path, 'utf8') === 'damaged'),
  )
})

test('a refused static key names its variable and starts no sign-in, but a long query is no key', async t => {
  const provider = await startProvider(t)
  provider.challenge = `Bearer resource_metadata="${provider.mcp.http.origin}/.well-known/oauth-protected-resource/mcp"`
  const variable = setVariable('stale-key-value')
  const { fault } = (await hostWith(t, { url: provider.mcp.url, headerEnv: { 'X-API-Key': variable } })).status()
  assert.equal(fault.cause, 'token-rejected')
  assert.match(fault.fix, new RegExp(variable))
  assert.deepEqual(provider.requests, [])
  provider.challenge = 'Bearer'
  const config = {
    auth: undefined,
    url: `${provider.mcp.url}?project=my-company-website`,
    headers: { 'X-API-Key': '${NOT_SET:-}' },
  }
  assert.match((await signIn(t, provider, {}, { config })).outcome, /connected/)
})

test('a challenge that names an unusable address falls back to the well-known one', async t => {
  const provider = await startProvider(t, { challenge: 'Bearer resource_metadata="ftp://127.0.0.1/metadata"' })
  assert.match((await signIn(t, provider)).outcome, /connected/)
})

test('a registration whose secret has expired is made again', async t => {
  const registration = {
    client_secret: 'short-lived',
    client_secret_expires_at: 1,
    token_endpoint_auth_method: 'client_secret_post',
  }
  const provider = await startProvider(t, { registration })
  await slashMcp(await signIn(t, provider), 'login fx --no-browser')
  assert.equal(new Set(provider.seen('/authorize').map(({ params }) => params.client_id)).size, 2)
})

test('prompt=consent is sent where the provider advertises it, and only there', async t => {
  for (const prompt of ['consent', undefined]) {
    const provider = await startProvider(t, {
      metadata: { scopes_supported: ['offline_access'], prompt_values_supported: [prompt] },
    })
    await signIn(t, provider, { scopes: 'read' })
    assert.equal(provider.seen('/authorize')[0].params.prompt, prompt)
  }
})

test('a logout that the provider does not confirm still forgets the grant, and says so', async t => {
  const provider = await startProvider(t, { routes: { '/revoke': (_request, res) => sendJson(res, 503, {}) } })
  const host = await signIn(t, provider)
  assert.match(await slashMcp(host, 'logout fx'), /did not confirm a revocation/)
  assert.equal(grantFile(host.home), undefined)
})

test('a server that needs no sign-in is back after a brief 401, of which the user was told', async t => {
  let failing = false
  const provider = await startProvider(t, { allows: () => !failing })
  const host = await hostWith(t, { serverName: 'brief', url: provider.mcp.url })
  failing = true
  await host.echo('brief')
  await until(() => printed.some(line => line.includes('brief [needs-auth]')))
  failing = false
  assert.match((await host.call('mcp_connect', { server: 'brief' })).text, /^brief \[connected\]/)
})

test('a sign-in and a refresh leave no timer, watcher or listener behind after disposal', async t => {
  const [provider, leftovers] = [await startProvider(t), watchResources()]
  const host = await signIn(t, provider)
  provider.grants.clear()
  assert.equal(await host.echo(), 'echo:hi')
  const ours = () => leftovers().filter(entry => entry.includes(`${pathToFileURL(ROOT).href}/src/`))
  assert.notDeepEqual(ours(), [])
  await host.dispose()
  await until(() => ours().length === 0, 5000).catch(() => assert.fail(ours().join('\n')))
})

test('a server that wants a key and has no OAuth leads to tokenEnv', async t => {
  const server = await startHttp(t, { intercept: (_req, res) => sendJson(res, 401, {}) })
  assert.match((await (await hostWith(t, server.config)).faultIs('registration-refused')).fix, /^set tokenEnv/)
})

test('a sign-in that version 0.1.0 saved is refreshed, with an oauth.issuer that publishes no metadata', async t => {
  const provider = await startProvider(t)
  const { home } = await signedIn(t, provider)
  const issuer = 'https://issuer.example.test'
  const grant = {
    server: { issuer, listedAs: provider.origin, tokenEndpoint: `${provider.origin}/token`, authMethods: [] },
    client: { id: 'app', registration: { secret: 'issued-secret', authMethod: 'client_secret_basic' } },
    requestedScope: 'read',
    tokens: { access: 'expired-token', refresh: provider.issue('read').refresh_token, obtainedAt: 1, expiresAt: 2 },
  }
  const envelope = { version: 1, credentialKey: 'fx', url: provider.mcp.http.origin, account: 'saved', grant }
  writeFileSync(grantFile(home), JSON.stringify(envelope))
  assert.equal(await (await hostWith(t, { ...provider.config, oauth: { issuer } }, { home })).echo(), 'echo:hi')
  assert.equal(provider.refreshes()[0].headers.authorization, `Basic ${btoa('app:issued-secret')}`)
})
