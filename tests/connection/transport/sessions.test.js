// Telling a lost session or a dead server from one that only looks so.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../../support/host.js'
import { EVENT_STREAM, startHttp } from '../../support/http-server.js'
import { say } from '../../support/protocol.js'
import { stdioServer } from '../../support/stdio-server.js'
import { sendJson, setVariable, until } from '../../support/util.js'

const refuse = (res, status, id, message) =>
  sendJson(res, status, { jsonrpc: '2.0', id, error: { code: -32000, message } })

test('a lost session is replaced when a cancellation meets it first, on a server that echoes ids', async t => {
  const server = await startHttp(t)
  const lost = (req, message) =>
    message && message.method !== 'initialize' && !server.sessions.has(req.headers['mcp-session-id'])
  server.intercept = (req, res, message) =>
    lost(req, message) && refuse(res, 400, message.id, 'No valid session ID provided')
  const host = await hostWith(t, server.config)
  const caller = new AbortController()
  const hung = host.call('mcp__fx__hang', {}, caller)
  await until(() => server.ran.length)
  server.sessions.clear()
  caller.abort()
  await hung
  await until(() => server.seen('notifications/cancelled')[0]?.closed)
  // The refusal is on its way to the client, in this process. It is read before the reply to a later request is.
  await (await fetch(`${server.http.origin}/.well-known/none`)).text()
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(server.executions('echo'), 1)
})

for (const [status, words] of [
  [404, 'Issue 7 not found'],
  [400, 'Browser session abc expired'],
]) {
  test(`a tool's own "${words}" is its answer, and it runs once`, async t => {
    const server = await startHttp(t, {
      intercept: (_req, res, message) => message?.method === 'tools/call' && refuse(res, status, message.id, words),
    })
    const host = await hostWith(t, server.config)
    assert.equal(await host.echo(), `Error: MCP error -32000: ${words}`)
    assert.equal(server.seen('tools/call').length, 1)
  })
}

test('a server that is too busy to answer a probe keeps its call', async t => {
  const server = stdioServer()
  const host = await hostWith(t, { ...server.config, discoveryTimeoutMs: 2000 })
  server.set({ ignores: ['ping', 'tools/list'] })
  const stop = new AbortController()
  const call = host.call('mcp__fx__hang', {}, stop)
  await until(() => server.executions('hang'))
  await host.call('mcp_connect', { server: 'fx' })
  assert.equal(await host.echo(), 'echo:hi')
  stop.abort({ kind: 'user' })
  assert.match((await call).text, /The call was stopped/)
  assert.equal(server.seen('start').length, 1)
})

test('a server that ignores ping is not taken for dead', async t => {
  const server = stdioServer({ ignores: ['ping'] })
  const host = await hostWith(t, { ...server.config, discoveryTimeoutMs: 5000 })
  await host.call('mcp_connect', { server: 'fx' })
  assert.equal(server.seen('ping').length, 1)
  assert.equal(server.seen('start').length, 1)
})

test('a gateway that forbids the version probe and the event stream still lets calls through', async t => {
  const intercept = (req, res, message) =>
    req.method === 'GET' ? sendJson(res, 401, {}) : message?.method === 'server/discover' && sendJson(res, 403, {})
  const server = await startHttp(t, { intercept })
  const host = await hostWith(t, { ...server.config, tokenEnv: setVariable('a-token') })
  // A stream that fails for a passing reason is retried on the same schedule, and so serves as the clock.
  const unavailable = await startHttp(t, { intercept: (req, res) => req.method === 'GET' && sendJson(res, 503, {}) })
  const streamRequests = ({ requests }) => requests.filter(({ method }) => method === 'GET').length
  await until(() => streamRequests(server))
  await host.mount({ ...unavailable.config, serverName: 'unavailable' })
  await until(() => streamRequests(unavailable) >= 3)
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(streamRequests(server), 1)
})

test('a silent event stream does not hide why the first transport was refused', async t => {
  const intercept = (req, res) =>
    req.method === 'POST' ? res.writeHead(400).end('missing X-Org') : !res.writeHead(200, EVENT_STREAM).flushHeaders()
  const host = await hostWith(t, { ...(await startHttp(t, { intercept })).config, connectTimeoutMs: 5000 })
  assert.match(host.status().fault.message, /missing X-Org/)
})

test('a server that the version probe kills is spared it at the next start too', async t => {
  const server = stdioServer({ onProbe: 'exit' })
  const first = await hostWith(t, server.config)
  await first.dispose()
  assert.equal(await (await hostWith(t, server.config, first)).echo(), 'echo:hi')
  assert.equal(server.seen('start').length, 4)
})

test('a call that is under way outlives a change of the secret', async t => {
  const reply = Promise.withResolvers()
  const server = await startHttp(t, { actions: { wait: () => reply.promise } })
  const tokenEnv = setVariable('first-token')
  const host = await hostWith(t, { ...server.config, tokenEnv })
  const call = host.call('mcp__fx__wait')
  await until(() => server.ran.length)
  process.env[tokenEnv] = 'second-token'
  host.ctx.emit('credentials/updated', tokenEnv)
  await until(() => server.seen('tools/list').length === 2 && host.status().state === 'connected')
  reply.resolve(say('waited'))
  assert.equal((await call).text, 'waited')
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(server.seen('tools/call')[1].headers.authorization, 'Bearer second-token')
})

test('a call that reaches maxToolCallMs in an outage ends with the known fault', async t => {
  const server = stdioServer()
  const host = await hostWith(t, {
    ...server.config,
    protocolVersion: 'legacy',
    maxToolCallMs: 500,
    connectTimeoutMs: 600_000,
  })
  server.set({ ignores: ['initialize'] })
  await host.call('mcp__fx__drop')
  await host.reaches('reconnecting')
  assert.match(await host.echo(), /exited: code 1\. Fix/)
})

test('a server that has no ping, and says so with a 404, still has its session', async t => {
  const errors = {
    'tools/call': { code: -32000, message: 'Not found' },
    ping: { code: -32601, message: 'Method not found' },
  }
  const intercept = (_req, res, message) =>
    errors[message?.method] && sendJson(res, 404, { jsonrpc: '2.0', id: message.id, error: errors[message.method] })
  const server = await startHttp(t, { intercept })
  assert.equal(await (await hostWith(t, server.config)).echo(), 'Error: MCP error -32000: Not found')
  assert.equal(server.seen('tools/call').length, 1)
})
