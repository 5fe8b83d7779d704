// The page's one place for all that the user has allowed.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Allowances } from '../../src/consent/calls/allowances.ts'
import { folderWith } from '../support/conversations.js'
import { startBackend } from '../support/page-backend.js'

const url = 'http://127.0.0.1:1/mcp'

function allow({ home }, tools, { project, conversation } = {}) {
  const given = tools.map(name => ({ tool: { name, fingerprint: name }, despite: ['destructive'] }))
  return new Allowances({ home }).add({ server: 'fx', serverId: project ?? 'own', project }, given, { conversation })
}

test('tools are listed by where they are allowed, and are taken back only there', async t => {
  const { host, workspace: folder, read, run } = await startBackend(t, {}, { hasLogin: false })
  await allow(host, ['a', 'b', 'c'])
  await allow(host, ['a'], { conversation: 'one' })
  await allow(host, ['a', 'b'], { project: folder })
  const listed = async () =>
    (await read('permissions')).tools.map(
      group =>
        `${group.folder ? 'project' : (group.conversation ?? 'always')}: ${group.tools.map(({ name }) => name).join('')}`,
    )
  assert.deepEqual(await listed(), ['always: abc', 'one: a', 'project: ab'])
  await run({ type: 'disallow', name: 'fx', tool: 'a' })
  assert.deepEqual(await listed(), ['always: bc', 'one: a', 'project: ab'])
  await run({ type: 'disallow', name: 'fx', folder })
  await run({ type: 'disallow', name: 'fx', conversation: 'one' })
  assert.deepEqual(await listed(), ['always: bc'])
})

test('what the settings allow is listed too, and can be taken back', async t => {
  const servers = {
    all: { url, disabled: true, toolApproval: 'never' },
    some: { url, disabled: true, allowTools: ['get_*'] },
  }
  const { read, run } = await startBackend(t, servers, { hasLogin: false })
  const { bySettings } = await read('permissions')
  assert.deepEqual(
    bySettings.map(({ name, key }) => `${name} ${key}`),
    ['all toolApproval', 'some allowTools'],
  )
  for (const { name, key } of bySettings) await run({ type: 'disallow-setting', name, key })
  assert.deepEqual((await read('permissions')).bySettings, [])
})

test("a folder and a project's server can be refused before any card has asked", async t => {
  const { host, workspace: folder, read, run } = await startBackend(t, {}, { hasLogin: false })
  folderWith({ '.mcp.json': { mcpServers: { fx: { url } } } }, folder)
  const states = async () =>
    (await read('permissions')).folders.map(({ trust, servers }) => [trust, servers[0].approval])
  assert.deepEqual([await states(), await read('waitingProjects')], [[['undecided', 'new']], 1])
  await allow(host, ['a'], { project: folder })
  await run({ type: 'refuse-entry', name: 'fx', folder })
  await run({ type: 'untrust', name: folder })
  assert.deepEqual([await states(), await read('waitingProjects')], [[['refused', 'refused']], 0])
  assert.deepEqual((await read('permissions')).tools, [])
})

test("a project's server that could never run says why, and waits for nothing", async t => {
  const { workspace, read } = await startBackend(t, { mine: { url, disabled: true } })
  folderWith({ '.mcp.json': { mcpServers: { mine: { url }, off: { url, disabled: true } } } }, workspace)
  const [{ servers }] = (await read('permissions')).folders
  assert.deepEqual(
    servers.map(({ obstacle }) => obstacle),
    ['shadowed', 'off'],
  )
  assert.equal(await read('waitingProjects'), 0)
})

test('a damaged file of permissions costs only its own part', async t => {
  const { host, read } = await startBackend(t, {})
  writeFileSync(join(host.home, 'mcp-client-plus', 'allowed-tools.json'), '{')
  const { tools, folders } = await read('permissions')
  assert.match(tools.problem.fault.message, /allowed-tools\.json/)
  assert.equal(folders.length, 1)
})
