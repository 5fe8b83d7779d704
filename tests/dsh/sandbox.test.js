// The sandbox through each front end: a real dsh, installed as users install it, and dsh-mcp.
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { CLI, homeWith } from '../support/cli.js'
import { folderWith, NO, startHostWithAgents, YES } from '../support/conversations.js'
import { ensureInstalled, launch, row, runTurn, startTurn } from '../support/dsh.js'
import { CONFINED_MAIN, confinedConfig, NEEDS_SANDBOX, processesWith, website } from '../support/sandbox.js'
import { tempDir, until } from '../support/util.js'

const call = (tool, args, server = 'fx') => ({ call: `mcp__${server}__${tool}`, args })

test('a server from add --sandbox, and one from a file of VS Code, are confined in dsh', NEEDS_SANDBOX, async t => {
  const [allowed, other] = [await website(t), await website(t)]
  const [home, user] = [tempDir(), folderWith({ '.ssh/id': 'made-up key', diary: 'private', notes: 'plain' })]
  const code = { ...confinedConfig({ network: { allowedDomains: [allowed.host] } }), sandboxEnabled: true }
  const file = { servers: { code }, sandbox: { filesystem: { denyRead: ['${userHome}/diary'] } } }
  const cwd = folderWith({ '.vscode/mcp.json': file })
  const options = { home, cwd, env: { HOME: user } }
  await ensureInstalled(t, home, 'headless')
  for (const words of [
    ['add', '--sandbox', 'fx', process.execPath, CONFINED_MAIN],
    ['import', '--yes', join(cwd, '.vscode', 'mcp.json')],
  ]) {
    const { code, stdout, stderr } = await launch(
      t,
      process.execPath,
      [CLI, '--dsh-profile', 'headless', ...words],
      options,
    ).done
    assert.equal(code, 0, stdout + stderr)
  }

  const steps = [
    [call('write', { path: 'data' }), /^done[^]*private-folders/],
    [call('read', { path: join(user, '.ssh', 'id') }), /ENOENT[^]*its sandbox hides/],
    [call('read', { path: join(home, 'profiles', 'headless', 'package.json') }), /ENOENT/],
    [call('fetch', allowed), new RegExp(`set fx sandbox.network.allowedDomains\\+=${allowed.host}`)],
    [call('fetch', allowed, 'code'), /^reached/],
    [call('fetch', other, 'code'), /its sandbox blocked/],
    [call('read', { path: join(user, 'diary') }, 'code'), /EACCES/],
    [call('read', { path: join(user, 'notes') }, 'code'), /^plain/],
  ]
  const { results } = await runTurn(t, { ...options, installed: true, script: steps.map(([step]) => step) })
  for (const [at, [, expected]] of steps.entries()) assert.match(results[at], expected)
  assert.deepEqual(readdirSync(cwd), ['.vscode'])
})

for (const signal of ['SIGTERM', 'SIGKILL']) {
  test(`its processes end when dsh gets ${signal}`, NEEDS_SANDBOX, async t => {
    const [mark, cwd] = [randomUUID(), tempDir()]
    const rows = [row({ serverName: 'fx', ...confinedConfig(), cwd })]
    const run = await startTurn(t, { rows, script: [call('daemon', { mark }), call('hang', {})] })
    await until(() => processesWith(mark).length > 0, 120_000)
    assert.ok(processesWith(cwd).length > 0)
    run.child.kill(signal)
    await until(() => processesWith(mark).length + processesWith(cwd).length === 0)
  })
}

test('dsh-mcp confines it too, and says where its data is when the sandbox is switched', NEEDS_SANDBOX, async t => {
  const { run, servers } = homeWith(t, JSON.stringify({ mcpServers: { fx: { ...confinedConfig(false), cwd: '.' } } }))
  const write = async () => {
    const { stdout, stderr } = await run('call', 'fx', 'write', JSON.stringify({ path: join(tempDir(), 'file') }))
    return stdout + stderr
  }
  assert.match(await write(), /^done/)
  assert.match(
    (await run('set', 'fx', 'sandbox=true')).stdout,
    /note: fx runs in a sandbox, with its own package cache/,
  )
  assert.match(await write(), /EROFS[^]*its sandbox refuses writes/)
  assert.doesNotMatch((await run('set', 'fx', 'sandbox.network=true')).stdout, /note:/)
  assert.match((await run('set', 'fx', 'sandbox.netwrk=true')).stdout, /use sandbox.network/)
  assert.deepEqual(servers().fx.sandbox, { network: true })
  for (const words of [
    ['set', 'fx', 'sandbox=false'],
    ['get', 'fx'],
    ['doctor', 'fx'],
  ])
    assert.match((await run(...words)).stdout, /note: fx has no sandbox now.* stays in .*sandboxes/)
  assert.match((await run('add', '--sandbox', 'web', 'http://127.0.0.1:1/mcp')).stderr, /is for a local server/)
  assert.match((await run('add', 'late', 'node', '--sandbox')).stderr, /comes after the server's command/)
})

test(
  'the line that a result gives allows the host, and taking it back leaves the sandbox on',
  NEEDS_SANDBOX,
  async t => {
    const site = await website(t)
    const { run } = homeWith(t, JSON.stringify({ mcpServers: { fx: confinedConfig() } }))
    const fetched = async () => (await run('call', 'fx', 'fetchQuietly', JSON.stringify({ url: site.url }))).stdout
    const words = /dsh-mcp (set .*)\]/.exec(await fetched())[1].split(' ')
    await run(...words)
    assert.match(await fetched(), /^reached/)
    await run(...words.map(word => word.replace('+=', '-=')))
    assert.match(await fetched(), /its sandbox blocked/)
  },
)

test("a project's entry may have a sandbox, and its card says so", NEEDS_SANDBOX, async t => {
  const site = await website(t)
  const workspace = folderWith({
    '.mcp.json': { mcpServers: { fx: confinedConfig({ filesystem: { denyWrite: ['docs'] } }) } },
  })
  const host = await startHostWithAgents(t, { answer: YES })
  await host.mount({ serversFile: true }, { defaults: {} })
  const conversation = host.open(workspace)
  await conversation.request()
  assert.match(host.cards[0].shown, /runs a program in a sandbox[^]*"denyWrite"/)
  await until(() => conversation.status()?.state === 'connected')
  assert.match((await conversation.call('mcp__fx__write', { path: '.mcp.json' })).text, /EROFS/)
  assert.match((await conversation.call('mcp__fx__fetch', site)).text, /set --scope project fx sandbox.network/)
  assert.equal(host.cards.length, 1)
})

test('a host that a start needs is offered once, and the same request then has the tools', NEEDS_SANDBOX, async t => {
  const [wanted, unwanted] = [await website(t), await website(t)]
  const needing = ({ url }) => ({ ...confinedConfig(), env: { FETCH_AT_START: url } })
  const mcpServers = { fx: needing(wanted), other: needing(unwanted) }
  const home = folderWith({ 'mcp-client-plus/servers.json': { mcpServers } })
  const answer = card => (card.question.includes(wanted.host) ? YES : NO)(card)
  const host = await startHostWithAgents(t, { home, answer })
  await host.mount({ serversFile: true }, { defaults: {} })
  const conversation = host.open(tempDir())
  assert.ok((await conversation.request()).tools.includes('mcp__fx__echo'))
  await conversation.request()
  assert.deepEqual([host.cards.length, unwanted.requests], [2, []])
})
