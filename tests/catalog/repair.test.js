import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { restoreArguments } from '../../lib/catalog/arguments.js'
import { publicName } from '../../lib/catalog/naming.js'
import { repairSchema } from '../../lib/catalog/repair.js'
import { pointee, walk } from '../../lib/catalog/schema-walk.js'
import { SEEDED } from '../support/util.js'

const repaired = schema => repairSchema(structuredClone(schema)).schema
const object = (properties, more) => ({ type: 'object', properties, ...more })
const string = { type: 'string' }

test('a sound schema passes untouched, however rich', () => {
  const schema = object(
    {
      a: { $ref: '#/$defs/node' },
      b: { anyOf: [string, { type: 'null' }], default: null },
      c: { type: ['string', 'null'], pattern: '^(?!x)\\d+$', enum: ['1', null] },
      d: { $ref: '#/properties/c' },
      e: { $ref: '#anchor' },
      type: string,
      required: true,
    },
    {
      $defs: { node: object({ next: { $ref: '#/$defs/node' } }, { $anchor: 'anchor' }) },
      allOf: [{ required: ['a'] }],
      required: [],
    },
  )
  assert.deepEqual(repairSchema(structuredClone(schema)), { schema, repairs: [] })
})

for (const [fault, given, expected] of [
  ['an empty schema', {}, object({})],
  ['null keywords', object({ a: { ...string, description: null } }, { required: null }), object({ a: string })],
  ['a required flag on a property', object({ a: { ...string, required: true } }), object({ a: string })],
  [
    'invented types',
    object({ a: { type: 'int' }, b: { type: 'uuid' }, c: null }),
    object({ a: { type: 'integer' }, b: {}, c: {} }),
  ],
  [
    'a NUL in a pattern',
    object({ a: { pattern: '[^\\0]' } }),
    object({ a: { description: 'Must match the pattern "[^\\\\0]".' } }),
  ],
  [
    'references to nowhere',
    object({ a: { $ref: '#/$defs/gone' }, b: { $ref: 'https://example.test/s' } }),
    object({ a: {}, b: {} }),
  ],
  [
    'a root union (Notion)',
    {
      anyOf: [
        object({ id: string, mode: { const: 1 } }, { required: ['id', 'mode'] }),
        object({ url: string, mode: { const: 2 } }, { required: ['url', 'mode'] }),
      ],
    },
    object(
      { id: string, mode: { anyOf: [{ const: 1 }, { const: 2 }] }, url: string },
      { required: ['mode'], description: 'Give one of these sets of arguments: (id, mode), (url, mode).' },
    ),
  ],
  [
    'recursion outside $defs',
    object({ tree: object({ child: { $ref: '#/properties/tree' } }) }),
    object(
      { tree: object({ child: { $ref: '#/$defs/hoisted1' } }) },
      { $defs: { hoisted1: object({ child: { $ref: '#/$defs/hoisted1' } }) } },
    ),
  ],
  [
    'unions inside a root union',
    {
      anyOf: [{ allOf: [object({ a: string }), { $ref: '#/$defs/x' }] }, object({ c: string })],
      $defs: { x: { $ref: '#/$defs/y' }, y: object({ b: string }) },
    },
    object(
      { a: string, b: string, c: string },
      { required: [], $defs: { x: { $ref: '#/$defs/y' }, y: object({ b: string }) } },
    ),
  ],
  [
    'a flag for an exclusive bound',
    object({ a: { minimum: 0, exclusiveMinimum: true } }),
    object({ a: { minimum: 0 } }),
  ],
  [
    'a reference at the root',
    { $ref: '#/$defs/a', $defs: { a: object({ x: string }) } },
    object({ x: string }, { $defs: { a: object({ x: string }) } }),
  ],
]) {
  test(`${fault}: repaired`, () => assert.deepEqual(repaired(given), expected))
}

test('any schema comes out as one that a model API takes, or is refused', () => {
  const ref = fc.constantFrom(
    '#',
    '#/properties/a',
    '#/anyOf/0',
    '#/$defs/a',
    '#/oneOf/0/properties/a',
    '#/%',
    'x',
    '#/__proto__',
  )
  const { schema } = fc.letrec(tie => {
    const child = fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, true, 1, {}), tie('schema'))
    const map = fc.oneof(child, fc.dictionary(fc.constantFrom('a', 'b', '__proto__'), child))
    const list = fc.oneof(child, fc.array(child, { maxLength: 2 }))
    const type = fc.constantFrom('object', 'object', 'string', 'dict', ['object', 'null'], [], null, 3)
    const fields = {
      type,
      $ref: ref,
      properties: map,
      $defs: map,
      items: list,
      anyOf: list,
      oneOf: list,
      allOf: list,
      required: fc.constantFrom(null, ['a', 'a', 1]),
    }
    return { schema: fc.record(fields, { requiredKeys: [] }) }
  })
  const holds = given => {
    const root = repaired(JSON.parse(JSON.stringify(given)))
    if (!root) return
    assert.deepEqual([root.type, root.anyOf, root.oneOf, root.$ref], ['object', undefined, undefined, undefined])
    walk(root, undefined, node => {
      assert.ok(!Object.values(node).includes(null))
      if (node.$ref) assert.notEqual(pointee(root, node.$ref), undefined, node.$ref)
    })
    assert.equal(restoreArguments(root, { a: '{"a":"[]"}', b: 1 }).b, 1)
  }
  fc.assert(fc.property(schema, holds), { ...SEEDED, numRuns: 1500 })
})

test('public names are legal, and differ when raw names do', () => {
  const raw = fc.oneof(fc.string({ unit: 'grapheme', minLength: 1 }), fc.stringMatching(/^a{50,60}[._ab]{1,3}$/))
  fc.assert(
    fc.property(
      raw,
      raw,
      (a, b) => /^[\w-]{1,64}$/.test(publicName('s', a)) && (a === b) === (publicName('s', a) === publicName('s', b)),
    ),
    SEEDED,
  )
})
