import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import * as v from 'valibot'
import { UserData } from '../../src/platform/files/user-data.ts'
import { assertOwnerOnly } from '../support/systems.js'
import { tempDir } from '../support/util.js'

const FORMAT = {
  schema: v.looseObject({ version: v.literal(1), names: v.array(v.string()) }),
  empty: { version: 1, names: [] },
}
const warnings = []
const HOST = { warn: line => warnings.push(line) }
const newStore = (path = join(tempDir(), 'data', 'names.json')) => new UserData(path, FORMAT)
const add = name => content => ({ ...content, names: [...content.names, name] })

test('changes that are made at the same time are all kept, in a file that only its owner reads', async () => {
  const { path } = newStore()
  const names = ['a', 'b', 'c', 'd', 'e']
  await Promise.all(names.map(name => newStore(path).update(HOST, add(name))))
  assert.deepEqual((await newStore(path).read()).names.toSorted(), names)
  assertOwnerOnly(path)
})

test('a damaged file is not read, and the next change keeps it beside a new one', async () => {
  const store = newStore(join(tempDir(), 'names.json'))
  writeFileSync(store.path, '{"version":1,"names":["a"')
  await assert.rejects(store.read(), { cause: 'store-unavailable', message: /is damaged/ })
  await store.update(HOST, add('b'))
  assert.deepEqual((await store.read()).names, ['b'])
  assert.equal(readFileSync(/is kept as (.*)/.exec(warnings.at(-1))[1], 'utf8'), '{"version":1,"names":["a"')
})

test('the file of a newer version is neither used nor changed', async () => {
  const store = newStore(join(tempDir(), 'names.json'))
  writeFileSync(store.path, '{"version":2}')
  await assert.rejects(store.read(), { message: /newer version/ })
  await assert.rejects(store.update(HOST, add('a')), { message: /newer version/ })
  assert.equal(readFileSync(store.path, 'utf8'), '{"version":2}')
})
