import assert from 'node:assert/strict'
import { test } from 'node:test'
import { isPortablePattern } from '../../src/catalog/schema/pattern.ts'
import { repairSchema } from '../../src/catalog/schema/repair.ts'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { REFUSED_PATTERNS } from '../support/model-rules.js'
import { say, tool } from '../support/protocol.js'
import { sendJson } from '../support/util.js'

const object = (properties, more) => ({ type: 'object', properties, ...more })
const ref = (path, more) => ({ $ref: `#/${path}`, ...more })
const range = (length, item) => Array.from({ length }, (_, n) => item(n))
const string = { type: 'string' }
const number = { type: 'number' }
/** Makes a schema one that needs a repair. */
const FLAW = { title: null }

test('a sound schema is passed on as it is, however rich', () => {
  const schema = object(
    {
      a: ref('$defs/node'),
      b: { anyOf: [string, { type: 'null' }], default: null },
      c: { type: ['string', 'null'], pattern: '^(?:x|y)\\d+$', enum: ['1', null] },
      d: ref('properties/c'),
      e: { $ref: '#anchor' },
      type: object({ 'any name': string }),
      required: true,
    },
    {
      $schema: 'http://json-schema.org/draft-07/schema#',
      $defs: { node: object({ next: ref('$defs/node') }, { $anchor: 'anchor' }) },
      required: [],
    },
  )
  assert.equal(repairSchema(schema).schema, schema)
  assert.deepEqual(repairSchema(schema).repairs, [])
})

const REPAIRS = {
  'an empty schema': { given: {}, sent: object({}) },
  'a root without properties': { given: { type: 'object' }, sent: object({}) },
  'null keywords': {
    given: object({ a: { ...string, description: null } }, { required: null }),
    sent: object({ a: string }),
  },
  'values that the meta-schema refuses': {
    given: object({
      a: {
        required: true,
        minLength: -1,
        maxLength: 1.5,
        multipleOf: 0,
        uniqueItems: 'true',
        exclusiveMinimum: true,
        minimum: 0,
      },
    }),
    sent: object({ a: { minimum: 0 } }),
  },
  'invented types': {
    given: object({ a: { type: 'int' }, b: { type: 'uuid' }, c: null }),
    sent: object({ a: { type: 'integer' }, b: {}, c: {} }),
  },
  'an array without items': {
    given: object({ a: { type: 'array' } }),
    sent: object({ a: { type: 'array', items: {} } }),
  },
  'a closed tuple, and a reference into it': {
    given: object({ a: { type: 'array', items: [number, ref('properties/a/items/0')], additionalItems: false } }),
    sent: object({ a: { type: 'array', prefixItems: [number, number], items: {}, maxItems: 2 } }),
  },
  'a refused pattern': {
    given: object({ a: { pattern: '[^\\0]' } }),
    sent: object({ a: { description: 'Must match the pattern "[^\\\\0]".' } }),
  },
  'a refused pattern for names': {
    given: object({ a: { patternProperties: { '[[]': string, '^x': number }, additionalProperties: false } }),
    sent: object({
      a: { patternProperties: { '^x': number }, description: 'Also takes properties whose names match "[[]".' },
    }),
  },
  'a removal under not or oneOf, which would refuse valid values': {
    given: object({ a: { not: ref('gone') }, b: { oneOf: [ref('gone'), string] }, c: { oneOf: [number, string] } }),
    sent: object({ a: {}, b: { anyOf: [{}, string] }, c: { oneOf: [number, string] } }),
  },
  'references to nowhere': {
    given: object({ a: ref('$defs/gone'), b: { $ref: 'https://example.test/s' } }),
    sent: object({ a: {}, b: {} }),
  },
  'references in a schema that needs another repair': {
    given: object(
      { a: ref('$defs/x', { description: 'Own.' }) },
      { ...FLAW, $defs: { x: { ...string, description: 'Shared.' } } },
    ),
    sent: object({ a: { ...string, description: 'Own.' } }),
  },
  '$defs inside each parameter (Spring AI 1.x)': {
    given: object({
      a: object({ x: ref('$defs/Leg') }, { $defs: { Leg: string } }),
      b: object({ x: ref('$defs/Leg') }, { $defs: { Leg: number } }),
    }),
    sent: object({ a: object({ x: string }), b: object({ x: number }) }),
  },
  'recursion outside $defs': {
    given: object({ tree: object({ child: ref('properties/tree') }) }),
    sent: object(
      { tree: object({ child: ref('$defs/tree') }) },
      { $defs: { tree: object({ child: ref('$defs/tree') }) } },
    ),
  },
  'a reference at the root': {
    given: ref('$defs/a', { $defs: { a: object({ x: string }, { additionalProperties: false }) } }),
    sent: object({ x: string }, { additionalProperties: false }),
  },
  'a union at the root (Notion)': {
    given: {
      anyOf: [
        object({ id: string, mode: { const: 1 } }, { required: ['id', 'mode'] }),
        object({ url: string, mode: { const: 2 } }, { required: ['url', 'mode'] }),
        { type: 'null' },
      ],
    },
    sent: object(
      { id: string, mode: { anyOf: [{ const: 1 }, { const: 2 }] }, url: string },
      { required: ['mode'], description: 'Give one of these sets of arguments: (id, mode), (url, mode).' },
    ),
  },
  'unions inside a union at the root': {
    given: {
      anyOf: [{ allOf: [object({ a: string }), ref('$defs/x')] }, object({ c: string })],
      $defs: { x: ref('$defs/y'), y: object({ b: string }) },
    },
    sent: object({ a: string, b: string, c: string }),
  },
  'allOf, not and enum beside the properties of the root': {
    given: object(
      { a: string },
      { allOf: [object({ b: number }, { required: ['b'] })], not: { required: ['c'] }, enum: [{}] },
    ),
    sent: object({ a: string, b: number }, { required: ['b'] }),
  },
}

for (const [flaw, { given, sent }] of Object.entries(REPAIRS)) {
  test(`${flaw}: repaired`, () => assert.deepEqual(repairSchema(given).schema, sent))
}

test('a root union that only requires parameters goes, and all else stays as it is', () => {
  const kept = {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    type: 'object',
    $defs: { address: { $anchor: 'address', type: 'string' } },
    properties: { home: { $ref: '#/$defs/address' }, phone: { type: 'string' } },
  }
  const { schema } = repairSchema({ ...kept, allOf: [{ anyOf: [{ required: ['home'] }, { required: ['phone'] }] }] })
  assert.deepEqual(schema, { ...kept, description: 'Give one of these sets of arguments: (home), (phone).' })
})

test('a pattern stays only if it keeps to the syntax that regex engines share', () => {
  const portable = [
    '^[A-Z]{3}$',
    '^[a-z=\\[\\]]+$',
    '^[\\w.-]+@\\S+\\.\\w{2,}$',
    '^(?:a|b)*?\\/\\b',
    '[\\u4e00-\\u9fa5]',
    '^[中文]$',
  ]
  const refused = [
    ...REFUSED_PATTERNS,
    '(',
    '[]',
    '[a&&b]',
    '(?<name>a)',
    '\\x00',
    '\\ud83d',
    '\\e',
    '[\\b]',
    'a'.repeat(5000),
  ]
  assert.deepEqual([...portable, ...refused].filter(isPortablePattern), portable)
})

test('a parameter with a refused name has an alias, and the server gets its own name back', async t => {
  const names = ['filter[id]', '$top', 'top', '城市', 'x'.repeat(65)]
  const inputSchema = object(Object.fromEntries(names.map(name => [name, string])), { required: ['filter[id]'] })
  const server = await startHttp(t, {
    tools: [tool('find', { inputSchema })],
    actions: { find: args => say(JSON.stringify(args)) },
  })
  const host = await hostWith(t, server.config)

  const { properties, required } = host.schema('mcp__fx__find').parameters
  assert.match(Object.keys(properties).join(' '), /^filter_id top_\w{8} top arg_\w{8} x{55}_\w{8}$/)
  assert.deepEqual(required, ['filter_id'])
  assert.equal(properties.filter_id.description, 'The server calls this "filter[id]".')

  const args = Object.fromEntries(Object.keys(properties).map((alias, at) => [alias, names[at]]))
  const { text } = await host.call('mcp__fx__find', args)
  assert.deepEqual(JSON.parse(text), Object.fromEntries(names.map(name => [name, name])))
})

test('a parameter with an alias is still mirrored in its header', async t => {
  const inputSchema = object({ $region: { ...string, 'x-mcp-header': 'Region' }, backup: ref('properties/$region') })
  const results = {
    'server/discover': { supportedVersions: ['2026-07-28'], capabilities: { tools: {} } },
    'tools/list': { tools: [tool('find', { inputSchema })] },
    'tools/call': say('found'),
  }
  const complete = { resultType: 'complete', ttlMs: 0, cacheScope: 'private' }
  const intercept = (_req, res, { id, method }) =>
    sendJson(res, 200, { jsonrpc: '2.0', id, result: { ...complete, ...results[method] } })
  const server = await startHttp(t, { intercept })
  await (await hostWith(t, server.config)).call('mcp__fx__find', { region: 'eu', backup: 'us' })
  assert.equal(server.seen('tools/call')[0].headers['mcp-param-region'], 'eu')
})

test('an alias does not depend on the order of the parameters', () => {
  const aliasesOf = properties => repairSchema(object(properties)).aliases
  assert.deepEqual(aliasesOf({ $a: string, '@a': string }), aliasesOf({ '@a': string, $a: string }))
})

const wide = count => object(Object.fromEntries(range(count, n => [`p${n}`, string])))
const chain = (length, link) =>
  Object.fromEntries(range(length, n => [`d${n}`, n === length - 1 ? string : link(ref(`$defs/d${n + 1}`))]))

const EXPANDING = {
  'a union of 4,000 references to one large base': {
    anyOf: range(4000, n => ref('$defs/base', { title: `v${n}` })),
    $defs: { base: wide(4000) },
  },
  'definitions that double at each of 40 levels': object(
    { a: ref('$defs/d0') },
    { ...FLAW, $defs: chain(40, next => object({ a: next, b: next })) },
  ),
  'a chain of 20,000 references': object({ a: ref('$defs/d0') }, { ...FLAW, $defs: chain(20_000, next => next) }),
  '2,048 spellings of one reference': object(
    {
      abcdefghijk: wide(2000),
      ...Object.fromEntries(
        range(2048, n => {
          const spelling = 'abcdefghijk'.replace(/./g, (char, at) =>
            (n >> at) & 1 ? `%${char.charCodeAt(0).toString(16)}` : char,
          )
          return [`r${n}`, ref(`properties/${spelling}`)]
        }),
      ),
    },
    FLAW,
  ),
}

for (const [shape, given] of Object.entries(EXPANDING)) {
  test(`${shape}: repaired without growing`, () => {
    assert.ok(JSON.stringify(repairSchema(given).schema).length < 2 * JSON.stringify(given).length)
  })
}

test('a union that would take quadratic work to flatten is refused', () => {
  const anyOf = range(4000, n => ref('$defs/base', { required: [`p${n}`] }))
  assert.deepEqual(repairSchema({ anyOf, $defs: { base: wide(4000) } }), {
    problem: 'its input schema is too complex to repair',
  })
})
