// Requests that a server sends to us, and the bounds on them.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setImmediate } from 'node:timers/promises'
import { hostWith, WAIT } from '../../support/host.js'
import { startHttp, startModernHttp } from '../../support/http-server.js'
import { say } from '../../support/protocol.js'
import { until } from '../../support/util.js'

const QUESTION = { method: 'elicitation/create', params: { message: 'Sure?', requestedSchema: {} } }

const replies = server => server.requests.map(({ message }) => message).filter(message => message && !message.method)
/** An action that sends `request` many times, and then gives `result`. */
const flood = (count, request, result) => async (_args, wire) => {
  for (let n = 0; n < count; n++) {
    wire.send({ jsonrpc: '2.0', id: `s${n}`, ...request })
    // Node joins the writes of one turn, and Wine cannot send more than 1,024 buffers at once.
    if (n % 100 === 99) await setImmediate()
  }
  return result
}

for (const [era, start] of Object.entries({ legacy: startHttp, modern: startModernHttp })) {
  test(`${era}: a ping is answered, and an unknown method is refused`, async t => {
    const echo = (_args, wire) => {
      wire.send({ jsonrpc: '2.0', id: 'ping', method: 'ping' })
      wire.send({ jsonrpc: '2.0', id: 'other', method: 'sampling/createMessage' })
      return say('sent')
    }
    const server = await start(t, { streams: true, actions: { echo } })
    await (await hostWith(t, server.config)).echo()
    await until(() => replies(server).length === 2)
    assert.deepEqual(replies(server).find(({ id }) => id === 'ping').result, {})
    assert.equal(replies(server).find(({ id }) => id === 'other').error.code, -32601)
  })
}

for (const [kind, options] of Object.entries({ 'streamable HTTP': { streams: true }, SSE: { legacySse: true } })) {
  test(`${kind}: replies that the server does not take hold 8 sockets, and only 1,000 more wait`, async t => {
    const taking = Promise.withResolvers()
    const last = { jsonrpc: '2.0', id: 'last', method: 'ping' }
    const server = await startHttp(t, {
      ...options,
      intercept: (_req, _res, message) => message && !message.method && taking.promise,
      actions: {
        echo: flood(3000, { method: 'ping' }, say('sent')),
        wait(_args, wire) {
          wire.send(last)
          return say('sent')
        },
      },
    })
    const host = await hostWith(t, server.config)
    assert.equal(await host.echo(), 'sent')
    await until(() => replies(server).length >= 8)
    await host.call('mcp__fx__reply', { result: say('a round trip') })
    assert.equal(replies(server).length, 8)

    taking.resolve(false)
    await until(() => replies(server).length >= 1008, 120_000)
    await host.call('mcp__fx__wait')
    await until(() => replies(server).some(({ id }) => id === 'last'))
    assert.equal(replies(server).length, 1009)
  })
}

test('questions beyond 64 are refused at once', async t => {
  const server = await startHttp(t, { streams: true, actions: { echo: flood(70, QUESTION) } })
  const host = await hostWith(t, server.config, { answer: () => WAIT })
  const caller = new AbortController()
  const call = host.call('mcp__fx__echo', {}, caller)
  const refused = () => replies(server).filter(({ error }) => error)
  await until(() => refused().length >= 6)
  assert.deepEqual(
    refused()
      .map(({ id }) => id)
      .toSorted(),
    ['s64', 's65', 's66', 's67', 's68', 's69'],
  )
  caller.abort()
  await call
})

test('a result with more than 64 questions fails its call, and none is shown', async t => {
  const inputRequests = Object.fromEntries(Array.from({ length: 65 }, (_, n) => [`q${n}`, QUESTION]))
  const server = await startModernHttp(t, {
    actions: { echo: () => ({ resultType: 'input_required', inputRequests }) },
  })
  const host = await hostWith(t, server.config, { answer: () => WAIT })
  assert.match(await host.echo(), /more than 64 parts/)
  assert.deepEqual(host.cards, [])
})
