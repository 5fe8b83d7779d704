// Only the user trusts a folder: by a card or a command.
import assert from 'node:assert/strict'
import { copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { TrustStore } from '../../../src/consent/folders/trust-store.ts'
import { homeWith, profileWith } from '../../support/cli.js'
import { BUILT_IN } from '../../support/dsh.js'
import { WAIT } from '../../support/host.js'
import { stdioServer } from '../../support/stdio-server.js'
import { assertOwnerOnly } from '../../support/systems.js'
import { ROOT, tempDir, until } from '../../support/util.js'
import { folderWith, NO, startHostWithAgents, YES } from '../../support/conversations.js'

const TRUST_FILE = join('mcp-client-plus', 'trust.json')

async function setUp(t, options) {
  const [server, workspace] = [stdioServer(), tempDir()]
  const host = await startHostWithAgents(t, options)
  await host.mount({ ...server.config, cwd: undefined })
  return { server, host, workspace, conversation: host.open(workspace) }
}

test('the first calls from a workspace share one card, and a yes moves the server there for good', async t => {
  const { server, host, workspace, conversation } = await setUp(t, { answer: YES })
  await conversation.request()
  assert.equal(host.cards.length, 0, 'a message alone asks nothing')
  const answers = await Promise.all([conversation.subagent().process(), conversation.process()])
  assert.deepEqual(
    answers.map(({ cwd }) => cwd),
    [workspace, workspace],
  )
  assert.equal(host.cards.length, 1)
  assert.ok(host.cards[0].shown.includes(workspace))
  assert.equal(server.running().length, 1)
  assertOwnerOnly(join(host.home, TRUST_FILE))
})

test('a no is remembered, also for other conversations', async t => {
  const { host, workspace, conversation } = await setUp(t, { answer: NO })
  assert.notEqual((await conversation.process()).cwd, workspace)
  assert.notEqual((await host.open(workspace).process()).cwd, workspace)
  assert.equal(host.cards.length, 1)
})

test('a skipped card or typed text trusts nothing, and only the next conversation is asked again', async t => {
  const replies = [{}, { custom: 'Trust this folder' }]
  const { host, workspace, conversation } = await setUp(t, { answer: () => replies.shift() })
  for (const caller of [conversation, conversation, host.open(workspace)])
    assert.notEqual((await caller.process()).cwd, workspace)
  assert.equal(host.cards.length, 2)
  assert.equal(TrustStore.of(host.home).trusts(workspace), undefined)
})

test('dsh-mcp trust withdraws an open card of a running dsh, and untrust ends the process', async t => {
  const { server, host, workspace, conversation } = await setUp(t, { answer: () => WAIT })
  const cli = profileWith(t, [], { home: host.home })
  const waiting = conversation.process()
  await until(() => host.cards.length === 1)
  assert.equal((await cli.start(['trust'], { cwd: workspace }).done).code, 0)
  assert.equal((await waiting).cwd, workspace)
  assert.equal(host.cards[0].withdrawn, true)
  assert.deepEqual((await cli.json('trust', '--list')).folders, [
    { folder: workspace, trusted: true, coversRepository: false },
  ])

  const [inWorkspace] = server.running()
  assert.match((await cli.run('untrust', workspace)).stdout, /is no longer trusted/)
  await until(() => !server.running().includes(inWorkspace))
  assert.notEqual((await conversation.process()).cwd, workspace)
  assert.equal(host.cards.length, 1)
})

test('dsh-mcp starts a server in its own folder only if that is trusted, and refuses to trust what is no folder', async t => {
  const workspace = tempDir()
  const cli = profileWith(t, [{ ...stdioServer().config, cwd: undefined, serverName: 'fx' }])
  const run = async (...args) => (await cli.start(args, { cwd: workspace }).done).stdout
  assert.doesNotMatch(await run('list'), /trust/)
  assert.match(await run('get', 'fx'), /runs in: .*private-folders.*not trusted/)
  await run('trust', '.')
  assert.equal(JSON.parse(await run('call', 'fx', 'env')).cwd, workspace)
  assert.match(await run('trust', 'missing'), /missing is not a folder/)
})

for (const { title, text, says } of [
  { title: 'damaged', text: '{"version": 1, "folders": [', says: /is damaged/ },
  { title: 'from a later release', text: '{"version": 2}', says: /newer version/ },
]) {
  test(`nothing is trusted if the file is ${title}`, async t => {
    const { host, workspace, conversation } = await setUp(t)
    await conversation.slash('trust')
    assert.equal((await conversation.process()).cwd, workspace)
    folderWith({ [TRUST_FILE]: text }, host.home)
    await until(() => conversation.status().workspace === undefined)
    assert.notEqual((await conversation.process()).cwd, workspace)
    assert.match(conversation.status().warnings[0], says)
  })
}

test('the sample of format 1 opens', async () => {
  const home = tempDir()
  mkdirSync(join(home, 'mcp-client-plus'))
  copyFileSync(join(ROOT, 'tests', 'samples', 'trust-v1.json'), join(home, TRUST_FILE))
  const trust = TrustStore.of(home)
  await trust.loaded()
  assert.equal(trust.trusts('/srv/trusted'), true)
  assert.equal(trust.trusts('/srv/refused'), false)
  assert.equal(trust.decisionOn('/srv/refused', 'db').approved, true)
})

test('migrate says which of the rows that it moves now follow the workspace', async t => {
  const configs = [
    { serverName: 'follows', transport: 'stdio', command: 'npx' },
    { serverName: 'fixed', transport: 'stdio', command: 'npx', cwd: '/srv' },
    { serverName: 'hosted', transport: 'streamable-http', url: 'http://127.0.0.1:1/mcp' },
  ]
  const insert = configs.map(config => ({ id: config.serverName, name: BUILT_IN, config }))
  const { stdout } = await profileWith(t, JSON.stringify([{ insert }])).run('migrate')
  assert.match(stdout, /follows: moved\n.*it has no cwd.*dsh-mcp\S* trust.*cwd: \./)
  assert.equal(stdout.match(/it has no cwd/g).length, 1)
})

test('an answer that cannot be saved says so on the card, and the server still works in its private folder', async t => {
  const answers = [YES]
  const { host, workspace, conversation } = await setUp(t, { answer: card => answers.shift()?.(card) ?? {} })
  folderWith({ [TRUST_FILE]: { version: 2 } }, host.home)
  assert.notEqual((await conversation.process()).cwd, workspace)
  assert.match(host.cards.at(-1).shown, /Your answer was not saved.*newer version/)
})

test('if the call that brought the card is stopped, another that waits gets a card of its own', async t => {
  const answers = [() => WAIT, YES]
  const { host, workspace, conversation } = await setUp(t, { answer: card => answers.shift()(card) })
  const stop = new AbortController()
  const stopped = conversation.subagent().call('mcp__fx__env', {}, stop.signal)
  await until(() => host.cards.length === 1)
  const waiting = conversation.process()
  await conversation.request()
  stop.abort()
  assert.equal((await stopped).isError, true)
  assert.equal((await waiting).cwd, workspace)
})

test('the fix for a folder that is not trusted speaks to the user in a terminal, and tells the model whose decision it is', async t => {
  const { command, args } = stdioServer().config
  const mcpServers = { plain: { command, args }, needy: { command, args: [...args, '${workspaceFolder}'] } }
  const { run } = homeWith(t, JSON.stringify({ mcpServers }))
  const [listed, called, status] = await Promise.all([run('list'), run('call', 'plain', 'echo'), run('list', '--json')])
  assert.equal(listed.stdout.match(/Fix: run \/mcp trust /g)?.length, 1, listed.stdout)
  assert.doesNotMatch(called.stderr, /trust/)
  assert.match(status.stdout, /leave it to the user, who can run \/mcp trust /)
})

test('a server that needs the folder asks with the first message, since it has no tool to call', async t => {
  const [server, workspace] = [stdioServer(), tempDir()]
  const host = await startHostWithAgents(t, { answer: YES })
  await host.mount({ ...server.config, cwd: undefined, args: [...server.config.args, '.'] })
  assert.ok((await host.open(workspace).request()).tools.includes('mcp__fx__env'))
  assert.equal(host.cards.length, 1)
})

test('a no on the card takes back the approvals of that folder, as untrust does, and says so', async t => {
  const { command, args } = stdioServer().config
  const { host, workspace, conversation } = await setUp(t, { answer: NO })
  folderWith({ '.mcp.json': { mcpServers: { listed: { command, args } } } }, workspace)
  await conversation.slash('approve listed')
  await conversation.process()
  assert.match(host.cards[0].shown, /takes back your approval of this project's listed/)
  await conversation.request()
  assert.match((await conversation.call('mcp_connect', { server: 'listed' })).text, /the user has said no to it/)
})
