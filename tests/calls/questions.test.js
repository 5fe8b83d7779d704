// Which call a server's question belongs to.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith, WAIT } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { say } from '../support/protocol.js'
import { startSdkServer } from '../support/sdk-server.js'
import { sendJson, until } from '../support/util.js'

test('cancelling another call leaves the card standing', async t => {
  const [echoing, answer] = [Promise.withResolvers(), Promise.withResolvers()]
  const guard = ({ headers }) =>
    headers['mcp-name'] === 'echo' ? (echoing.resolve(), true) : headers['mcp-name'] === 'ask' && echoing.promise
  const host = await hostWith(t, (await startSdkServer(t, { guard })).config, { answer: () => answer.promise })
  const other = new AbortController()
  const [asking, unrelated] = [host.call('mcp__fx__ask'), host.call('mcp__fx__echo', {}, other)]
  await until(() => host.cards.length)
  other.abort()
  await unrelated
  answer.resolve({ custom: '30' })
  assert.equal((await asking).text, '{"age":30}')
})

test("an earlier server's question belongs to the call on whose stream it came", async t => {
  const [hanging, answer, reply] = [Promise.withResolvers(), Promise.withResolvers(), Promise.withResolvers()]
  const params = { message: 'Age?', requestedSchema: { type: 'object', properties: { age: { type: 'integer' } } } }
  const server = await startHttp(t, {
    streams: true,
    intercept: (_req, _res, message) => message?.id === 'question' && reply.resolve(message.result),
    actions: {
      hang: () => hanging.resolve(),
      async echo(_args, wire) {
        await hanging.promise
        wire.send({ jsonrpc: '2.0', id: 'question', method: 'elicitation/create', params })
        return say(JSON.stringify(await reply.promise))
      },
    },
  })
  const host = await hostWith(t, server.config, { answer: () => answer.promise })
  const other = new AbortController()
  const [asking, unrelated] = [host.echo(), host.call('mcp__fx__hang', {}, other)]
  await until(() => host.cards.length)
  other.abort()
  await unrelated
  answer.resolve({ custom: '30' })
  assert.deepEqual(JSON.parse(await asking), { action: 'accept', content: { age: 30 } })
})

test('a call that waits for its turn to ask can be cancelled', async t => {
  const elicitations = [{ mode: 'url', url: 'http://127.0.0.1/pay', message: 'Pay.', elicitationId: '1' }]
  const server = await startHttp(t, {
    actions: { echo: () => ({ rpcError: { code: -32042, message: 'Pay first.', data: { elicitations } } }) },
  })
  const host = await hostWith(t, server.config, { answer: () => WAIT })
  const [first, second] = [new AbortController(), new AbortController()]
  const shown = host.call('mcp__fx__echo', {}, first)
  await until(() => host.cards.length)
  const queued = host.call('mcp__fx__echo', {}, second)
  await until(() => server.seen('tools/call')[1]?.closed)
  await host.call('mcp__fx__wait', { ms: 20 })
  second.abort()
  assert.equal((await queued).isError, true)
  assert.equal(host.cards.length, 1)
  assert.equal(host.cards[0].withdrawn, false)
  first.abort()
  await shown
})

test('a call whose second round is refused is not begun again', async t => {
  let rounds = 0
  const guard = (req, res) =>
    req.headers['mcp-name'] === 'ask' && ++rounds === 2 && sendJson(res, 429, {}, { 'retry-after': '0' })
  const host = await hostWith(t, (await startSdkServer(t, { guard })).config, { answer: () => ({ custom: '30' }) })
  assert.match((await host.call('mcp__fx__ask')).text, /outcome is unknown/)
  assert.deepEqual({ rounds, cards: host.cards.length }, { rounds: 2, cards: 1 })
})

test('Continue before the step in the browser is done asks again, and a no ends in plain words', async t => {
  const elicitations = [{ mode: 'url', url: 'http://127.0.0.1/pay', message: 'Pay.', elicitationId: '1' }]
  let isPaid = false
  const unpaid = { rpcError: { code: -32042, message: 'Pay first.', data: { elicitations } } }
  const server = await startHttp(t, { actions: { echo: () => (isPaid ? say('done') : unpaid) } })
  const answers = ['Continue', 'Decline', 'Continue', 'Continue']
  const answer = () => ((isPaid = answers.length === 1), { selected: [answers.shift()] })
  const host = await hostWith(t, server.config, { answer })
  assert.match(await host.echo(), /^Error: Pay first\.\n[^{]*has not finished that step[^{]*$/)
  assert.equal(await host.echo(), 'done')
  assert.deepEqual(
    host.cards.map(({ shown }) => shown.includes('not finished yet')),
    [false, true, false, true],
  )
})
