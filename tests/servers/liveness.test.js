// A server comes back by itself: after it froze, after a spell of refusals, and once its command is installed.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Fault } from '../../src/fault/fault.ts'
import { nextAttemptAt, transition } from '../../src/servers/state.ts'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { stdioServer } from '../support/stdio-server.js'
import { programPath } from '../support/systems.js'
import { setVariable, sleep, tempDir, until } from '../support/util.js'

for (const [when, clockShiftMs] of [
  ['', 0],
  [', after the clock was set back', -3_600_000],
]) {
  test(`a frozen server is restarted although some call is always waiting${when}`, async t => {
    const server = stdioServer()
    const host = await hostWith(t, { ...server.config, toolCallTimeoutMs: 1500, discoveryTimeoutMs: 2000 })
    server.freeze(server.running()[0])
    const { now } = Date
    t.mock.method(Date, 'now', () => now() + clockShiftMs)
    const answers = []
    await until(async () => {
      void host.echo().then(text => answers.push(text))
      await sleep(300)
      return answers.includes('echo:hi')
    })
    assert.ok(server.seen('start').length > 1)
  })
}

/** A server that was connected, and then refused one call with `status`. */
async function refusedOnce(t, status, settings) {
  const server = await startHttp(t)
  const host = await hostWith(t, { ...server.config, ...settings })
  server.intercept = (_req, res) => res.writeHead(status).end('Try later')
  await host.echo()
  await until(() => host.status().fault)
  server.intercept = undefined
  return host
}

const REFUSALS = [
  ['403', 403, () => ({})],
  ['401 for a fixed token', 401, () => ({ tokenEnv: setVariable('a-token') })],
  ['401 from a server that needs no sign-in', 401, () => ({})],
]

test('after a spell of refusals', { concurrency: true }, async t => {
  const cases = REFUSALS.flatMap(([name, status, settings]) => [
    t.test(`${name}: the next call works`, async t => {
      const host = await refusedOnce(t, status, settings())
      assert.equal(await host.echo(), 'echo:hi')
    }),
    t.test(`${name}: it connects again with no call`, async t => {
      const host = await refusedOnce(t, status, settings())
      assert.equal((await host.reaches('connected')).fault, undefined)
    }),
  ])
  await Promise.all(cases)
})

test('a command that is installed later is found, and the state does not flicker meanwhile', async t => {
  const folder = tempDir()
  const host = await hostWith(t, { command: programPath(folder, 'notes-server') })
  assert.equal(host.status().fault.cause, 'command-not-found')
  const states = new Set()
  host.ctx.get('mcpClientPlus').onChange(({ state }) => states.add(state))
  stdioServer().installAs(folder, 'notes-server')
  await until(() => states.has('connected'))
  assert.deepEqual([...states], ['failed', 'connected'])
})

/** The waits before the first ten attempts in the background, in seconds. */
function waitsAfter(cause, { hasWorked, enabled = true }) {
  const policy = { enabled, initialDelayMs: 500, maxDelayMs: 30_000, maxAttempts: 0 }
  const fail = { type: 'fail', fault: new Fault(cause, 'message', 'fix'), hasWorked, now: 0, random: 0 }
  const waits = []
  let state = transition({ tag: 'connecting' }, fail, policy)
  while (nextAttemptAt(state) !== undefined && waits.length < 10) {
    waits.push(nextAttemptAt(state) / 1000)
    state = transition(transition(state, { type: 'recheck' }, policy), fail, policy)
  }
  return waits
}

test('a refusal is retried slowly, and only for a server that has worked', () => {
  assert.deepEqual(waitsAfter('forbidden', { hasWorked: true }), [5, 10, 20, 40, 80, 160, 300, 300, 300, 300])
  assert.deepEqual(waitsAfter('forbidden', { hasWorked: false }), [])
  assert.deepEqual(waitsAfter('forbidden', { hasWorked: true, enabled: false }), [])
  assert.deepEqual(waitsAfter('store-unavailable', { hasWorked: true }), [])
  assert.deepEqual(waitsAfter('missing-secret', { hasWorked: false }), [2, 4, 8, 16, 30, 30, 30, 30, 30, 30])
})
