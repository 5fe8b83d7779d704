import assert from 'node:assert/strict'
import { getEventListeners } from 'node:events'
import { test } from 'node:test'
import { createDispatcher } from '../../../src/connection/net/dispatchers.ts'
import { makeCertificates } from '../../support/certificates.js'
import { hostWith } from '../../support/host.js'
import { startHttp } from '../../support/http-server.js'
import { signIn, startProvider } from '../../support/provider.js'
import { isolateNetwork, relay, serveTcp } from '../../support/proxy.js'
import { freePort, sleep, until } from '../../support/util.js'

const { server: tls, caFile, certFile, keyFile } = await makeCertificates()
isolateNetwork()

test('an unknown host is dns, and a closed port is refused', async t => {
  assert.match(
    (await hostWith(t, { url: 'http://unknown.test/mcp' })).status().fault.message,
    /unknown\.test does not resolve/,
  )
  const { state, fault } = (await hostWith(t, { url: `http://127.0.0.1:${await freePort()}/mcp` })).status()
  assert.equal(state, 'reconnecting')
  assert.equal(fault.cause, 'refused')
})

test('a private CA is a tls fault that names its key, and works once it is given', async t => {
  const server = await startHttp(t, { tls })
  const { fault } = (await hostWith(t, server.config)).status()
  assert.equal(fault.cause, 'tls')
  assert.match(`${fault.message} ${fault.fix}`, /SELF_SIGNED_CERT_IN_CHAIN.*tls\.caFile/)
  assert.equal(await (await hostWith(t, { ...server.config, tls: { caFile } })).echo(), 'echo:hi')
})

test('a client certificate is presented where it is configured, and named where it is missing', async t => {
  const server = await startHttp(t, { tls: { ...tls, requestCert: true, rejectUnauthorized: true } })
  assert.equal(await (await hostWith(t, { ...server.config, tls: { caFile, certFile, keyFile } })).echo(), 'echo:hi')
  const { fault } = (await hostWith(t, { ...server.config, tls: { caFile } })).status()
  assert.equal(fault.cause, 'tls')
  assert.match(fault.fix, /tls\.certFile/)
  assert.equal(
    (await hostWith(t, { ...server.config, tls: { caFile: '/no/such.pem' } })).status().fault.cause,
    'invalid-config',
  )
})

test('a redirect is followed within the origin, and nothing follows one to another', async t => {
  const other = await startHttp(t)
  let location = '/moved'
  const server = await startHttp(t, {
    intercept: (req, res) => req.url === '/mcp' && res.writeHead(307, { location }).end(),
  })
  const host = await hostWith(t, { ...server.config, headers: { 'X-Api-Key': 'a-secret' } })
  assert.equal(await host.echo(), 'echo:hi')
  location = other.url
  assert.match(await host.echo(), /http-error: .* redirects \(HTTP 307\) to .*put it in url/)
  assert.equal(other.requests.length, 0)
})

test('behind a proxy that ends TLS, a server that names itself with http is still reached over https', async t => {
  const plain = (server, path) => server.http.origin.replace('https:', 'http:') + path
  const redirecting = await startHttp(t, {
    tls,
    intercept: (req, res) => req.url === '/mcp' && res.writeHead(307, { location: plain(redirecting, '/mcp/') }).end(),
  })
  const sse = await startHttp(t, { tls, legacySse: true })
  sse.endpoint = plain(sse, '/messages')
  for (const { config } of [redirecting, sse])
    assert.equal(await (await hostWith(t, { ...config, tls: { caFile } })).echo(), 'echo:hi')
})

test('configured headers never reach the authorization server', async t => {
  const provider = await startProvider(t)
  const host = await signIn(t, provider, {}, { config: { headers: { 'X-Api-Key': 'for-the-endpoint' } } })
  assert.equal(await host.echo(), 'echo:hi')
  const others = [...provider.requests, ...provider.mcp.requests.filter(({ url }) => url !== '/mcp')]
  assert.ok(others.length > 3 && others.every(({ headers }) => !headers['x-api-key']))
})

test("connectTimeoutMs decides how long connecting may take, and not undici's 10 s", async t => {
  const server = await startHttp(t, { tls })
  const opened = sleep(12_000)
  const gate = await serveTcp(t, socket => opened.then(() => relay(socket, server.http.port)))
  const row = { url: `https://${gate.address}/mcp`, tls: { caFile }, connectTimeoutMs: 120_000 }
  const host = await hostWith(t, { ...row, reconnect: { initialDelayMs: 600_000, maxDelayMs: 600_000 } })
  assert.equal(host.status().state, 'connected')
})

test('a socket that is still connecting is closed with its server', async t => {
  const silent = await serveTcp(t)
  const host = await hostWith(t, { url: `https://${silent.address}/mcp`, connectTimeoutMs: 600_000, startupWaitMs: 0 })
  await until(() => silent.open.size > 0)
  await host.dispose()
  await until(() => silent.open.size === 0)
})

test('a socket that has closed is not kept', async t => {
  const server = await startHttp(t, { intercept: (_req, res) => res.writeHead(200, { connection: 'close' }).end() })
  const { signal } = new AbortController()
  const dispatcher = await createDispatcher({ tls: {}, connectTimeoutMs: 60_000 }, undefined, signal)
  t.after(() => dispatcher.destroy())
  for (let n = 0; n < 3; n++) await (await fetch(server.url, { dispatcher })).text()
  await until(() => getEventListeners(signal, 'abort').length === 0)
})

test('a challenge that a gateway renamed starts the sign-in', async t => {
  const provider = await startProvider(t)
  const { intercept } = provider.mcp
  const named = `${provider.mcp.http.origin}/named-only-by-the-challenge`
  provider.mcp.intercept = (req, res, message) => {
    if (req.url.startsWith('/.well-known/')) return res.writeHead(404).end()
    if (req.url === new URL(named).pathname) req.url = '/.well-known/oauth-protected-resource/mcp'
    if (req.url !== '/mcp' || req.headers.authorization) return intercept(req, res, message)
    return res.writeHead(401, { 'x-amzn-Remapped-WWW-Authenticate': `Bearer resource_metadata="${named}"` }).end()
  }
  assert.equal(await (await signIn(t, provider)).echo(), 'echo:hi')
})
