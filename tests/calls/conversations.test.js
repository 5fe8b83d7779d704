// One conversation never answers a question for another, and never waits for another's card.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith, WAIT } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { say, tool } from '../support/protocol.js'
import { sdkStdio, startSdkServer } from '../support/sdk-server.js'
import { until } from '../support/util.js'

const conversation = id => ({ id, session: { id, header: { id, cwd: process.cwd() } } })
const [A, B] = ['A', 'B'].map(conversation)
const QUESTION = { message: 'Delete these records?', requestedSchema: { type: 'object', properties: {} } }

/** A host whose cards are recorded with their conversation. dsh's own service takes only agents that it runs itself. */
async function hostWithCards(t, config, answer) {
  const host = await hostWith(t, config, { answer: () => WAIT })
  const shownTo = []
  t.mock.method(Object.getPrototypeOf(host.ctx.userQuestions), 'ask', async ({ agent, signal }) => {
    shownTo.push(agent.id)
    const withdrawn = new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))
    return { answers: [{ id: 'mcp', selected: [], ...(await Promise.race([answer(agent), withdrawn])) }] }
  })
  return {
    host,
    shownTo,
    callIn: (agent, name, args, signal) => host.call(`mcp__fx__${name}`, args, { agent, signal }),
  }
}

/** Its tool `ask` waits until `other` has been called `others` times, and then asks. `other` ends after the answer. */
async function askingServer(t, options, others = 1) {
  const reply = Promise.withResolvers()
  const server = await startHttp(t, {
    ...options,
    tools: [tool('ask'), tool('other')],
    intercept: (_req, _res, message) => message?.id === 'question' && reply.resolve(message.result.action),
    actions: {
      other: () => reply.promise.then(() => say('done')),
      async ask(_args, wire) {
        await until(() => server.executions('other') >= others)
        wire.send({ jsonrpc: '2.0', id: 'question', method: 'elicitation/create', params: QUESTION })
        return say(await reply.promise)
      },
    },
  })
  return { ...server.config, transport: options.legacySse ? 'sse' : undefined }
}

const accept = () => ({ selected: ['Continue'] })

test('a question that cannot be traced is cancelled while two conversations have calls open', async t => {
  const { shownTo, callIn } = await hostWithCards(t, await askingServer(t, { legacySse: true }), accept)
  const [asked] = await Promise.all([callIn(A, 'ask'), callIn(B, 'other')])
  assert.match(asked.text, /^cancel\n.*one conversation at a time/)
  assert.deepEqual(shownTo, [])
})

test('after a call was stopped, the next question may be its own, so no other conversation is asked that one', async t => {
  let reply
  const server = await startHttp(t, {
    legacySse: true,
    tools: [tool('ask'), tool('hang')],
    intercept: (_req, _res, message) => message?.id === 'question' && reply.resolve(message.result.action),
    actions: {
      ask(_args, wire) {
        reply = Promise.withResolvers()
        wire.send({ jsonrpc: '2.0', id: 'question', method: 'elicitation/create', params: QUESTION })
        return reply.promise.then(say)
      },
    },
  })
  const { shownTo, callIn } = await hostWithCards(t, { ...server.config, transport: 'sse' }, accept)
  const stop = new AbortController()
  const started = callIn(A, 'hang', {}, stop.signal)
  await until(() => server.executions('hang') > 0)
  stop.abort()
  await started
  assert.match((await callIn(B, 'ask')).text, /^cancel\n.*one conversation at a time/)
  assert.deepEqual(shownTo, [])
  assert.match((await callIn(B, 'ask')).text, /^accept\n.*started again/)
})

test('it is asked if all open calls are from one conversation', async t => {
  const { shownTo, callIn } = await hostWithCards(t, await askingServer(t, { legacySse: true }), accept)
  const [asked] = await Promise.all([callIn(A, 'ask'), callIn(A, 'other')])
  assert.equal(asked.text, 'accept')
  assert.deepEqual(shownTo, ['A'])
})

test("a question on a call's own stream goes to that call's conversation", async t => {
  const { shownTo, callIn } = await hostWithCards(t, await askingServer(t, { streams: true }), accept)
  const [asked, other] = await Promise.all([callIn(A, 'ask'), callIn(B, 'other')])
  assert.deepEqual(
    { asked: asked.text, other: other.text, shownTo },
    { asked: 'accept', other: 'done', shownTo: ['A'] },
  )
})

for (const [transport, configOf] of [
  ['stdio', async () => ({ ...sdkStdio(), protocolVersion: '2026-07-28' })],
  ['HTTP', async t => (await startSdkServer(t)).config],
]) {
  test(`under the new revision each conversation answers its own questions, side by side (${transport})`, async t => {
    const answerOfB = Promise.withResolvers()
    const answer = agent => (agent === A ? answerOfB.promise.then(() => ({ custom: '30' })) : { custom: '40' })
    const { callIn } = await hostWithCards(t, await configOf(t), answer)
    const ofA = callIn(A, 'ask')
    assert.equal((await callIn(B, 'ask')).text, '{"age":40}')
    answerOfB.resolve()
    assert.equal((await ofA).text, '{"age":30}')
  })
}

test('a card stops the clock of its own call, and of no other', async t => {
  const answered = Promise.withResolvers()
  const { config } = await startSdkServer(t, { guard: ({ headers }) => headers['mcp-name'] === 'echo' })
  const { shownTo, callIn } = await hostWithCards(t, { ...config, toolCallTimeoutMs: 2000 }, () => answered.promise)
  const asking = callIn(A, 'ask')
  await until(() => shownTo.length)
  assert.match((await callIn(B, 'echo')).text, /raise toolCallTimeoutMs/)
  answered.resolve({ custom: '30' })
  assert.equal((await asking).text, '{"age":30}')
})

test('the number that ties a question to its call never reaches the server', async t => {
  const server = await startHttp(t)
  await (await hostWith(t, server.config)).echo()
  assert.deepEqual(Object.keys(server.seen('tools/call')[0].message.params._meta), ['progressToken'])
})
