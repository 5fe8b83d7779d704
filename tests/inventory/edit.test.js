// An edit saves all or nothing, and overwrites nobody's work.
import assert from 'node:assert/strict'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { Edit } from '../../src/inventory/edit/edit.ts'
import { homeWith } from '../support/cli.js'
import { PACKAGE, row, writeRows } from '../support/dsh.js'
import { assertOwnerOnly } from '../support/systems.js'
import { filesUnder, tempDir } from '../support/util.js'

const TOKEN = 'sk-0123456789abcdefghij'
const NOWHERE = 'http://127.0.0.1:1/mcp'
const stored = ({ home }) =>
  JSON.parse(readFileSync(join(home, 'mcp-client-plus', 'credentials', 'secrets.json'), 'utf8')).secrets

function edit({ home }, work) {
  const host = { home, cwd: tempDir(), profile: 'web', environment: () => ({ DSH_MCP_KEYRING: 'off' }) }
  return Edit.run({ host, signal: new AbortController().signal }, false, work)
}

test("an editor's save during an edit stays, and so do the secrets as they were", async t => {
  const user = homeWith(t)
  await user.run('add', 'fx', NOWHERE, '-H', `X-Api-Key: ${TOKEN}`)
  const saved = `// mine\n${user.text()}`
  const change = async drafts => {
    const headers = { 'X-Api-Key': 'new-value', 'X-Token': 'added-value' }
    await drafts.put((await drafts.list())[0], { url: NOWHERE, headers }, ['headers'])
    writeFileSync(user.path, saved)
  }
  await assert.rejects(edit(user, change), /changed by another program/)
  assert.equal(user.text(), saved)
  assert.deepEqual(stored(user), { FX_X_API_KEY: { value: TOKEN } })
})

test('an edit of servers.json keeps a private backup, and one that changes nothing writes nothing', async t => {
  const text = '{ "mcpServers": { "fx": { "command": "fx" } } } // mine'
  const user = homeWith(t, text)
  const { backup } = JSON.parse((await user.run('disable', 'fx', '--json')).stdout)
  assert.equal(readFileSync(backup, 'utf8'), text)
  assertOwnerOnly(backup)
  const { mtimeMs } = statSync(user.path)
  assert.equal((await user.run('disable', 'fx')).code, 0)
  assert.equal(statSync(user.path).mtimeMs, mtimeMs)
  assert.equal(filesUnder(dirname(user.path)).filter(path => path.endsWith('.bak')).length, 1)
})

for (const profile of ['web', 'headless']) {
  test(`remove keeps a secret that a row of ${profile} names too, until that is gone as well`, async t => {
    const user = homeWith(t)
    await user.run('add', 'fx', NOWHERE, '-H', `X-Api-Key: ${TOKEN}`)
    writeRows(user.home, profile, [row({ serverName: 'other', ...user.servers().fx }, PACKAGE)])
    await user.web.run('remove', 'fx')
    assert.deepEqual(Object.keys(stored(user)), ['FX_X_API_KEY'])
    assert.match((await user.run('remove', 'other')).stdout, /Deleted the secret FX_X_API_KEY/)
  })
}
