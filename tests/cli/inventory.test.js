// Every command means the same server by a name: the one that dsh runs.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { homeWith } from '../support/cli.js'
import { putFile } from '../support/client-files.js'
import { folderWith } from '../support/conversations.js'
import { PACKAGE, row, writeRows } from '../support/dsh.js'
import { tool } from '../support/protocol.js'
import { signIn, startProvider } from '../support/provider.js'
import { stdioServer } from '../support/stdio-server.js'
import { tempDir } from '../support/util.js'

const TOKEN = 'sk-0123456789abcdefghij'
const NOWHERE = 'http://127.0.0.1:1/mcp'
const homeListing = (t, mcpServers) => homeWith(t, JSON.stringify({ mcpServers }))
const runIn = (user, cwd, ...args) => user.start(args, { cwd }).done
const json = async running => JSON.parse((await running).stdout)

test('a row that dsh does not load neither hides an entry of servers.json nor takes its edit', async t => {
  const { config } = stdioServer()
  const user = homeListing(t, { fx: config })
  writeRows(user.home, 'web', [{ ...row({ serverName: 'fx', ...config }, PACKAGE), disabled: true }])
  const rows = user.web.text()
  assert.equal((await json(user.run('get', 'fx', '--json'))).state, 'connected')
  await user.run('disable', 'fx')
  assert.equal(user.servers().fx.disabled, true)
  assert.equal(user.web.text(), rows)
})

test("approve finds a project's server although another profile has a row of its name", async t => {
  const [user, { command, args }] = [homeWith(t), stdioServer().config]
  writeRows(user.home, 'headless', [row({ serverName: 'db', url: NOWHERE }, PACKAGE)])
  const project = folderWith({ '.mcp.json': { mcpServers: { db: { command, args } } } })
  assert.match((await runIn(user, project, 'approve', 'db')).stdout, /^Approved db/)
  assert.equal((await json(runIn(user, project, 'get', 'db', '--json'))).state, 'connected')
})

test('set refuses what add refuses', async t => {
  const user = homeListing(t, { fx: { url: NOWHERE } })
  const before = user.text()
  for (const args of [
    ['add', '--set', 'tls.caFile=MISSING', 'other', NOWHERE],
    ['set', 'fx', 'tls.caFile=MISSING'],
  ])
    assert.match((await user.run(...args)).stdout, /^invalid-config: .*MISSING/)
  assert.equal(user.text(), before)
})

test('get shows where a server is written, and its settings with no secret', async t => {
  const user = homeListing(t, { file: { url: NOWHERE, headers: { 'X-Api-Key': TOKEN, 'X-Team': 'blue' } } })
  const theirs = join(folderWith({ 'theirs.json': { mcpServers: { theirs: { url: NOWHERE } } } }), 'theirs.json')
  writeRows(user.home, 'web', [row({ serverName: 'row', url: NOWHERE }, PACKAGE), row({ configFile: theirs }, PACKAGE)])
  const project = folderWith({ '.mcp.json': { mcpServers: { project: { url: NOWHERE } } } })
  for (const [name, origin] of Object.entries({
    file: { kind: 'serversFile', file: user.path },
    row: { kind: 'row', file: user.web.path, profile: 'web' },
    theirs: { kind: 'configFile', file: theirs, profile: 'web' },
    project: { kind: 'project', file: join(project, '.mcp.json') },
  }))
    assert.deepEqual((await json(runIn(user, project, 'get', name, '--json'))).origin, origin)
  const { settings } = await json(user.run('get', 'file', '--json'))
  assert.deepEqual(settings.headers, { 'X-Api-Key': '[redacted]', 'X-Team': 'blue' })
  const { stdout } = await user.run('get', 'file')
  assert.match(stdout, /origin: servers\.json[^]*X-Team: blue/)
  assert.equal(stdout.includes(TOKEN), false)
})

test('+= and -= change a list, and set shows the old value and the new', async t => {
  const user = homeListing(t, { fx: { url: NOWHERE, excludeTools: ['a', 'b'] } })
  const { stdout } = await user.run('set', 'fx', 'excludeTools+=c', 'excludeTools-=a', 'askTools+=d')
  assert.deepEqual(user.servers().fx, { url: NOWHERE, excludeTools: ['b', 'c'], askTools: ['d'] })
  assert.match(stdout, /excludeTools: \["a","b"\] → \["b","c"\]\n {2}askTools: \(not set\) → \["d"\]/)
  for (const pair of ['excludeTools-=absent', 'lifecycle+=lazy'])
    assert.notEqual((await user.run('set', 'fx', pair)).code, 0)
  assert.deepEqual(user.servers().fx.excludeTools, ['b', 'c'])
})

test('a server that is added with --scope local exists only in that folder and below', async t => {
  const [user, project, { command, args }] = [homeWith(t), tempDir(), stdioServer().config]
  mkdirSync(join(project, 'below'))
  await runIn(user, project, 'add', '--scope', 'local', 'fx', command, ...args)
  assert.deepEqual(user.servers().fx.workspaces, [project])
  const stateIn = async cwd => (await json(runIn(user, cwd, 'get', 'fx', '--json'))).state
  assert.deepEqual([await stateIn(join(project, 'below')), await stateIn(tempDir())], ['connected', 'disabled'])
})

test("set, disable, enable and remove edit a project's file only with --scope project", async t => {
  const [user, project, { command, args }] = [homeWith(t), tempDir(), stdioServer().config]
  const run = (...words) => runIn(user, project, ...words)
  const entry = () => JSON.parse(readFileSync(join(project, '.mcp.json'), 'utf8')).mcpServers.fx
  await run('add', '--scope', 'project', 'fx', command, ...args)
  assert.match((await run('set', 'fx', 'env.A=1')).stdout, /--scope project/)
  assert.match((await run('set', 'fx', 'env.A=1', 'lifecycle=lazy', '-s', 'project')).stdout, /note: .*lifecycle/)
  assert.deepEqual(entry().env, { A: '1' })
  assert.equal((await json(run('get', 'fx', '--json'))).state, 'connected')
  assert.equal((await run('set', 'fx', `env.API_KEY=${TOKEN}`, '-s', 'project')).code, 1)
  await run('disable', 'fx', '-s', 'project')
  assert.equal(entry().disabled, true)
  await run('enable', 'fx', '-s', 'project')
  assert.equal('disabled' in entry(), false)
  await run('remove', 'fx', '-s', 'project')
  assert.equal(entry(), undefined)
})

test("an edit approves no entry of a project's file that the user had not approved", async t => {
  const [user, server] = [homeWith(t), stdioServer()]
  const project = folderWith({ '.mcp.json': { mcpServers: { fx: { ...server.config, cwd: undefined } } } })
  await runIn(user, project, 'set', 'fx', 'env.A=1', '--scope', 'project')
  assert.equal((await json(runIn(user, project, 'get', 'fx', '--json'))).fault.cause, 'not-approved')
  assert.deepEqual(server.seen('start'), [])
})

test('rename keeps the secrets, the permissions and the meaning of the lists', async t => {
  const server = stdioServer({ tools: [tool('wipe', { annotations: { destructiveHint: true } }), tool('hidden')] })
  const user = homeListing(t, {
    old: { ...server.config, cwd: tempDir(), excludeTools: ['mcp__old__hidden'] },
    taken: { url: NOWHERE },
  })
  await user.run('set', 'old', `env.API_KEY=${TOKEN}`)
  await user.run('allow', 'old', 'wipe')
  assert.match((await user.run('rename', 'old', 'taken')).stdout, /^name-conflict/)
  assert.equal((await user.run('rename', 'old', 'new')).code, 0)
  assert.deepEqual(Object.keys(user.servers()), ['new', 'taken'])
  assert.match((await user.run('tools', 'new')).stdout, /^new has 1 tool, and 1 filtered[^]*wipe \(destructive\)/)
  assert.match((await user.run('allowed')).stdout, /new.*wipe/)
})

test('rename keeps the sign-in', async t => {
  const provider = await startProvider(t)
  const user = homeListing(t, { fx: provider.config })
  await (await signIn(t, provider, undefined, { home: user.home })).dispose()
  await user.run('rename', 'fx', 'tracker')
  assert.equal((await json(user.run('get', 'tracker', '--json'))).state, 'connected')
})

test('approve takes several names, and approves none if one is wrong', async t => {
  const [user, cwd] = [homeWith(t), tempDir()]
  putFile(cwd, '.mcp.json', { mcpServers: { a: { command: 'a' }, b: { command: 'b' }, c: { command: 'c' } } })
  const run = (...args) => user.start(args, { cwd }).done
  const approved = async () => (await run('allowed')).stdout.match(/(?<=^ {2})\w(?= in )/gm)
  assert.equal((await run('approve', 'a', 'd')).code, 1)
  assert.equal(await approved(), null)
  assert.equal((await run('approve', 'a', 'b')).code, 0)
  assert.deepEqual((await approved()).sort(), ['a', 'b'])
  assert.match((await run('rename', 'a', 'd')).stdout, /rename it there/)
})
