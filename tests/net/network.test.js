import assert from 'node:assert/strict'
import dns from 'node:dns'
import { test } from 'node:test'
import Agent from 'undici/lib/dispatcher/agent.js'
import Wrapper from 'undici/lib/dispatcher/dispatcher1-wrapper.js'
import { makeCertificates } from '../support/certificates.js'
import { hostWith, printed } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { signIn, startProvider } from '../support/provider.js'
import { startProxy } from '../support/proxy.js'
import { freePort, until } from '../support/util.js'

const GLOBAL = Symbol.for('undici.globalDispatcher.1')
const { server: tls, caFile, certFile, keyFile } = makeCertificates()
for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) delete process.env[name]

// Names are resolved here, so that no query leaves the machine: mcp.test is loopback, and all others are unknown.
const { lookup } = dns
dns.lookup = (host, options, done) =>
  host === 'mcp.test' || host === '127.0.0.1'
    ? lookup('127.0.0.1', options, done)
    : done(Object.assign(new Error(host), { code: 'ENOTFOUND' }))

test('an unknown host is dns, and a closed port is refused', async t => {
  assert.match(
    (await hostWith(t, { url: 'http://unknown.test/mcp' })).status().fault.message,
    /unknown\.test does not resolve/,
  )
  const { state, fault } = (await hostWith(t, { url: `http://127.0.0.1:${await freePort()}/mcp` })).status()
  assert.deepEqual([state, fault.cause], ['reconnecting', 'refused'])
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
  assert.deepEqual([fault.cause, /tls\.certFile/.test(fault.fix)], ['tls', true])
  assert.equal(
    (await hostWith(t, { ...server.config, tls: { caFile: '/no/such.pem' } })).status().fault.cause,
    'invalid-config',
  )
})

test('proxy and tls cover the OAuth requests too', async t => {
  const [provider, proxy] = await Promise.all([startProvider(t, { tls }), startProxy(t)])
  const host = await hostWith(t, { ...provider.config, serverName: 'far', proxy: proxy.url, tls: { caFile } })
  const link = await until(() => /far needs a sign-in: open (\S+)/.exec(printed.join(''))?.[1])
  const browser = new Wrapper(new Agent({ connect: { ca: tls.ca } }))
  t.after(() => browser.destroy())
  await fetch(link, { dispatcher: browser })
  await host.reaches('connected', 'far')
  assert.deepEqual(new Set(proxy.seen), new Set([new URL(provider.origin).host, new URL(provider.mcp.url).host]))
})

test('a proxy that is down or refuses is the cause, not the server', async t => {
  const [plain, secure, refusing] = await Promise.all([
    startHttp(t),
    startHttp(t, { tls }),
    startProxy(t, { refuses: true }),
  ])
  for (const row of [
    { ...plain.config, proxy: `http://127.0.0.1:${await freePort()}` },
    { ...plain.config, proxy: refusing.url },
    { ...secure.config, proxy: refusing.url },
  ]) {
    assert.equal((await hostWith(t, row)).status().fault.cause, 'proxy')
  }
})

test('the proxy variables apply, except to loopback, to NO_PROXY and under proxy: false', async t => {
  const [server, proxy] = await Promise.all([startHttp(t), startProxy(t)])
  const named = server.url.replace('127.0.0.1', 'mcp.test')
  t.after(() => delete process.env.HTTP_PROXY && delete process.env.NO_PROXY)
  process.env.HTTP_PROXY = proxy.url
  const goesThroughProxy = async row => {
    const before = proxy.seen.length
    const host = await hostWith(t, row)
    assert.equal(await host.echo(), 'echo:hi')
    await host.dispose()
    return proxy.seen.length > before
  }
  assert.equal(await goesThroughProxy({ url: named }), true)
  assert.equal(await goesThroughProxy(server.config), false)
  assert.equal(await goesThroughProxy({ url: named, proxy: false }), false)
  process.env.NO_PROXY = 'mcp.test'
  assert.equal(await goesThroughProxy({ url: named }), false)
})

test("the host's dispatcher carries requests, without its own time limits, and is left in place", async t => {
  const server = await startHttp(t)
  const original = globalThis[GLOBAL]
  const policy = new Wrapper(new Agent({ headersTimeout: 1, bodyTimeout: 1 }))
  const dispatch = t.mock.method(policy, 'dispatch')
  globalThis[GLOBAL] = policy
  t.after(() => (globalThis[GLOBAL] = original))
  const host = await hostWith(t, { url: server.url.replace('127.0.0.1', 'mcp.test') })
  // undici's timers tick about once a second.
  assert.equal((await host.call('mcp__fx__wait', { ms: 2200 })).text, 'waited')
  assert.ok(dispatch.mock.callCount() > 0)
  assert.equal(globalThis[GLOBAL], policy)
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

test('configured headers never reach the authorization server', async t => {
  const provider = await startProvider(t)
  const host = await signIn(t, provider, {}, { config: { headers: { 'X-Api-Key': 'for-the-endpoint' } } })
  assert.equal(await host.echo(), 'echo:hi')
  const others = [...provider.requests, ...provider.mcp.requests.filter(({ url }) => url !== '/mcp')]
  assert.ok(others.length > 3 && others.every(({ headers }) => !headers['x-api-key']))
})
