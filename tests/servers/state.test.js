import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { Fault, REMEDIES } from '../../src/fault/fault.ts'
import { transition } from '../../src/servers/state.ts'
import { startHost } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { LIST_CHANGED, tool } from '../support/protocol.js'
import { stdioServer } from '../support/stdio-server.js'
import { isRunning, lifetime, SEEDED, sleep, until } from '../support/util.js'

const POLICY = { enabled: true, initialDelayMs: 100, maxDelayMs: 1000, maxAttempts: 0 }
const fail = (cause, now = 0) => ({ type: 'fail', fault: new Fault(cause, 'm', 'f'), now, random: 0 })
const run = events => events.reduce((state, event) => transition(state, event, POLICY), { tag: 'connecting' })

test('only a connection that lasted resets the count of failures', () => {
  const flapping = [
    fail('exited'),
    { type: 'attempt' },
    fail('exited'),
    { type: 'attempt' },
    { type: 'connected', now: 0 },
  ]
  assert.equal(run([...flapping, fail('exited', 999)]).retryAt, 999 + 400)
  assert.equal(run([...flapping, fail('exited', 1000)]).retryAt, 1000 + 100)
})

test('whatever came before, a fault is retried exactly when time can fix it, and disposal is final', () => {
  const cause = fc.constantFrom(...Object.keys(REMEDIES))
  const event = fc.oneof(
    cause.map(fail),
    fc.constantFrom({ type: 'attempt' }, { type: 'connected', now: 0 }, { type: 'idle' }),
  )
  const holds = (events, last) => {
    assert.equal(
      run([...events, fail(last)]).tag,
      { time: 'reconnecting', 'sign-in': 'needs-auth', user: 'failed' }[REMEDIES[last]],
    )
    assert.equal(run([{ type: 'remove' }, ...events]).tag, 'removed')
  }
  fc.assert(fc.property(fc.array(event, { maxLength: 40 }), cause, holds), SEEDED)
})

const listOf = version => ['a', 'b', 'c'].map(name => tool(`${name}${version}`)).concat(tool('echo'), tool('announce'))

/** A real server of each kind, with the same handles. `live` counts the connections that it holds. */
const WORLDS = {
  async http(t) {
    const server = await startHttp(t, { listens: true, tools: listOf(0) })
    return {
      config: server.config,
      live: () => server.open.size,
      setUp: up => (server.intercept = up ? undefined : req => req.socket.resetAndDestroy()),
      close: () => (server.sessions.clear(), server.open.forEach(stream => stream.destroy())),
      change: version => ((server.tools = listOf(version)), server.notify(LIST_CHANGED)),
    }
  },
  async stdio(_t, host) {
    let options = { tools: listOf(0) }
    const server = stdioServer(options)
    const set = more => server.set((options = { ...options, ...more }))
    return {
      config: server.config,
      live: () => server.running().length,
      setUp: up => set({ exit: up ? undefined : 1 }),
      close: () => server.running().forEach(pid => isRunning(pid) && process.kill(pid, 'SIGKILL')),
      change: version => (set({ tools: listOf(version) }), host.call('mcp__fx__announce')),
    }
  },
}

for (const [kind, numRuns] of [
  ['http', 25],
  ['stdio', 5],
]) {
  test(`random events leave one connection at most, one whole list, and nothing after disposal (${kind})`, async () => {
    const step = fc.tuple(fc.constantFrom('connect', 'fail', 'recover', 'close', 'change', 'call'), fc.nat(30))
    const holds = async (steps, settles) => {
      const t = lifetime()
      try {
        const host = await startHost(t)
        const world = await WORLDS[kind](t, host)
        const dispose = await host.mount({
          ...world.config,
          startupWaitMs: 0,
          reconnect: { initialDelayMs: 5, maxDelayMs: 20 },
        })
        const listed = () => host.toolNames().filter(name => /^mcp__fx__[abc]\d+$/.test(name))
        const pending = []
        let version = 0
        const act = {
          connect: () => host.call('mcp_connect', { server: 'fx' }),
          fail: () => world.setUp(false),
          recover: () => world.setUp(true),
          close: world.close,
          change: () => world.change(++version),
          call: () => host.echo(),
        }
        for (const [name, pause] of steps) {
          pending.push(act[name]())
          await sleep(pause)
          assert.ok(
            listed().length === 0 ||
              (listed().length === 3 && new Set(listed().map(tool => tool.slice(10))).size === 1),
            listed().join(),
          )
          // An HTTP server hears of a closed stream a moment after we have closed it.
          if (kind === 'http') await until(() => world.live() <= 1)
          else assert.ok(world.live() <= 1)
        }
        if (settles) {
          world.setUp(true)
          await until(async () => (await host.echo()) === 'echo:hi')
          await until(async () => (await world.change(version), listed().includes(`mcp__fx__a${version}`)))
        }
        await dispose()
        await Promise.all(pending)
        assert.deepEqual(host.toolNames(), [])
        await until(() => world.live() === 0)
      } finally {
        await t.end()
      }
    }
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 20 }), fc.boolean(), holds), {
      ...SEEDED,
      numRuns,
      endOnFailure: true,
    })
  })
}
