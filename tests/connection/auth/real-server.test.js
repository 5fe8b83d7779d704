// Against oidc-provider, with rotation and reuse detection on.
import assert from 'node:assert/strict'
import { generateKeyPairSync } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { slashMcp } from '../../support/command.js'
import { hostWith, linkIn, WAIT } from '../../support/host.js'
import { consent, nativeClient, startOidc } from '../../support/oidc.js'
import { printedCommand } from '../../support/systems.js'
import { setVariable, tempDir, until } from '../../support/util.js'

const consents = options => card => consent(linkIn(card), options).then(() => WAIT)
const connect = async (host, server = 'fx') => (await host.call('mcp_connect', { server })).text

const SECRET = 'a secret: with+odd/characters%'
const DOCUMENT = 'https://client.example.test/metadata.json'

function keyClient(type, options) {
  const { publicKey, privateKey } = generateKeyPairSync(type, options)
  const privateKeyFile = join(tempDir(), 'key.pem')
  writeFileSync(privateKeyFile, privateKey.export({ type: type === 'ec' ? 'sec1' : 'pkcs1', format: 'pem' }))
  return [
    { token_endpoint_auth_method: 'private_key_jwt', jwks: { keys: [publicKey.export({ format: 'jwk' })] } },
    { privateKeyFile },
  ]
}

const REGISTERED = {
  public: [{ token_endpoint_auth_method: 'none' }, {}],
  secret: [{ client_secret: SECRET }, { clientSecretEnv: setVariable(SECRET) }],
  'EC key': keyClient('ec', { namedCurve: 'P-256' }),
  'RSA key': keyClient('rsa', { modulusLength: 2048 }),
}
const CLIENTS = {
  dynamic: [{}, {}],
  ...Object.fromEntries(
    Object.entries(REGISTERED).map(([kind, [metadata, oauth]]) => [
      kind,
      [{ clients: [nativeClient('app', metadata)] }, { clientId: 'app', ...oauth }],
    ]),
  ),
  'metadata document': [
    {
      features: { clientIdMetadataDocument: { enabled: true, ack: 'draft-03' } },
      // The provider's own fetch of the document is answered here.
      fetch: async () => Response.json(nativeClient(DOCUMENT, { token_endpoint_auth_method: 'none' })),
    },
    { clientMetadataUrl: DOCUMENT },
  ],
}

for (const grant of ['authorization_code', 'device_code', 'client_credentials']) {
  for (const [kind, [server, oauth]] of Object.entries(CLIENTS)) {
    const usesClientCredentials = grant === 'client_credentials'
    if (usesClientCredentials && !oauth.clientSecretEnv && !oauth.privateKeyFile) continue
    test(`${grant} with a ${kind} client signs in, calls, renews and logs out`, async t => {
      const oidc = await startOidc(t, server)
      const host = await hostWith(t, { ...oidc.config, oauth: { ...oauth, grant } }, { answer: consents() })
      assert.match(await connect(host), /\[connected\] · 4 tools · auth=oauth/)
      for (const _ of [1, 2]) {
        oidc.expireTokens()
        assert.equal(await host.echo(), 'echo:hi')
      }
      assert.equal(oidc.consents, usesClientCredentials ? 0 : 1)
      assert.equal(oidc.issued.length, 3)
      assert.equal(oidc.registrations, kind === 'dynamic' ? 1 : 0)
      assert.deepEqual(oidc.refusals, [])
      assert.ok(host.cards.every(card => card.withdrawn))

      const { access_token, refresh_token } = oidc.issued.at(-1)
      assert.match(await slashMcp(host, 'logout fx'), /provider revoked the tokens/)
      assert.equal(
        await (usesClientCredentials
          ? oidc.provider.ClientCredentials.find(access_token)
          : oidc.provider.RefreshToken.find(refresh_token)),
        undefined,
      )
      if (usesClientCredentials) return
      assert.equal((await host.reaches('needs-auth')).toolCount, 0)
      assert.equal(host.has('mcp__fx__echo'), false)
    })
  }
}

test('a bare URL signs in when the server asks, and status shows scopes and expiry', async t => {
  const oidc = await startOidc(t)
  const host = await hostWith(t, { url: oidc.mcp.url }, { answer: consents() })
  assert.equal(host.status().state, 'needs-auth')
  assert.equal(host.status().auth, 'oauth')
  await connect(host)
  const { text } = await host.call('mcp_status', { server: 'fx' })
  assert.match(
    text,
    /scopes requested: mcp:tools offline_access; granted: mcp:tools · token expires \d{4}-.* renews itself.*redirect URI http:\/\/127/,
  )
})

test('a provider that gives a refresh token only after prompt=consent is noticed, and asked so next time', async t => {
  const oidc = await startOidc(t, { strictOffline: true })
  const host = await hostWith(t, oidc.config, { answer: consents() })
  assert.match(await connect(host), /no refresh token.*oauth\.authorizationParams/)
  oidc.expireTokens()
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(oidc.consents, 2)
  assert.equal(host.status().signIn.refreshable, true)
  const told = await hostWith(
    t,
    { ...oidc.config, oauth: { authorizationParams: { prompt: 'consent' } } },
    { answer: consents() },
  )
  await connect(told)
  assert.equal(told.status().signIn.refreshable, true)
})

test('two accounts on one URL stay apart, and credentialKey carries a grant to a renamed row', async t => {
  const oidc = await startOidc(t)
  const host = await hostWith(
    t,
    { ...oidc.config, serverName: 'alice' },
    { answer: card => consents({ login: card.question.split(' ').at(-1) })(card) },
  )
  await host.mount({ ...oidc.config, serverName: 'bob' })
  for (const name of ['alice', 'bob']) await connect(host, name)
  await host.mount({ ...oidc.config, serverName: 'renamed', oauth: { credentialKey: 'alice' } })
  for (const [name, account] of [
    ['alice', 'alice'],
    ['bob', 'bob'],
    ['renamed', 'alice'],
  ]) {
    await host.echo(name)
    assert.equal(oidc.account, account)
  }
})

test('the redirect can be pasted, after a wrong paste too', async t => {
  const oidc = await startOidc(t)
  const answer = async card =>
    host.cards.length === 1
      ? { custom: 'http://127.0.0.1/callback?code=x&state=other' }
      : { custom: ` <${(await consent(linkIn(card), { elsewhere: true })).replace('&', '\n&')}> ` }
  const host = await hostWith(t, oidc.config, { answer })
  assert.match(await connect(host), /\[connected\]/)
  assert.match(host.cards[1].detail, /That was not the address/)
})

for (const [ending, oauth, answer, words] of [
  ['a denial', {}, consents({ deny: true }), /sign-in-failed: the sign-in was refused \(access_denied/],
  ['a cancel', {}, card => ({ selected: [card.options[0].label] }), /sign-in-failed: the sign-in was cancelled/],
  [
    'a dismissed card',
    {},
    () => Promise.reject(Object.assign(new Error(), { code: 'ASK_CANCELLED' })),
    /was cancelled/,
  ],
  ['a time-out', { authorizationTimeoutMs: 1500 }, () => WAIT, /not finished within 1500 ms/],
]) {
  test(`${ending} ends the sign-in, closes its listener and parks the server`, async t => {
    const oidc = await startOidc(t)
    const host = await hostWith(t, { ...oidc.config, oauth }, { answer })
    assert.match(await connect(host), words)
    assert.equal(host.status().state, 'needs-auth')
    assert.equal(host.status().fault.cause, 'sign-in-failed')
    await assert.rejects(fetch(new URL(linkIn(host.cards[0])).searchParams.get('redirect_uri')))
  })
}

test('with nobody to ask, mcp_connect fails with the command, and the model sees no link', async t => {
  const oidc = await startOidc(t)
  const host = await hostWith(t, oidc.config)
  const told = (await connect(host)) + (await host.call('mcp_status', { server: 'fx' })).text
  assert.match(told, /nobody can be asked/)
  assert.match(told, printedCommand('web', 'login fx'))
  assert.doesNotMatch(told, /code_challenge|client_id/)
})

test('a revoked grant keeps its tools listed, and a call to one signs in again and goes on', async t => {
  const oidc = await startOidc(t)
  const first = await hostWith(t, oidc.config, { answer: consents() })
  await connect(first)
  await first.dispose()
  const alone = await hostWith(t, oidc.config, { home: first.home })
  await (await oidc.provider.RefreshToken.find(oidc.issued[0].refresh_token)).destroy()
  oidc.expireTokens()
  assert.match(await alone.echo(), /sign-in-required: the provider has ended the sign-in \(invalid_grant/)
  await alone.reaches('needs-auth')
  const host = await hostWith(t, oidc.config, { home: first.home, answer: consents() })
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(oidc.consents, 2)
  assert.equal(oidc.registrations, 1)
  assert.equal(oidc.refusals.length, 1)
  await alone.reaches('connected')
})

for (const [outage, intercept] of Object.entries({
  503: (_req, res) => res.writeHead(503).end(),
  'a reset': req => req.socket.resetAndDestroy(),
  HTML: (_req, res) => res.end('<html>Maintenance</html>'),
  'a hang': () => true,
})) {
  test(`a token endpoint that gives ${outage} costs no sign-in, and the server comes back by itself`, async t => {
    const oidc = await startOidc(t)
    const oauth = outage === 'a hang' ? { requestTimeoutMs: 4000 } : {}
    const host = await hostWith(t, { ...oidc.config, oauth }, { answer: consents() })
    await connect(host)
    oidc.intercept = intercept
    oidc.expireTokens()
    assert.match(await host.echo(), /^(?!.*unknown).*auth-server-unavailable/)
    await until(() => host.status().state === 'reconnecting')
    oidc.intercept = undefined
    await host.reaches('connected')
    assert.equal(await host.echo(), 'echo:hi')
    assert.equal(oidc.consents, 1)
    assert.deepEqual(oidc.refusals, [])
  })
}

test('cancelling a call does not abort the refresh that it started', async t => {
  const oidc = await startOidc(t)
  const host = await hostWith(t, oidc.config, { answer: consents() })
  await connect(host)
  const cancel = new AbortController()
  oidc.intercept = () => cancel.abort()
  oidc.expireTokens()
  assert.equal((await host.call('mcp__fx__echo', {}, cancel)).isError, true)
  await host.dispose()
  const next = await hostWith(t, oidc.config, { home: host.home })
  assert.equal(await next.echo(), 'echo:hi')
  assert.equal(oidc.refreshes, 1)
  assert.deepEqual(oidc.refusals, [])
})
