import assert from 'node:assert/strict'
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { backUp, writePrivate, writeWhole } from '../../src/platform/files/files.ts'
import { setAsideIfUnreadable } from '../../src/platform/files/set-aside.ts'
import { assertOwnerOnly, NEEDS_LINKS, notOnWindows } from '../support/systems.js'
import { tempDir } from '../support/util.js'

const read = path => readFileSync(path, 'utf8')
const permissions = path => statSync(path).mode & 0o777

function existingFile() {
  const folder = tempDir()
  const path = join(folder, 'file')
  writeFileSync(path, 'old')
  return { folder, path }
}

test('a file keeps its permissions, unless it is written as private', notOnWindows('file modes'), async () => {
  const { path } = existingFile()
  chmodSync(path, 0o664)
  await writeWhole(path, 'new')
  assert.equal(permissions(path), 0o664)
  await writePrivate(path, 'secret')
  assert.equal(permissions(path), 0o600)
})

test('a write goes through a chain of links, also to a file that is not there yet', NEEDS_LINKS, async () => {
  const folder = tempDir()
  mkdirSync(join(folder, 'dotfiles'))
  symlinkSync('dotfiles/link', join(folder, 'link'))
  symlinkSync('file', join(folder, 'dotfiles', 'link'))
  for (const text of ['created', 'replaced']) {
    await writeWhole(join(folder, 'link'), text)
    assert.equal(read(join(folder, 'dotfiles', 'file')), text)
    assert.ok(lstatSync(join(folder, 'link')).isSymbolicLink())
  }
})

test('a link to itself is an error', NEEDS_LINKS, async () => {
  const path = join(tempDir(), 'loop')
  symlinkSync(path, path)
  await assert.rejects(writeWhole(path, 'new'), { code: 'ELOOP' })
})

test('a write that fails at its last step leaves only the old file, and does not block the next', async () => {
  const { folder, path } = existingFile()
  await assert.rejects(writeWhole(path, 'new', { beforeReplace: () => Promise.reject(new Error('no backup')) }))
  assert.deepEqual(readdirSync(folder), ['file'])
  assert.equal(read(path), 'old')
  await writeWhole(path, 'next')
  assert.equal(read(path), 'next')
})

test('of several writes at once, the last one asked for stays', async () => {
  const { path } = existingFile()
  await Promise.all([writeWhole(path, 'x'.repeat(8 << 20)), writeWhole(path, 'last')])
  assert.equal(read(path).slice(0, 10), 'last')
})

test("the first backup and the last four are kept, and so are the user's own", async t => {
  t.mock.timers.enable({ apis: ['Date'] })
  const { folder, path } = existingFile()
  writeFileSync(`${path}.1.bak`, 'mine')
  for (let version = 1; version <= 8; version++) {
    writeFileSync(path, `version ${version}`)
    t.mock.timers.tick(1000)
    assertOwnerOnly(await backUp(path))
  }
  const backups = readdirSync(folder).filter(name => name.endsWith('.bak'))
  assert.deepEqual(backups.map(name => read(join(folder, name))).sort(), [
    'mine',
    ...[1, 5, 6, 7, 8].map(n => `version ${n}`),
  ])
})

test('a damaged file is set aside, and one that could not be opened for lack of descriptors is not', async () => {
  const { folder, path } = existingFile()
  const failsWith = code => () => Promise.reject(Object.assign(new Error('cannot be read'), { code }))
  await assert.rejects(setAsideIfUnreadable(path, { warn() {} }, failsWith('EMFILE')), { code: 'EMFILE' })
  assert.deepEqual(readdirSync(folder), ['file'])
  await setAsideIfUnreadable(path, { warn() {} }, failsWith(undefined))
  assert.match(readdirSync(folder).join(), /^file\.unreadable-\d+$/)
})
