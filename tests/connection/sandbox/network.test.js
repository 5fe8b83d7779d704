import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { test } from 'node:test'
import { programsOnPath } from '../../../src/platform/processes/path-lookup.ts'
import { makeCertificates } from '../../support/certificates.js'
import { confined, confinedConfig, NEEDS_SANDBOX, website } from '../../support/sandbox.js'
import { serve, tempDir } from '../../support/util.js'

const allowing = (...allowedDomains) => ({ network: { allowedDomains } })
const allowLine = host => new RegExp(`blocked ${host}\\. .*dsh-mcp set fx sandbox.network.allowedDomains\\+=${host}`)
const fetchIn = (node, url) => ({
  words: [node, '-e', 'fetch(process.argv[1]).then(r => r.text()).then(console.log)', url],
})

test('fetch reaches an allowed host, and a blocked one is named with its line', NEEDS_SANDBOX, async t => {
  const [allowed, other] = [await website(t), await website(t)]
  const { does } = await confined(t, { sandbox: allowing(allowed.host) })
  assert.equal(await does('fetch', allowed), 'reached')
  assert.match(await does('fetch', other), allowLine(other.host))
  assert.match(await does('fetchQuietly', other), allowLine(other.host))
  assert.match(await does('run', fetchIn(process.execPath, other.url)), allowLine(other.host))
  assert.equal(await does('echo', { text: 'later' }), 'echo:later')
  assert.deepEqual(other.requests, [])
})

test('a connection that avoids the proxy fails, and so does one to a Unix socket', NEEDS_SANDBOX, async t => {
  const [site, path] = [await website(t), join(tempDir(), 'socket')]
  const listener = createServer(client => client.destroy()).listen(path)
  t.after(() => listener.close())
  await once(listener, 'listening')
  const direct = { host: '127.0.0.1', port: site.port }
  const closed = await confined(t, { sandbox: allowing(site.host) })
  assert.match(await closed.does('connect', direct), /ECONNREFUSED[^]*set fx sandbox.network=true/)
  const open = await confined(t, { sandbox: { network: true } })
  assert.equal(await open.does('connect', direct), 'connected')
  for (const { does } of [closed, open]) assert.match(await does('connect', { path }), /EPERM[^]*refuses Unix sockets/)
})

test('deniedDomains wins, and is not offered', NEEDS_SANDBOX, async t => {
  const [allowed, denied] = [await website(t), await website(t)]
  const { does } = await confined(t, {
    sandbox: { network: { allowedDomains: '127.0.0.1', deniedDomains: denied.host } },
  })
  assert.equal(await does('fetch', allowed), 'reached')
  assert.match(await does('fetchQuietly', denied), /blocked 127.0.0.1:\d+, as sandbox.network.deniedDomains says\]$/)
  assert.deepEqual(denied.requests, [])
})

test("two servers do not get each other's hosts, or each other's blame", NEEDS_SANDBOX, async t => {
  const site = await website(t)
  const host = await confined(t)
  await host.mount({ serverName: 'other', cwd: tempDir(), ...confinedConfig(allowing(site.host)) })
  const waiting = host.does('wait', { ms: 500 }, 'other')
  assert.match(await host.does('fetch', site), allowLine(site.host))
  assert.equal(await waiting, 'waited')
  assert.equal(await host.does('fetch', site, 'other'), 'reached')
})

test('a server that ends for want of a host has the line in its fix', NEEDS_SANDBOX, async t => {
  const site = await website(t)
  const atStart = await confined(t, { env: { FETCH_AT_START: site.url }, reconnect: { enabled: false } })
  assert.match((await atStart.faultIs('exited')).fix, allowLine(site.host))
  assert.match(await (await confined(t)).does('fetchOrExit', site), allowLine(site.host))
})

test('a host that was blocked while it started is named with its first result', NEEDS_SANDBOX, async t => {
  const site = await website(t)
  const { does } = await confined(t, { env: { TRY_AT_START: site.url } })
  assert.match(await does('echo', { text: 'first' }), allowLine(site.host))
  assert.equal(await does('echo', { text: 'later' }), 'echo:later')
})

test("allowed hosts are reached through a company's proxy, whose login stays outside", NEEDS_SANDBOX, async t => {
  const seen = []
  const company = await serve(t, (req, res) => res.end(seen.push(req.url) && 'through the company'))
  company.server.on('connect', (req, socket) => {
    seen.push(req.headers['proxy-authorization'])
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    company.server.emit('connection', socket)
  })
  const proxy = company.origin.replace('//', '//user:made-up@')
  const env = { HTTP_PROXY: proxy, HTTPS_PROXY: proxy }
  const { does } = await confined(t, { sandbox: allowing('*.example.test'), env })
  assert.equal(await does('fetch', { url: 'http://api.example.test/' }), 'through the company')
  assert.match(await does('fetchQuietly', { url: 'http://other.test/' }), allowLine('other.test'))
  assert.equal(seen.filter(entry => entry.endsWith('/')).length, 1)
  assert.doesNotMatch(await does('env'), new RegExp(`:${company.port}`))
})

const hasOldFetch = node =>
  execFileSync(node, ['-p', 'process.allowedNodeEnvironmentFlags.has("--use-env-proxy") + typeof fetch']).includes(
    'falsefunction',
  )
const oldNode = NEEDS_SANDBOX.skip ? undefined : programsOnPath('node').find(hasOldFetch)

test(
  'fetch works in a Node that knows no proxy',
  { skip: !oldNode && 'needs the sandbox, and Node 18 to 22.20 on PATH' },
  async t => {
    const { server: tls, caFile } = await makeCertificates()
    const [plain, secure, other] = [await website(t), await website(t, { tls }), await website(t)]
    const { does } = await confined(t, {
      sandbox: allowing(plain.host, secure.host),
      env: { NODE_EXTRA_CA_CERTS: caFile },
    })
    for (const { url } of [plain, secure]) assert.equal(await does('run', fetchIn(oldNode, url)), 'reached\n')
    assert.match(await does('run', fetchIn(oldNode, other.url)), allowLine(other.host))
  },
)
