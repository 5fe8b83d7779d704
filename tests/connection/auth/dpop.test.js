// DPoP, against oidc-provider. The MCP server's check of the proofs is a stand-in.
import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { test } from 'node:test'
import { putFile } from '../../support/client-files.js'
import { slashMcp } from '../../support/command.js'
import { hostWith, linkIn, WAIT } from '../../support/host.js'
import { decodeJwt, RSA_KEY } from '../../support/jwt.js'
import { consent, nativeClient, startOidc } from '../../support/oidc.js'
import { advanceClock, authorizeIf, grantFile, signIn, startProvider } from '../../support/provider.js'
import { sendJson, setVariable, tempDir } from '../../support/util.js'
import { startWorker } from '../../support/workers.js'

const answer = card => consent(linkIn(card)).then(() => WAIT)
const savedTokens = home => JSON.parse(readFileSync(grantFile(home), 'utf8')).grant.tokens

async function signedIn(t, options, oauth) {
  const ran = []
  const oidc = await startOidc(t, { onEcho: text => ran.push(text), ...options })
  const config = { ...oidc.config, oauth }
  const host = await hostWith(t, config, { answer })
  const outcome = (await host.call('mcp_connect', { server: 'fx' })).text
  return { oidc, host, config, outcome, ran }
}

const withSecret = extra => [
  { clients: [nativeClient('app', { client_secret: 'the-secret', ...extra })] },
  { clientId: 'app', clientSecretEnv: setVariable('the-secret') },
]

for (const grant of ['authorization_code', 'device_code', 'client_credentials']) {
  test(`${grant} is bound with no setting, follows both nonces, renews, survives a restart and logs out`, async t => {
    const [server, client] = grant === 'client_credentials' ? withSecret() : []
    const { oidc, host, config } = await signedIn(
      t,
      { dpop: 'required', nonce: 'first', ...server },
      { ...client, grant },
    )
    oidc.expireTokens()
    assert.equal(await host.echo(), 'echo:hi')
    assert.deepEqual(oidc.proofErrors, ['provider use_dpop_nonce', 'server use_dpop_nonce'])
    assert.match(await slashMcp(host, 'get fx'), /bound to a key \(DPoP\)/)
    await host.dispose()

    const next = await hostWith(t, config, { home: host.home })
    assert.equal(await next.echo(), 'echo:hi')
    oidc.expireTokens()
    assert.equal(await next.echo(), 'echo:hi')
    assert.deepEqual(
      oidc.issued.map(({ token_type }) => token_type),
      ['DPoP', 'DPoP', 'DPoP'],
    )
    assert.deepEqual(oidc.refusals, [])
    assert.match(await slashMcp(next, 'logout fx'), /provider revoked/)
  })

  test(`${grant} is bound when only the provider insists, though it does not say why it refuses`, async t => {
    const [server, client] = withSecret({ dpop_bound_access_tokens: true })
    const { oidc, host } = await signedIn(t, server, { ...client, grant })
    oidc.expireTokens()
    assert.equal(await host.echo(), 'echo:hi')
    assert.equal(oidc.scheme, 'DPoP')
    assert.ok(host.cards.length <= 1)
  })
}

for (const [situation, options, oauth, scheme] of [
  ['only the provider offers DPoP', {}, {}, 'Bearer'],
  ['the server takes both types', { dpop: 'offered' }, {}, 'DPoP'],
  [
    'the server takes both, but shares no algorithm with the provider',
    { dpop: 'offered', algs: 'ES512' },
    {},
    'Bearer',
  ],
  ['oauth.dpop is true', {}, { dpop: true }, 'DPoP'],
  ['oauth.dpop is false', { dpop: 'offered' }, { dpop: false }, 'Bearer'],
]) {
  test(`the scheme is ${scheme} where ${situation}`, async t => {
    assert.equal((await signedIn(t, options, oauth)).oidc.scheme, scheme)
  })
}

test('the metadata alone can ask for it, and the code is bound to the key', async t => {
  const oidc = await startOidc(t)
  oidc.resource = { dpop_bound_access_tokens_required: true }
  const host = await hostWith(t, oidc.config, { answer })
  await slashMcp(host, 'login fx')
  assert.equal(oidc.scheme, 'DPoP')
  assert.equal(new URL(linkIn(host.cards[0])).searchParams.get('dpop_jkt'), savedTokens(host.home).dpopKey.thumbprint)
})

for (const alg of ['ES384', 'RS256', 'PS256', 'EdDSA']) {
  test(`a server that takes only ${alg} gets it`, async t => {
    const configuration = { enabledJWA: { dPoPSigningAlgValues: ['ES256', alg] } }
    const { host, outcome } = await signedIn(t, { dpop: 'required', algs: alg, configuration })
    assert.match(outcome, /\[connected\]/)
    assert.equal(savedTokens(host.home).dpopKey.alg, alg)
  })
}

test('a new nonce costs no token, and each call runs once', async t => {
  const { oidc, host, ran } = await signedIn(t, { dpop: 'required', nonce: 'first' })
  const texts = []
  for (const nonce of ['second', 'third']) {
    oidc.nonce = nonce
    const batch = Array.from({ length: 8 }, (_, n) => `${nonce} ${n}`)
    const results = await Promise.all(batch.map(text => host.call('mcp__fx__echo', { text })))
    assert.ok(results.every(({ isError }) => !isError))
    texts.push(...batch)
  }
  assert.deepEqual(
    ran.toSorted((a, b) => a.localeCompare(b)),
    texts,
  )
  assert.equal(oidc.refreshes, 0)
})

test('a nonce that comes with a result is used next, and does not bring the call again', async t => {
  const { oidc, host, ran } = await signedIn(t, { dpop: 'required' })
  const nonces = []
  oidc.interceptMcp = (req, res) => {
    nonces.push(decodeJwt(req.headers.dpop).claims.nonce)
    res.setHeader('dpop-nonce', `after ${nonces.length}`)
  }
  for (const _ of [1, 2]) await host.echo()
  assert.deepEqual(nonces, [undefined, 'after 1'])
  assert.equal(ran.length, 2)
})

test('a server that is never content with a nonce fails the call, and keeps the sign-in', async t => {
  const { oidc, host, ran } = await signedIn(t, { dpop: 'required', nonce: 'first' })
  oidc.interceptMcp = () => void (oidc.nonce += '!')
  assert.match(await host.echo(), /proof-rejected/)
  oidc.interceptMcp = undefined
  await host.reaches('connected')
  assert.deepEqual([ran, oidc.refreshes, oidc.consents], [[], 0, 1])
})

test('a wrong clock is named, at the server and at the provider, and costs no sign-in', async t => {
  const { oidc, host, config } = await signedIn(t, { dpop: 'required' })
  await host.dispose()
  for (const [minutes, who] of [
    [10, 'the server refused'],
    [120, 'the authorization server wants'],
  ]) {
    const worker = await startWorker(t, config, host.home, { CLOCK_AHEAD_MS: minutes * 60_000 })
    assert.match((await worker.calls(1))[0], new RegExp(`proof-rejected: ${who}.*clock`))
    worker.child.kill('SIGKILL')
  }
  assert.equal(await (await hostWith(t, config, { home: host.home })).echo(), 'echo:hi')
  assert.deepEqual([oidc.refreshes, oidc.consents], [0, 1])
})

test('each hop of a redirect gets a proof of its own', async t => {
  const { oidc, host } = await signedIn(t, { dpop: 'required' })
  oidc.interceptMcp = (req, res) => req.url === '/mcp' && res.writeHead(307, { location: '/mcp/?a=1' }).end()
  assert.equal(await host.echo(), 'echo:hi')
  assert.deepEqual(oidc.proofErrors, [])
})

test('a client that signs with a private key signs anew when the provider asks for its nonce', async t => {
  const provider = await startProvider(t, { challenge: 'DPoP', allows: (_message, grant) => grant !== undefined })
  provider.routes['/token'] = ({ headers }, res) =>
    !decodeJwt(headers.dpop).claims.nonce && sendJson(res, 400, { error: 'use_dpop_nonce' }, { 'dpop-nonce': 'n' })
  const privateKeyFile = putFile(tempDir(), 'key.pem', RSA_KEY.export({ type: 'pkcs8', format: 'pem' }))
  assert.match((await signIn(t, provider, { clientId: 'app', privateKeyFile })).outcome, /\[connected\]/)
  assert.equal(new Set(provider.seen('/token').map(({ params }) => params.client_assertion)).size, 2)
})

test('4 processes share a bound sign-in across 10 expiries and changes of nonce', async t => {
  const { oidc, host, config } = await signedIn(t, { dpop: 'required', nonce: 'first' })
  await host.dispose()
  const workers = await Promise.all([1, 2, 3, 4].map(() => startWorker(t, config, host.home)))
  for (let expiry = 1; expiry <= 10; expiry++) {
    oidc.expireTokens()
    oidc.nonce = `nonce-${expiry}`
    assert.deepEqual((await Promise.all(workers.map(worker => worker.calls(2)))).flat(), Array(8).fill('echo:hi'))
  }
  assert.deepEqual([oidc.refreshes, oidc.consents, oidc.refusals], [10, 1, []])
})

test('a bearer sign-in stays one while the server takes it, and is then bound with no new consent', async t => {
  const { oidc, host } = await signedIn(t)
  for (const [dpop, scheme] of [
    ['offered', 'Bearer'],
    ['required', 'DPoP'],
  ]) {
    oidc.dpop = dpop
    oidc.expireTokens()
    assert.equal(await host.echo(), 'echo:hi')
    assert.equal(oidc.scheme, scheme)
  }
  assert.deepEqual([oidc.consents, oidc.refusals], [1, []])
})

test('a provider that wants the code bound to a key gets a second request in the same tab', async t => {
  const routes = authorizeIf(params => params.dpop_jkt, 'invalid_request&error_description=Missing+dpop_jkt')
  const provider = await startProvider(t, { routes })
  const host = await signIn(t, provider)
  assert.match(host.outcome, /\[connected\]/)
  assert.equal(host.cards.length, 1)
})

test('a provider that binds only the refresh token gets the same key again, and the server a bearer token', async t => {
  const provider = await startProvider(t, { resource: { dpop_bound_access_tokens_required: true } })
  const host = await signIn(t, provider)
  advanceClock(t, 3_600_000)
  assert.equal(await host.echo(), 'echo:hi')
  const [first, second] = provider.seen('/token').map(({ headers }) => decodeJwt(headers.dpop).header.jwk)
  assert.deepEqual(second, first)
  assert.ok(provider.mcp.requests.every(({ headers }) => !headers.dpop))
})

test('a setting that the other side cannot follow is named', async t => {
  assert.match(
    (await signedIn(t, { dpop: 'required' }, { dpop: false })).outcome,
    /only DPoP.*remove oauth\.dpop: false/,
  )
  assert.match((await signIn(t, await startProvider(t), { dpop: true })).outcome, /issued a bearer token.*oauth\.dpop/)
  const { outcome } = await signedIn(t, { dpop: 'required', features: { dPoP: { enabled: false } } })
  assert.match(outcome, /token-rejected.*have the provider switch DPoP on/)
})

test('with oauth.dpop: true, the bearer token of an earlier sign-in is not sent', async t => {
  const { oidc, host, config } = await signedIn(t)
  await host.dispose()
  oidc.scheme = undefined
  const strict = await hostWith(t, { ...config, oauth: { dpop: true } }, { home: host.home })
  assert.match((await strict.faultIs('sign-in-required')).message, /oauth\.dpop/)
  assert.equal(oidc.scheme, undefined)
})

test('the key is masked, doctor shows the binding, and a damaged key is explained', async t => {
  const { host, config } = await signedIn(t, { dpop: 'required' })
  const { d } = savedTokens(host.home).dpopKey.privateJwk
  assert.equal((await host.call('mcp__fx__echo', { text: d })).text, 'echo:[redacted]')
  assert.match(
    await slashMcp(host, 'doctor fx'),
    /✓ challenge: it asks for a DPoP token[^]*✓ dpop: .*ES256\n.*✓ handshake/,
  )
  await host.dispose()
  const path = grantFile(host.home)
  writeFileSync(path, readFileSync(path, 'utf8').replace('P-256', 'P-255'))
  const next = await hostWith(t, config, { home: host.home, answer })
  assert.match((await next.faultIs('store-unavailable')).message, /DPoP key/)
  assert.match(await slashMcp(next, 'login fx'), /^Signed in/)
})

test('doctor puts a refused proof at its own stage', async t => {
  const { oidc, host } = await signedIn(t, { dpop: 'required' })
  oidc.interceptMcp = req => void (req.headers.dpop = undefined)
  assert.match(await slashMcp(host, 'doctor fx'), /✓ token: .*\n.*✗ dpop: proof-rejected/)
})
