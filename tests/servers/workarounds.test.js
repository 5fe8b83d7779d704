// What we add by ourselves, such as the newer revision or calls side by side, never costs the user a server.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { profileWith } from '../support/cli.js'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { say, tool } from '../support/protocol.js'
import { sleep, until } from '../support/util.js'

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

for (const [mishap, onOverlap] of [
  ['closes its stream', dropStream],
  ['loses replies', () => undefined],
]) {
  test(`a server that ${mishap} under calls side by side answers them all, and then gets one at a time`, async t => {
    const server = await fragileServer(t, onOverlap, { legacySse: true })
    const host = await hostWith(t, { ...server.config, transport: 'sse', toolCallTimeoutMs: 3000 })
    assert.deepEqual(await echoAll(host), ECHOES)
    assert.ok(server.overlaps > 0)
    server.overlaps = 0
    assert.deepEqual(await echoAll(host), ECHOES)
    assert.equal(server.overlaps, 0)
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
    assert.equal(server.collisions, 1, 'so do later calls')

    server.collideNext = true
    assert.equal((await host.call('mcp__fx__echo', { text: 'alone' })).text, 'echo:alone')
    assert.equal(server.collisions, 2)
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

test('one call at a time is shown by get, and remembered until the server has another version', async t => {
  const server = await fragileServer(t, dropStream, { legacySse: true })
  const row = { serverName: 'fx', ...server.config, transport: 'sse' }
  const { home, run } = profileWith(t, [row])
  const overlapsInNewDsh = async () => {
    server.overlaps = 0
    const host = await hostWith(t, row, { home })
    await host.reaches('connected')
    assert.deepEqual(await echoAll(host), ECHOES)
    await host.dispose()
    return server.overlaps
  }
  assert.ok((await overlapsInNewDsh()) > 0)
  assert.equal(await overlapsInNewDsh(), 0)
  assert.match((await run('get', 'fx')).stdout, /workaround: it gets one call at a time/)
  server.version = '2.0.0'
  assert.doesNotMatch((await run('get', 'fx')).stdout, /workaround/)
  assert.ok((await overlapsInNewDsh()) > 0)
})

test('over streamable HTTP one loss is blamed on the network, and a second on the server', async t => {
  const server = await fragileServer(t, dropStream)
  const host = await hostWith(t, server.config)
  const overlapped = []
  for (let round = 0; round < 3; round++) {
    server.overlaps = 0
    assert.deepEqual(await echoAll(host), ECHOES)
    overlapped.push(server.overlaps > 0)
  }
  const [first, second, third] = overlapped
  assert.deepEqual({ first, second, third }, { first: true, second: true, third: false })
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
