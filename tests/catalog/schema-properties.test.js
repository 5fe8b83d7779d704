// What holds for every repaired schema. Ajv is the judge of what a schema accepts.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import Ajv2019 from 'ajv/dist/2019.js'
import fc from 'fast-check'
import { restoreArguments } from '../../src/calls/arguments.ts'
import { repairSchema } from '../../src/catalog/schema/repair.ts'
import { ajv, assertModelApisAccept, REFUSED_PATTERNS } from '../support/model-rules.js'
import { SEEDED } from '../support/util.js'

const NAMES = ['a', 'b', 'c[]']
const name = fc.constantFrom(...NAMES)
const names = fc.uniqueArray(name, { maxLength: 2 })
const pattern = fc.constantFrom('^a', ...REFUSED_PATTERNS)
const asJson = value => JSON.parse(JSON.stringify(value))

/** An object with a few of these keywords. */
function someOf(keywords, maxLength = 3) {
  const entry = fc.oneof(...Object.entries(keywords).map(([key, value]) => value.map(chosen => [key, chosen])))
  return fc.array(entry, { minLength: 1, maxLength }).map(Object.fromEntries)
}

/** Valid schemas of draft 2019-09, the last in which `items` may be a list. */
function validSchemas(refs) {
  return fc.letrec(tie => {
    const leaf = someOf(
      {
        type: fc.constantFrom('string', 'number', 'array', 'object', ['array', 'null']),
        pattern,
        const: fc.constantFrom('a', 1),
        required: names,
        ...(refs.length > 0 && { $ref: fc.constantFrom(...refs) }),
      },
      2,
    )
    const child = fc.oneof({ maxDepth: 2 }, leaf, tie('schema'))
    const childOrFlag = fc.oneof(child, fc.boolean())
    const list = fc.array(child, { minLength: 1, maxLength: 2 })
    const applicators = someOf({
      properties: fc.dictionary(name, childOrFlag, { maxKeys: 2 }),
      patternProperties: fc.dictionary(pattern, child, { maxKeys: 1 }),
      additionalProperties: childOrFlag,
      items: fc.oneof(childOrFlag, list),
      additionalItems: childOrFlag,
      allOf: list,
      anyOf: list,
      oneOf: list,
      not: child,
      if: child,
      else: child,
    })
    return {
      schema: fc.oneof(
        leaf,
        applicators,
        fc.tuple(leaf, applicators).map(parts => Object.assign({}, ...parts)),
      ),
    }
  }).schema
}

const parameter = validSchemas(['#/$defs/plain', '#/$defs/tree'])
const parameters = fc.dictionary(name, parameter, { maxKeys: 2 })
const open = fc.record({ properties: parameters, required: names }, { requiredKeys: ['properties'] })
// A parameter that only some alternatives declare keeps their schema, so the others here take no undeclared ones.
const alternatives = fc.array(
  open.map(branch => ({ ...branch, additionalProperties: false })),
  { minLength: 1, maxLength: 3 },
)
const validRoot = fc
  .tuple(
    someOf({
      properties: parameters,
      required: names,
      allOf: fc.array(open, { minLength: 1, maxLength: 2 }),
      anyOf: alternatives,
      oneOf: alternatives,
      not: open,
      propertyNames: fc.constant({ enum: NAMES }),
      dependentRequired: fc.constant({ a: ['c[]'] }),
    }),
    validSchemas([]),
    validSchemas(['#/$defs/plain']),
  )
  .map(([root, plain, label]) =>
    asJson({ ...root, $defs: { plain, tree: { properties: { a: { $ref: '#/$defs/tree' }, b: label } } } }),
  )

const { value } = fc.letrec(tie => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('a', 'aa', 'b', '[', '', 1, 2, null),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(name, tie('value'), { maxKeys: 2 }),
  ),
}))
const calls = fc.array(fc.dictionary(name, value, { maxKeys: 3 }).map(asJson), { minLength: 40, maxLength: 40 })

test('a repaired schema meets the rules of the model APIs, and accepts every call that the original did', () => {
  const original = new Ajv2019({ strict: false, unicodeRegExp: false })
  let acceptedCalls = 0
  const holds = (given, candidates) => {
    const { schema, aliases } = repairSchema(given)
    assertModelApisAccept(schema)
    const [before, after] = [original.compile(given), ajv.compile(schema)]
    const aliasOf = new Map(aliases.map(([alias, own]) => [own, alias]))
    for (const args of candidates.filter(candidate => before(candidate))) {
      const written = Object.fromEntries(Object.entries(args).map(([key, item]) => [aliasOf.get(key) ?? key, item]))
      assert.ok(after(written), `${JSON.stringify(schema)} refuses ${JSON.stringify(written)}`)
      assert.deepEqual(restoreArguments({ inputSchema: schema, aliases, readOnly: true }, written), args)
      acceptedCalls++
    }
  }
  fc.assert(fc.property(validRoot, calls, holds), SEEDED)
  assert.ok(acceptedCalls > 1000, `only ${acceptedCalls} calls were valid, which proves little`)
})

test('any JSON is refused, or becomes a schema that meets the rules and needs no second repair', () => {
  const junk = fc.constantFrom(null, true, -1, 0, 1.5, 'text', [], {}, ['a', 'a', 1])
  const { schema: anySchema } = fc.letrec(tie => {
    const child = fc.oneof({ maxDepth: 3 }, junk, tie('schema'))
    const map = fc.oneof(child, fc.dictionary(fc.constantFrom('a', '$b', '', '__proto__'), child))
    const list = fc.oneof(child, fc.array(child, { maxLength: 2 }))
    const refs = [
      '#',
      '#/properties',
      '#/properties/a',
      '#/anyOf/0',
      '#/$defs/a',
      '#/items/0',
      '#/%',
      'x',
      '#/__proto__',
    ]
    const keywords = {
      type: fc.constantFrom('object', 'array', 'dict', 'list', ['object', 'null'], [], null, 3),
      $ref: fc.constantFrom(...refs),
      pattern,
      ...Object.fromEntries(['properties', '$defs', 'dependencies', 'dependentRequired'].map(key => [key, map])),
      ...Object.fromEntries(['items', 'additionalItems', 'anyOf', 'oneOf', 'allOf', 'not'].map(key => [key, list])),
      ...Object.fromEntries(
        ['required', 'enum', 'minLength', 'multipleOf', 'uniqueItems', 'examples'].map(key => [key, junk]),
      ),
    }
    return { schema: someOf(keywords, 8) }
  })
  const holds = given => {
    const untouched = asJson(given)
    const { schema } = repairSchema(given)
    assert.deepEqual(given, untouched)
    if (!schema) return
    assertModelApisAccept(schema)
    assert.deepEqual(repairSchema(schema).repairs, [])
  }
  fc.assert(fc.property(anySchema.map(asJson), holds), { ...SEEDED, numRuns: 2000 })
})
