// How a client is identified, and how it proves who it is.
import assert from 'node:assert/strict'
import { generateKeyPairSync } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { slashMcp } from '../../support/command.js'
import { hostWith } from '../../support/host.js'
import { signIn, startProvider } from '../../support/provider.js'
import { sendJson, setVariable, tempDir } from '../../support/util.js'

const CONNECTED = /\[connected\]/
const SECRET = 'made+up/value=='
const BOTH_METHODS = { token_endpoint_auth_methods_supported: ['client_secret_basic', 'client_secret_post'] }
const basic = secret => `Basic ${btoa(`app:${secret}`)}`

/** Each provider advertises Basic and the form, and accepts only this. */
const ACCEPTS = {
  'the form': ({ params, headers }) => params.client_secret === SECRET && !headers.authorization,
  'Basic that is not percent-encoded': ({ headers }) => headers.authorization === basic(SECRET),
  'Basic with client_id in the form (Python SDK 1)': ({ params, headers }) =>
    headers.authorization === basic(encodeURIComponent(SECRET)) && params.client_id === 'app',
}
const REFUSALS = [
  { status: 401, body: { error: 'invalid_client' } },
  { status: 400, body: { error: 'invalid_request', error_description: 'Missing client_id' } },
]

for (const [method, accepts] of Object.entries(ACCEPTS)) {
  for (const { status, body } of REFUSALS) {
    test(`a provider that takes only ${method}, and else answers ${body.error}, is found out once`, async t => {
      const provider = await startProvider(t, { metadata: BOTH_METHODS })
      const guard = (request, res) => !accepts(request) && sendJson(res, status, body)
      provider.routes = { '/token': guard, '/revoke': guard }
      const oauth = { clientId: 'app', clientSecretEnv: setVariable(SECRET) }
      const first = await signIn(t, provider, oauth)
      assert.match(first.outcome, CONNECTED)
      await first.dispose()
      provider.grants.clear()
      const restarted = await hostWith(t, { ...provider.config, oauth }, { home: first.home })
      assert.equal(await restarted.echo(), 'echo:hi')
      assert.equal(provider.refreshes().length, 1)
      assert.match(await slashMcp(restarted, 'logout fx'), /provider revoked/)
    })
  }
}

test('a wrong secret keeps the sign-in, although another method draws invalid_grant', async t => {
  const provider = await startProvider(t)
  provider.routes['/token'] = ({ headers }, res) =>
    headers.authorization !== basic('right') &&
    sendJson(res, 400, { error: headers.authorization ? 'invalid_client' : 'invalid_grant' })
  const config = secret => ({ ...provider.config, oauth: { clientId: 'app', clientSecretEnv: setVariable(secret) } })
  const { home, dispose } = await signIn(t, provider, config('right').oauth)
  await dispose()
  provider.grants.clear()
  await (await hostWith(t, config('wrong'), { home })).faultIs('token-rejected')
  assert.equal(await (await hostWith(t, config('right'), { home })).echo(), 'echo:hi')
})

test('a registration prefers the form to Basic (Python SDK 1)', async t => {
  const provider = await startProvider(t, { metadata: BOTH_METHODS, registration: { client_secret: SECRET } })
  await signIn(t, provider)
  assert.equal(provider.seen('/register')[0].params.token_endpoint_auth_method, 'client_secret_post')
})

for (const { refuses, registered } of [
  { refuses: /openid/, registered: 'read' },
  { refuses: /./, registered: undefined },
]) {
  test(`a registration that refuses the scopes ${refuses} is made without them (Keycloak)`, async t => {
    const provider = await startProvider(t, { resource: { scopes_supported: ['openid', 'read'] } })
    provider.routes['/register'] = ({ params }, res) =>
      refuses.test(params.scope ?? '') && sendJson(res, 403, { error: 'insufficient_scope' })
    assert.match((await signIn(t, provider)).outcome, CONNECTED)
    assert.equal(provider.seen('/register').at(-1).params.scope, registered)
    assert.deepEqual(provider.scopesAsked(), ['openid read'])
  })
}

const DOCUMENTS_ONLY = { registration_endpoint: undefined, client_id_metadata_document_supported: true }

test('a provider that takes only client metadata documents leads to oauth.clientMetadataUrl', async t => {
  const provider = await startProvider(t, { metadata: DOCUMENTS_ONLY })
  assert.match((await signIn(t, provider)).outcome, /registration-refused.*oauth\.clientMetadataUrl/)
  assert.match((await signIn(t, provider, { clientMetadataUrl: 'https://app.test/client.json' })).outcome, CONNECTED)
})

for (const clientMetadataUrl of ['http://app.test/client.json', 'https://app.test', 'https://app.test/client#a']) {
  test(`${clientMetadataUrl} is not sent as a client id`, async t => {
    const provider = await startProvider(t, { metadata: DOCUMENTS_ONLY })
    const host = await signIn(t, provider, { clientMetadataUrl })
    assert.match(host.outcome, /oauth\.clientMetadataUrl must be an https URL with a path/)
    assert.deepEqual(host.cards, [])
  })
}

test('a provider that wants a kid, and its token endpoint as the audience, leads to both keys (Okta)', async t => {
  const provider = await startProvider(t)
  const assertionAudience = `${provider.origin}/token`
  provider.routes['/token'] = ({ params }, res) => {
    const [header, claims] = params.client_assertion
      .split('.', 2)
      .map(part => JSON.parse(Buffer.from(part, 'base64url')))
    return (
      (header.kid !== 'key-2' || claims.aud !== assertionAudience) && sendJson(res, 401, { error: 'invalid_client' })
    )
  }
  const privateKeyFile = join(tempDir(), 'key.pem')
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  writeFileSync(privateKeyFile, privateKey.export({ type: 'pkcs8', format: 'pem' }))
  const oauth = { grant: 'client_credentials', clientId: 'app', privateKeyFile }
  assert.match((await signIn(t, provider, oauth)).outcome, /oauth\.keyId.*oauth\.assertionAudience/)
  assert.match((await signIn(t, provider, { ...oauth, keyId: 'key-2', assertionAudience })).outcome, CONNECTED)
})
