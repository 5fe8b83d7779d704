// When a token is refreshed, and how long other processes are kept from refreshing it too.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, renameSync, rmdirSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import { test } from 'node:test'
import { grantFile, signIn, startProvider } from '../../support/provider.js'
import { sendJson, until } from '../../support/util.js'

/** Tries the lock as another process would. Processes of different versions share it, so its form is fixed. */
function isLocked(credentialPath) {
  const database = new DatabaseSync(credentialPath.replace(/json$/, 'lock'))
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    return false
  } catch (error) {
    assert.match(error.message, /database is locked/)
    return true
  } finally {
    database.close()
  }
}

for (const { lifetime, stillFreshAt, dueAt, when } of [
  { lifetime: 3600, stillFreshAt: 3539, dueAt: 3541, when: 'in its last minute' },
  { lifetime: 100, stillFreshAt: 74, dueAt: 76, when: 'in its last quarter' },
]) {
  test(`a token that lasts ${lifetime} s is refreshed ${when}, before it expires`, async t => {
    const start = Date.now()
    let age = 0
    t.mock.method(Date, 'now', () => start + age * 1000)
    const provider = await startProvider(t, { ttl: lifetime })
    const host = await signIn(t, provider)
    const tokenOfNextCall = async () => {
      assert.equal(await host.echo(), 'echo:hi')
      return provider.mcp.seen('tools/call').at(-1).headers.authorization
    }
    const first = await tokenOfNextCall()

    age = stillFreshAt
    assert.equal(await tokenOfNextCall(), first)
    assert.equal(provider.refreshes().length, 0)

    age = dueAt
    // A call waits only briefly for an early refresh, so on a busy machine a later call is the first to use the result.
    let token = first
    for (let calls = 0; token === first && calls < 200; calls++) token = await tokenOfNextCall()
    assert.notEqual(token, first)
    assert.equal(provider.refreshes().length, 1)
  })
}

test('the lock stays held until a rotated token is saved, so that no other process replays the old one', async t => {
  const provider = await startProvider(t)
  const host = await signIn(t, provider)
  const path = grantFile(host.home)
  const rotated = provider.issue()
  provider.routes['/token'] = (_request, res) => {
    // A folder in the file's place makes the write fail, even for root.
    renameSync(path, `${path}.away`)
    mkdirSync(path)
    return sendJson(res, 200, rotated)
  }
  provider.allows = (_message, grant) => grant === provider.grants.get(rotated.access_token)

  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(isLocked(path), true)

  rmdirSync(path)
  await until(() => !isLocked(path))
  assert.equal(JSON.parse(readFileSync(path, 'utf8')).grant.tokens.refresh, rotated.refresh_token)
})
