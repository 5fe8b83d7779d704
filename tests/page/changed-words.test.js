import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { changedWords } from '../../src/page/changed-words.ts'
import { SEEDED } from '../support/util.js'

const marked = (before, after) =>
  changedWords(before, after).map(pieces =>
    pieces.map(({ text, isChanged }) => (isChanged ? `[${text}]` : text)).join(''),
  )

test('only the changed words are marked, in Chinese too', () => {
  assert.deepEqual(marked('Reads one file and stops.', 'Mails every file and then stops.'), [
    '[Reads one] file and stops.',
    '[Mails every] file and[ then] stops.',
  ])
  assert.deepEqual(marked('读取文件', '读取并发送文件'), ['读取文件', '读取[并发送]文件'])
})

test('no text is lost, and whatever is not marked is in the other version too', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '.', '文', '😀', '\n') })
  const joined = pieces => pieces.map(piece => piece.text).join('')
  const kept = pieces => joined(pieces.filter(({ isChanged }) => !isChanged)).replaceAll(' ', '')
  fc.assert(
    fc.property(text, text, (before, after) => {
      const [old, now] = changedWords(before, after)
      assert.deepEqual([joined(old), joined(now), kept(old)], [before, after, kept(now)])
    }),
    SEEDED,
  )
})

test('between two long texts, all but their common start and end is marked', () => {
  const [a, b] = ['a', 'b'].map(word => `${word} `.repeat(20_000) + word)
  assert.deepEqual(marked(`Start ${a} end`, `Start ${b} end`), [`Start [${a}] end`, `Start [${b}] end`])
})
