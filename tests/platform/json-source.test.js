// Our skimming of JSON, against the full parser of jsonc-parser.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { parseTree } from 'jsonc-parser'
import { parseJsonDocument } from '../../src/inventory/dialects/document.ts'
import { JsonSource } from '../../src/platform/json/json-source.ts'
import { SEEDED } from '../support/util.js'

const gap = fc.constantFrom('', '', ' ', '\r\n\t', '/* "},\n*/', '// ["\n', ' '.repeat(1100))
const spaced = text => fc.tuple(gap, text, gap).map(parts => parts.join(''))
const enclosed = (open, item, close) =>
  fc
    .tuple(fc.array(item, { maxLength: 4 }), fc.boolean(), gap)
    .map(([items, trails, end]) => `${open}${items}${trails && items.length > 0 ? ',' : ''}${end}${close}`)
const key = spaced(fc.constantFrom('"a"', '"\\u0061"', '"args"', '"args2"', '"ends\\\\"', '"\\":{"', '"__proto__"'))
const literal = fc.constantFrom('1', '1.10', '-0', '1E3', '12345678901234567890', 'null', 'true', '"//],"', '"\\\\"')
const { json } = fc.letrec(tie => {
  const member = fc.tuple(key, tie('json')).map(pair => pair.join(':'))
  const nested = [enclosed('[', tie('json'), ']'), enclosed('{', member, '}')]
  return { json: spaced(fc.oneof({ maxDepth: 4 }, literal, ...nested, ...nested)) }
})

function treeOf(text) {
  const errors = []
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  return { tree, isValid: errors.length === 0 }
}

const membersOf = ({ type, children = [] }) =>
  children.map((child, at) =>
    type === 'array' ? [at, child, child.offset] : [child.children[0].value, child.children[1], child.offset],
  )

function valueOf(node, text, path = []) {
  const written = text.slice(node.offset, node.offset + node.length)
  if (node.type === 'number' && path.at(-2) === 'args' && String(node.value) !== written) return written
  if (!node.children) return node.value
  const pairs = membersOf(node).map(([name, child]) => [name, valueOf(child, text, [...path, name])])
  return node.type === 'array' ? pairs.map(([, item]) => item) : Object.fromEntries(pairs)
}

function repeatedIn(node, path) {
  const members = membersOf(node)
  return members.flatMap(([name, child], at) => [
    ...(members.findIndex(([other]) => other === name) < at ? [[...path, name]] : []),
    ...repeatedIn(child, [...path, name]),
  ])
}

test('the value, the line of each key and the repeated keys are those that a full parser finds', () => {
  const holds = text => {
    const [source, { tree }] = [new JsonSource(text, ['args']), treeOf(text)]
    assert.deepEqual(source.value, valueOf(tree, text))
    const check = (node, path, onTheWay) => {
      assert.deepEqual(source.repeatedKeys(path), [...onTheWay, ...repeatedIn(node, path).slice(0, 1)])
      assert.equal(source.lineOf([...path, 'absent']), undefined)
      const members = membersOf(node)
      for (const [name, child, offset] of new Map(members.map(member => [member[0], member])).values()) {
        assert.equal(source.lineOf([...path, name]), text.slice(0, offset).split('\n').length)
        const isRepeated = members.filter(([other]) => other === name).length > 1
        check(child, [...path, name], isRepeated ? [...onTheWay, [...path, name]] : onTheWay)
      }
    }
    check(tree, [], [])
  }
  fc.assert(fc.property(json, holds), SEEDED)
})

test('a text with a slip is refused exactly if a full parser refuses it', () => {
  const slip = fc.constantFrom('', ',', '"', '/', '/*', '}', ']', ':', '1.10', '\u00a0')
  const holds = (whole, at, cut, inserted) => {
    const valid = whole.replace(/ {2,}/g, ' ')
    const text = valid.slice(0, at % valid.length) + inserted + valid.slice((at % valid.length) + cut)
    if (treeOf(text).isValid) parseJsonDocument(text, 'it')
    else assert.throws(() => parseJsonDocument(text, 'it'), /not valid JSON at line \d+ \([A-Z]/)
  }
  fc.assert(fc.property(json, fc.nat(), fc.nat(2), slip, holds), { ...SEEDED, numRuns: 2000 })
  for (const text of ['[,]', '{,}', '[1,,]', '{"args":{1.10:1}}', '{"args":[01.10]}'])
    assert.throws(() => parseJsonDocument(text, 'it'), /not valid JSON/, text)
})

test('lines are counted with each kind of line break, in any order', () => {
  for (const lineBreak of ['\n', '\r\n', '\r']) {
    const document = parseJsonDocument(['{"a": 1, /*', '*/ "b": [', '', '2], "c": 3}'].join(lineBreak), 'it')
    const lines = [['c'], ['a'], ['b', 0], ['b']].map(path => document.lineOf(path))
    assert.deepEqual(lines, [4, 1, 4, 2])
  }
})
