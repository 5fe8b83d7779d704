// A local server's questions do not say which call they are for. Each still reaches only the conversation that caused it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { askingStdio, formOf } from '../support/asking-server.js'
import { startHostWithAgents, YES } from '../support/conversations.js'
import { hostWith } from '../support/host.js'
import { say } from '../support/protocol.js'
import { tempDir, until } from '../support/util.js'

const ACCEPTED = '{"action":"accept","content":{}}'

async function twoConversations(t, answer = YES) {
  const host = await startHostWithAgents(t, { answer })
  await host.mount(askingStdio())
  const [a, b] = [host.open(tempDir()), host.open(tempDir())]
  const names = new Map([
    [a.agent, 'A'],
    [b.agent, 'B'],
  ])
  const ask = async (conversation, message, { afterMs = 0, signal } = {}) =>
    (await conversation.call('mcp__fx__ask', { question: formOf(message), afterMs }, signal)).text
  const seen = async conversation =>
    JSON.parse((await conversation.call('mcp__fx__seen')).content[0].text.split('\n')[0])
  const shown = () => host.cards.map(card => `${card.shown} in ${names.get(card.agent)}`)
  return { host, a, b, ask, seen, shown }
}

test("while one conversation's form is open, another's waits its turn", async t => {
  const answered = Promise.withResolvers()
  const { host, a, b, ask, seen, shown } = await twoConversations(t, card => answered.promise.then(() => YES(card)))
  const ofA = ask(a, 'first')
  await until(() => host.cards.length)
  assert.equal((await seen(a)).calls, 1)
  const ofB = ask(b, 'second')
  await a.slash('get fx')
  answered.resolve()
  assert.deepEqual(await Promise.all([ofA, ofB]), [ACCEPTED, ACCEPTED])
  assert.deepEqual(shown(), ['first in A', 'second in B'])
  assert.match((await a.slash('get fx')).text, /workaround: it takes one conversation at a time/)
})

test('a server that has never asked serves conversations side by side', async t => {
  const { a, b, seen } = await twoConversations(t)
  const stop = new AbortController()
  const slow = a.call('mcp__fx__reply', { result: say('late'), afterMs: 600_000 }, stop.signal)
  const { pid } = await until(async () => (await seen(b)).calls === 1 && seen(b))
  stop.abort({ kind: 'user' })
  await slow
  assert.deepEqual(await seen(b), { pid, calls: 1, cancellations: ['The call was stopped.'] })
})

test('first questions that cross are shown to nobody, and the next try of each is answered', async t => {
  const { a, b, ask, shown } = await twoConversations(t)
  const both = () => Promise.all([ask(a, 'of A', { afterMs: 1000 }), ask(b, 'of B', { afterMs: 1000 })])
  const crossed = await both()
  assert.match(crossed[0], /^{"action":"cancel"}\n.*the user was not shown it/)
  assert.ok(!shown().some(card => /of A in B|of B in A/.test(card)))
  assert.deepEqual(await both(), [ACCEPTED, ACCEPTED])
  assert.deepEqual(shown().slice(-2), ['of A in A', 'of B in B'])
})

test("a stopped call's late question never reaches another conversation, however often that tries", async t => {
  const { a, b, ask, seen, shown } = await twoConversations(t)
  const stop = new AbortController()
  const stopped = ask(a, 'of A', { afterMs: 1500, signal: stop.signal })
  await until(async () => (await seen(a)).calls === 1)
  stop.abort()
  await stopped
  assert.match(await ask(b, 'of B'), /^{"action":"cancel"}\n/)
  assert.match(await ask(b, 'of B', { afterMs: 2000 }), /^{"action":"accept".*\n.*was started again before this call/)
  assert.equal(await ask(b, 'of B'), ACCEPTED)
  assert.deepEqual(shown(), ['of B in B', 'of B in B'])
})

test("a subagent's question is asked in its top conversation, and says whose it is", async t => {
  const { host, a, ask, shown } = await twoConversations(t)
  const child = a.subagent()
  child.agent.session.events.push({ type: 'subagent/descriptor', data: { label: 'Tidy up' } })
  assert.equal(await ask(child, 'of the child'), ACCEPTED)
  assert.deepEqual(shown(), ['of the child in A'])
  assert.equal(host.cards[0].header, 'From the subagent "Tidy up"')
})

test('with nobody to ask, the result says that it was not the user who cancelled', async t => {
  const host = await hostWith(t, askingStdio())
  const { text } = await host.call('mcp__fx__ask', { question: formOf('Go on?') })
  assert.match(text, /^{"action":"cancel"}\n.*nobody can be asked/)
})
