// Finding out that a URL is a legacy SSE server, from the many ways in which it answers a POST to its stream.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../../support/host.js'
import { EVENT_STREAM, frame, startHttp } from '../../support/http-server.js'
import { until } from '../../support/util.js'

const ENDPOINT = 'event: endpoint\ndata: /messages\n\n'
const ONE_ATTEMPT = { reconnect: { initialDelayMs: 600_000, maxDelayMs: 600_000 } }

const withStatus = (status, headers) => res => res.writeHead(status, headers).end('first words')
const methodsSeenBy = server => new Set(server.requests.map(({ method }) => method))

/** An SSE server, but for how it answers a POST to the stream's own address, and perhaps a GET. */
function startSse(t, onPost, { onGet, ...options } = {}) {
  const intercept = (req, res) => req.url === '/mcp' && (req.method === 'POST' ? onPost(res) : onGet?.(res))
  return startHttp(t, { legacySse: true, intercept, ...options })
}

const faultOf = async (t, server, config) =>
  (await hostWith(t, { ...server.config, ...ONE_ATTEMPT, ...config })).status().fault

const ANSWERS = {
  ...Object.fromEntries([200, 403, 406, 415, 500, 501].map(status => [status, withStatus(status)])),
  'JSON that is not MCP': res => res.writeHead(200, { 'content-type': 'application/json' }).end('{"ok":true}'),
  'an SSE stream': res => res.writeHead(200, EVENT_STREAM).write(ENDPOINT),
}

for (const [answer, onPost] of Object.entries(ANSWERS)) {
  test(`an SSE server that answers a POST to its stream with ${answer} is found`, async t => {
    const host = await hostWith(t, (await startSse(t, onPost)).config)
    assert.equal(await host.echo(), 'echo:hi')
    assert.equal(host.status().transport, 'sse')
  })
}

for (const status of [200, 403, 500]) {
  test(`after ${status}, the first fault stays however the stream is refused`, async t => {
    const challenge = error => ({ 'www-authenticate': `Bearer error="${error}", scope="more"` })
    for (const onGet of [
      res => res.writeHead(405).end(),
      res => res.writeHead(200, { 'content-type': 'text/html' }).end('<p>Welcome</p>'),
      res => res.writeHead(401, challenge('invalid_token')).end(),
      res => res.writeHead(403, challenge('insufficient_scope')).end(),
    ]) {
      const server = await startSse(t, withStatus(status), { onGet })
      assert.match((await faultOf(t, server)).message, new RegExp(`HTTP ${status}, "first words"`))
      const others = server.requests.filter(({ method }) => method !== 'POST')
      assert.deepEqual(
        others.map(({ url }) => url),
        ['/mcp'],
      )
    }
  })
}

test('a stream that names no endpoint is closed, and the first fault stays', async t => {
  const server = await startSse(t, withStatus(500), { onGet: res => server.openStream(res) })
  assert.match((await faultOf(t, server)).message, /HTTP 500/)
  await until(() => server.open.size === 0)
})

test('the first fault stays if the handshake fails over SSE too', async t => {
  const server = await startSse(t, withStatus(500), { endpoint: '/nowhere' })
  assert.match((await faultOf(t, server)).message, /HTTP 500/)
})

test('SSE is not tried where the answer or the row rules it out', async t => {
  for (const { onPost, config } of [
    { onPost: withStatus(503) },
    { onPost: withStatus(500, { 'retry-after': '600' }) },
    { onPost: withStatus(403, { 'www-authenticate': 'Bearer error="insufficient_scope"' }) },
    { onPost: withStatus(403, { 'www-authenticate': 'Bearer error="invalid_token"' }) },
    { onPost: withStatus(500), config: { transport: 'streamable-http' } },
    { onPost: withStatus(500), config: { protocolVersion: '2026-07-28' } },
  ]) {
    const server = await startSse(t, onPost)
    assert.match((await faultOf(t, server, config)).message, /HTTP 50|HTTP 403|scope/)
    assert.deepEqual(methodsSeenBy(server), new Set(['POST']))
  }
})

test('a row that insists on streamable HTTP is told that the server speaks SSE', async t => {
  const server = await startSse(t, ANSWERS['an SSE stream'])
  assert.match((await faultOf(t, server, { transport: 'streamable-http' })).fix, /set transport: sse/)
})

test('a server that names an endpoint and replies all the same stays on streamable HTTP', async t => {
  const result = { protocolVersion: '2025-06-18', capabilities: {} }
  const intercept = (_req, res, message) =>
    message?.method === 'initialize' &&
    res
      .writeHead(200, { ...EVENT_STREAM, 'mcp-session-id': 'one' })
      .end(ENDPOINT + frame({ jsonrpc: '2.0', id: message.id, result }))
  const { state, transport } = (
    await hostWith(t, (await startHttp(t, { intercept, sessions: new Set(['one']) })).config)
  ).status()
  assert.deepEqual({ state, transport }, { state: 'connected', transport: 'streamable-http' })
})
