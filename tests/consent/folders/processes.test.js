// A local server without a cwd has one process for each workspace in use.
import assert from 'node:assert/strict'
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { TrustStore } from '../../../src/consent/folders/trust-store.ts'
import { printed } from '../../support/host.js'
import { linkFolder } from '../../support/links.js'
import { generatedTool, tool } from '../../support/protocol.js'
import { stdioServer } from '../../support/stdio-server.js'
import { NEEDS_LINKS, WINDOWS } from '../../support/systems.js'
import { isRunning, setVariable, tempDir, until } from '../../support/util.js'
import { folderWith, startHostWithAgents } from '../../support/conversations.js'

const REMOVES_FOLDER_IN_USE = { skip: WINDOWS && 'Windows does not remove the folder that a process works in' }

/** `row` may be a function of the server's own settings. */
async function setUp(t, { row = {}, trusted = [], options } = {}) {
  const server = stdioServer(options)
  const host = await startHostWithAgents(t)
  for (const folder of trusted) await TrustStore.of(host.home).decideFolder(folder, true)
  await host.mount({ ...server.config, cwd: undefined, ...(typeof row === 'function' ? row(server.config) : row) })
  return { server, host }
}

test('each trusted workspace has a process of its own, which its conversations and subagents share', async t => {
  const [a, b] = [tempDir(), tempDir()]
  const { server, host } = await setUp(t, { trusted: [a, b] })
  const inA = host.open(a)
  const first = await inA.process()
  assert.equal(first.cwd, a)
  assert.equal(first.env.PWD, a)
  assert.equal(server.running().length, 1, 'the process of the start-up has ended')

  assert.equal((await host.open(b).process()).cwd, b)
  assert.equal((await host.open(a).process()).cwd, a)
  assert.equal((await inA.subagent().process()).cwd, a)
  assert.equal(server.running().length, 2)
  assert.equal(inA.status().workspace, a)

  await host.dispose()
  assert.deepEqual(server.running(), [])
})

test('each workspace that is not trusted has its own process and private folder, and nothing is said of that', async t => {
  const workspaces = [folderWith({ '.npmrc': '' }), tempDir()]
  const { server, host } = await setUp(t)
  const conversations = workspaces.map(folder => host.open(folder))
  const folders = []
  for (const conversation of conversations) {
    assert.equal((await conversation.request()).context, '')
    const { cwd } = await conversation.process()
    assert.ok(cwd.startsWith(host.home))
    assert.deepEqual(readdirSync(cwd), [])
    assert.equal(conversation.status().privateFolder, cwd)
    assert.equal(conversation.status().warnings, undefined)
    folders.push(cwd)
  }
  assert.notEqual(folders[0], folders[1])
  assert.equal(server.running().length, 2)
  assert.ok(!printed.some(line => line.includes(workspaces[0])))
})

test('outside a repository, trust is for one exact folder', async t => {
  const trusted = folderWith({ 'inner/file': '' })
  const { host } = await setUp(t, { trusted: [trusted] })
  assert.ok((await host.open(join(trusted, 'inner')).process()).cwd.startsWith(host.home))
  await t.test('under whatever link it is opened', NEEDS_LINKS, async () => {
    const link = join(tempDir(), 'link')
    linkFolder(trusted, link)
    assert.equal((await host.open(link).process()).cwd, trusted)
  })
})

test('a row with a cwd is one process for all workspaces, trusted or not', async t => {
  const [trusted, own] = [tempDir(), tempDir()]
  const { server, host } = await setUp(t, { row: { cwd: own }, trusted: [trusted] })
  for (const folder of [trusted, tempDir()]) assert.equal((await host.open(folder).process()).cwd, own)
  assert.equal(server.seen('start').length, 1)
})

test('${workspaceFolder} is filled in for a trusted workspace, in time for its first request', async t => {
  const secret = setVariable('not for this server')
  const workspace = folderWith({ file: '' }, join(tempDir(), `\${${secret}}`))
  const row = ({ args }) => ({ args: [...args, '${workspaceFolder}/db'], env: { NAME: '${workspaceFolderBasename}' } })
  const { server, host } = await setUp(t, { row, trusted: [workspace] })
  assert.deepEqual(server.seen('start'), [], 'the launch folder is not trusted')

  const conversation = host.open(workspace)
  assert.ok((await conversation.request()).tools.includes('mcp__fx__env'))
  const { argv, env } = await conversation.process()
  assert.deepEqual(argv, [`${workspace}/db`])
  assert.equal(env.NAME, basename(workspace), "a folder's name is not a placeholder")

  const untrusted = host.open(tempDir())
  await assert.rejects(
    untrusted.process(),
    /untrusted-folder: its settings depend on the folder \(\$\{workspaceFolder\}\).*\/mcp trust/,
  )
  assert.equal(untrusted.status().fault.cause, 'untrusted-folder')
  assert.equal(server.seen('start').length, 1)
})

test('a row that names a file of the workspace does not start, and works once that is trusted', async t => {
  const { config, folder } = stdioServer()
  const workspace = folderWith({ 'server.mjs': `import ${JSON.stringify(pathToFileURL(config.args[0]))}` })
  const { host } = await setUp(t, { row: { args: ['server.mjs', folder] } })
  const conversation = host.open(workspace)
  await conversation.request()
  const { text } = await conversation.call('mcp_connect', { server: 'fx' })
  assert.match(
    text,
    /untrusted-folder: its settings depend on the folder \(server\.mjs\), and the workspace .* is not trusted/s,
  )

  await conversation.slash('trust')
  assert.ok((await conversation.request()).tools.includes('mcp__fx__env'))
  assert.equal((await conversation.process()).cwd, workspace)
})

test('so does a row whose envFile or program is in the workspace, but not one whose program is nowhere', async t => {
  const { host } = await setUp(t, { row: { envFile: '.env' } })
  await host.mount({ serverName: 'relative', command: './bin/server' })
  await host.mount({ serverName: 'missing', command: 'no-such-program' })
  const conversation = host.open(folderWith({ '.env': 'A=1', 'bin/server': '', 'no-such-program': '' }))
  await conversation.request()
  for (const name of ['fx', 'relative']) assert.equal(conversation.status(name).fault.cause, 'untrusted-folder', name)
  assert.equal(conversation.status('missing').fault.cause, 'command-not-found')
})

test("an idle workspace's process ends, not while an agent works there, and its tools stay", async t => {
  const [busy, idle] = [tempDir(), tempDir()]
  const { server, host } = await setUp(t, { row: { idleDisconnectMs: 200 }, trusted: [busy, idle] })
  const [inBusy, inIdle] = [host.open(busy), host.open(idle)]
  const worker = inBusy.subagent().agent
  worker.status = 'running'
  await inBusy.process()
  const busyPid = server.seen('start').at(-1).pid
  await inIdle.process()
  const idlePid = server.seen('start').at(-1).pid

  await until(() => !isRunning(idlePid))
  assert.ok(isRunning(busyPid), 'it was used before the other, so its time has run out too')
  worker.status = 'idle'
  await until(() => !isRunning(busyPid))
  assert.equal(inIdle.status().state, 'idle')
  assert.ok(host.has('mcp__fx__env'))
  assert.equal((await inIdle.process()).cwd, idle)
})

test('tools count once towards the limit for direct tools, however many workspaces there are', async t => {
  const folders = [tempDir(), tempDir()]
  const tools = [tool('env'), ...Array.from({ length: 60 }, (_, n) => generatedTool(n))]
  const { host } = await setUp(t, { trusted: folders, options: { tools } })
  for (const folder of folders) await host.open(folder).process()
  assert.equal(host.has('mcp_tool_search'), false)
})

test("mcp_call reaches the workspace's process", async t => {
  const workspace = tempDir()
  const { host } = await setUp(t, { row: { toolLoading: 'on-demand' }, trusted: [workspace] })
  const { text } = await host.open(workspace).call('mcp_call', { server: 'fx', tool: 'env', arguments: {} })
  assert.equal(JSON.parse(text).cwd, workspace)
})

test('a home in which no folder can be made does not cost the server', async t => {
  const [server, home, workspace] = [stdioServer(), tempDir(), tempDir()]
  writeFileSync(join(home, 'mcp-client-plus'), '')
  const host = await startHostWithAgents(t, { home })
  await host.mount({ ...server.config, cwd: undefined })
  const { cwd } = await host.open(workspace).process()
  assert.ok(![workspace, process.cwd()].includes(cwd))
})

test(
  'a workspace that is made again gets a new process, and one that has become a link is judged by where it leads',
  REMOVES_FOLDER_IN_USE,
  async t => {
    const [workspace, other] = [tempDir(), tempDir()]
    const { server, host } = await setUp(t, { trusted: [workspace] })
    const conversation = host.open(workspace)
    await conversation.process()
    rmSync(workspace, { recursive: true })
    mkdirSync(workspace)
    const starts = server.seen('start').length
    assert.equal((await conversation.process()).cwd, workspace)
    assert.equal(server.seen('start').length, starts + 1)

    rmSync(workspace, { recursive: true })
    linkFolder(other, workspace)
    process.kill(server.running()[0])
    await until(() => conversation.status().privateFolder && conversation.status().state === 'connected')
    assert.ok((await conversation.process()).cwd.startsWith(host.home))
    assert.match((await conversation.slash(`untrust ${workspace}`)).text, /is no longer trusted/)
  },
)

test('a refusal, or a workspace that is gone, is a note about that workspace', REMOVES_FOLDER_IN_USE, async t => {
  const [working, refused, gone] = [tempDir(), tempDir(), tempDir()]
  const row = ({ args }) => ({ args: [...args, '${workspaceFolder}'] })
  const { host } = await setUp(t, { row, trusted: [working, gone] })
  await TrustStore.of(host.home).decideFolder(refused, false)
  const conversations = [working, refused, gone].map(folder => host.open(folder))
  await conversations[2].request()
  rmSync(gone, { recursive: true })
  const requests = []
  for (const conversation of conversations) requests.push(await conversation.request())

  const { state, fault, warnings } = host.status()
  assert.deepEqual({ state, fault }, { state: 'connected', fault: undefined })
  assert.match(warnings.join('\n'), /does not exist any more[^]*is not trusted/)
  assert.equal(conversations[1].status().fault, undefined)
  assert.equal(requests[1].context, '')
  assert.ok(!requests[1].tools.includes('mcp__fx__env'))
  assert.match((await conversations[1].call('mcp_connect', { server: 'fx' })).text, /is not trusted.*\/mcp trust/)
  assert.match((await conversations[1].call('mcp__fx__env')).text, /unknown tool.*\n.*is not trusted.*\/mcp trust/)
})

test('untrust ends a process during an open call', async t => {
  const workspace = tempDir()
  const { server, host } = await setUp(t, { trusted: [workspace] })
  const conversation = host.open(workspace)
  const call = conversation.call('mcp__fx__wait', { ms: 600_000 })
  await until(() => server.executions('wait') === 1)
  const [busy] = server.running()
  await conversation.slash('untrust')
  await until(() => !isRunning(busy))
  assert.equal((await call).isError, true)
})
