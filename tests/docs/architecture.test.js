import assert from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { test } from 'node:test'
import { ROOT } from '../support/util.js'

const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8')
const page = read('docs', 'architecture.md')
const layers = Array.from(page.matchAll(/^\| `([\w/-]+)\/` \|/gm), ([, folder]) => folder)

const importOf = (target, from) => `./${posix.relative(from, target)}/file.ts`.replace('./..', '..')

test('the table of folders has every folder of src/', () => {
  const folders = readdirSync(join(ROOT, 'src'), { withFileTypes: true }).filter(entry => entry.isDirectory())
  assert.deepEqual(new Set(layers.map(layer => layer.split('/')[0])), new Set(folders.map(({ name }) => name)))
})

test('the linter refuses each import that points up that table', () => {
  const { overrides } = JSON.parse(read('.oxlintrc.json'))
  for (const [at, folder] of layers.entries()) {
    const refused = overrides
      .filter(({ files }) => files.includes(`src/${folder}/**`))
      .flatMap(({ rules }) => rules['no-restricted-imports']?.[1].patterns ?? [])
      .flatMap(({ regex }) => (regex ? new RegExp(regex) : []))
    const allowed = layers.slice(0, at).filter(above => !refused.some(regex => regex.test(importOf(above, folder))))
    assert.deepEqual(allowed, [], `${folder}/ may import from above`)
  }
})

test('every source file that the page names exists', () => {
  const named = Array.from(page.matchAll(/`([\w/-]+\.ts)`/g), ([, path]) => path)
  assert.ok(named.length > 0)
  assert.deepEqual(
    named.filter(path => !existsSync(join(ROOT, 'src', path))),
    [],
  )
})
