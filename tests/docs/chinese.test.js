// A Chinese page has all of its English page that needs no translation.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { all, read } from '../support/manual.js'

const BLOCK = /^(```[^]*?^```)/gm
const prose = text => text.replace(BLOCK, '')
const distinct = items => [...new Set(items)].sort((a, b) => a.localeCompare(b))

const PARTS = {
  'code blocks': text => all(text, BLOCK),
  commands: text => all(prose(text), /`((?:dsh-mcp|dsh|npm|npx) [^`\n]*)`/g),
  'words in code': text => distinct(all(prose(text), /`([^`\n]+)`/g)),
  numbers: text => distinct(all(text, /(\d+(?:[.,]\d+)*)/g)),
  'links to other pages': text => distinct(all(text, /\]\(([^#)][^)]*)\)/g).map(link => link.replace('.zh.', '.'))),
  'headings, list items and table rows': text => all(prose(text), /^(#+|-|\d\.|\|) /gm),
}

for (const page of ['README', 'docs/guide']) {
  for (const [name, partsOf] of Object.entries(PARTS)) {
    test(`${page}.zh.md has the ${name} of ${page}.md`, () => {
      const english = partsOf(read(`${page}.md`))
      assert.ok(english.length > 0)
      assert.deepEqual(partsOf(read(`${page}.zh.md`)), english)
    })
  }
}
