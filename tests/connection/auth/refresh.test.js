// What each answer to a refresh means for the sign-in, and where a refresh goes.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../../support/host.js'
import { advanceClock, signIn, startProvider } from '../../support/provider.js'
import { sendJson, setVariable } from '../../support/util.js'

const METADATA = '/.well-known/oauth-authorization-server'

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
  const provider = await startProvider(t, { ttl: 3600 })
  const host = await signIn(t, provider)
  const before = provider.mcp.seen('tools/list').at(-1).headers.authorization
  advanceClock(t, 3_601_000)
  await host.echo()
  assert.notEqual(provider.mcp.seen('tools/call')[0].headers.authorization, before)
})

test('a refresh after a restart goes to the stored endpoint, and never to a new issuer', async t => {
  const [provider, usurper] = await Promise.all([startProvider(t), startProvider(t)])
  const { home, dispose } = await signIn(t, provider)
  await dispose()
  provider.grants.clear()
  provider.routes[METADATA] = (_request, res) => res.writeHead(404).end()
  const host = await hostWith(t, provider.config, { home })
  assert.equal(await host.echo(), 'echo:hi')
  provider.grants.clear()
  provider.resource = { authorization_servers: [usurper.origin] }
  assert.match(await host.echo(), /sign-in-required: the server has moved/)
  assert.deepEqual(usurper.requests, [])
})
