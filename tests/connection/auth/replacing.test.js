// What becomes of a sign-in when a new one takes its place, and when its provider hangs.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { slashMcp } from '../../support/command.js'
import { hostWith, linkIn, WAIT } from '../../support/host.js'
import { consent, nativeClient, startOidc } from '../../support/oidc.js'
import { opensLink, signIn, startProvider } from '../../support/provider.js'
import { sendJson, setVariable, until } from '../../support/util.js'

/** Signs in twice from one browser, so that oidc-provider uses the user's grant to a client again. */
async function signedInTwice(t, server, oauth) {
  const oidc = await startOidc(t, server)
  const cookies = new Map()
  const answer = card => consent(linkIn(card), { cookies }).then(() => WAIT)
  const host = await hostWith(t, { ...oidc.config, oauth }, { answer })
  for (const _ of [1, 2]) assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
  const isValid = async at => (await oidc.provider.RefreshToken.find(oidc.issued[at].refresh_token)) !== undefined
  return { oidc, host, isValid }
}

const revokedAt = provider => provider.seen('/revoke').map(({ params }) => params.token)

for (const grant of ['authorization_code', 'device_code']) {
  test(`a second sign-in by ${grant} revokes the first, and goes on working`, async t => {
    const { oidc, host, isValid } = await signedInTwice(t, {}, { grant })
    assert.deepEqual([await isValid(0), await isValid(1)], [false, true])
    oidc.expireTokens()
    assert.equal(await host.echo(), 'echo:hi')
    assert.equal(oidc.consents, 2)
  })
}

test("a configured client's first sign-in is revoked only at the logout, since that would end the second too", async t => {
  const clients = [nativeClient('app', { token_endpoint_auth_method: 'none' })]
  const { oidc, isValid } = await signedInTwice(t, { clients }, { clientId: 'app' })
  assert.deepEqual([await isValid(0), await isValid(1)], [true, true])
  const [first, second] = await Promise.all(
    oidc.issued.map(({ refresh_token }) => oidc.provider.RefreshToken.find(refresh_token)),
  )
  assert.equal(first.grantId, second.grantId)
})

test("a provider on the server's own origin may be a proxy, so it is asked to revoke only at the logout", async t => {
  const provider = await startProvider(t)
  provider.metadata = { token_endpoint: `${provider.mcp.http.origin}/token` }
  provider.intercept = (req, res) => req.url === '/token' && sendJson(res, 200, provider.issue())
  const host = await signIn(t, provider)
  assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
  assert.deepEqual([revokedAt(provider), provider.seen('/register').length], [[], 1])
  await slashMcp(host, 'logout fx')
  assert.equal(revokedAt(provider).length, 4)
})

test('replaced sign-ins stay masked across a refresh and a restart, and a logout revokes them all', async t => {
  const provider = await startProvider(t)
  const host = await signIn(t, provider, { clientId: 'app' })
  for (const _ of [1, 2]) await slashMcp(host, 'login fx')
  provider.grants.clear()
  await host.echo()
  await host.dispose()
  const next = await signIn(t, provider, { clientId: 'app' }, { home: host.home })
  assert.deepEqual(revokedAt(provider), [])
  const [text] = provider.refreshTokens.keys()
  assert.equal((await next.call('mcp__fx__echo', { text })).text, 'echo:[redacted]')
  assert.match(await slashMcp(next, 'logout fx'), /provider revoked/)
  assert.equal(provider.refreshTokens.size, 3)
  assert.deepEqual(
    [...provider.refreshTokens.keys()].filter(token => !revokedAt(provider).includes(token)),
    [],
  )
})

for (const [how, route] of Object.entries({ fails: (_request, res) => sendJson(res, 503, {}), hangs: () => true })) {
  test(`a revocation that ${how} does not spoil the new sign-in, and the logout does not claim it`, async t => {
    const provider = await startProvider(t, { routes: { '/revoke': route } })
    const host = await signIn(t, provider)
    const [first] = provider.refreshTokens.keys()
    assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
    provider.routes['/revoke'] = ({ params }, res) => params.token === first && sendJson(res, 503, {})
    assert.match(await slashMcp(host, 'logout fx'), /did not confirm/)
    assert.equal(revokedAt(provider).filter(token => token === first).length, 2)
  })
}

test('a sign-in that is cancelled revokes nothing, and one that cannot register again keeps its client', async t => {
  const provider = await startProvider(t)
  let answer = opensLink
  const host = await signIn(t, provider, {}, { answer: card => answer(card) })
  provider.routes['/register'] = (_request, res) => sendJson(res, 403, {})
  assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
  delete provider.routes['/register']
  answer = card => ({ selected: [card.options[0].label] })
  assert.match(await slashMcp(host, 'login fx'), /cancelled/)
  assert.deepEqual(revokedAt(provider), [])
})

test('the secret of a new client does not go to the provider of the sign-in that it replaces', async t => {
  const [before, now] = await Promise.all([startProvider(t), startProvider(t)])
  const { home, dispose } = await signIn(t, before, { clientId: 'app' })
  await dispose()
  before.allows = () => true
  const oauth = { issuer: now.origin, clientId: 'app', clientSecretEnv: setVariable('the-new-secret') }
  assert.match((await signIn(t, before, oauth, { home })).outcome, /\[connected\]/)
  assert.equal(before.seen('/revoke').length, 2)
  assert.ok(before.seen('/revoke').every(({ headers, params }) => !headers.authorization && !params.client_secret))
})

/** Longer than a test may take, so only the cancel can end the wait. */
const PATIENT = { requestTimeoutMs: 3_600_000, authorizationTimeoutMs: 3_600_000 }

for (const path of ['/.well-known/oauth-authorization-server', '/register']) {
  test(`a sign-in that hangs at ${path} ends with its caller, and the next one starts anew`, async t => {
    const provider = await startProvider(t)
    const host = await signIn(t, provider, PATIENT)
    await slashMcp(host, 'logout fx')
    await host.reaches('needs-auth')
    const hung = Promise.withResolvers()
    provider.routes[path] = (_request, res) => (hung.resolve(res), true)
    const cancel = new AbortController()
    const connecting = host.call('mcp_connect', { server: 'fx' }, cancel)
    const res = await hung.promise
    cancel.abort()
    assert.equal((await connecting).isError, true)
    await until(() => res.closed)
    delete provider.routes[path]
    assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
  })
}

test('a logout that hangs ends with its caller, and keeps the sign-in so that it can still be revoked', async t => {
  const provider = await startProvider(t, { routes: { '/revoke': () => true } })
  const host = await signIn(t, provider, PATIENT)
  const cancel = new AbortController()
  const logout = slashMcp(host, 'logout fx', { signal: cancel.signal })
  await until(() => provider.seen('/revoke').length)
  cancel.abort()
  assert.doesNotMatch(await logout, /signed out/)
  assert.equal(await host.echo(), 'echo:hi')
  provider.routes = {}
  assert.match(await slashMcp(host, 'logout fx'), /provider revoked/)
})
