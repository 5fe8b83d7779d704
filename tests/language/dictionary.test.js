// The English in the source and the Chinese in the dictionary cannot fall out of step.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { test } from 'node:test'
import { parseAst } from 'rolldown/parseAst'
import { templateOf } from '../../src/language/text.ts'
import { browser } from '../../src/language/zh/browser.ts'
import { zh } from '../../src/language/zh/index.ts'
import { ROOT } from '../support/util.js'

const SOURCE = join(ROOT, 'src')
const files = readdirSync(SOURCE, { recursive: true })
  .map(path => path.replaceAll(sep, '/'))
  .filter(path => /(?<!\.d)\.tsx?$/.test(path))

function* nodesIn(node) {
  if (typeof node !== 'object' || node === null) return
  yield node
  for (const child of Object.values(node)) yield* nodesIn(child)
}

const nodesOf = path => [
  ...nodesIn(parseAst(readFileSync(join(SOURCE, path), 'utf8'), { lang: path.split('.').at(-1) })),
]

const templatesIn = paths =>
  new Set(
    paths
      .flatMap(nodesOf)
      .filter(({ type, tag }) => type === 'TaggedTemplateExpression' && tag.name === 't')
      .map(({ quasi }) => templateOf(quasi.quasis.map(({ value }) => value.cooked))),
  )

const placeholdersIn = text => new Set(text.match(/\{\d+\}/g))

function checkDictionary(name, dictionary, paths) {
  const templates = templatesIn(paths)

  test(`every template ${name} has its Chinese, and every entry is used`, () => {
    assert.ok(templates.size > 0)
    const entries = new Set(Object.keys(dictionary))
    assert.deepEqual(
      { missing: [...templates.difference(entries)], unused: [...entries.difference(templates)] },
      { missing: [], unused: [] },
    )
  })

  test(`the Chinese ${name} has the values of its English`, () => {
    for (const [english, chinese] of Object.entries(dictionary))
      assert.deepEqual(placeholdersIn(chinese), placeholdersIn(english), english)
  })
}

const { inBrowser, inNode } = Object.groupBy(files, path => (path.startsWith('page/browser/') ? 'inBrowser' : 'inNode'))
checkDictionary('in dsh and the terminal', zh, inNode)
checkDictionary('in the browser', browser, inBrowser)

test('no template is translated in two files', () => {
  const keys = files
    .filter(path => path.startsWith('language/zh/') && !path.endsWith('/browser.ts'))
    .flatMap(nodesOf)
    .flatMap(({ type, key }) => (type === 'Property' ? (key.value ?? key.name) : []))
  assert.deepEqual(
    keys.filter((key, at) => keys.indexOf(key) !== at),
    [],
  )
})
