// The limits of recovery: how often a call is sent again, how long it waits, and when a process is started again.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { slashMcp } from '../support/command.js'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { stdioServer } from '../support/stdio-server.js'
import { until } from '../support/util.js'

test('a call is sent three times at most to a server that keeps losing its session', async t => {
  const server = await startHttp(t)
  server.intercept = (_req, _res, message) => {
    // The server recovers in the end, so that a client with no limit fails this test and does not hang it.
    if (message?.method === 'tools/call' && server.seen('tools/call').length < 10) server.sessions.clear()
  }
  const host = await hostWith(t, server.config)

  assert.match(await host.echo(), /^Error: .*session/)
  assert.equal(server.seen('tools/call').length, 3)
  assert.equal(server.executions('echo'), 0)
})

test('in an outage a call ends with the known fault, long before the attempt or maxToolCallMs would end it', async t => {
  const server = stdioServer()
  const limits = { toolCallTimeoutMs: 5000, maxToolCallMs: 600_000, connectTimeoutMs: 600_000 }
  const host = await hostWith(t, { ...server.config, ...limits, protocolVersion: 'legacy' })
  server.set({ ignores: ['initialize'] })
  await host.call('mcp__fx__drop')
  await host.reaches('reconnecting')

  const giveUp = AbortSignal.timeout(45_000)
  const { text } = await host.call('mcp__fx__echo', {}, { signal: giveUp })
  assert.equal(giveUp.aborted, false, 'the call was still waiting')
  assert.match(text, /exited: code 1\. Fix/)
  assert.equal(host.status().state, 'reconnecting')
})

test('a new process starts only after the old one has ended, even if that ignores SIGTERM', async t => {
  const server = stdioServer({ stubborn: true })
  const host = await hostWith(t, server.config)
  server.set({})

  const reconnected = slashMcp(host, 'reconnect fx')
  const replacement = await until(() => server.seen('start')[1])
  assert.deepEqual(server.running(), [replacement.pid])
  await reconnected
})

test('a lazy server that exits while it is unused goes idle, and starts again for the next call', async t => {
  const server = stdioServer()
  const reconnect = { initialDelayMs: 600_000, maxDelayMs: 600_000 }
  const host = await hostWith(t, { ...server.config, lifecycle: 'lazy', idleDisconnectMs: 600_000, reconnect })
  assert.equal(await host.echo(), 'echo:hi')

  process.kill(server.running()[0], 'SIGKILL')
  await until(() => host.status().state !== 'connected')
  assert.equal(host.status().state, 'idle')
  assert.equal(server.seen('start').length, 1)

  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(server.seen('start').length, 2)
})
