import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { parse } from 'jsonc-parser'
import { rewriteJson } from '../../src/platform/json/jsonc-edit.ts'
import { SEEDED } from '../support/util.js'

const key = fc.constantFrom('a', 'b', 'c', '//', '}')
const gap = fc.constantFrom('', ' ', '\n  ', '\r\n\t', ' /* note, } */ ', ' // note, }\n')
const property = fc.record({ key, value: fc.jsonValue({ maxDepth: 1 }), gaps: fc.tuple(gap, gap) })
const document = fc.record({
  properties: fc.uniqueArray(property, { selector: ({ key }) => key }),
  trailingComma: fc.boolean(),
  gaps: fc.tuple(gap, gap),
})

function render({ properties, trailingComma, gaps }) {
  const written = properties.map(
    ({ key, value, gaps }) => `${gaps[0]}${JSON.stringify(key)}: ${JSON.stringify(value)}${gaps[1]}`,
  )
  return `${gaps[0]}{${written.join(',')}${trailingComma && written.length > 0 ? ',' : ''}${gaps[1]}}`
}

function read(text) {
  const errors = []
  const value = parse(text, errors, { allowTrailingComma: true })
  assert.deepEqual(errors, [], text)
  return value
}

test('setting or removing properties changes only those, and keeps every comment', () => {
  const change = fc.option(fc.oneof(fc.string(), fc.record({ inner: fc.array(fc.integer()) })), { nil: undefined })
  fc.assert(
    fc.property(document, fc.array(fc.tuple(key, change)), (given, changes) => {
      const before = render(given)
      const wanted = JSON.parse(JSON.stringify({ ...read(before), ...Object.fromEntries(changes) }))
      const after = rewriteJson(before, read(before), wanted)
      assert.deepEqual(JSON.parse(JSON.stringify(read(after))), wanted)
      assert.equal(after.split('note, }').length, before.split('note, }').length)
    }),
    { ...SEEDED, numRuns: 2000 },
  )
})

test("a new value takes the file's indentation and line ends, and a comment stays beside its line", () => {
  const before = '{\r\n\t"a": {\r\n\t\t"b": 1 // why\r\n\t}\r\n}\r\n'
  const after = '{\r\n\t"a": {\r\n\t\t"b": 1, // why\r\n\t\t"c": {\r\n\t\t\t"d": 2\r\n\t\t}\r\n\t}\r\n}\r\n'
  assert.equal(rewriteJson(before, read(before), read(after)), after)
  assert.equal(rewriteJson(after, read(after), read(before)), before)
})

test('a text with only a comment gets its object', () => {
  assert.equal(rewriteJson('// mine', {}, { a: 1 }), '// mine\n{\n  "a": 1\n}\n')
})

test('a list that changes keeps every comment', () => {
  const items = fc.array(fc.tuple(gap, key, gap), { maxLength: 4 })
  fc.assert(
    fc.property(items, fc.boolean(), fc.array(key, { maxLength: 4 }), (given, trailingComma, list) => {
      const written = given.map(([left, item, right]) => `${left}"${item}"${right}`)
      const before = `{"list": [${written.join(',')}${trailingComma && given.length > 0 ? ',' : ''}]}`
      const after = rewriteJson(before, read(before), { list })
      assert.deepEqual(read(after).list, list)
      assert.equal(after.split('note, }').length, before.split('note, }').length)
    }),
    { ...SEEDED, numRuns: 2000 },
  )
})
