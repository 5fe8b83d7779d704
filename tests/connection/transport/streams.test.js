// The event streams of streamable HTTP.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { readEvents } from '../../../src/connection/net/body.ts'
import { hostWith } from '../../support/host.js'
import { EVENT_STREAM, frame, startHttp, startModernHttp } from '../../support/http-server.js'
import { say, STANDARD_TOOLS, tool } from '../../support/protocol.js'
import { startSdkServer } from '../../support/sdk-server.js'
import { SEEDED, sleep, until } from '../../support/util.js'

const onCall = respond => (_req, res, message) => message?.method === 'tools/call' && respond(res, message)
const replyTo = ({ id }) => ({ jsonrpc: '2.0', id, result: say('好') })

test('an event stream that has gone silent is replaced after a call times out, in the same session', async t => {
  const server = await startHttp(t, { listens: true })
  const host = await hostWith(t, { ...server.config, toolCallTimeoutMs: 100 })
  await until(() => server.open.size)
  server.tools = [...STANDARD_TOOLS, tool('unannounced')]
  await host.call('mcp__fx__hang')
  await until(() => host.has('mcp__fx__unannounced'))
  assert.equal(server.seen('initialize').length, 1)
})

test("a modern server's subscription is replaced when the connection is checked", async t => {
  const server = await startSdkServer(t)
  const host = await hostWith(t, server.config)
  server.state.extra.push('unannounced')
  await host.call('mcp_connect', { server: 'fx' })
  await until(() => host.has('mcp__fx__unannounced'))
})

for (const [how, respond] of Object.entries({
  'under status 202': (res, call) => res.writeHead(202, EVENT_STREAM).end(frame(replyTo(call))),
  'with no blank line after it': (res, call) => res.writeHead(200, EVENT_STREAM).end(frame(replyTo(call)).slice(0, -1)),
  'with no line break after it': (res, call) => res.writeHead(200, EVENT_STREAM).end(frame(replyTo(call)).trimEnd()),
  'with no blank line, on a stream that stays open': (res, call) =>
    res.writeHead(200, EVENT_STREAM).write(frame(replyTo(call)).slice(0, -1)) || true,
})) {
  test(`a reply in an event ${how} is taken`, async t => {
    const server = await startHttp(t, { intercept: onCall(respond) })
    assert.equal(await (await hostWith(t, server.config)).echo(), '好')
  })
}

test('events come out the same however the bytes were cut, and half an event does not', () => {
  const holds = async (texts, indent, size) => {
    const sent = texts.map(text => JSON.stringify({ jsonrpc: '2.0', text }, null, indent))
    const events = sent.map(data => `${data.replaceAll(/^(?=[{} ])/gm, 'data: ')}\n\n`)
    const bytes = Buffer.from(`\uFEFF${events.join('')}data: {"jsonrpc":`)
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
      bytes.subarray(n * size, (n + 1) * size),
    )
    const got = []
    await readEvents({ body: chunks }, 4096, {
      onEvent: ({ data }) => got.push(data.toString()),
    })
    assert.deepEqual(got, sent)
  }
  const texts = fc.array(fc.string({ unit: 'grapheme' }))
  return fc.assert(fc.asyncProperty(texts, fc.nat(1), fc.integer({ min: 1, max: 50 }), holds), SEEDED)
})

test("a modern call's stream is not resumed, even if its events have ids", async t => {
  const intercept = onCall(res => res.writeHead(200, EVENT_STREAM).end('id: 1\ndata:\n\n'))
  const server = await startModernHttp(t, { intercept })
  assert.match(await (await hostWith(t, server.config)).echo(), /no answer came: the stream ended/)
  assert.deepEqual(
    server.requests.filter(({ method }) => method === 'GET'),
    [],
  )
})

test('a legacy call that is given up after its stream broke is cancelled', async t => {
  const server = await startHttp(t, { streams: true })
  await (await hostWith(t, server.config)).call('mcp__fx__drop')
  const { message } = await until(() => server.seen('notifications/cancelled')[0])
  assert.equal(message.params.requestId, server.seen('tools/call')[0].message.id)
})

test('progress with null for what it lacks keeps a call alive', async t => {
  const echo = async (_args, wire, { _meta: { progressToken } }) => {
    for (let progress = 0; progress < 30; progress++) {
      wire.send({ jsonrpc: '2.0', method: 'notifications/progress', params: { progressToken, progress, total: null } })
      await sleep(100)
    }
    return say('done')
  }
  const server = await startHttp(t, { streams: true, actions: { echo } })
  assert.equal(await (await hostWith(t, { ...server.config, toolCallTimeoutMs: 2000 })).echo(), 'done')
})
