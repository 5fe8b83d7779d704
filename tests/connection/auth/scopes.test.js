// Which scopes are asked for, and what happens when the provider refuses or withholds one.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { slashMcp } from '../../support/command.js'
import { hostWith, linkIn } from '../../support/host.js'
import { authorizeIf, opensLink, signIn, startProvider } from '../../support/provider.js'
import { sendJson, until } from '../../support/util.js'

const CONNECTED = /\[connected\]/
const offersOffline = () => ({
  resource: { scopes_supported: ['read'] },
  metadata: { scopes_supported: ['offline_access'] },
})

test('a sign-in after a 401 that names another scope keeps the earlier scopes', async t => {
  const provider = await startProvider(t, { challenge: 'Bearer scope="read"' })
  const { home, dispose } = await signIn(t, provider)
  await dispose()
  provider.challenge = 'Bearer scope="write"'
  await slashMcp(await hostWith(t, provider.config, { home, answer: opensLink }), 'login fx')
  assert.deepEqual(provider.scopesAsked(), ['read', 'write read'])
})

test('an earlier scope that the provider has retired is dropped, and offline_access is not', async t => {
  const provider = await startProvider(t, offersOffline())
  const host = await signIn(t, provider)
  provider.resource = { scopes_supported: ['new'] }
  provider.routes = authorizeIf(({ scope }) => !scope.includes('read'), 'invalid_scope')
  assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
  assert.equal(provider.scopesAsked().at(-1), 'new offline_access')
})

test('a shorter oauth.scopes drops the earlier scopes', async t => {
  const provider = await startProvider(t)
  const { home, dispose } = await signIn(t, provider, { scopes: 'read write' })
  await dispose()
  const host = await hostWith(t, { ...provider.config, oauth: { scopes: 'read' } }, { home, answer: opensLink })
  await slashMcp(host, 'login fx')
  assert.deepEqual(provider.scopesAsked(), ['read write', 'read'])
})

const NEVER_GRANTED = {
  'leaves out of the token': p => (p.routes['/authorize'] = ({ params }) => void (params.scope = 'read')),
  'answers with invalid_scope': p => (p.routes = authorizeIf(({ scope }) => scope === 'read', 'invalid_scope')),
  'answers with access_denied': p => (p.routes = authorizeIf(({ scope }) => scope === 'read', 'access_denied')),
}

for (const [refusal, arrange] of Object.entries(NEVER_GRANTED)) {
  test(`a scope that the provider ${refusal} is asked for once, until the user signs in again`, async t => {
    const provider = await startProvider(t, {
      resource: { scopes_supported: ['read'] },
      allows: (message, grant) =>
        grant && (message?.params?.name !== 'echo' || grant.scope.includes('admin') || 'admin'),
    })
    arrange(provider)
    const host = await signIn(t, provider)
    await host.echo()
    assert.match(await host.echo(), /"admin".*although a sign-in has asked for it.*administrator.*login fx/)
    assert.equal(host.cards.length, 2)
    assert.equal((await host.call('mcp__fx__wait', { ms: 1 })).text, 'waited')
    provider.routes = {}
    await slashMcp(host, 'login fx')
    assert.equal(await host.echo(), 'echo:hi')
  })
}

test('a server that wants a scope and does not name it brings one sign-in, not one for each call', async t => {
  const provider = await startProvider(t, {
    allows: (message, grant) => grant && (message?.params?.name !== 'echo' || ''),
  })
  const host = await signIn(t, provider)
  await host.echo()
  assert.match(await host.echo(), /needs a scope.*although a sign-in has asked/)
  assert.equal(host.cards.length, 2)
})

const OFFLINE_REFUSED = { error: 'not_allowed', error_description: 'Offline tokens not allowed for the user or client' }
const REFUSES_OFFLINE = {
  'at the authorization endpoint (Supabase)': p => {
    p.routes = authorizeIf(({ scope }) => scope === 'read', 'invalid_scope')
  },
  'when the code is redeemed (Keycloak)': p => {
    p.routes['/token'] = ({ params }, res) =>
      p.codes.get(params.code)?.scope.includes('offline') && sendJson(res, 400, OFFLINE_REFUSED)
  },
}
const pastesBack = async card => ({
  custom: (await fetch(linkIn(card), { redirect: 'manual' })).headers.get('location'),
})

for (const [where, arrange] of Object.entries(REFUSES_OFFLINE)) {
  test(`offline_access that is refused ${where} is left out, in the same browser tab and from then on`, async t => {
    const provider = await startProvider(t, offersOffline())
    arrange(provider)
    const first = await signIn(t, provider)
    assert.match(first.outcome, CONNECTED)
    assert.equal(first.cards.length, 1)
    await first.dispose()
    const restarted = await hostWith(t, provider.config, { home: first.home, answer: opensLink })
    await slashMcp(restarted, 'login fx')
    await slashMcp(restarted, 'login fx')
    assert.deepEqual(provider.scopesAsked(), ['read offline_access', 'read', 'read', 'read'])
    assert.match(await slashMcp(restarted, 'get fx'), /workaround: the provider refused the scope offline_access/)
  })

  test(`offline_access that is refused ${where} brings a new link for a user who pastes back`, async t => {
    const provider = await startProvider(t, offersOffline())
    arrange(provider)
    const host = await signIn(t, provider, {}, { answer: pastesBack })
    assert.match(host.outcome, CONNECTED)
    assert.match(host.cards[1].shown, /refused an optional scope/)
  })
}

test('offline_access that the user configured is not dropped', async t => {
  const provider = await startProvider(t, offersOffline())
  provider.routes = authorizeIf(({ scope }) => scope === 'read', 'invalid_scope')
  assert.match((await signIn(t, provider, { scopes: 'read offline_access' })).outcome, /invalid_scope.*oauth\.scopes/)
})

test('a user who denies access is not asked again with fewer scopes', async t => {
  const provider = await startProvider(t, { ...offersOffline(), routes: authorizeIf(() => false, 'access_denied') })
  assert.match((await signIn(t, provider)).outcome, /access_denied/)
  assert.deepEqual(provider.scopesAsked(), ['read offline_access'])
})

test('a refresh does not narrow the grant to the scopes that the reply showed (Keycloak)', async t => {
  const provider = await startProvider(t, { shape: tokens => ({ ...tokens, scope: 'openid profile' }) })
  const host = await signIn(t, provider, { scopes: 'openid hidden' })
  provider.grants.clear()
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(provider.refreshes()[0].params.scope, undefined)
})

test('a refresh that is refused without a scope is sent again with the requested one (Entra ID)', async t => {
  const provider = await startProvider(t, { shape: tokens => ({ ...tokens, scope: 'api://app/use' }) })
  provider.routes['/token'] = ({ params }, res) =>
    params.refresh_token && params.scope !== 'api://app/.default' && sendJson(res, 400, { error: 'invalid_request' })
  const host = await signIn(t, provider, { scopes: 'api://app/.default' })
  provider.grants.clear()
  assert.equal(await host.echo(), 'echo:hi')
})

test('a missing scope keeps other tools working, and a later sign-in anywhere asks for the union', async t => {
  const allows = (message, grant) =>
    grant && (message?.params?.name !== 'echo' || grant.scope.includes('write') || 'write')
  const provider = await startProvider(t, { allows, resource: { scopes_supported: ['read'] } })
  const { home, dispose } = await signIn(t, provider)
  await dispose()
  const alone = await hostWith(t, provider.config, { home })
  assert.match(await alone.echo(), /insufficient-scope: the server needs the scope "write"/)
  assert.equal((await alone.call('mcp__fx__wait', { ms: 1 })).text, 'waited')
  assert.equal(provider.refreshes().length, 0)
  await slashMcp(await hostWith(t, provider.config, { home, answer: opensLink }), 'login fx')
  assert.equal(provider.scopesAsked().at(-1), 'read write')
  await until(async () => (await alone.echo()) === 'echo:hi')
})
