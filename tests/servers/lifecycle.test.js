import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith, printed, startHost } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { stdioServer } from '../support/stdio-server.js'
import { until } from '../support/util.js'

const down = req => req.socket.resetAndDestroy()
const linesAbout = name => printed.filter(line => line.startsWith(`mcp: ${name} `))

test('a server that starts late is never given up on, and its outage prints one line', async t => {
  const server = await startHttp(t, { intercept: down })
  const host = await hostWith(t, {
    ...server.config,
    serverName: 'late',
    reconnect: { initialDelayMs: 1, maxDelayMs: 4 },
  })
  await until(() => host.status('late').attempt > 25)
  server.intercept = undefined
  await host.reaches('connected', 'late')
  assert.equal(linesAbout('late').length, 1)
})

test('a call cuts the wait short', async t => {
  const server = stdioServer()
  const host = await hostWith(t, { ...server.config, reconnect: { initialDelayMs: 600_000, maxDelayMs: 600_000 } })
  assert.match((await host.call('mcp__fx__drop')).text, /exited: code 1.*outcome is unknown/)
  assert.ok((await host.reaches('reconnecting')).retryInMs > 400_000)
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(server.executions('drop'), 1)
})

test('maxAttempts gives up, the tools stay and say why, and mcp_connect starts again', async t => {
  const server = stdioServer()
  const host = await hostWith(t, {
    ...server.config,
    protocolVersion: 'legacy',
    reconnect: { initialDelayMs: 1, maxAttempts: 2 },
  })
  server.set({ exit: 1 })
  await host.call('mcp__fx__drop')
  assert.match((await host.reaches('failed')).fault.fix, /reconnect\.maxAttempts/)
  assert.match(await host.echo(), /reconnect\.maxAttempts/)
  assert.equal(server.seen('start').length, 3)
  server.set({})
  assert.match((await host.call('mcp_connect', { server: 'fx' })).text, /\[connected\]/)
  assert.equal(await host.echo(), 'echo:hi')
})

test('with reconnect off, a lost server stays down and its tools say why', async t => {
  const server = stdioServer()
  const host = await hostWith(t, { ...server.config, reconnect: { enabled: false } })
  await host.call('mcp__fx__drop')
  await host.reaches('failed')
  assert.match(await host.echo(), /exited.*reconnect\.enabled/)
  assert.equal(server.seen('start').length, 1)
})

test('connected means listed', async t => {
  const server = await startHttp(t, { methods: { 'tools/list': () => undefined } })
  const host = await hostWith(t, { ...server.config, discoveryTimeoutMs: 300 })
  assert.equal(host.status().state, 'reconnecting')
  assert.match(host.status().fault.fix, /discoveryTimeoutMs/)
  server.methods = {}
  assert.ok((await host.reaches('connected')).toolCount > 0)
})

test('activation waits only so long, and not again for a server that outlasted the wait', async t => {
  const server = await startHttp(t, { intercept: () => true })
  const row = { ...server.config, connectTimeoutMs: 600_000 }
  const first = await hostWith(t, { ...row, startupWaitMs: 50 })
  assert.equal(first.status().state, 'connecting')
  await first.dispose()
  const second = await hostWith(t, { ...row, startupWaitMs: 600_000 }, { home: first.home })
  assert.equal(second.status().state, 'connecting')
  assert.equal((await hostWith(t, { ...row, startupWaitMs: 0 })).status().state, 'connecting')
})

test('failOnStartupError rejects activation with the cause, and leaves nothing behind', async t => {
  const host = await startHost(t)
  await assert.rejects(host.mount({ command: 'no-such-server', failOnStartupError: true }), /command-not-found/)
  await assert.rejects(host.mount({ url: 5, failOnStartupError: true }), /invalid-config/)
  await until(() => !host.has('mcp_status'))
  await host.mount({ ...(await startHttp(t)).config, failOnStartupError: true })
  assert.equal(await host.echo(), 'echo:hi')
})

test('a disposed server is never revived, even in the middle of an attempt', async t => {
  const server = stdioServer({ ignores: ['initialize', 'server/discover'] })
  const host = await hostWith(t, { ...server.config, startupWaitMs: 0 })
  await until(() => server.seen('server/discover').length)
  await host.dispose()
  assert.deepEqual(server.running(), [])
  // Another server, with the same delays, has time to fail and start again three times.
  const crashing = stdioServer({ exit: 1 })
  await hostWith(t, crashing.config)
  await until(() => crashing.seen('start').length > 3)
  assert.equal(server.seen('start').length, 1)
})

test('other plugins hear of a server whose row goes as removed', async t => {
  const host = await hostWith(t, { ...(await startHttp(t)).config, serverName: 'stays' })
  const dispose = await host.mount((await startHttp(t)).config)
  const heard = []
  host.ctx.get('mcpClientPlus').onChange(({ name, state }) => name === 'fx' && heard.push(state))
  await dispose()
  await until(() => heard.length > 0)
  assert.deepEqual(new Set(heard), new Set(['removed']))
})

test('a disabled server shows, and starts nothing', async t => {
  const server = stdioServer()
  const host = await hostWith(t, { ...server.config, disabled: true })
  assert.equal(host.status().state, 'disabled')
  assert.deepEqual(server.seen('start'), [])
  assert.match((await host.call('mcp_connect', { server: 'fx' })).text, /disabled/)
})

test('a lazy server is listed once, rests, and wakes for calls with one handshake', async t => {
  const server = stdioServer()
  const row = { ...server.config, lifecycle: 'lazy', idleDisconnectMs: 100 }
  const first = await hostWith(t, row)
  await first.reaches('idle')
  await first.dispose()
  const host = await hostWith(t, row, { home: first.home })
  assert.equal(host.status().state, 'idle')
  assert.ok(host.has('mcp__fx__echo'))
  assert.equal(server.seen('start').length, 1)
  const slow = host.call('mcp__fx__wait', { ms: 500 })
  assert.deepEqual(await Promise.all([host.echo(), host.echo()]), ['echo:hi', 'echo:hi'])
  assert.equal((await slow).text, 'waited')
  await host.reaches('idle')
  await until(() => server.running().length === 0)
  assert.equal(server.seen('start').length, 2)
})

test("a lazy server's catalog is fetched again at catalogTtlMs", async t => {
  const server = await startHttp(t)
  const host = await hostWith(t, { ...server.config, lifecycle: 'lazy', idleDisconnectMs: 10, catalogTtlMs: 100 })
  await host.reaches('idle')
  server.tools = [{ name: 'fresh', inputSchema: { type: 'object' } }]
  await until(() => host.has('mcp__fx__fresh'))
})
