// Finding the authorization server, and who may receive a client's secret.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { makeCertificates } from '../../support/certificates.js'
import { slashMcp } from '../../support/command.js'
import { hostWith } from '../../support/host.js'
import { signIn, startProvider } from '../../support/provider.js'
import { sendJson, setVariable, until } from '../../support/util.js'

const CONNECTED = /\[connected\]/
const METADATA = '/.well-known/oauth-authorization-server'
const OPENID = '/.well-known/openid-configuration'
const RESOURCE = '/.well-known/oauth-protected-resource'
const ownClient = () => ({ clientId: 'app', clientSecretEnv: setVariable('the-secret') })
const answers = status => (_request, res) => res.writeHead(status).end()
const twoProviders = t => Promise.all([startProvider(t), startProvider(t)])

for (const grant of ['authorization_code', 'client_credentials']) {
  test(`with oauth.issuer, ${grant} never contacts another server that claims that issuer`, async t => {
    const [provider, other] = await twoProviders(t)
    other.metadata = { issuer: provider.origin, authorization_endpoint: `${provider.origin}/authorize` }
    provider.resource = { authorization_servers: [other.origin] }
    const host = await signIn(t, provider, { ...ownClient(), grant, issuer: provider.origin })
    assert.match(host.outcome, CONNECTED)
    provider.grants.clear()
    assert.equal(await host.echo(), 'echo:hi')
    assert.deepEqual(other.requests, [])
  })
}

test('oauth.issuer must match the metadata at oauth.authServerMetadataUrl', async t => {
  const [provider, other] = await twoProviders(t)
  const oauth = { ...ownClient(), issuer: provider.origin, authServerMetadataUrl: other.origin + METADATA }
  assert.match((await signIn(t, provider, oauth)).outcome, /calls itself.*correct oauth\.issuer/)
  assert.deepEqual(other.seen('/token'), [])
})

test("a configured client's secret does not follow the token endpoint to another origin until a logout", async t => {
  const [provider, other] = await twoProviders(t)
  const host = await signIn(t, provider, ownClient())
  Object.assign(other, { codes: provider.codes, issue: provider.issue })
  provider.metadata = { token_endpoint: `${other.origin}/token` }
  assert.match(await slashMcp(host, 'login fx'), /the token endpoint is now.*logout fx/)
  assert.deepEqual(other.requests, [])
  await slashMcp(host, 'logout fx')
  assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
})

const FAILURES = {
  'status 500': answers(500),
  'status 501': answers(501),
  'status 502': answers(502),
  'status 429': answers(429),
  'a broken connection': (_request, res) => res.destroy(),
  'no answer': () => true,
  'a huge page': (_request, res) => res.end('x'.repeat(2 << 20)),
  'a redirect loop': (_request, res) => res.writeHead(302, { location: res.req.url }).end(),
}

for (const [failure, fail] of Object.entries(FAILURES)) {
  test(`${failure} at the first guess for each document does not end the search`, async t => {
    const provider = await startProvider(t)
    provider.routes = { [METADATA]: fail, [OPENID]: (_request, res) => sendJson(res, 200, provider.document()) }
    provider.intercept = (req, res) =>
      (req.url === `${RESOURCE}/mcp` && fail(req, res)) ||
      (req.url === RESOURCE && sendJson(res, 200, { authorization_servers: [provider.origin] }))
    const oauth = failure === 'no answer' ? { requestTimeoutMs: 3000 } : {}
    assert.match((await signIn(t, provider, oauth)).outcome, CONNECTED)
  })
}

test("another issuer's document at the first guess does not end the search", async t => {
  const provider = await startProvider(t)
  provider.routes[METADATA] = (_request, res) => sendJson(res, 200, { issuer: 'other', token_endpoint: 'other' })
  provider.routes[OPENID] = (_request, res) => sendJson(res, 200, provider.document())
  assert.match((await signIn(t, provider)).outcome, CONNECTED)
})

test('a server that fails on unknown paths is signed in to with the metadata that it does publish', async t => {
  const provider = await startProvider(t)
  provider.intercept = (req, res) =>
    req.url === METADATA
      ? sendJson(res, 200, { ...provider.document(), issuer: provider.mcp.http.origin })
      : req.url.startsWith(RESOURCE) && res.writeHead(500).end()
  assert.match((await signIn(t, provider)).outcome, CONNECTED)
})

const OUTAGES = {
  "the resource's metadata": p =>
    (p.intercept = (req, res) => req.url.startsWith(RESOURCE) && res.writeHead(503).end()),
  "the authorization server's metadata": p => (p.routes[METADATA] = answers(503)),
  'the metadata that the challenge names': p => {
    p.challenge = `Bearer resource_metadata="${p.mcp.http.origin}${RESOURCE}/mcp"`
    p.intercept = (req, res) =>
      req.url === METADATA
        ? sendJson(res, 200, { ...p.document(), issuer: p.mcp.http.origin })
        : req.url.startsWith(RESOURCE) && res.writeHead(503).end()
  },
}

for (const [document, arrange] of Object.entries(OUTAGES)) {
  test(`an outage of ${document} is reported as one, and waited out`, async t => {
    const provider = await startProvider(t)
    arrange(provider)
    const host = await hostWith(t, provider.config)
    assert.match((await host.faultIs('auth-server-unavailable')).message, /well-known.*HTTP 503/)
    assert.ok(!provider.mcp.requests.some(({ url }) => url === '/register'), 'a default endpoint was guessed')
    Object.assign(provider, { intercept: undefined, routes: {} })
    await until(() => provider.seen('/register').length === 1 && host.status().state === 'needs-auth')
  })
}

const UNUSABLE = {
  'has no metadata': p => (p.routes[METADATA] = answers(404)),
  'is down': p => (p.routes[METADATA] = answers(503)),
  'registers no clients': p => (p.metadata = { registration_endpoint: undefined }),
  'has no PKCE': p => (p.metadata = { code_challenge_methods_supported: undefined }),
}

for (const [flaw, arrange] of Object.entries(UNUSABLE)) {
  test(`a listed authorization server that ${flaw} gives way to the next, which later sign-ins keep`, async t => {
    const [provider, first] = await twoProviders(t)
    arrange(first)
    provider.resource = { authorization_servers: ['not a URL', first.origin, provider.origin] }
    const host = await signIn(t, provider)
    assert.match(host.outcome, CONNECTED)
    Object.assign(first, { routes: {}, metadata: undefined })
    assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
    assert.deepEqual(first.seen('/register'), [])
  })
}

test("an outage of the first listed server does not send a configured client's secret to the second", async t => {
  const [provider, second] = await twoProviders(t)
  provider.routes[METADATA] = answers(503)
  provider.resource = { authorization_servers: [provider.origin, second.origin] }
  const host = await hostWith(t, { ...provider.config, oauth: { ...ownClient(), grant: 'client_credentials' } })
  await host.faultIs('auth-server-unavailable')
  assert.deepEqual(second.requests, [])
})

test('a DPoP token that we gave no key for is named, and is not sent as a bearer token', async t => {
  const provider = await startProvider(t, { shape: tokens => ({ ...tokens, token_type: 'DPoP' }) })
  assert.match((await signIn(t, provider)).outcome, /the provider issues DPoP tokens/)
  assert.ok(provider.mcp.requests.every(({ headers }) => !headers.authorization))
})

test("a registered client's secret is not sent to an issuer that the server has swapped in", async t => {
  const [provider, usurper] = await Promise.all([startProvider(t), startProvider(t)])
  const host = await signIn(t, provider, { clientId: 'app', clientSecretEnv: setVariable('the-secret') })
  provider.resource = { authorization_servers: [usurper.origin] }
  assert.match(await slashMcp(host, 'login fx'), /oauth\.clientId belongs to.*oauth\.issuer/)
  assert.deepEqual(usurper.seen('/token'), [])
})

test('a server and a provider behind a proxy that ends TLS may write http for their own addresses', async t => {
  const { server: tls, caFile } = await makeCertificates()
  const plain = value => JSON.parse(JSON.stringify(value).replaceAll('https:', 'http:'))
  const provider = await startProvider(t, { tls })
  const own = new URL(provider.mcp.url).origin
  provider.challenge = `Bearer resource_metadata="${plain(own)}/elsewhere"`
  provider.metadata = plain(provider.document())
  const documents = { '/elsewhere': { resource: plain(provider.mcp.url), authorization_servers: [provider.origin] } }
  provider.intercept = ({ url }, res) =>
    documents[url] ? sendJson(res, 200, documents[url]) : url.startsWith(RESOURCE) && sendJson(res, 404, {})
  const oauth = { ...ownClient(), grant: 'client_credentials' }
  const connect = async () => (await signIn(t, provider, oauth, { config: { tls: { caFile } } })).outcome
  assert.match(await connect(), CONNECTED)
  assert.equal(provider.seen('/token')[0].params.resource, plain(provider.mcp.url), 'as the server spells it')

  documents['/elsewhere'].authorization_servers = [plain(own)]
  provider.metadata = {}
  documents[METADATA] = { ...provider.document(), issuer: own }
  assert.match(await connect(), CONNECTED)
})
