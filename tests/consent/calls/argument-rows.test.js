import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { argumentRows } from '../../../src/consent/calls/argument-rows.ts'
import { SEEDED } from '../../support/util.js'

const rowsOf = args => argumentRows(args, 200_000).rows
const shown = args => Object.fromEntries(rowsOf(args).map(({ name, value }) => [name, value]))

test('text is shown as it is, and in quotes only where it could be taken for something else', () => {
  const args = { text: 'a "b"\n\\c', id: 5, digits: '5', yes: 'true', empty: '', padded: ' a', tags: ['a', 'b'] }
  const values = ['a "b"\n\\c', '5', '"5"', '"true"', '""', '" a"', '["a","b"]']
  assert.deepEqual(Object.values(shown(args)), values)
})

test('text inside a list or an object has a row of its own, and no name can pose as a path', () => {
  assert.deepEqual(shown({ files: [{ body: 'a\nb' }], 'files[0].body': 'x' }), {
    'files[0].body': 'a\nb',
    '"files[0].body"': 'x',
  })
})

test('an old text and its new one are one row', () => {
  assert.deepEqual(
    rowsOf({ edits: [{ oldText: 'a', newText: 'b' }], new_str: 'd', old_str: 'c', older: 'e', newer: 'f' }),
    [
      { name: 'edits[0].oldText → newText', before: 'a', value: 'b' },
      { name: 'old_str → new_str', before: 'c', value: 'd' },
      { name: 'older', value: 'e' },
      { name: 'newer', value: 'f' },
    ],
  )
})

test('a long text hides no short argument, and what has no room is counted', () => {
  const { rows, hidden } = argumentRows({ content: 'x'.repeat(5000), path: 'a' }, 1000)
  assert.deepEqual(rows[0], { name: 'path', value: 'a' })
  assert.equal(rows[1].value.length + hidden, 5000)
  assert.ok(argumentRows({ ids: Array(100_000).fill(1) }, 200_000).rows.length <= 2000)
})

test('every text of any arguments is somewhere in the rows', () => {
  const textsIn = value => (typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn))
  const key = fc.oneof(fc.string(), fc.constantFrom('oldText', 'newText', 'old', 'new', '__proto__'))
  const isComplete = args => {
    const all = rowsOf(args).flatMap(({ before = '', value }) => [before, value])
    return textsIn(args).every(text => all.some(cell => cell === text || cell.includes(JSON.stringify(text))))
  }
  fc.assert(fc.property(fc.dictionary(key, fc.oneof(fc.string(), fc.jsonValue())), isComplete), SEEDED)
})
