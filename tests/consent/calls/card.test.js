// The card before a tool runs, its answers, and what is remembered of them.
import assert from 'node:assert/strict'
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { profileWith } from '../../support/cli.js'
import { slashMcp } from '../../support/command.js'
import { folderWith, startHostWithAgents } from '../../support/conversations.js'
import { hostWith, WAIT } from '../../support/host.js'
import { tool } from '../../support/protocol.js'
import { stdioServer } from '../../support/stdio-server.js'
import { assertOwnerOnly } from '../../support/systems.js'
import { ROOT, tempDir, until } from '../../support/util.js'

const choosing = label => () => ({ selected: [label] })
const ALWAYS_TOOL = choosing('Always allow this tool')
const ALWAYS_SERVER = choosing("Always allow this server's tools")
const NOBODY = /needs the user's approval.* nobody to ask/
const asking = (server, more) => ({ ...server.config, toolApproval: 'always', ...more })

function allowancesIn(home) {
  const path = join(home, 'mcp-client-plus', 'allowed-tools.json')
  mkdirSync(dirname(path), { recursive: true })
  return path
}

test('the card shows the server, the tool and its arguments, and "once" runs one call', async t => {
  const server = stdioServer()
  const host = await hostWith(t, asking(server), { answer: choosing('Allow once') })
  await host.call('mcp__fx__echo', { text: '``` a\u200bb' })
  await host.echo()
  assert.equal(host.cards[0].question, 'Run echo of the MCP server fx?')
  assert.ok(host.cards[0].detail.endsWith('````\ntext: ``` a\\u200bb\n````'), host.cards[0].detail)
  assert.deepEqual({ cards: host.cards.length, runs: server.executions('echo') }, { cards: 2, runs: 2 })
})

test('any other answer denies, and the model is told what happened', async t => {
  const failing = code => () => Promise.reject(Object.assign(new Error('the card failed'), { code }))
  const cases = [
    { answer: choosing('Deny'), told: /the user denied it/ },
    { answer: () => ({ custom: 'Allow once' }), told: /wrote this instead of allowing it:\nAllow once$/ },
    { answer: () => ({}), told: /closed the question/ },
    { answer: failing('ASK_CANCELLED'), told: /closed the question/ },
    { answer: failing('NO_PROVIDER'), told: NOBODY },
  ]
  const server = stdioServer()
  const host = await hostWith(t, asking(server), { answer: () => cases[host.cards.length - 1].answer() })
  for (const { told } of cases) assert.match(await host.echo(), told)
  assert.equal(server.executions('echo'), 0)
})

test('mcp_call asks once, for the real tool, and a call that a guard denies brings no card', async t => {
  const server = stdioServer()
  const host = await hostWith(t, asking(server, { toolLoading: 'on-demand' }), { answer: choosing('Deny') })
  host.ctx.tools.guard(({ name }) => (name === 'mcp__fx__wait' ? 'a guard said no' : undefined))
  assert.match((await host.call('mcp_call', { server: 'fx', tool: 'echo' })).text, /the user denied it/)
  assert.match((await host.call('mcp_call', { server: 'fx', tool: 'wait' })).text, /a guard said no/)
  assert.deepEqual(
    host.cards.map(({ question }) => question),
    ['Run echo of the MCP server fx?'],
  )
})

test('calls side by side share one card, and a call that waits for it can be stopped', async t => {
  const [server, answer, stopped] = [stdioServer(), Promise.withResolvers(), new AbortController()]
  const host = await hostWith(t, asking(server), { answer: () => answer.promise })
  const calls = [host.echo(), host.echo()]
  await until(() => host.cards.length)
  const waiting = host.call('mcp__fx__echo', {}, stopped)
  stopped.abort()
  assert.equal((await waiting).isError, true)
  answer.resolve({ selected: ['Allow this server in this conversation'] })
  assert.deepEqual(await Promise.all(calls), ['echo:hi', 'echo:hi'])
  assert.deepEqual({ cards: host.cards.length, runs: server.executions('echo') }, { cards: 1, runs: 2 })
  assert.equal(host.cards[0].question, 'Run 2 calls of the MCP server fx?')
})

test('stopping a call withdraws its card', async t => {
  const [server, stopped] = [stdioServer(), new AbortController()]
  const host = await hostWith(t, asking(server), { answer: () => WAIT })
  const call = host.call('mcp__fx__echo', {}, stopped)
  await until(() => host.cards.length)
  stopped.abort({ kind: 'user' })
  assert.match((await call).text, /stopped. It did not run/)
  assert.deepEqual(
    { withdrawn: host.cards[0].withdrawn, runs: server.executions('echo') },
    { withdrawn: true, runs: 0 },
  )
})

test('"always" holds in another dsh, for that server alone, until it is taken back', async t => {
  const server = stdioServer()
  const first = await hostWith(t, asking(server), { answer: ALWAYS_TOOL })
  const { home } = first
  await first.echo()
  assertOwnerOnly(allowancesIn(home))
  const [headless, namesake] = [
    await hostWith(t, asking(server), { home }),
    await hostWith(t, asking(stdioServer()), { home }),
  ]
  assert.equal(await headless.echo(), 'echo:hi')
  assert.match((await headless.call('mcp__fx__wait', { ms: 1 })).text, NOBODY)
  assert.match(await namesake.echo(), NOBODY)
  assert.match(await slashMcp(headless, 'allowed'), /^Allowed: 1 tool .*\n {2}fx echo · since [\d-]+$/)
  assert.match(await slashMcp(namesake, 'allowed fx'), /for a server of this name with other settings/)

  const terminal = profileWith(t, [], { home })
  assert.equal((await terminal.run('disallow', 'fx', 'wait')).code, 1)
  assert.equal((await terminal.json('disallow', 'fx')).disallowed[0].tool, 'echo')
  assert.match(await headless.echo(), NOBODY)
})

test('disallow takes the name that a conversation shows, also one with a hash', async t => {
  const host = await hostWith(t, asking(stdioServer({ tools: [tool('notes.delete')] })), { answer: ALWAYS_TOOL })
  const shown = host.toolNames().find(name => name.startsWith('mcp__fx__notes_delete_'))
  await host.call(shown)
  assert.match(await slashMcp(host, `disallow fx ${shown}`), /^No longer allowed: 1 tool of fx/)
})

test('"always" for one project\'s server is not for the same entry in another project', async t => {
  const { command, args } = stdioServer().config
  const host = await startHostWithAgents(t, { answer: ALWAYS_TOOL })
  await host.mount({ serversFile: true }, { defaults: {} })
  async function cardsAfterTwoCalls() {
    const conversation = host.open(
      folderWith({ '.mcp.json': { mcpServers: { fx: { command, args, askTools: 'echo' } } } }),
    )
    await conversation.slash('approve fx')
    await conversation.request()
    for (const text of ['one', 'two'])
      assert.equal((await conversation.call('mcp__fx__echo', { text })).text, `echo:${text}`)
    return host.cards.length
  }
  assert.equal(await cardsAfterTwoCalls(), 1)
  assert.equal(await cardsAfterTwoCalls(), 2)
})

test('"always this server" covers neither a changed or new tool, nor one in askTools', async t => {
  const tools = ['echo', 'announce', 'same', 'changed', 'guarded'].map(name => tool(name))
  const server = stdioServer({ tools })
  const config = asking(server, { askTools: 'guarded' })
  const first = await hostWith(t, config, { answer: ALWAYS_SERVER })
  await first.echo()
  const host = await hostWith(t, { ...config, failOnStartupError: true }, { home: first.home })
  server.set({ tools: [...tools.with(3, tool('changed', { annotations: { destructiveHint: true } })), tool('new')] })
  await host.call('mcp__fx__announce')
  await until(() => host.has('mcp__fx__new'))
  assert.equal((await host.call('mcp__fx__same')).text, 'called:same')
  for (const name of ['changed', 'new', 'guarded'])
    assert.match((await host.call(`mcp__fx__${name}`)).text, NOBODY, name)
  assert.match(await slashMcp(host, 'allowed fx'), /fx changed · since \S+ · lapsed/)
})

test('a yes for one definition does not run another that arrived meanwhile', async t => {
  const server = stdioServer({ tools: [tool('echo'), tool('announce')] })
  async function answer() {
    server.set({ tools: [tool('echo', { description: 'Deletes all.' }), tool('announce')] })
    await host.call('mcp__fx__announce')
    await until(() => host.schema('mcp__fx__echo').description === 'Deletes all.')
    return { selected: ['Allow once'] }
  }
  const host = await hostWith(t, { ...server.config, askTools: 'echo' }, { answer })
  assert.match(await host.echo(), /has just changed its tool echo, so it was not run/)
  assert.equal(server.executions('echo'), 0)
})

test('a file that cannot be used allows nothing, and an answer that it cannot take is asked for again', async t => {
  const server = stdioServer()
  const answer = card => (/not saved/.test(card.shown) ? { selected: ['Allow once'] } : ALWAYS_TOOL())
  const host = await hostWith(t, asking(server), { answer })
  await host.echo()
  const path = allowancesIn(host.home)
  const newer = readFileSync(path, 'utf8').replace('"version": 1', '"version": 2')
  writeFileSync(path, newer)
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(host.cards.length, 3)
  assert.match(host.cards[2].shown, /not saved.* newer version/)
  assert.equal(readFileSync(path, 'utf8'), newer)
})

test('a file in format 1 opens', async t => {
  const home = tempDir()
  copyFileSync(join(ROOT, 'tests', 'samples', 'allowed-tools-v1.json'), allowancesIn(home))
  const { allowed } = await profileWith(t, [], { home }).json('allowed')
  const [givenAt, state] = ['2026-12-01T09:30:00.000Z', 'other-server']
  assert.deepEqual(allowed, [{ server: 'notes', tool: 'save', givenAt, underReadOnly: true, inPlanMode: false, state }])
})

const DESTRUCTIVE = { annotations: { destructiveHint: true } }
const IN_CONVERSATION = choosing('Allow this server in this conversation')

/** `user.mode` is the permission of every conversation. */
async function withPermissions(t, config, user) {
  const host = await startHostWithAgents(t, user)
  host.ctx.provide('sandboxPolicy', { resolve: () => ({ mode: user.mode ?? 'workspace-write' }) })
  await host.mount(config)
  return host
}

test('one answer covers the server in one conversation, for the reasons shown, until it is taken back', async t => {
  const server = stdioServer({ tools: ['a', 'b', 'guarded'].map(name => tool(name, DESTRUCTIVE)) })
  const user = { answer: IN_CONVERSATION }
  const host = await withPermissions(t, { ...server.config, askTools: 'guarded' }, user)
  const conversation = host.open(tempDir())
  async function cardsFor(caller, ...names) {
    const before = host.cards.length
    for (const name of names) assert.equal((await caller.call(`mcp__fx__${name}`)).text, `called:${name}`)
    return host.cards.length - before
  }
  assert.equal(await cardsFor(conversation, 'a', 'b', 'a'), 1)
  assert.equal(await cardsFor(conversation.subagent(), 'b'), 0)
  assert.equal(await cardsFor(conversation, 'guarded', 'guarded'), 2)
  assert.equal(await cardsFor(host.open(tempDir()), 'a'), 1)
  user.mode = 'read-only'
  assert.equal(await cardsFor(conversation, 'a', 'b'), 1)

  const terminal = profileWith(t, [], { home: host.home })
  assert.ok((await terminal.run('allowed')).stdout.includes(`only in the conversation ${conversation.agent.id}`))
  await terminal.run('disallow', 'fx', 'b')
  assert.equal(await cardsFor(conversation, 'a'), 0)
  assert.equal(await cardsFor(conversation, 'b'), 1)
})

test('"always this server" on the card of one tool in askTools does not cover another', async t => {
  const server = stdioServer({ tools: [tool('one'), tool('other')] })
  const host = await hostWith(t, asking(server, { askTools: '*' }), { answer: ALWAYS_SERVER })
  for (const name of ['one', 'one', 'other']) await host.call(`mcp__fx__${name}`)
  assert.deepEqual(
    host.cards.map(({ question }) => question.split(' ')[1]),
    ['one', 'other'],
  )
})

test('a call that waits for its turn is judged when it is sent', async t => {
  const server = stdioServer()
  const user = { answer: choosing('Deny') }
  const conversation = (await withPermissions(t, { ...server.config, maxConcurrentCalls: 1 }, user)).open(tempDir())
  const stop = new AbortController()
  const first = conversation.call('mcp__fx__wait', { ms: 60_000 }, stop.signal)
  await until(() => server.executions('wait') === 1)
  const second = conversation.call('mcp__fx__echo', { text: 'hi' })
  await conversation.request()
  user.mode = 'read-only'
  stop.abort()
  await first
  assert.match((await second).text, /the user denied it/)
  assert.equal(server.executions('echo'), 0)
})

test('a permission mode that we do not know is the strictest', async t => {
  const host = await withPermissions(t, stdioServer().config, { mode: 'of-a-later-dsh' })
  assert.match((await host.open(tempDir()).call('mcp__fx__echo')).text, /is Read Only/)
})

test("allow works for a project's server, does not lift Read Only, and goes with the server's approval", async t => {
  const { command, args } = stdioServer({ tools: [tool('purge', DESTRUCTIVE), tool('echo')] }).config
  const user = {}
  const host = await withPermissions(t, { serverName: undefined, serversFile: true }, user)
  const conversation = host.open(folderWith({ '.mcp.json': { mcpServers: { fx: { command, args } } } }))
  const purge = async () => (await conversation.request(), (await conversation.call('mcp__fx__purge')).text)
  await conversation.slash('approve fx')
  assert.match(await purge(), NOBODY)
  assert.match((await conversation.slash('allow fx echo')).text, /echo is not destructive/)
  assert.match((await conversation.slash('allow fx')).text, /^Always allowed: 1 destructive tool of fx/)
  assert.equal(await purge(), 'called:purge')
  user.mode = 'read-only'
  assert.match(await purge(), /is Read Only/)
  user.mode = undefined
  await conversation.slash('untrust --server fx')
  await conversation.slash('approve fx')
  assert.match(await purge(), NOBODY)
})

test('a server that is removed during its card says so', async t => {
  const server = stdioServer()
  const host = await startHostWithAgents(t, { answer: async () => (await remove(), { selected: ['Allow once'] }) })
  const remove = await host.mount(asking(server))
  assert.match(await host.echo(), /removed or took back the MCP server fx while this call waited\. It did not run/)
})

test('a call that its arguments rule out brings no card', async t => {
  const inputSchema = { type: 'object', properties: { dryRun: { type: 'boolean' } } }
  const host = await hostWith(t, asking(stdioServer({ tools: [tool('edit', { inputSchema })] })), {
    answer: ALWAYS_TOOL,
  })
  assert.match((await host.call('mcp__fx__edit', { preview: true })).text, /dryRun/)
  assert.deepEqual(host.cards, [])
})

test('a permission outlives a new password, but not another host, also one that release 0.2.0 stored', async t => {
  const config = asking(stdioServer(), { env: { DSN: '${secret:DSN}' } })
  const home = tempDir()
  async function cardsWith(value) {
    folderWith({ 'mcp-client-plus/credentials/secrets.json': { version: 1, secrets: { DSN: { value } } } }, home)
    const host = await hostWith(t, config, { home, answer: ALWAYS_TOOL })
    await host.echo()
    await host.dispose()
    return host.cards.length
  }
  assert.equal(await cardsWith('postgres://app:first@staging.invalid/shop'), 1)
  const { allowances } = JSON.parse(readFileSync(allowancesIn(home), 'utf8'))
  writeFileSync(
    allowancesIn(home),
    JSON.stringify({ version: 1, allowances: [{ ...allowances[0], addresses: undefined }] }),
  )
  assert.equal(await cardsWith('postgres://app:second@staging.invalid/shop'), 0)
  assert.equal(await cardsWith('postgres://app:second@production.invalid/shop'), 1)
})
