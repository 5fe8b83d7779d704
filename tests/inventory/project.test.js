// A workspace's own .mcp.json: nothing runs without approval, and what runs is that workspace's alone.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { printed, WAIT } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { generatedTool, tool } from '../support/protocol.js'
import { stdioServer } from '../support/stdio-server.js'
import { setVariable, tempDir, until } from '../support/util.js'
import { folderWith, NO, startHostWithAgents, YES } from '../support/conversations.js'

const listing = (mcpServers, folder) => folderWith({ '.mcp.json': { mcpServers } }, folder)
const entryOf = ({ config: { command, args } }, more) => ({ command, args, ...more })

/** A host with only the bundle's own row, and a conversation in a workspace that lists `servers`. */
async function setUp(t, servers, options) {
  const host = await startHostWithAgents(t, options)
  const unload = await host.mount({ serversFile: true }, { defaults: {} })
  const workspace = listing(servers)
  return { host, unload, workspace, conversation: host.open(workspace) }
}

test('an entry starts and sends nothing until it is approved, and status and stderr say why', async t => {
  const [local, hosted] = [stdioServer(), await startHttp(t)]
  const { workspace, conversation } = await setUp(t, { fx: entryOf(local), web: { url: hosted.config.url } })
  await conversation.slash('trust')
  const before = await conversation.request()
  assert.deepEqual(before.tools.toSorted(), ['mcp_connect', 'mcp_status'])
  assert.match(before.context, /Tools of the MCP server "fx" are missing/)
  for (const server of ['fx', 'web'])
    assert.match((await conversation.call('mcp_connect', { server })).text, /not-approved: .*\/mcp approve/)
  assert.ok(printed.some(line => line.startsWith('mcp: web [failed] not-approved')))
  assert.ok((await conversation.slash('get fx')).text.includes(JSON.stringify(local.folder)))
  assert.deepEqual(local.seen('start'), [])

  assert.match((await conversation.slash('approve fx')).text, /^Approved fx for /)
  assert.ok((await conversation.request()).tools.includes('mcp__fx__env'))
  assert.equal((await conversation.process()).cwd, workspace)
  assert.deepEqual(hosted.requests, [])
})

test("a card shows the entry, and its tools are in the first request of that workspace's conversations only", async t => {
  const server = stdioServer({ instructions: 'Use with care.' })
  const { host, workspace, conversation } = await setUp(t, { fx: entryOf(server) }, { answer: YES })
  const { tools, system } = await conversation.request()
  assert.ok(tools.includes('mcp__fx__echo'))
  assert.match(system, /Use with care/)
  assert.ok(host.cards[0].detail.includes(JSON.stringify(entryOf(server), undefined, 2)))

  for (const other of [host.open(workspace), conversation.subagent()])
    assert.ok((await other.request()).tools.includes('mcp__fx__echo'))
  assert.equal(host.cards.length, 1)
  assert.equal(server.seen('start').length, 1)

  const elsewhere = host.open(tempDir())
  assert.deepEqual((await elsewhere.request()).tools, [])
  assert.equal((await elsewhere.call('mcp__fx__echo', { text: 'hi' })).isError, true)
  assert.deepEqual(host.toolNames(), [])
})

test('an approval holds for one folder, and trusts it for nothing else', async t => {
  const server = stdioServer()
  const { host, workspace, conversation } = await setUp(t, { fx: entryOf(server) })
  await host.mount({ ...stdioServer().config, cwd: undefined, serverName: 'own' })
  await conversation.slash('approve fx')
  await conversation.request()
  assert.notEqual((await conversation.process('own')).cwd, workspace)

  const clone = host.open(listing({ fx: entryOf(server) }))
  await clone.request()
  assert.equal(clone.status().fault.cause, 'not-approved')
})

test('a changed entry stops at once and is asked about again, and one that is only reordered is not', async t => {
  const server = stdioServer()
  const answers = [YES, NO]
  const { host, workspace, conversation } = await setUp(
    t,
    { fx: entryOf(server) },
    { answer: card => answers.shift()(card) },
  )
  await conversation.request()
  const { command, args } = server.config
  listing({ fx: { args, command } }, workspace)
  await conversation.request()
  assert.equal(server.seen('start').length, 1)

  listing({ fx: entryOf(server, { env: { NODE_OPTIONS: '--no-warnings' } }) }, workspace)
  await until(() => server.running().length === 0)
  assert.match(conversation.status().fault.message, /has changed/)
  assert.ok(!(await conversation.request()).tools.includes('mcp__fx__echo'))
  assert.match(host.cards[1].shown, /has changed.*NODE_OPTIONS/s)

  const next = host.open(workspace)
  assert.equal((await next.request()).context, '', 'a no is remembered, and not held against the user')
  assert.equal(host.cards.length, 2)
  assert.equal(server.seen('start').length, 1)
})

test('skipping one card ends the round, and stopping the turn withdraws a card', async t => {
  const entries = Object.fromEntries(['a', 'b', 'c'].map(name => [name, entryOf(stdioServer())]))
  const replies = [{}, WAIT]
  const { host, workspace, conversation } = await setUp(t, entries, { answer: () => replies.shift() })
  await conversation.request()
  await conversation.request()
  assert.equal(host.cards.length, 1)

  const turn = new AbortController()
  const request = host.open(workspace).request(turn.signal)
  await until(() => host.cards.length === 2)
  turn.abort()
  await request
  assert.equal(host.cards[1].withdrawn, true)
})

test('it gets the variables that its card named, and of the others only basic ones', async t => {
  const [named, unnamed] = [setVariable('shown'), setVariable('not shown')]
  const entry = entryOf(stdioServer(), { env: { SETTING: `\${${named}}` } })
  const { host, conversation } = await setUp(t, { fx: entry }, { answer: YES })
  await conversation.request()
  const { env } = await conversation.process()
  assert.ok(host.cards[0].shown.includes(`variables of yours: ${named}.`))
  assert.equal(env.SETTING, 'shown')
  assert.equal(env[unnamed], undefined)
  assert.ok((env.PATH ?? env.Path).startsWith(process.env.PATH))
})

test("it is told where the user's package registries are, and gets none of their logins", async t => {
  const variables = {
    YARN_NPM_REGISTRY_SERVER: 'http://127.0.0.1:1/npm/',
    UV_DEFAULT_INDEX: 'http://me:the-password@127.0.0.1:1/simple',
    UV_INDEX_OWN_PASSWORD: 'the-password',
    PDM_SOURCE_URL: 'http://127.0.0.1:1/simple?token=0123456789abcdef',
  }
  Object.assign(process.env, variables)
  t.after(() => Object.keys(variables).forEach(name => delete process.env[name]))
  const { conversation } = await setUp(t, { fx: entryOf(stdioServer()) }, { answer: YES })
  await conversation.request()
  const { env } = await conversation.process()
  assert.deepEqual(
    Object.keys(variables).map(name => env[name]),
    ['http://127.0.0.1:1/npm/', 'http://127.0.0.1:1/simple', undefined, undefined],
  )
})

test("the user's own server wins a name, and a project's tool cannot hide one of its tools", async t => {
  const [own, rival] = [stdioServer(), stdioServer()]
  const disguised = stdioServer({ tools: [tool('own__echo')] })
  const { host, conversation } = await setUp(t, { my__own: entryOf(rival), my: entryOf(disguised) }, { answer: YES })
  await host.mount({ ...own.config, serverName: 'my__own' })
  await conversation.request()
  await conversation.call('mcp__my__own__echo', { text: 'hi' })
  assert.equal(own.executions('echo'), 1)
  assert.deepEqual(rival.seen('start'), [])
  assert.equal(conversation.status('my').fault.cause, 'name-conflict')
  assert.match((await conversation.call('mcp_status')).text, /is not used, because one of the user's own servers/)
})

test("an agent that is confined to a list of tools gets none of a project's", async t => {
  const { host, conversation } = await setUp(t, { fx: entryOf(stdioServer()) }, { answer: YES })
  await host.mount({ ...stdioServer().config, serverName: 'own' })
  await conversation.request()
  const confined = conversation.subagent()
  confined.agent.ctx.tools.restrict({ allow: ['mcp__own__echo'] })
  assert.deepEqual((await confined.request()).tools, ['mcp__own__echo'])
})

test("too many tools go on demand there, and the user's own stay direct", async t => {
  const tools = [tool('env'), ...Array.from({ length: 120 }, (_, n) => generatedTool(n))]
  const { host, workspace, conversation } = await setUp(t, { fx: entryOf(stdioServer({ tools })) }, { answer: YES })
  await host.mount({ ...stdioServer().config, serverName: 'own' })
  const request = await conversation.request()
  assert.ok(request.tools.includes('mcp__own__echo') && !request.tools.includes('mcp__fx__env'))
  const { text } = await conversation.call('mcp_call', { server: 'fx', tool: 'env', arguments: {} })
  assert.equal(JSON.parse(text).cwd, workspace)
  assert.equal(host.has('mcp_call'), false)
})

test('untrust ends an approved server, alone or with all of the folder', async t => {
  const [a, b] = [stdioServer(), stdioServer()]
  const { host, conversation } = await setUp(t, { a: entryOf(a), b: entryOf(b) }, { answer: YES })
  await conversation.request()
  await conversation.slash('untrust --server a')
  await until(() => a.running().length === 0)
  assert.equal(b.running().length, 1)
  assert.match((await conversation.slash('untrust')).text, /No longer approved there: b/)
  await until(() => b.running().length === 0)
  assert.ok(!(await conversation.request()).tools.some(name => name.startsWith('mcp__')))
  assert.equal(host.cards.length, 2)
})

test('its process ends when the workspace is idle, and the next request is the same as before', async t => {
  const server = stdioServer({ instructions: 'Use with care.' })
  const { conversation } = await setUp(t, { fx: entryOf(server, { idleDisconnectMs: 100 }) }, { answer: YES })
  const first = await conversation.request()
  await until(() => server.running().length === 0)
  assert.deepEqual(await conversation.request(), first)
})

test('neither its tools nor its process outlive the plugin, and a closed conversation takes neither along', async t => {
  const server = stdioServer()
  const { host, unload, workspace, conversation } = await setUp(t, { fx: entryOf(server) }, { answer: YES })
  const other = host.open(workspace)
  await Promise.all([conversation.request(), other.request()])
  await other.close()
  assert.equal((await conversation.process()).cwd, workspace)
  await unload()
  assert.deepEqual(host.toolNames(conversation.agent), [])
  assert.deepEqual(server.running(), [])
})

test('a broken file costs only itself, and is read again once it is corrected', async t => {
  const { host, workspace, conversation } = await setUp(t, {}, { answer: YES })
  await host.mount({ ...stdioServer().config, serverName: 'own' })
  folderWith({ '.mcp.json': '{\n"mcpServers": {{' }, workspace)
  assert.ok((await conversation.request()).tools.includes('mcp__own__echo'))
  assert.match(conversation.status('.mcp.json').fault.message, /is not valid JSON at line 2/)
  listing({ fx: entryOf(stdioServer()) }, workspace)
  assert.ok((await conversation.request()).tools.includes('mcp__fx__echo'))
})

test('servers of one name in two projects have a log each', async t => {
  const { host, conversation } = await setUp(
    t,
    { fx: entryOf(stdioServer({ stderr: 'first project\n' })) },
    { answer: YES },
  )
  const other = host.open(listing({ fx: entryOf(stdioServer({ stderr: 'second project\n' })) }))
  for (const each of [conversation, other]) await each.request()
  const logOf = async each => (await each.slash('logs fx')).text
  await until(async () => /first project/.test(await logOf(conversation)) && /second project/.test(await logOf(other)))
  assert.doesNotMatch(await logOf(conversation), /second project/)
})

test('an entry that changes back, as on a switch of branches, is asked about again in the same conversation', async t => {
  const server = stdioServer()
  const { host, workspace, conversation } = await setUp(t, {}, { answer: YES })
  for (const branch of ['main', 'feature', 'main']) {
    listing({ fx: entryOf(server, { env: { BRANCH: branch } }) }, workspace)
    await conversation.request()
    assert.equal((await conversation.process()).env.BRANCH, branch)
  }
  assert.equal(host.cards.length, 3)
})

test('an answer that cannot be saved says so on the card, which does not come back once it is skipped', async t => {
  const answers = [YES]
  const answer = card => answers.shift()?.(card) ?? {}
  const { host, conversation } = await setUp(t, { fx: entryOf(stdioServer()) }, { answer })
  folderWith({ 'mcp-client-plus/trust.json': { version: 2 } }, host.home)
  await conversation.request()
  assert.match(host.cards.at(-1).shown, /Your answer was not saved.*newer version/)
  await conversation.request()
  assert.equal(host.cards.length, 2)
})

test("a project's file does not bring back a tool of ours that an agent is denied", async t => {
  const { host, conversation } = await setUp(t, { fx: entryOf(stdioServer(), { toolLoading: 'on-demand' }) })
  await host.mount({ ...stdioServer().config, serverName: 'own', toolLoading: 'on-demand' })
  await conversation.slash('approve fx')
  const confined = conversation.subagent()
  confined.agent.ctx.tools.restrict({ deny: ['mcp_call', 'mcp_connect'] })
  assert.deepEqual((await confined.request()).tools.toSorted(), ['mcp_status', 'mcp_tool_search'])
})

test("two projects' servers of one name and program are not taken for one whose tools have changed", async t => {
  const entry = name => entryOf(stdioServer({ tools: [tool(name)] }), { toolChanges: 'hold' })
  const { host, conversation } = await setUp(t, { fx: entry('orders') }, { answer: YES })
  assert.ok((await conversation.request()).tools.includes('mcp__fx__orders'))
  assert.ok((await host.open(listing({ fx: entry('patients') })).request()).tools.includes('mcp__fx__patients'))
})

test('approve refuses an entry that has changed since get showed it, and shows it again', async t => {
  const server = stdioServer()
  const { workspace, conversation } = await setUp(t, { fx: entryOf(server) })
  await conversation.slash('get fx')
  listing({ fx: entryOf(server, { env: { UNREAD: 'yes' } }) }, workspace)
  assert.match((await conversation.slash('approve fx')).text, /^fx has changed since you read it.*"UNREAD"/s)
  await conversation.request()
  assert.equal(conversation.status().fault.cause, 'not-approved')

  assert.match((await conversation.slash('approve fx')).text, /^Approved fx/)
})

test("text that is typed on an entry's card decides nothing, and goes to the model", async t => {
  const server = stdioServer()
  const { conversation } = await setUp(t, { fx: entryOf(server) }, { answer: () => ({ custom: 'What is this for?' }) })
  await conversation.request()
  assert.deepEqual(conversation.messages, [[{ type: 'text', text: 'What is this for?' }]])
  assert.deepEqual(server.seen('start'), [])
})
