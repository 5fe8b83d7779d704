import assert from 'node:assert/strict'
import { test } from 'node:test'
import { readRow } from '../../src/inventory/sources/read-row.ts'
import { needsWorkspace } from '../../src/settings/working-folder.ts'

const NO_PATHS = { allowWrite: [], denyWrite: [], denyRead: [], allowRead: [] }
const NO_HOSTS = { allowedDomains: [], deniedDomains: [] }
const PLAIN = { filesystem: NO_PATHS, network: NO_HOSTS }

const specOf = async (own, defaults) =>
  (await readRow({ ...defaults, servers: { fx: { command: 'x', ...own } } }, 'fx', '/home'))[0].spec
const rulesOf = async (own, defaults) => (await specOf(own, defaults)).sandbox

test('it is off unless it is asked for, and any map switches it on', async () => {
  for (const own of [{}, { sandbox: false }, { sandboxEnabled: false }]) assert.equal(await rulesOf(own), undefined)
  for (const sandbox of [true, {}, { network: false }, { network: null }, { filesystem: { denyRead: null } }])
    assert.deepEqual(await rulesOf({ sandbox }), PLAIN)
  assert.equal((await rulesOf({ sandbox: { network: true } })).network, true)
})

test('a key may be written with dots at any depth', async () => {
  const expected = {
    filesystem: { ...NO_PATHS, denyRead: ['a'] },
    network: { ...NO_HOSTS, allowedDomains: ['b.test'] },
  }
  for (const own of [
    { sandbox: { filesystem: { denyRead: ['a'] }, network: { allowedDomains: ['b.test'] } } },
    { sandbox: { 'filesystem.denyRead': 'a' }, 'sandbox.network': { allowedDomains: 'b.test' } },
    { 'sandbox.filesystem.denyRead': ['a/**'], sandbox: true, 'sandbox.network.allowedDomains': [' b.test'] },
  ])
    assert.deepEqual(await rulesOf(own), expected)
})

test("a server's keys join the row's, and do not drop its restrictions", async () => {
  const defaults = { sandbox: { filesystem: { denyRead: ['a'] } } }
  assert.deepEqual((await rulesOf({ sandbox: true }, defaults)).filesystem.denyRead, ['a'])
  const { filesystem } = await rulesOf({ sandbox: { filesystem: { allowWrite: ['b'] } } }, defaults)
  assert.deepEqual(filesystem, { ...NO_PATHS, denyRead: ['a'], allowWrite: ['b'] })
  assert.equal(await rulesOf({ sandbox: false }, defaults), undefined)
})

for (const [own, message, fix] of [
  [{ sandbx: true }, /"sandbx"/, /use sandbox$/],
  [{ sandboxEnabled: true }, /"sandboxEnabled"/, /use sandbox$/],
  [{ sandbox: { netwrk: true } }, /"sandbox.netwrk"/, /use sandbox.network$/],
  [{ sandbox: { denyRead: ['a'] } }, /"sandbox.denyRead"/, /use sandbox.filesystem.denyRead$/],
  [{ sandbox: { filesystem: { denyReed: [] } } }, /"sandbox.filesystem.denyReed"/, /use sandbox.filesystem.denyRead$/],
  [{ sandbox: { network: { colour: null } } }, /"sandbox.network.colour"/, /use one of/],
  [{ 'sandbox.network.allowedDomains.x': 1 }, /"sandbox.network.allowedDomains.x"/, /use one of/],
  [{ sandbox: 'yes' }, /^sandbox is not valid/, /true, false or a map/],
  [{ sandbox: { filesystem: ['a'] } }, /^sandbox.filesystem is not valid/, /a map/],
  [{ sandbox: { filesystem: { denyRead: ['*.pem'] } } }, /denyRead.0 is not valid/, /with no \*/],
  [{ sandbox: { network: { deniedDomains: ['https://a.test/'] } } }, /deniedDomains.0 is not valid/, /no scheme/],
  [{ sandbox: { network: { deniedDomains: ['a.test:70000'] } } }, /deniedDomains.0 is not valid/, /a host such as/],
]) {
  test(`${JSON.stringify(own)} is a fault`, async () => {
    const fault = await specOf(own)
    assert.equal(fault.cause, 'invalid-config')
    assert.match(fault.message, message)
    assert.match(fault.fix, fix)
  })
}

test('a rule that names the workspace makes the server need it', async () => {
  assert.ok(needsWorkspace(await specOf({ sandbox: { filesystem: { allowWrite: ['${workspaceFolder}'] } } })))
  assert.ok(!needsWorkspace(await specOf({ sandbox: true })))
})
