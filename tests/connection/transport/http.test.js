import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../../support/host.js'
import { EVENT_STREAM, frame, startHttp } from '../../support/http-server.js'
import { LIST_CHANGED, say, STANDARD_TOOLS, tool } from '../../support/protocol.js'
import { freePort, sendJson, until } from '../../support/util.js'

const isCall = message => message?.method === 'tools/call'
const KINDS = { JSON: {}, 'event streams': { streams: true }, 'legacy SSE': { legacySse: true } }

for (const [kind, options] of Object.entries(KINDS)) {
  test(`${kind}: a call whose response is cut is reported as unknown, and never repeated`, async t => {
    const server = await startHttp(t, options)
    const host = await hostWith(t, server.config)
    assert.match((await host.call('mcp__fx__drop')).text, /connection-lost.*outcome is unknown/)
    assert.equal(await host.echo(), 'echo:hi')
    assert.equal(server.executions('drop'), 1)
  })

  test(`${kind}: an oversized reply is refused, and the next call works`, async t => {
    const host = await hostWith(t, { ...(await startHttp(t, options)).config, maxMessageBytes: 1 << 20 })
    assert.match((await host.call('mcp__fx__huge', { megabytes: 200 })).text, /too-large/)
    assert.equal(await host.echo(), 'echo:hi')
  })

  test(`${kind}: a server that restarts is back for the next call`, async t => {
    const server = await startHttp(t, { ...options, port: await freePort() })
    const host = await hostWith(t, server.config)
    await server.http.stop()
    server.sessions.clear()
    await until(async () => /refused: /.test(await host.echo()))
    assert.equal(host.status().state, 'reconnecting')
    assert.ok(host.has('mcp__fx__echo'), 'the tools stay during an outage')
    await server.http.start()
    assert.equal(await host.echo(), 'echo:hi')
  })
}

for (const lostSession of [
  [404, 'Not Found'],
  [400, 'Bad Request: No valid session ID provided'],
  [400, 'Server not initialized'],
  [503, 'Session expired'],
]) {
  test(`after ${lostSession.join(' ')}, parallel calls share one new session and each runs once`, async t => {
    const server = await startHttp(t, { lostSession })
    const host = await hostWith(t, server.config)
    server.sessions.clear()
    server.tools = [...STANDARD_TOOLS, tool('deployed')]
    assert.deepEqual(await Promise.all(Array.from({ length: 6 }, () => host.echo())), Array(6).fill('echo:hi'))
    assert.equal(server.executions('echo'), 6)
    assert.equal(server.seen('initialize').length, 2)
    assert.ok(host.has('mcp__fx__deployed'), 'the new session lists its tools')
    assert.equal(server.seen('initialize')[1].headers['mcp-session-id'], undefined)
  })
}

test('a 500 that mentions a session proves nothing, so the call is not sent again', async t => {
  const server = await startHttp(t, {
    intercept: (_req, res, message) => isCall(message) && res.writeHead(500).end('database session expired'),
  })
  const host = await hostWith(t, server.config)
  assert.match(await host.echo(), /http-error: .*HTTP 500, "database session expired".*outcome is unknown/)
  assert.equal(server.seen('tools/call').length, 1)
  assert.equal(host.status().state, 'connected')
})

test('a call waits out a 429, unless that would take longer than the call may', async t => {
  const waits = []
  const intercept = (_req, res, message) =>
    isCall(message) && waits.length > 0 && sendJson(res, 429, {}, { 'retry-after': waits.shift() })
  const server = await startHttp(t, { intercept })
  const host = await hostWith(t, server.config)
  waits.push('1')
  assert.equal(await host.echo(), 'echo:hi')
  const [refused, accepted] = server.seen('tools/call')
  assert.ok(accepted.at - refused.at >= 990)
  waits.push('3000')
  assert.match(await host.echo(), /^(?!.*unknown).*rate-limited/)
})

test('a reconnect honours Retry-After', async t => {
  const server = await startHttp(t, { intercept: (_req, res) => sendJson(res, 429, {}, { 'retry-after': '120' }) })
  const { fault, retryInMs } = (await hostWith(t, server.config)).status()
  assert.equal(fault.cause, 'rate-limited')
  assert.ok(retryInMs > 60_000, `the next attempt is in ${retryInMs} ms`)
})

test('an event stream that drops is opened again from its last id, and the tools are listed again', async t => {
  const server = await startHttp(t, { listens: true })
  const host = await hostWith(t, server.config)
  const [stream] = await until(() => server.open.size && server.open)
  server.tools = [tool('missed')]
  stream.write('id: 41\ndata:\n\n', () => stream.destroy())
  await until(() => host.has('mcp__fx__missed'))
  assert.equal(server.requests.findLast(({ method }) => method === 'GET').headers['last-event-id'], '41')
  server.tools = [tool('announced')]
  server.notify(LIST_CHANGED)
  await until(() => host.has('mcp__fx__announced'))
  assert.equal(server.seen('initialize').length, 1)
})

test('a stream that ends at once with retry: 0 is not reopened in a tight loop', async t => {
  const server = await startHttp(t, {
    intercept: (req, res) => req.method === 'GET' && res.writeHead(200, EVENT_STREAM).end('retry: 0\n\n'),
  })
  await hostWith(t, server.config)
  const gets = () => server.requests.filter(({ method }) => method === 'GET')
  await until(() => gets().length >= 4)
  assert.ok(gets()[3].at - gets()[0].at >= 290)
})

test('a server that goes down is noticed through its event stream, with no call', async t => {
  const server = await startHttp(t, { listens: true, port: await freePort() })
  const host = await hostWith(t, server.config)
  await until(() => server.open.size)
  await server.http.stop()
  await host.faultIs('refused')
  await server.http.start()
  await host.reaches('connected')
})

test("a call's stream that ends early is resumed from its id, and the call is not repeated", async t => {
  let id
  const server = await startHttp(t, {
    intercept(req, res, message) {
      if (isCall(message)) id = message.id
      if (isCall(message)) return res.writeHead(200, EVENT_STREAM).end('id: seven\nretry: 10\ndata:\n\n')
      return (
        req.headers['last-event-id'] === 'seven' &&
        res.writeHead(200, EVENT_STREAM).end(frame({ jsonrpc: '2.0', id, result: say('resumed') }))
      )
    },
  })
  assert.equal(await (await hostWith(t, server.config)).echo(), 'resumed')
  assert.equal(server.seen('tools/call').length, 1)
})

test('a call that times out is cancelled, and its request is closed', async t => {
  const server = await startHttp(t)
  const host = await hostWith(t, { ...server.config, toolCallTimeoutMs: 2000 })
  assert.match((await host.call('mcp__fx__hang')).text, /timeout.*outcome is unknown.*toolCallTimeoutMs/)
  await until(() => server.seen('notifications/cancelled').length === 1 && server.seen('tools/call')[0].closed)
})

for (const [how, breakPing] of Object.entries({
  'a JSON-RPC error': server => (server.methods = { ping: () => ({ rpcError: { code: -32603, message: 'no' } }) }),
  'HTTP 500': server =>
    (server.intercept = (_req, res, message) => message?.method === 'ping' && res.writeHead(500).end()),
})) {
  test(`a server that answers ping with ${how} is alive`, async t => {
    const server = await startHttp(t)
    breakPing(server)
    const host = await hostWith(t, server.config)
    assert.match((await host.call('mcp_connect', { server: 'fx' })).text, /\[connected\]/)
    assert.equal(server.seen('ping').length, 1)
    assert.equal(server.seen('initialize').length, 1)
  })
}

test('a server that goes silent is found out after a timeout, and comes back', async t => {
  const server = await startHttp(t)
  const host = await hostWith(t, {
    ...server.config,
    toolCallTimeoutMs: 100,
    discoveryTimeoutMs: 1500,
    connectTimeoutMs: 1500,
    closeTimeoutMs: 50,
  })
  await host.reaches('connected')
  server.intercept = () => true
  await host.echo()
  await host.faultIs('timeout')
  server.intercept = undefined
  await host.reaches('connected')
})

test('a jump of the clock, as after sleep, has the server checked', async t => {
  const server = await startHttp(t)
  t.mock.timers.enable({ apis: ['setInterval'] })
  const host = await hostWith(t, server.config)
  t.mock.timers.tick(15_000)
  // A ping would have been sent before this call.
  await host.echo()
  assert.equal(server.seen('ping').length, 0)
  const { now } = Date
  t.mock.method(Date, 'now', () => now() + 3_600_000)
  t.mock.timers.tick(15_000)
  await until(() => server.seen('ping').length > 0)
})

test('closing ends the session', async t => {
  const server = await startHttp(t)
  await (await hostWith(t, { ...server.config, closeTimeoutMs: 20_000 })).dispose()
  assert.equal(server.seen('initialize').length, 1)
  assert.equal(server.sessions.size, 0)
})

test('legacy SSE is tried after a mismatch, and the first fault is the one reported', async t => {
  const old = await startHttp(t, { legacySse: true })
  assert.equal((await hostWith(t, old.config)).status().transport, 'sse')
  assert.equal((await hostWith(t, { ...old.config, transport: 'sse' })).status().state, 'connected')
  assert.equal((await hostWith(t, { ...old.config, transport: 'streamable-http' })).status().fault.cause, 'not-mcp')
  const wrong = await startHttp(t, { intercept: (req, res) => res.writeHead(404).end(`no ${req.method} here`) })
  assert.match((await hostWith(t, wrong.config)).status().fault.message, /no POST here/)
})

test('a legacy server cannot have messages posted to another origin', async t => {
  const other = await startHttp(t)
  const server = await startHttp(t, { legacySse: true, endpoint: other.url })
  assert.match((await hostWith(t, { ...server.config, transport: 'sse' })).status().fault.message, /another origin/)
  assert.equal(other.requests.length, 0)
})

for (const [how, intercept] of Object.entries({
  silence: () => true,
  'HTTP 500': (_req, res) => res.writeHead(500).end(),
  'a reset': req => req.socket.resetAndDestroy(),
  'a null id': (_req, res) =>
    sendJson(res, 200, { jsonrpc: '2.0', id: null, error: { code: -32600, message: 'Invalid' } }),
})) {
  test(`an older server that answers the version probe with ${how} still connects`, async t => {
    const server = await startHttp(t, {
      intercept: (req, res, message) => message?.method === 'server/discover' && intercept(req, res),
    })
    assert.equal((await hostWith(t, { ...server.config, connectTimeoutMs: 4500 })).status().state, 'connected')
  })
}

test('a web page, a firewall and a refused handshake each get their own cause', async t => {
  const faultOf = async options => (await hostWith(t, (await startHttp(t, options)).config)).status().fault
  const page = status => ({
    intercept: (_req, res) =>
      res.writeHead(status, { 'content-type': 'text/html' }).end('<html><h1>Blocked</h1></html>'),
  })
  assert.match(
    (await faultOf(page(200))).message,
    /answer to initialize is not MCP: text\/html, HTTP 200 with an HTML page, "Blocked"/,
  )
  assert.equal((await faultOf(page(403))).cause, 'forbidden')
  const refusal = await faultOf({
    methods: { initialize: () => ({ rpcError: { code: -32602, message: 'unknown client' } }) },
  })
  assert.equal(refusal.cause, 'protocol')
  assert.match(refusal.message, /-32602 unknown client/)
})
