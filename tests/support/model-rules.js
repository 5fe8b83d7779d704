// What the DeepSeek, OpenAI, Anthropic and Gemini APIs are reported to demand of a tool's schema.
// It stands in for those APIs, and shares no code with the repair.
import assert from 'node:assert/strict'
import Ajv2020 from 'ajv/dist/2020.js'

export const ajv = new Ajv2020({ strict: false, validateFormats: false, unicodeRegExp: false, addUsedSchema: false })

/** Each is valid in JavaScript, or is sent by real servers, and Rust's or Python's engine refuses it. */
export const REFUSED_PATTERNS = [
  '^[a[]+$',
  '^[^]$',
  '^[^\\0]+$',
  '^(?!b)',
  '^(a)\\1$',
  '^[\\w-.]+$',
  '^a{$',
  '^\\p{L}+$',
]

const NAME_MAPS = ['properties', 'patternProperties', 'dependentSchemas', 'dependencies', '$defs', 'definitions']
const APPLICATORS = /^((all|any|one)Of|not|if|then|else|items|prefixItems|additional(Items|Properties))$/

function* nodesOf(node) {
  if (typeof node !== 'object') return
  yield node
  for (const [key, value] of Object.entries(node)) {
    const children = NAME_MAPS.includes(key) ? Object.values(value) : APPLICATORS.test(key) ? [value].flat() : []
    for (const child of children) yield* nodesOf(child)
  }
}

export function assertModelApisAccept(schema) {
  const { $schema: _, ...root } = schema
  assert.ok(ajv.validateSchema(root), `Anthropic: a valid schema of draft 2020-12: ${ajv.errorsText()}`)
  assert.equal(root.type, 'object', 'all: an object at the root')
  assert.ok(root.properties, 'OpenAI: properties at the root')
  for (const keyword of ['allOf', 'anyOf', 'oneOf', 'not', 'enum', 'const', '$ref'])
    assert.ok(!(keyword in root), `OpenAI: no ${keyword} at the root`)
  for (const name of Object.keys(root.properties)) assert.match(name, /^[a-zA-Z0-9_.-]{1,64}$/, `Anthropic: ${name}`)
  for (const node of nodesOf(root)) {
    if ([node.type].flat().includes('array')) assert.equal(typeof node.items, 'object', 'OpenAI: items in each array')
    for (const pattern of [node.pattern, ...Object.keys(node.patternProperties ?? {})])
      assert.ok(!REFUSED_PATTERNS.includes(pattern), `DeepSeek: the pattern ${pattern}`)
    if (node.$ref === undefined) continue
    const target = node.$ref
      .split('/')
      .slice(1)
      .reduce((parent, key) => parent?.[key], root)
    assert.ok(node.$ref.startsWith('#/') && target !== undefined, `Gemini: the target of ${node.$ref}`)
  }
}
