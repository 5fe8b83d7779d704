import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { readRow } from '../../src/inventory/sources/read-row.ts'
import { folderWith } from '../support/conversations.js'

async function read(path, content) {
  const project = folderWith({ [path]: content })
  const entries = await readRow({ configFile: join(project, path) }, 'row', project)
  return { project, ...Object.fromEntries(entries.map(entry => [entry.name, entry])) }
}

test("VS Code's switch decides, and the deny rules of its file join each server's own", async () => {
  const sandbox = { filesystem: { allowWrite: ['${workspaceFolder}'], denyRead: ['/own'] } }
  const { project, plain, ruled, off } = await read('.vscode/mcp.json', {
    servers: {
      plain: { command: 'x', sandboxEnabled: true },
      ruled: { command: 'x', sandboxEnabled: true, sandbox },
      off: { command: 'x', sandbox },
    },
    sandbox: { filesystem: { denyRead: ['/all'] }, network: { allowedDomains: ['a.test'], deniedDomains: ['b.test'] } },
  })
  assert.deepEqual(plain.spec.sandbox.filesystem.denyRead, ['/all'])
  assert.deepEqual(ruled.spec.sandbox, {
    filesystem: { allowWrite: [project], denyWrite: [], denyRead: ['/own', '/all'], allowRead: [] },
    network: { allowedDomains: [], deniedDomains: ['b.test'] },
  })
  assert.match(plain.warnings[0].english, /allowedDomains at the top of the file is ignored/)
  assert.equal(off.spec.sandbox, undefined)
  assert.match(off.warnings[0].english, /sandboxEnabled is not set/)
})

test('in any other file, rules need no switch, and a misspelt one is a fault', async () => {
  const { ruled, pasted, off, misspelt } = await read('servers.json', {
    mcpServers: {
      ruled: { command: 'x', sandbox: { network: true } },
      pasted: { command: 'x', sandboxEnabled: true },
      off: { command: 'x', sandboxEnabled: false, sandbox: {} },
      misspelt: { command: 'x', sandbox: { network: { deniedDomain: ['a.test'] } } },
    },
  })
  assert.deepEqual(
    [ruled, pasted, off].map(({ spec }) => Boolean(spec.sandbox)),
    [true, true, false],
  )
  assert.equal(misspelt.spec.fix, 'use sandbox.network.deniedDomains')
})
