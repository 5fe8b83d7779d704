import assert from 'node:assert/strict'
import { test } from 'node:test'
import Agent from 'undici/lib/dispatcher/agent.js'
import Wrapper from 'undici/lib/dispatcher/dispatcher1-wrapper.js'
import { hostDispatcher } from '../../../src/connection/net/route.ts'
import { makeCertificates } from '../../support/certificates.js'
import { hostWith, printed } from '../../support/host.js'
import { startHttp } from '../../support/http-server.js'
import { startProvider } from '../../support/provider.js'
import { isolateNetwork, serveTcp, startProxy, startSocksProxy } from '../../support/proxy.js'
import { freePort, until } from '../../support/util.js'

const { server: tls, caFile } = await makeCertificates()
isolateNetwork()
// Node installs its own global dispatcher at the first use of fetch, which in a real dsh comes before ours.
await fetch('data:,')

const byName = (server, name = 'mcp.test') => ({ url: server.url.replace('127.0.0.1', name) })

/** Makes one call under these variables, and tells whether `proxy` carried it. */
async function carries(t, proxy, row, variables = {}) {
  const before = proxy.seen.length
  Object.assign(process.env, variables)
  try {
    const host = await hostWith(t, row)
    assert.equal(await host.echo(), 'echo:hi')
    await host.dispose()
  } finally {
    for (const name of Object.keys(variables)) delete process.env[name]
  }
  return proxy.seen.length > before
}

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

test('the proxy variables apply, except to loopback, to NO_PROXY and under proxy: false', async t => {
  const [server, proxy] = await Promise.all([startHttp(t), startProxy(t)])
  const HTTP_PROXY = proxy.url
  assert.equal(await carries(t, proxy, byName(server), { HTTP_PROXY }), true)
  assert.equal(await carries(t, proxy, server.config, { HTTP_PROXY }), false)
  assert.equal(await carries(t, proxy, { ...byName(server), proxy: false }, { HTTP_PROXY }), false)
  assert.equal(await carries(t, proxy, byName(server, 'eu.mcp.test'), { HTTP_PROXY, NO_PROXY: 'mcp.test' }), false)
})

test('a proxy with no scheme is an http proxy, also for an https server', async t => {
  const [server, proxy] = await Promise.all([startHttp(t, { tls }), startProxy(t)])
  const row = { ...byName(server), tls: { caFile } }
  assert.ok(await carries(t, proxy, row, { HTTPS_PROXY: proxy.address }))
  assert.ok(await carries(t, proxy, { ...row, proxy: proxy.address }))
})

test('an http proxy gets the user name and password of its URL, decoded', async t => {
  const [plain, secure, proxy] = await Promise.all([startHttp(t), startHttp(t, { tls }), startProxy(t)])
  for (const server of [plain, secure]) {
    await carries(t, proxy, { ...server.config, tls: { caFile }, proxy: `http://me%40corp:100%@${proxy.address}` })
  }
  assert.deepEqual([...proxy.logins], ['me@corp:100%'])
})

for (const scheme of ['socks5', 'socks5h', 'socks']) {
  test(`a ${scheme} proxy works in the setting and in each variable, and resolves the name`, async t => {
    const [plain, secure, proxy] = await Promise.all([startHttp(t), startHttp(t, { tls }), startSocksProxy(t)])
    const url = `${scheme}://${proxy.address}`
    assert.ok(await carries(t, proxy, { ...byName(plain, 'known-to-the-proxy.test'), proxy: url }))
    assert.equal(proxy.seen[0], 'known-to-the-proxy.test')
    assert.ok(await carries(t, proxy, { ...secure.config, tls: { caFile }, proxy: url }))
    assert.ok(await carries(t, proxy, byName(plain), { ALL_PROXY: url }))
    assert.ok(await carries(t, proxy, byName(plain), { http_proxy: url }))
    assert.ok(await carries(t, proxy, { ...byName(secure), tls: { caFile } }, { HTTPS_PROXY: url }))
  })
}

test('a SOCKS proxy gets a user name, with or without a password', async t => {
  const server = await startHttp(t)
  for (const { written, login } of [
    { written: 'me%40corp:p%2Fw', login: 'me@corp:p/w' },
    { written: 'only-a-name', login: 'only-a-name:' },
  ]) {
    const proxy = await startSocksProxy(t, { login })
    assert.ok(await carries(t, proxy, { ...server.config, proxy: `socks5://${written}@${proxy.address}` }))
  }
})

test("a server's certificate is checked through a SOCKS proxy too", async t => {
  const [server, proxy] = await Promise.all([startHttp(t, { tls }), startSocksProxy(t)])
  const row = { ...byName(server, 'another-name.test'), tls: { caFile }, proxy: `socks5://${proxy.address}` }
  const { fault } = (await hostWith(t, row)).status()
  assert.equal(fault.cause, 'tls')
  assert.match(fault.message, /ALTNAME/)
})

test('a proxy that is down, hangs up or refuses is the cause, and is named without its password', async t => {
  const servers = await Promise.all([startHttp(t), startHttp(t, { tls })])
  const down = `127.0.0.1:${await freePort()}`
  const hangsUp = await serveTcp(t, socket => socket.once('data', () => socket.end()))
  const [refusing, socks] = await Promise.all([startProxy(t, { refuses: true }), startSocksProxy(t, { login: 'a:b' })])
  for (const { scheme, address, reason } of [
    { scheme: 'http', address: down, reason: /ECONNREFUSED/ },
    { scheme: 'http', address: refusing.address, reason: /407/ },
    { scheme: 'socks5', address: down, reason: /ECONNREFUSED/ },
    { scheme: 'socks5', address: hangsUp.address, reason: /closed/ },
    { scheme: 'socks5', address: socks.address, reason: /Authentication failed/ },
  ]) {
    for (const server of servers) {
      const host = await hostWith(t, { ...server.config, proxy: `${scheme}://me:hunter2@${address}` })
      const { fault } = host.status()
      await host.dispose()
      assert.equal(fault.cause, 'proxy', fault.message)
      assert.ok(fault.message.includes(`${scheme}://${address}`), fault.message)
      assert.match(fault.message, reason)
      assert.doesNotMatch(JSON.stringify(fault), /hunter2/)
    }
  }
})

test('a plain proxy that is given as https is named in the TLS fault', async t => {
  const [server, proxy] = await Promise.all([startHttp(t), startProxy(t)])
  const { fault } = (await hostWith(t, { ...server.config, proxy: `https://${proxy.address}` })).status()
  assert.ok(fault.message.includes(`the proxy https://${proxy.address}`), fault.message)
  assert.match(fault.fix, /write http:\/\/ in proxy/)
})

test('an https proxy is trusted by tls.caFile', async t => {
  const [plain, secure, proxy] = await Promise.all([startHttp(t), startHttp(t, { tls }), startProxy(t, { tls })])
  for (const server of [plain, secure]) {
    assert.ok(await carries(t, proxy, { ...server.config, tls: { caFile }, proxy: proxy.url }))
  }
})

test('the fix for a failing proxy names the variable that it came from', async t => {
  process.env.all_proxy = `socks5://127.0.0.1:${await freePort()}`
  t.after(() => delete process.env.all_proxy)
  assert.match((await hostWith(t, { url: 'http://mcp.test/mcp' })).status().fault.fix, /all_proxy/)
})

test("Node's own dispatcher is not taken for the host's", () => {
  assert.equal(hostDispatcher(), undefined)
})

test("the host's dispatcher carries requests, without its own time limits, and is left in place", async t => {
  const { getGlobalDispatcher, setGlobalDispatcher } = await import('undici/lib/global.js')
  const server = await startHttp(t)
  const original = getGlobalDispatcher()
  const policy = new Agent({ headersTimeout: 1, bodyTimeout: 1 })
  const dispatch = t.mock.method(policy, 'dispatch')
  setGlobalDispatcher(policy)
  t.after(() => setGlobalDispatcher(original))
  const host = await hostWith(t, byName(server))
  // undici's timers tick about once a second.
  assert.equal((await host.call('mcp__fx__wait', { ms: 2200 })).text, 'waited')
  assert.ok(dispatch.mock.callCount() > 0)
  assert.equal(getGlobalDispatcher(), policy)
})
