// The choice of a route, as pure functions. Nothing here is sent anywhere.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { parseProxy } from '../../../src/settings/proxy.ts'
import { proxyFromEnvironment } from '../../../src/connection/net/proxy-variables.ts'
import { chooseRoute } from '../../../src/connection/net/route.ts'
import { SEEDED } from '../../support/util.js'

const REMOTE = 'https://mcp.example.test/mcp'
const ALL_PROXY = 'http://from-variable.test/'

const isExempt = (url, NO_PROXY) => proxyFromEnvironment(new URL(url), { ALL_PROXY, NO_PROXY }) === false

test("the row's proxy comes first, then loopback, the host's dispatcher and the variables", () => {
  const route = ({ url = REMOTE, host, env = { ALL_PROXY }, ...row }) => {
    const chosen = chooseRoute(new URL(url), { tls: {}, ...row }, host, env)
    return chosen.source ?? chosen
  }
  const loopback = 'http://127.0.0.1:3000/mcp'
  assert.equal(route({ url: loopback, host: 'ProxyAgent', proxy: parseProxy('own.test', 'proxy') }), 'proxy')
  assert.equal(route({ host: 'ProxyAgent', proxy: false }), 'direct')
  assert.equal(route({ url: loopback, host: 'ProxyAgent' }), 'direct')
  assert.equal(route({ host: 'ProxyAgent' }), 'host')
  assert.equal(route({ host: 'ProxyAgent', tls: { ca: 'a certificate' } }), 'ALL_PROXY')
  for (const host of ['Agent', 'EnvHttpProxyAgent']) {
    assert.equal(route({ host }), 'ALL_PROXY')
    assert.equal(route({ host, env: { ALL_PROXY, NO_PROXY: '*' } }), 'direct')
    assert.equal(route({ host, env: {} }), 'host')
  }
  assert.equal(route({}), 'ALL_PROXY')
  assert.equal(route({ env: {} }), 'direct')
})

test("the scheme's own variable wins over ALL_PROXY, lower case over upper, and an empty one is not set", () => {
  const source = env => proxyFromEnvironment(new URL(REMOTE), env)?.source
  assert.equal(source({ HTTPS_PROXY: 'a.test', all_proxy: 'b.test' }), 'HTTPS_PROXY')
  assert.equal(source({ HTTPS_PROXY: 'a.test', https_proxy: 'b.test' }), 'https_proxy')
  assert.equal(source({ https_proxy: ' ', ALL_PROXY }), 'ALL_PROXY')
  assert.equal(source({ HTTP_PROXY: 'a.test' }), undefined)
})

for (const { entry, covers, spares } of [
  { entry: 'corp.test', covers: ['corp.test', 'a.b.corp.test', 'corp.test.'], spares: ['notcorp.test', 'corp.test.x'] },
  { entry: '.CORP.test.', covers: ['corp.test', 'a.corp.test:8443'], spares: ['notcorp.test'] },
  { entry: '*.corp.test', covers: ['a.corp.test'], spares: ['corp.test'] },
  { entry: 'corp.test:443', covers: ['a.corp.test'], spares: ['corp.test:8443'] },
  { entry: ' a.test ,, b.test c.test', covers: ['a.test', 'b.test', 'c.test'], spares: ['d.test'] },
  { entry: 'a.test,*', covers: ['b.test', '192.0.2.1'], spares: [] },
  { entry: '192.0.2.1', covers: ['192.0.2.1:8443'], spares: ['192.0.2.10'] },
  { entry: '192.0.2.0/25', covers: ['192.0.2.127'], spares: ['192.0.2.128', 'corp.test'] },
  { entry: '2001:db8::/32', covers: ['[2001:db8::5]'], spares: ['[2001:db9::5]', '192.0.2.1'] },
  { entry: '2001:db8:0::1', covers: ['[2001:db8::1]:8443'], spares: ['[2001:db8::2]'] },
  { entry: '[2001:db8::1]:8443', covers: ['[2001:db8::1]:8443'], spares: ['[2001:db8::1]'] },
  { entry: '192.0.2.0/99,2.1,.,<local>', covers: [], spares: ['192.0.2.1', 'corp.test'] },
]) {
  test(`NO_PROXY=${entry}`, () => {
    assert.deepEqual(
      [...covers, ...spares].filter(host => isExempt(`https://${host}`, entry)),
      covers,
    )
  })
}

test('no value of NO_PROXY throws, or undoes a later entry', () => {
  const piece = fc.constantFrom(...'.*:/[]%, \n', '::', '192.0.2.1', 'fe80::1', 'eth0', '24', '999', 'test')
  const noise = fc.array(piece).map(pieces => pieces.join(''))
  fc.assert(
    fc.property(noise, text => isExempt('https://192.0.2.1', `${text},192.0.2.0/24`)),
    SEEDED,
  )
})

test("an address that is no proxy's is quoted with its source, and without its password", () => {
  for (const { text, shown } of [
    { text: 'ftp://me:hunter2@proxy.test', shown: 'ftp://proxy.test' },
    { text: 'http://me:hunter2/x@proxy.test:8080', shown: 'http://proxy.test:8080' },
    { text: 'http://me:2024#hunter2@proxy.test:8080', shown: 'http://proxy.test:8080' },
    { text: 'proxy.test:port', shown: 'proxy.test:port' },
  ]) {
    const message = `HTTPS_PROXY is not the address of an HTTP or SOCKS proxy: "${shown}"`
    assert.throws(() => parseProxy(text, 'HTTPS_PROXY'), { cause: 'invalid-config', message })
  }
})
