import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { assertSupportedJsonSchema, jsonSchemaToTs } from '@deepseek-ai/dsh-tools'
import { Ajv2020 } from 'ajv/dist/2020.js'
import fc from 'fast-check'
import { plainSchema } from '../../src/catalog/schema/plain.ts'
import { repairSchema } from '../../src/catalog/schema/repair.ts'
import { NEWER_DSH, row, runTurn } from '../support/dsh.js'
import { official } from '../support/stdio-server.js'
import { ROOT, SEEDED, tempDir } from '../support/util.js'

const STRING = { type: 'string' }
const closed = (properties, extra) => ({ type: 'object', properties, additionalProperties: false, ...extra })
const typeOf = schema => jsonSchemaToTs(plainSchema(repairSchema(schema).schema)).replace(/\s+/g, ' ')

test('a type has what dsh can say, and its comment has the rest', () => {
  const node = closed({ name: STRING, next: { $ref: '#/$defs/node' } }, { required: ['name', 'undeclared'] })
  for (const [x, type] of [
    [
      { type: 'integer', minimum: 1, default: 5, description: 'Size.' },
      '/** Size. (default: 5, minimum: 1) */ x?: number',
    ],
    [
      { anyOf: [{ ...STRING, format: 'uri' }, { type: 'null' }], default: null },
      '/** (format: "uri") */ x?: string | null',
    ],
    [{ type: ['string', 'number'], nullable: true }, 'x?: string | number | null'],
    [{ enum: ['a', 1, 'b'] }, 'x?: "a" | "b" | 1'],
    [{ type: 'array', items: { ...STRING, maxLength: 9 } }, '/** Items: (maxLength: 9) */ x?: string[]'],
    [
      { type: 'array', items: [STRING, { type: 'number' }], additionalItems: false },
      '/** (maxItems: 2) */ x?: (string | number)[]',
    ],
    [{ $ref: '#/$defs/node' }, 'x?: { name: string; next?: JsonValue; }'],
    [
      { allOf: [closed({ a: STRING }), { properties: { b: STRING }, required: ['b'] }] },
      'x?: { a?: string; b: string; }',
    ],
    [
      closed({ a: STRING, b: STRING }, { oneOf: [{ required: ['a'] }, { required: ['b'] }] }),
      'x?: { a?: string; b?: string; }',
    ],
    [{ type: 'object', additionalProperties: STRING }, 'x?: Record<string, JsonValue>'],
  ])
    assert.equal(typeOf(closed({ x }, { $defs: { node } })), `{ ${type}; }`)
})

test('references that multiply are followed less deeply', () => {
  const level = n => closed(Object.fromEntries(['a', 'b', 'c', 'd'].map(key => [key, { $ref: `#/$defs/l${n + 1}` }])))
  const $defs = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`l${n}`, n < 29 ? level(n) : STRING]))
  const type = typeOf({ ...level(0), $defs })
  assert.match(type, /^\{ a\?: \{ a\?: \{ a\?: JsonValue;/)
  assert.ok(type.length < 5000)
})

test('dsh can write a type for any schema, and the type takes each value that the schema takes', () => {
  const name = fc.constantFrom('a', 'b')
  const scalar = fc.constantFrom('a', '', 1, 1.5, true, null)
  const type = fc.constantFrom('object', 'array', 'string', 'number', 'integer', 'boolean', 'null')
  const { schema, value } = fc.letrec(tie => {
    const inner = fc.oneof({ maxDepth: 2, depthIdentifier: 'schema' }, fc.record({ type }), tie('schema'))
    const several = fc.array(inner, { minLength: 1, maxLength: 2 })
    const keyword = fc.oneof(
      fc.record({ type: fc.uniqueArray(type, { minLength: 1, maxLength: 2 }) }),
      fc.record({ enum: fc.uniqueArray(scalar, { minLength: 1, maxLength: 3 }) }),
      fc.record({ type: fc.constant('array'), items: inner }),
      fc.record({
        type: fc.constant('object'),
        properties: fc.dictionary(name, inner, { noNullPrototype: true }),
        required: fc.uniqueArray(name),
        additionalProperties: fc.boolean(),
      }),
      ...['anyOf', 'oneOf', 'allOf'].map(key => fc.record({ [key]: several })),
    )
    const part = fc.oneof({ maxDepth: 2 }, scalar, tie('value'))
    return {
      schema: fc.array(keyword, { minLength: 1, maxLength: 2 }).map(parts => Object.assign({}, ...parts)),
      value: fc.oneof(scalar, fc.array(part, { maxLength: 2 }), fc.dictionary(name, part, { noNullPrototype: true })),
    }
  })
  const ajv = new Ajv2020({ strict: false })
  // dsh checks a oneOf as "exactly one", but writes it as a union.
  const asUnions = plain => JSON.parse(JSON.stringify(plain).replaceAll('"oneOf"', '"anyOf"'))
  let accepted = 0
  const holds = (x, values) => {
    const root = JSON.parse(JSON.stringify(closed({ x })))
    const plain = plainSchema(repairSchema(root).schema)
    assertSupportedJsonSchema(plain)
    const [before, after] = [root, asUnions(plain)].map(each => ajv.compile(each))
    for (const each of values.filter(candidate => before({ x: candidate }))) {
      assert.ok(after({ x: each }), `${JSON.stringify(plain)} refuses ${JSON.stringify(each)}`)
      accepted++
    }
  }
  fc.assert(fc.property(schema, fc.array(value, { minLength: 40, maxLength: 40 }), holds), SEEDED)
  assert.ok(accepted > 500, `only ${accepted} values were valid, which proves little`)
})

test('an output schema, which is never repaired, may be any JSON', () => {
  const keyword = fc.constantFrom(
    'type',
    'properties',
    'items',
    'prefixItems',
    'required',
    'enum',
    'const',
    'anyOf',
    'allOf',
    '$ref',
    '$id',
    'description',
  )
  const { schema } = fc.letrec(tie => {
    const leaf = fc.oneof(fc.constantFrom('object', 'array', '#', '#/items', '#/%'), fc.jsonValue({ maxDepth: 1 }))
    const value = fc.oneof({ maxDepth: 3 }, leaf, tie('schema'), fc.array(tie('value'), { maxLength: 2 }))
    return { value, schema: fc.dictionary(keyword, value, { maxKeys: 4 }) }
  })
  const hasType = each => typeof jsonSchemaToTs(plainSchema(JSON.parse(JSON.stringify(each)))) === 'string'
  fc.assert(fc.property(schema, hasType), SEEDED)
})

test('in Code Mode every tool of the real servers has a type', async t => {
  const playwright = { ...official('memory'), args: [join(ROOT, 'node_modules', '@playwright', 'mcp', 'cli.js')] }
  const servers = { 'my-files': official('filesystem', tempDir()), memory: official('memory'), playwright }
  const { requests } = await runTurn(t, {
    rows: Object.entries(servers).map(([serverName, config]) => row({ serverName, ...config, startupWaitMs: 60_000 })),
    env: NEWER_DSH ? { DSH_TOOLS_MODE: 'ptc', DSH_PERMISSION_MODE: 'read-only' } : { DSH_TOOLS_MODE: 'code' },
  })
  const declared = /interface ToolArgsMap \{[^]*?\n\}/.exec(requests[0].text)[0]
  assert.ok(declared.match(/^ {2}"?mcp__/gm).length > 40)
  assert.doesNotMatch(declared, /: unknown;/)
  assert.match(
    declared,
    /"mcp__my-files__edit_file": \{[^]*?oldText: string;[^]*?\(default: false\) \*\/\n +dryRun\?: boolean;/,
  )
  const results = /interface ToolOutputMap \{[^]*?\n\}/.exec(requests[0].text)[0]
  const resultOf = name =>
    /structuredContent\?: ([^]*?);\n {2}\}/.exec(results.slice(results.indexOf(name)))[1].replace(/\s+/g, ' ')
  assert.equal(resultOf('mcp__my-files__read_text_file'), '{ content: string; }')
  assert.match(resultOf('mcp__memory__read_graph'), /^\{ entities: .*observations: string\[\];.* relations: /)
  assert.equal(resultOf('mcp__playwright__browser_close'), 'JsonValue')
})
