// What we add by ourselves, such as the newer revision or calls side by side, never costs the user a server.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { profileWith } from '../support/cli.js'
import { slashMcp } from '../support/command.js'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { say, tool } from '../support/protocol.js'
import { stdioServer } from '../support/stdio-server.js'
import { WINDOWS } from '../support/systems.js'
import { sleep, tempDir, until } from '../support/util.js'

const HOUR_MS = 3_600_000
const WEEK_MS = 168 * HOUR_MS
const READ_ONLY = { annotations: { readOnlyHint: true } }
const TEXTS = ['a', 'b', 'c', 'd']
const ECHOES = TEXTS.map(text => `echo:${text}`)
const echoAll = host => Promise.all(TEXTS.map(async text => (await host.call('mcp__fx__echo', { text })).text))

/** `onOverlap(wire)` is what the server does with a call that comes while it works on another. */
async function fragileServer(t, onOverlap, options) {
  let working = 0
  const server = await startHttp(t, {
    overlaps: 0,
    version: '1.0.0',
    tools: [tool('echo', READ_ONLY)],
    methods: {
      initialize: ({ protocolVersion }) => ({
        protocolVersion,
        capabilities: { tools: {} },
        serverInfo: { name: 'fragile', version: server.version },
      }),
    },
    actions: {
      async echo({ text }, wire) {
        if (working > 0 && ++server.overlaps && onOverlap) return onOverlap(wire)
        working++
        await sleep(150)
        working--
        return say(`echo:${text}`)
      },
    },
    ...options,
  })
  return server
}

/** Ends the stream once the call that is being worked on has its reply. */
const dropStream = wire => sleep(300).then(wire.drop)

/** For each round of calls side by side, whether the server got them so. */
async function overlapsIn(rounds, host, server) {
  const overlapped = []
  while (overlapped.length < rounds) {
    server.overlaps = 0
    assert.deepEqual(await echoAll(host), ECHOES)
    overlapped.push(server.overlaps > 0)
  }
  return overlapped
}

function moveClock(t, ms) {
  const { now } = Date
  t.mock.method(Date, 'now', () => now() + ms)
}

for (const [mishap, onOverlap, legacySse] of [
  ['closes its stream', dropStream, true],
  ['loses replies', () => undefined, true],
  ['cuts its responses', dropStream, false],
]) {
  test(`a server that ${mishap} under calls side by side answers them all, and after two times gets one at a time`, async t => {
    const server = await fragileServer(t, onOverlap, { legacySse })
    const host = await hostWith(t, {
      ...server.config,
      transport: legacySse ? 'sse' : undefined,
      toolCallTimeoutMs: 3000,
    })
    assert.deepEqual(await overlapsIn(3, host, server), [true, true, false])
  })
}

/**
 * A stand-in for the Java SDK. A call collides with one that is being worked on, or that was answered a moment ago. Its
 * reply is then lost, and so is every later one on that connection. `onLaterRequest(wire)` is what those requests cause.
 */
async function collidingServer(t, onLaterRequest) {
  let [freeAt, isBroken] = [0, false]
  const unlessBroken = answer => (params, wire) => (isBroken ? onLaterRequest(wire) : answer(params))
  const server = await startHttp(t, {
    legacySse: true,
    collisions: 0,
    collideNext: true,
    methods: {
      initialize({ protocolVersion }) {
        isBroken = false
        return { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'colliding', version: '1.0.0' } }
      },
      ping: unlessBroken(() => ({})),
      'tools/list': unlessBroken(() => ({ tools: [tool('echo', READ_ONLY)] })),
    },
    actions: {
      async echo({ text }) {
        if (isBroken) return undefined
        isBroken = performance.now() < freeAt || server.collideNext
        server.collideNext = false
        if (isBroken) server.collisions++
        freeAt = Infinity
        await sleep(10)
        freeAt = performance.now() + 3
        return isBroken ? undefined : say(`echo:${text}`)
      },
    },
  })
  return server
}

for (const [mishap, onLaterRequest, limits] of [
  // Each long limit is longer than the test's own, so it passes only if the loss is found sooner.
  ['ends at the next request', wire => void wire.drop(), { toolCallTimeoutMs: 300_000, maxToolCallMs: 600_000 }],
  [
    'falls silent',
    () => undefined,
    { toolCallTimeoutMs: 4000, connectTimeoutMs: 300_000, discoveryTimeoutMs: 300_000 },
  ],
]) {
  test(`a server that loses every reply of a burst and ${mishap} still answers each read-only call`, async t => {
    const server = await collidingServer(t, onLaterRequest)
    const host = await hostWith(t, { ...server.config, transport: 'sse', ...limits })
    assert.deepEqual(await echoAll(host), ECHOES)
    assert.equal(server.collisions, 1, 'the repeats leave the server a pause between them')

    for (let round = 0; round < 20; round++) assert.deepEqual(await echoAll(host), ECHOES)
    assert.equal(server.collisions, 2, 'after a second loss, so do all calls')

    server.collideNext = true
    assert.equal((await host.call('mcp__fx__echo', { text: 'alone' })).text, 'echo:alone')
    assert.equal(server.collisions, 3)
  })
}

test('slow calls that time out together are not sent again, if the server still answers', async t => {
  const actions = { echo: () => undefined }
  const server = await startHttp(t, { legacySse: true, tools: [tool('echo', READ_ONLY)], actions })
  const host = await hostWith(t, { ...server.config, transport: 'sse', toolCallTimeoutMs: 5000 })
  for (const text of await echoAll(host)) assert.match(text, /neither an answer nor progress/)
  assert.equal(server.seen('tools/call').length, TEXTS.length)
})

test('a server that is silent while it works is left running when the user stops its calls', async t => {
  let isBusy = false
  const unlessBusy = result => () => (isBusy ? undefined : result)
  const server = await startHttp(t, {
    legacySse: true,
    methods: { ping: unlessBusy({}), 'tools/list': unlessBusy({ tools: [tool('echo', READ_ONLY)] }) },
    actions: { echo: unlessBusy(say('done')) },
  })
  const limits = { toolCallTimeoutMs: 300_000, discoveryTimeoutMs: 3000 }
  const host = await hostWith(t, { ...server.config, transport: 'sse', ...limits })
  await host.reaches('connected')
  const starts = server.seen('initialize').length
  const cancellations = server.seen('notifications/cancelled').length
  isBusy = true
  const stop = new AbortController()
  const calls = TEXTS.map(text => host.call('mcp__fx__echo', { text }, stop))
  // The health check gives up on its ping, and then on its tools/list.
  await until(() => server.seen('notifications/cancelled').length >= cancellations + 2)
  stop.abort({ kind: 'user' })
  for (const { text } of await Promise.all(calls)) assert.match(text, /The call was stopped/)
  isBusy = false
  assert.equal(await host.echo(), 'done')
  assert.equal(server.seen('initialize').length, starts)
})

for (const [kind, annotations] of [
  ['only reads', READ_ONLY],
  ['may write', {}],
]) {
  test(`a server that ends when it gets a ping still answers slow calls of a tool that ${kind}`, async t => {
    const server = await startHttp(t, {
      legacySse: true,
      tools: [tool('echo', annotations)],
      methods: { ping: (_params, wire) => void wire.drop() },
      actions: { echo: ({ text }) => sleep(3000).then(() => say(text)) },
    })
    const host = await hostWith(t, { ...server.config, transport: 'sse' })
    const echo = async text => (await host.call('mcp__fx__echo', { text })).text
    assert.deepEqual(await Promise.all(['a', 'b'].map(echo)), ['a', 'b'])
  })
}

/** A server that has shown twice that it loses calls, and the way to start another dsh for it. */
async function serialServer(t) {
  const server = await fragileServer(t, dropStream, { legacySse: true })
  const row = { serverName: 'fx', ...server.config, transport: 'sse' }
  const { home, run } = profileWith(t, [row])
  async function start() {
    const host = await hostWith(t, row, { home })
    await host.reaches('connected')
    return host
  }
  const first = await start()
  await overlapsIn(2, first, server)
  await first.dispose()
  return { server, start, run, get: async () => (await run('get', 'fx')).stdout }
}

test('one call at a time is shown by get, and remembered until the server has another version', async t => {
  const { server, start, get } = await serialServer(t)
  assert.deepEqual(await overlapsIn(1, await start(), server), [false])
  assert.match(await get(), /workaround: it gets one call at a time/)
  server.version = '2.0.0'
  assert.doesNotMatch(await get(), /workaround/)
  assert.deepEqual(await overlapsIn(1, await start(), server), [true])
})

test('reconnect in a terminal forgets it too', async t => {
  const { server, start, run, get } = await serialServer(t)
  assert.match((await run('reconnect', 'fx')).stdout, /^fx \[connected\]/)
  assert.doesNotMatch(await get(), /workaround/)
  assert.deepEqual(await overlapsIn(1, await start(), server), [true])
})

test('reconnect forgets it, also for later runs, and forgets a first loss', async t => {
  const { server, start, get } = await serialServer(t)
  const host = await start()
  await slashMcp(host, 'reconnect fx')
  assert.deepEqual(await overlapsIn(1, host, server), [true])
  assert.doesNotMatch(await get(), /workaround/)
  await slashMcp(host, 'reconnect fx')
  assert.deepEqual(await overlapsIn(3, host, server), [true, true, false])
})

test('it ends after a week in a running dsh, and two losses that are hours apart prove nothing', async t => {
  const { server, start } = await serialServer(t)
  const host = await start()
  moveClock(t, WEEK_MS)
  assert.doesNotMatch(await slashMcp(host, 'get fx'), /workaround/)
  assert.deepEqual(await overlapsIn(1, host, server), [true])
  moveClock(t, 2 * HOUR_MS)
  assert.deepEqual(await overlapsIn(3, host, server), [true, true, false])
})

test('a local server that is killed during calls side by side goes on getting them so', async t => {
  const server = stdioServer({ tools: [tool('wait', READ_ONLY)] })
  const host = await hostWith(t, server.config)
  // Windows does not tell a kill from a crash.
  for (let kills = WINDOWS ? 1 : 2; kills > 0; kills--) {
    const before = server.executions('wait')
    const calls = [1, 2].map(() => host.call('mcp__fx__wait', { ms: 1000 }))
    await until(() => server.executions('wait') === before + 2)
    process.kill(server.running()[0], 'SIGKILL')
    for (const { text } of await Promise.all(calls)) assert.equal(text, 'waited')
    assert.doesNotMatch(await slashMcp(host, 'get fx'), /workaround/)
  }
})

test('a server must hang on the version probe at two starts in a row before it is spared it', async t => {
  const server = stdioServer()
  const home = tempDir()
  async function isSparedAfter(onProbe) {
    server.set({ onProbe })
    const host = await hostWith(t, { ...server.config, connectTimeoutMs: 4000 }, { home })
    await host.reaches('connected')
    return /without the version probe/.test(await slashMcp(host, 'get fx').finally(host.dispose))
  }
  const spared = []
  for (const onProbe of ['hang', undefined, 'hang', 'hang']) spared.push(await isSparedAfter(onProbe))
  assert.deepEqual(spared, [false, false, false, true])
})

test('maxConcurrentCalls holds calls back, and one that is stopped meanwhile is never sent', async t => {
  const release = Promise.withResolvers()
  const server = await startHttp(t, { actions: { echo: ({ text }) => release.promise.then(() => say(text)) } })
  const host = await hostWith(t, { ...server.config, maxConcurrentCalls: 2 })
  const stop = new AbortController()
  const calls = TEXTS.map(text => host.call('mcp__fx__echo', { text }, text === 'c' ? stop : {}))
  await until(() => server.ran.length === 2)
  stop.abort({ kind: 'user' })
  assert.match((await calls[2]).text, /was stopped\. It did not run/)
  release.resolve()
  await Promise.all(calls)
  const sent = server.seen('tools/call').map(({ message }) => message.params.arguments.text)
  assert.deepEqual(new Set(sent), new Set(['a', 'b', 'd']))
})
