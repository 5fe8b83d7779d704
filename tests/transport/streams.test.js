// The event streams of streamable HTTP.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { STANDARD_TOOLS, tool } from '../support/protocol.js'
import { until } from '../support/util.js'

test('an event stream that has gone silent is replaced after a call times out, in the same session', async t => {
  const server = await startHttp(t, { listens: true })
  const host = await hostWith(t, { ...server.config, toolCallTimeoutMs: 100 })
  await until(() => server.open.size)
  server.tools = [...STANDARD_TOOLS, tool('unannounced')]
  await host.call('mcp__fx__hang')
  await until(() => host.has('mcp__fx__unannounced'))
  assert.equal(server.seen('initialize').length, 1)
})
