import assert from 'node:assert/strict'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { serversFilePath } from '../../src/inventory/sources/servers-file.ts'
import { printed, startHost } from '../support/host.js'
import { stdioServer } from '../support/stdio-server.js'
import { tempDir, until } from '../support/util.js'

const AS_WRITTEN = { defaults: {} }
const mountBundleRow = host => host.mount({ serversFile: true }, AS_WRITTEN)
const statuses = host => host.ctx.get('mcpClientPlus').servers()

function save(path, mcpServers) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, JSON.stringify({ mcpServers }, null, 2))
}

test("with no server, the bundle's row adds nothing to the prompt or the tools", async t => {
  const host = await startHost(t)
  const before = await host.prompt()
  await mountBundleRow(host)
  assert.deepEqual(statuses(host), [])
  assert.deepEqual(await host.prompt(), before)
})

const WATCHED = {
  'servers.json': home => ({ path: serversFilePath(home), config: { serversFile: true } }),
  'a configFile': home => ({ path: join(home, 'other.json'), config: { configFile: 'other.json' } }),
}

for (const [file, locate] of Object.entries(WATCHED)) {
  test(`an edit of ${file} restarts only the servers that changed, and a broken one stops none`, async t => {
    const [host, same, changed, removed, added] = [
      await startHost(t),
      ...Array.from({ length: 4 }, () => stdioServer()),
    ]
    const { path, config } = locate(host.home)
    await host.mount(config, AS_WRITTEN)
    save(path, { same: same.config, changed: changed.config, removed: removed.config })
    await until(() => ['same', 'changed', 'removed'].every(name => host.status(name)?.state === 'connected'))
    const [samePids, changedPids] = [same.running(), changed.running()]

    writeFileSync(path, '{\n  "mcpServers": {\n    "same" {}\n  }\n}')
    const { fault } = await until(() => statuses(host).find(status => status.fault))
    assert.match(fault.message, /line 3/)
    assert.ok(printed.some(line => line.includes(path) && line.includes('line 3')))
    assert.equal(await host.echo('removed'), 'echo:hi')

    save(path, { same: same.config, changed: { ...changed.config, toolCallTimeoutMs: 50_000 }, added: added.config })
    await until(() => host.has('mcp__added__echo') && host.status('changed').state === 'connected')
    assert.deepEqual(
      statuses(host).map(({ name }) => name),
      ['same', 'changed', 'added'],
    )
    assert.equal(await host.echo('changed'), 'echo:hi')
    assert.deepEqual(same.running(), samePids)
    assert.notDeepEqual(changed.running(), changedPids)
    await until(() => changed.running().length === 1 && removed.running().length === 0)
    assert.equal(host.has('mcp__removed__echo'), false)
  })
}

test('when servers.json is deleted, its servers stop and our own tools go', async t => {
  const [home, server] = [tempDir(), stdioServer()]
  save(serversFilePath(home), { fx: server.config })
  const host = await startHost(t, { home })
  await mountBundleRow(host)
  await host.reaches('connected')
  rmSync(serversFilePath(home))
  await until(() => server.running().length === 0)
  assert.deepEqual(host.toolNames(), [])
})

test('a row wins a name over servers.json for as long as it is there, and status says so', async t => {
  const [host, inFile, inRow] = [await startHost(t), stdioServer(), stdioServer()]
  save(serversFilePath(host.home), { fx: inFile.config })
  const [, removeRow] = await Promise.all([mountBundleRow(host), host.mount(inRow.config)])
  assert.equal(host.status().state, 'connected')
  assert.match((await host.call('mcp_status')).text, /servers\.json is not used, because a row/)
  assert.deepEqual(inFile.running(), [])

  await removeRow()
  await until(() => inFile.running().length === 1 && host.status().state === 'connected')

  await host.mount(inRow.config)
  await until(() => inRow.running().length === 1 && inFile.running().length === 0)
  await host.reaches('connected')
  assert.equal(await host.echo(), 'echo:hi')
})

test("switched off in its profile, the plugin stops its rows' servers and says why, until it is switched on", async t => {
  const [host, server] = [await startHost(t), stdioServer()]
  const setBundles = bundles => {
    const manifest = { dependencies: { 'dsh-mcp-client-plus': '1.0.0' }, dsh: { profile: { bundles } } }
    mkdirSync(join(host.home, 'profiles', 'web'), { recursive: true })
    writeFileSync(join(host.home, 'profiles', 'web', 'package.json'), JSON.stringify(manifest))
  }
  setBundles([])
  await Promise.all([host.mount(server.config), host.mount({ ...stdioServer().config, serverName: 'other' })])
  assert.deepEqual(host.toolNames(), [])
  assert.equal(printed.filter(line => line.includes('switched off in the profile web')).length, 1)
  setBundles(['dsh-mcp-client-plus'])
  await until(() => host.has('mcp__fx__echo'))
  setBundles([])
  await until(() => server.running().length === 0 && host.toolNames().length === 0)
})

test('an identical server in two configFiles runs once, for as long as either lists it', async t => {
  const [host, server] = [await startHost(t), stdioServer()]
  const [first, second] = ['first.json', 'second.json'].map(name => join(host.home, name))
  const states = () => statuses(host).map(({ state, fault }) => fault?.cause ?? state)
  for (const configFile of [first, second]) {
    save(configFile, { fx: server.config })
    await host.mount({ configFile }, AS_WRITTEN)
  }
  await host.reaches('connected')
  assert.deepEqual(states(), ['connected'])
  assert.equal(server.seen('start').length, 1)

  save(first, { fx: { ...server.config, toolCallTimeoutMs: 50_000 } })
  await until(() => states().join() === 'connected,name-conflict')
  save(first, { fx: server.config })
  await until(() => states().join() === 'connected')

  const [firstPid] = server.running()
  save(first, {})
  await until(() => !server.running().includes(firstPid) && states().join() === 'connected')
  assert.equal(await host.echo(), 'echo:hi')
})

test("an invalid entry's fault is printed once, however often the file is saved", async t => {
  const [host, server] = [await startHost(t), stdioServer()]
  const path = serversFilePath(host.home)
  save(path, { misspelt: { comand: 'x' } })
  await mountBundleRow(host)
  save(path, { misspelt: { comand: 'x' }, fx: server.config })
  await until(() => host.has('mcp__fx__echo'))
  assert.equal(printed.filter(line => line.startsWith('mcp: misspelt ')).length, 1)
})
