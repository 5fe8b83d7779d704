import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { hasTooManyValues } from '../../src/platform/json/json-size.ts'
import { SEEDED } from '../support/util.js'

function count(value) {
  if (typeof value !== 'object' || value === null) return 0
  const items = Object.values(value)
  return items.reduce((sum, item) => sum + count(item), Math.max(1, items.length))
}

test('values are counted exactly, whatever the strings hold', () => {
  const text = fc.string({ unit: fc.constantFrom(...'"\\,[{a') })
  fc.assert(
    fc.property(fc.jsonValue(), text, (value, tricky) => {
      const document = { [tricky]: [tricky, value] }
      assert.equal(hasTooManyValues(JSON.stringify(document), count(document)), false)
      assert.equal(hasTooManyValues(JSON.stringify(document), count(document) - 1), true)
    }),
    SEEDED,
  )
})
