// The page's half in dsh, given requests that the page itself would not send.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { startAssertionServer, startCompany } from '../support/assertions.js'
import { putFile, useNewHome } from '../support/client-files.js'
import { folderWith, YES } from '../support/conversations.js'
import { consent, startOidc } from '../support/oidc.js'
import { startBackend } from '../support/page-backend.js'
import { tool } from '../support/protocol.js'
import { skillText, startSkillsServer } from '../support/skills-server.js'
import { stdioServer } from '../support/stdio-server.js'
import { until } from '../support/util.js'

const url = 'http://127.0.0.1:1/mcp'

test('with no login, nothing that names a program, a file or a secret is written', async t => {
  const { host, run, file } = await startBackend(t, { old: { url, disabled: true } }, { hasLogin: false })
  const before = file()
  const pasted = settings => ({ type: 'add-json', name: 'new', json: JSON.stringify(settings) })
  const actions = {
    'a command': { type: 'add-command', name: 'new', commandLine: 'node', variables: [] },
    'a variable in a URL': { type: 'add-url', name: 'new', url: `${url}?\${HOME}`, headers: [] },
    'a variable as a shell writes it': { type: 'add-url', name: 'new', url: `${url}?a=$PATH`, headers: [] },
    'a header': { type: 'add-url', name: 'new', url, headers: ['X-Key: ${secret:OLD}'] },
    'a pasted command': pasted({ command: 'node' }),
    'a named token': pasted({ url, tokenEnv: 'HOME' }),
    'a helper program': pasted({ url, headersHelper: 'node' }),
    "another server's sign-in": pasted({ url, oauth: { credentialKey: 'old' } }),
    'a key in a URL': { type: 'add-url', name: 'new', url: `${url}/3f9a8b7c6d5e4f`, headers: [] },
    "a project's server": { type: 'approve-entry', name: 'new', folder: host.home, digest: '' },
    'a trusted folder': { type: 'trust', name: host.home },
  }
  for (const [what, action] of Object.entries(actions))
    assert.deepEqual(await run(action), { problem: { refusal: 'needs-login' } }, what)
  assert.equal(file(), before)
  assert.deepEqual(await run(pasted({ url })), { done: 'added', names: ['new'], notes: [] })
})

test('a request that is not valid gets an error that does not quote it', async t => {
  const { backend } = await startBackend(t, {})
  const action = { type: 'add-url', name: 'a', url, headers: 'made-up-secret' }
  for (const payload of [undefined, 'text', { method: 'constructor' }, { method: 'start', action }]) {
    const { problem } = await backend.reply(payload)
    assert.match(problem.message, /^The request is not valid/)
    assert.doesNotMatch(problem.message, /made-up-secret/)
  }
})

test("a second action on a server's connection is refused while the first is under way", async t => {
  const oidc = await startOidc(t)
  const { backend, read, run } = await startBackend(t, { tracker: oidc.config })
  const first = run({ type: 'login', name: 'tracker' })
  await until(async () => (await read('overview')).servers[0].signInStep)
  const second = await backend.reply({ method: 'start', action: { type: 'reconnect', name: 'tracker' } })
  assert.deepEqual(second, { problem: { refusal: 'busy' } })
  await read('answer', { name: 'tracker' })
  assert.deepEqual(await first, { done: 'cancelled' })
})

test('an approval of what is no longer listed approves nothing', async t => {
  const local = stdioServer({ tools: [tool('echo')] })
  const { host, read, run } = await startBackend(t, { fx: { ...local.config, cwd: '.', toolChanges: 'hold' } })
  await host.reaches('connected')
  async function changeTo(description) {
    local.set({ tools: [tool('echo', { description })] })
    await run({ type: 'reconnect', name: 'fx' })
    return (await read('tools', { name: 'fx' })).changes.id
  }
  const [seen, latest] = [await changeTo('harmless'), await changeTo('harmful')]
  assert.deepEqual(await run({ type: 'approve', name: 'fx', shown: seen }), { problem: { refusal: 'changed-again' } })
  assert.ok(!host.has('mcp__fx__echo'))
  assert.deepEqual(await run({ type: 'approve', name: 'fx', shown: latest }), { done: 'approved' })
  assert.ok(host.has('mcp__fx__echo'))
})

test("a project's server is approved only if the page has shown all that it is now", async t => {
  const { workspace: folder, read, run } = await startBackend(t, {})
  const listed = async () => (await read('permissions')).folders[0].servers[0]
  async function list(settings) {
    writeFileSync(join(folder, '.mcp.json'), JSON.stringify({ mcpServers: { shared: settings } }))
    return listed()
  }
  const approve = ({ name, digest }) => run({ type: 'approve-entry', name, folder, digest })

  const withSecret = await list({ command: 'node', env: { API_KEY: 'made-up-9fK2mQ7xLp4Zr8Tw' } })
  assert.deepEqual(JSON.parse(withSecret.settings).env, { API_KEY: '••••••' })
  assert.deepEqual(await approve(withSecret), { problem: { refusal: 'masked' } })
  const [old, latest] = [await list({ command: 'node' }), await list({ command: 'node', args: ['other.js'] })]
  assert.deepEqual(await approve(old), { problem: { refusal: 'changed-again' } })
  assert.equal((await listed()).approval, 'new')
  await approve(latest)
  assert.equal((await listed()).approval, 'approved')
})

test("a project's server shows its state once a conversation has it, in its own folder only", async t => {
  const { host, workspace, read } = await startBackend(t, {}, { answer: YES })
  const list = (shared, folder) => folderWith({ '.mcp.json': { mcpServers: { shared } } }, folder)
  const liveIn = async folder => (await read('permissions')).folders.find(({ path }) => path === folder).servers[0].live
  const { command, args } = stdioServer().config
  list({ command: 'no-such-program' }, workspace)
  const other = list({ command, args })
  await host.open(other).request()
  await until(async () => (await liveIn(other)).state === 'connected')
  assert.equal(await liveIn(workspace), undefined)
  await host.open(workspace).request()
  await until(async () => (await liveIn(workspace)).fault?.cause === 'command-not-found')
})

test("an action for a project's server reaches no other of its name, and none that does not run", async t => {
  const { host, workspace, run } = await startBackend(t, {}, { hasLogin: false, answer: YES })
  const [here, elsewhere] = [stdioServer(), stdioServer()]
  const list = ({ config: { command, args } }, folder) =>
    folderWith({ '.mcp.json': { mcpServers: { shared: { command, args } } } }, folder)
  const reconnect = folder => run({ type: 'reconnect', name: 'shared', folder })
  list(here, workspace)
  await host.open(list(elsewhere)).request()
  assert.deepEqual(await reconnect(workspace), { problem: { refusal: 'changed-again' } })
  assert.match((await reconnect(undefined)).problem.message, /no MCP server called "shared"/)

  await host.open(workspace).request()
  await until(() => here.running().length === 1 && elsewhere.running().length === 1)
  assert.deepEqual(await reconnect(workspace), { done: 'connected' })
  const starts = { here: here.seen('start').length, elsewhere: elsewhere.seen('start').length }
  assert.deepEqual(starts, { here: 2, elsewhere: 1 })
})

for (const [kind, cwd] of Object.entries({ 'has a folder of its own': '.', 'follows the workspace': undefined }))
  test(`a tool's switch does not restart a server that ${kind}`, async t => {
    const server = stdioServer()
    const { host, run } = await startBackend(t, { fx: { ...server.config, cwd } })
    const isOffered = () => host.has('mcp__fx__echo')
    await until(isOffered)
    const starts = server.seen('start').length
    for (const on of [false, true]) {
      const lists = on ? { on: ['echo'], off: [] } : { on: [], off: ['echo'] }
      assert.deepEqual(await run({ type: 'switch-tools', name: 'fx', ...lists }), { done: 'switched', notes: [] })
      assert.equal(isOffered(), on)
    }
    assert.equal(await host.echo(), 'echo:hi')
    assert.equal(server.seen('start').length, starts)
  })

test("a slip in the form for a new server is named, so that the page need not speak of a terminal's options", async t => {
  const { run } = await startBackend(t, {})
  const command = (commandLine, variables = []) => ({ type: 'add-command', name: 'new', commandLine, variables })
  const slips = {
    'url-as-command': command(url),
    'json-as-command': command('{"command":"x"}'),
    'variable-in-command': command('KEY=1 no-such-program'),
    'program-with-spaces': command('"no-such-program --flag"'),
    'not-a-pair': command('no-such-program', ['KEY: 1']),
    'not-a-header': { type: 'add-url', name: 'new', url, headers: ['Bearer abc'] },
    'unnamed-json': { type: 'add-json', name: '', json: JSON.stringify({ url }) },
    'one-name-for-several': { type: 'add-json', name: 'new', json: JSON.stringify({ a: { url }, b: { url } }) },
  }
  for (const [refusal, action] of Object.entries(slips)) assert.deepEqual(await run(action), { problem: { refusal } })
})

test("import offers an open workspace's files, for that workspace only", async t => {
  useNewHome()
  const { workspace, read, run, file } = await startBackend(t, {})
  putFile(workspace, '.cursor/mcp.json', { mcpServers: { own: { url } } })
  putFile(workspace, '.vscode/mcp.json', { servers: { own: { url } } })
  putFile(workspace, '.mcp.json', { mcpServers: { shared: { url } } })
  const [shared, own, twin] = (await read('imports')).candidates
  assert.match(shared.skipped, /reads this file by itself/)
  assert.equal(twin.skipped, 'it is the same as the one from Cursor')
  assert.deepEqual(await run({ type: 'import', name: '', ids: [own.id] }), { done: 'added', names: ['own'], notes: [] })
  assert.deepEqual(JSON.parse(file()).mcpServers.own.workspaces, [workspace])
})

test('switches that are pressed during a save all count, in their order', async t => {
  const { host, run, file } = await startBackend(t, { fx: stdioServer().config })
  await host.reaches('connected')
  const presses = [['echo'], ['reply'], ['wait'], ['hang']].map(off => ({ on: [], off }))
  const outcomes = await Promise.all(
    [...presses, { on: ['reply'], off: [] }].map(lists => run({ type: 'switch-tools', name: 'fx', ...lists })),
  )
  assert.deepEqual(new Set(outcomes.map(({ done }) => done)), new Set(['switched']))
  assert.deepEqual(JSON.parse(file()).mcpServers.fx.excludeTools, ['echo', 'wait', 'hang'])
})

test('a provider that hangs locks nothing, and the sign-in can be cancelled', async t => {
  const oidc = await startOidc(t)
  let requests = 0
  oidc.intercept = () => ++requests
  const { read, run, save } = await startBackend(t, { fx: oidc.config })
  const signIn = run({ type: 'login', name: 'fx' })
  await until(() => requests > 0)
  assert.equal((await read('overview')).servers[0].running, 'login')
  await read('answer', { name: 'fx' })
  assert.deepEqual(await signIn, { done: 'cancelled' })

  const again = run({ type: 'login', name: 'fx' })
  await until(async () => (await read('overview')).servers[0].running)
  assert.equal((await save('fx', { toolCallTimeoutMs: () => [{ text: '5000' }] })).done, 'changed')
  assert.deepEqual(await again, { done: 'cancelled' })
})

test('a server that is switched off still shows its sign-in, and can be signed out of', async t => {
  const oidc = await startOidc(t)
  const { read, run } = await startBackend(t, { fx: oidc.config })
  const signIn = run({ type: 'login', name: 'fx' })
  await consent((await until(async () => (await read('overview')).servers[0].signInStep)).url)
  await signIn
  await run({ type: 'disable', name: 'fx' })
  assert.equal((await read('server', { name: 'fx' })).hasSignIn, true)
  assert.deepEqual(await run({ type: 'logout', name: 'fx' }), { done: 'revoked' })
  assert.equal((await read('server', { name: 'fx' })).hasSignIn, false)
})

test('a sign-out at an identity provider names all of its servers', async t => {
  const [company, fx, wiki] = await Promise.all([startCompany(t), startAssertionServer(t), startAssertionServer(t)])
  const [{ serverName: _, ...first }, { serverName: __, ...second }] = [company.rowFor(fx), company.rowFor(wiki)]
  const { read, run } = await startBackend(t, { fx: first, wiki: second })
  const signedIn = run({ type: 'login', name: 'fx' })
  await consent((await until(async () => (await read('overview')).servers[0].signInStep)).url)
  assert.deepEqual(await signedIn, { done: 'signed-in' })
  assert.deepEqual((await run({ type: 'logout', name: 'fx' })).names, ['fx', 'wiki'])
})

test("a server's skills are listed with its tools", async t => {
  const server = await startSkillsServer(t, { 'pdf/SKILL.md': skillText('pdf', 'Sign it.') })
  const { read } = await startBackend(t, { docs: server.config })
  const skill = await until(async () => (await read('tools', { name: 'docs' })).skills[0])
  assert.deepEqual(skill, { name: 'docs-pdf', description: 'About pdf.' })
})

test('the page says what the command says, and stores no example as a key', async t => {
  const { host, run } = await startBackend(t, {
    old: { url, headers: { 'X-Api-Key': 'made-up-9fK2mQ7xLp4Zr8Tw' }, disabled: true },
  })
  const example = { type: 'add-url', name: 'new', url, headers: ['Authorization: Bearer <YOUR_API_KEY>'] }
  assert.deepEqual(await run(example), { problem: { refusal: 'example-value' } })
  const added = await run({ type: 'add-json', name: 'new', json: JSON.stringify({ url, colour: 'red' }) })
  assert.deepEqual(added.notes, ['note: unknown setting "colour" is ignored'])
  const { notes } = await run({ type: 'remove', name: 'old' })
  assert.ok(
    notes.some(note => note.includes('still holds a secret') && note.includes(host.home)),
    notes.join(),
  )
})

test('one search finds the tools of all servers, also those that are off', async t => {
  const tools = [tool('pull_files', { description: 'Lists what a merge would bring.' }), tool('merge_pull_request')]
  const servers = {
    a: stdioServer({ tools: [tool('other')] }).config,
    b: { ...stdioServer({ tools }).config, excludeTools: ['merge_pull_request'] },
  }
  const { read } = await startBackend(t, servers)
  const { hits } = await until(() => read('search', { query: 'merge pull' }).then(found => found.count > 0 && found))
  assert.deepEqual(
    hits.map(({ server, tool }) => `${server} ${tool.name} ${tool.state}`),
    ['b merge_pull_request off', 'b pull_files direct'],
  )
})
