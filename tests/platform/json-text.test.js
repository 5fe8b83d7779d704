import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { indentJson, parseToSend, quoteLongIntegers } from '../../src/platform/json/json-text.ts'
import { SEEDED } from '../support/util.js'

const trickyText = fc.string({ unit: fc.constantFrom(...'"\\{}[],: \n', '1234567890123456789') })
const { json } = fc.letrec(tie => ({
  json: fc.oneof(
    { maxDepth: 3 },
    trickyText,
    fc.constantFrom(null, true, 0.1234567890123456, 1e-300 / 3, 1e21, Number.MAX_SAFE_INTEGER),
    fc.bigInt({ min: 2n ** 53n, max: 10n ** 30n }).chain(long => fc.constantFrom(long, -long)),
    fc.array(tie('json')),
    fc.dictionary(trickyText, tie('json')),
  ),
}))

const write = (value, asLong, space) =>
  JSON.stringify(value, (_key, item) => (typeof item === 'bigint' ? asLong(String(item)) : item), space)

test('long integers, and nothing else, are put in quotes', () => {
  const holds = (value, space) =>
    assert.equal(quoteLongIntegers(write(value, JSON.rawJSON, space)), write(value, String, space))
  fc.assert(fc.property(json, fc.constantFrom(0, 2), holds), SEEDED)
})

test('a long integer with a fraction of zeros is put in quotes too', () => {
  assert.equal(
    quoteLongIntegers('[1234567890123456789.00,1000000000000000.0]'),
    '["1234567890123456789.00",1000000000000000.0]',
  )
})

test('JSON that is parsed to be sent is written back with the same digits', () => {
  const holds = value => {
    const text = write(value, JSON.rawJSON)
    assert.equal(JSON.stringify(parseToSend(text)), text)
  }
  fc.assert(fc.property(json, holds), SEEDED)
})

test('indenting changes only white space', () => {
  const holds = (value, space) =>
    assert.equal(indentJson(write(value, JSON.rawJSON, space)), write(value, JSON.rawJSON, 1))
  fc.assert(fc.property(json, fc.constantFrom(0, 4), holds), SEEDED)
})

test('deep nesting does not make the indented text grow faster than its input', () => {
  const text = '['.repeat(20_000) + ']'.repeat(20_000)
  assert.ok(indentJson(text).length < text.length * 20)
})
