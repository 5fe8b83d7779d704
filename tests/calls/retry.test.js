// A call that may have run is sent again only if that does no harm, and never without end.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { Fault, REMEDIES } from '../../src/fault/fault.ts'
import { decideRetry } from '../../src/calls/retry.ts'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { say, tool } from '../support/protocol.js'
import { stdioServer } from '../support/stdio-server.js'
import { freePort, SEEDED, sendJson, until } from '../support/util.js'

const anyFault = fc
  .tuple(
    fc.constantFrom(...Object.keys(REMEDIES)),
    fc.record({
      didNotRun: fc.boolean(),
      fatal: fc.boolean(),
      retryOnNewConnection: fc.boolean(),
      status: fc.constantFrom(undefined, 401, 429, 500),
      retryAfterMs: fc.constantFrom(undefined, 0, 1000),
    }),
  )
  .map(([cause, details]) => new Fault(cause, 'message', 'fix', details))
const ROOMY = { earlier: [], mayHaveCollided: true, canAskUser: true, leftMs: 1e9, maxWaitMs: 1e9 }

test('whatever the fault, a call that may have run is never repeated unless its tool allows that', () => {
  const holds = fault =>
    assert.equal(decideRetry(fault.with({ didNotRun: false }), { ...ROOMY, repeatable: false }), undefined)
  fc.assert(fc.property(anyFault, holds), SEEDED)
})

test('whatever the faults, a call is tried at most nine times', () => {
  const holds = faults => {
    const earlier = []
    for (const fault of faults)
      earlier.push(...[decideRetry(fault, { ...ROOMY, earlier, repeatable: true }) ?? []].flat())
    assert.ok(earlier.length <= 8)
  }
  fc.assert(fc.property(fc.array(anyFault, { minLength: 100 }), holds), SEEDED)
})

const withOwnId = status => (res, id) =>
  sendJson(res, status, { jsonrpc: '2.0', id, error: { code: -32603, message: 'upstream' } }, { 'retry-after': '0' })

for (const [mishap, act] of [
  ['a lost connection', res => res.destroy()],
  ['a 429 that carries its own id', withOwnId(429)],
]) {
  test(`after ${mishap}, only read-only and idempotent tools are sent again`, async t => {
    const hints = { writes: {}, reads: { readOnlyHint: true }, sets: { idempotentHint: true } }
    const met = new Set()
    const server = await startHttp(t, {
      tools: Object.entries(hints).map(([name, annotations]) => tool(name, { annotations })),
      intercept: (_req, res, { method, params, id } = {}) =>
        method === 'tools/call' && !met.has(params.name) && met.add(params.name) && act(res, id),
    })
    const host = await hostWith(t, server.config)
    assert.match((await host.call('mcp__fx__writes')).text, /outcome is unknown/)
    assert.equal((await host.call('mcp__fx__reads')).text, 'called:reads')
    assert.equal((await host.call('mcp__fx__sets')).text, 'called:sets')
    const sent = server.seen('tools/call').map(({ message }) => message.params.name)
    assert.deepEqual(sent, ['writes', 'reads', 'reads', 'sets', 'sets'])
  })
}

test('a read-only tool that ends its server each time runs twice', async t => {
  const server = stdioServer({ tools: [tool('drop', { annotations: { readOnlyHint: true } })] })
  const host = await hostWith(t, server.config)
  assert.match((await host.call('mcp__fx__drop')).text, /exited: code 1/)
  assert.equal(server.executions('drop'), 2)
})

test('a read-only tool that is simply too slow is not repeated', async t => {
  const server = stdioServer({ tools: [tool('hang', { annotations: { readOnlyHint: true } })] })
  const host = await hostWith(t, { ...server.config, toolCallTimeoutMs: 300 })
  assert.match((await host.call('mcp__fx__hang')).text, /raise toolCallTimeoutMs/)
  await until(() => server.seen('ping').length)
  assert.equal(server.executions('hang'), 1)
})

test('an idempotent call whose repeat cannot be sent still says that it may have run', async t => {
  const server = await startHttp(t, {
    port: await freePort(),
    tools: [tool('sets', { annotations: { idempotentHint: true } })],
    actions: { sets: () => server.http.stop().then(() => say('too late')) },
  })
  const host = await hostWith(t, server.config)
  assert.match((await host.call('mcp__fx__sets')).text, /outcome is unknown/)
})

test('a stopped call says so in words, whatever the reason for stopping is', async t => {
  const server = await startHttp(t)
  const host = await hostWith(t, server.config)
  const stop = new AbortController()
  const call = host.call('mcp__fx__hang', {}, stop)
  await until(() => server.ran.length)
  stop.abort({ kind: 'user' })
  assert.match((await call).text, /The call was stopped\. The outcome is unknown/)
})
