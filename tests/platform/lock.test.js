import assert from 'node:assert/strict'
import { readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { acquireLock, withLock } from '../../src/platform/files/lock.ts'
import { NEEDS_LINKS } from '../support/systems.js'
import { tempDir } from '../support/util.js'

test('the next holder removes the drafts of the file and of its backups, and no other file', async t => {
  const folder = tempDir()
  const others = ['a.json', 'a.json.20300101000000000.bak', 'a.json.mine.tmp', 'b.json.0123abcd.tmp']
  for (const name of [...others, 'a.json.0123abcd.tmp', 'a.json.20300101000000000.bak.4567cdef.tmp'])
    writeFileSync(join(folder, name), '')
  const options = { signal: t.signal, lockFile: join(tempDir(), 'lock') }
  const seen = await withLock(join(folder, 'a.json'), options, async () => readdirSync(folder))
  assert.deepEqual(seen.toSorted(), others)
})

test("a holder's draft stays while another waits, who is told of a long wait", NEEDS_LINKS, async t => {
  const [folder, link] = [tempDir(), join(tempDir(), 'link')]
  symlinkSync(join(folder, 'a'), link)
  let waitsOfFirst = 0
  const release = await acquireLock(join(folder, 'a'), { signal: t.signal, onWait: () => waitsOfFirst++ })
  writeFileSync(join(folder, 'a.0123abcd.tmp'), '')
  const told = Promise.withResolvers()
  const second = withLock(link, { signal: t.signal, onWait: told.resolve }, async () => readdirSync(folder))
  await told.promise
  assert.deepEqual(readdirSync(folder), ['a.0123abcd.tmp', 'a.lock'])
  release()
  assert.deepEqual(await second, ['a.lock'])
  assert.equal(waitsOfFirst, 0)
})
