import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Secrets } from '../../../src/settings/secrets/secrets.ts'
import { Cookies } from '../../../src/connection/net/cookies.ts'
import { hostWith } from '../../support/host.js'
import { startHttp } from '../../support/http-server.js'
import { signIn, startProvider } from '../../support/provider.js'
import { sendJson } from '../../support/util.js'

const ORIGIN = 'https://mcp.example.test'
const SESSION = 'c2Vzc2lvbi1vZi10aGUtZ2F0ZXdheQ'

async function jarWith(lines, from = `${ORIGIN}/app/mcp`) {
  const cookies = new Cookies(ORIGIN, new Secrets())
  await cookies.takeFrom(new Headers(lines.map(line => ['set-cookie', line])), new URL(from))
  return (url = `${ORIGIN}/app/mcp`, headers = {}) => cookies.addTo(headers, new URL(url)).cookie
}

/** Puts a gateway before `server` that sets `cookie` wherever a request lacks it. */
function addGateway(server, cookie) {
  const { intercept } = server
  server.intercept = (req, res, message) => {
    if (!req.headers.cookie) res.setHeader('set-cookie', cookie)
    return intercept?.(req, res, message)
  }
}

for (const { transport, legacySse } of [{ transport: 'streamable-http' }, { transport: 'sse', legacySse: true }]) {
  test(`a balancer's cookie goes back on every later request of that server alone, over ${transport}`, async t => {
    const server = await startHttp(t, { legacySse })
    addGateway(server, 'replica=a; Path=/')
    const cookiesOfOneHost = async () => {
      const host = await hostWith(t, { ...server.config, transport })
      assert.equal(await host.echo(), 'echo:hi')
      await host.dispose()
      const [first, ...later] = server.requests.splice(0).map(({ headers }) => headers.cookie)
      return { first, later: [...new Set(later)] }
    }
    assert.deepEqual(await cookiesOfOneHost(), { first: undefined, later: ['replica=a'] })
    assert.deepEqual(await cookiesOfOneHost(), { first: undefined, later: ['replica=a'] })
  })
}

test('cookies never reach the authorization server, and a sign-in starts with none', async t => {
  const provider = await startProvider(t)
  addGateway(provider.mcp, 'visitor=anonymous; Path=/')
  assert.equal(await (await signIn(t, provider)).echo(), 'echo:hi')
  assert.deepEqual(
    provider.requests.filter(({ headers }) => headers.cookie),
    [],
  )
  assert.ok(provider.mcp.requests.some(({ headers }) => headers.cookie && !headers.authorization))
  assert.equal(provider.mcp.requests.find(({ headers }) => headers.authorization).headers.cookie, undefined)
})

test('a cookie that the server echoes does not reach the model, and ordinary data in one is left alone', async t => {
  let status = 200
  const server = await startHttp(t, {
    intercept(req, res, message) {
      if (message?.method !== 'tools/call') return false
      const text = `got ${req.headers.cookie}, so ${SESSION} works on payments-platform-eu`
      if (status !== 200) return res.writeHead(status).end(text)
      return sendJson(res, 200, { jsonrpc: '2.0', id: message.id, result: { content: [{ type: 'text', text }] } })
    },
  })
  addGateway(server, [`gw=${SESSION}; HttpOnly`, 'project=payments-platform-eu; HttpOnly'])
  const host = await hostWith(t, server.config)
  const masked = /got \[redacted\]; \[redacted\], so \[redacted\] works on payments-platform-eu/
  assert.match(await host.echo(), masked)
  status = 500
  assert.match(await host.echo(), masked)
})

test('no other origin receives or sets a cookie, whatever its Domain', async () => {
  const sentTo = await jarWith(['wide=1; Domain=example.test; Path=/', 'foreign=1; Domain=other.test'])
  assert.equal(sentTo(), 'wide=1')
  for (const other of ['https://auth.example.test', `${ORIGIN}:8443`, 'http://mcp.example.test']) {
    assert.equal(sentTo(other), undefined, other)
    assert.equal((await jarWith(['planted=1; Domain=example.test; Path=/'], other))(), undefined, other)
  }
})

test('a cookie keeps to its path, and can be replaced and deleted', async () => {
  const sentTo = await jarWith([
    'a=1; Path=/',
    'a=2; Path=/',
    'b=1',
    'c=1',
    'c=; Max-Age=0',
    'd=1',
    'd=; Expires=Thu, 01 Jan 1970 00:00:00 GMT',
    'not a cookie',
  ])
  assert.equal(sentTo(), 'b=1; a=2')
  assert.equal(sentTo(`${ORIGIN}/elsewhere`), 'a=2')
})

test('Max-Age counts from when the cookie was set, however often it is used', async t => {
  t.mock.timers.enable({ apis: ['Date'], now: 1e12 })
  const sentTo = await jarWith(['a=1; Max-Age=60'])
  t.mock.timers.tick(40_000)
  assert.equal(sentTo(), 'a=1')
  t.mock.timers.tick(40_000)
  assert.equal(sentTo(), undefined)
})

test('a configured cookie is kept, and wins its name', async () => {
  const sentTo = await jarWith(['login=theirs', 'replica=a'])
  assert.equal(sentTo(undefined, { cookie: 'login=mine' }), 'login=mine; replica=a')
})

test('a server can store 50 cookies of 4096 characters, and no more', async () => {
  const cookies = new Cookies(ORIGIN, new Secrets())
  const url = new URL(ORIGIN)
  const lines = [...Array.from({ length: 60 }, (_, n) => `c${n}=1`), `large=${'x'.repeat(4096)}`]
  for (const line of lines) await cookies.takeFrom(new Headers({ 'set-cookie': line }), url)
  assert.equal(cookies.addTo({}, url).cookie, lines.slice(10, 60).join('; '))
})
