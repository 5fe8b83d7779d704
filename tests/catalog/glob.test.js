import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import picomatch from 'picomatch'
import { globMatcher } from '../../src/catalog/glob.ts'
import { SEEDED } from '../support/util.js'

for (const { glob, matches, misses } of [
  { glob: '*secret', matches: ['secret', '.secret', 'get/x/secret', 'a\nsecret'], misses: ['secrets'] },
  { glob: 'get_?', matches: ['get_a', 'get_/'], misses: ['get_', 'get_ab'] },
  { glob: '{get,list}_*', matches: ['get_a', 'list_'], misses: ['put_a'] },
  { glob: 'v[1-3][!a][[:digit:]]', matches: ['v1b0'], misses: ['v4b0', 'v1a0', 'v1bx'] },
  { glob: 'v{1..3}', matches: ['v2'], misses: ['v4'] },
  { glob: '!(delete_*|drop)', matches: ['get', 'drop_x'], misses: ['delete_x', 'drop'] },
  { glob: '+(ab)?(c)*(d)', matches: ['ab', 'ababcdd'], misses: ['c', 'abcc'] },
  { glob: '(get_)?[a-z]+', matches: ['get_ab', 'ab'], misses: ['get_', 'a+'] },
  { glob: 'a\\*', matches: ['a*'], misses: ['ab'] },
  { glob: 'list[all]', matches: ['list[all]', 'lista'], misses: ['list'] },
  { glob: '*({a[', matches: ['x({a['], misses: ['a'] },
  { glob: '[z-a]', matches: [], misses: ['a', 'z'] },
]) {
  test(`the glob ${glob}`, () => assert.deepEqual([...matches, ...misses].filter(globMatcher(glob)), matches))
}

test('a glob with many stars is decided on the longest name, where backtracking would never end', () => {
  const matches = globMatcher(`${'*_'.repeat(20)}delete`)
  assert.equal(matches('_'.repeat(1024)), false)
  assert.equal(matches(`${'_'.repeat(1018)}delete`), true)
})

test('on names that are not paths, globs mean what they do in picomatch', () => {
  const part = fc.constantFrom(
    'a',
    'b',
    '_',
    '*',
    '?',
    '[ab]',
    '[^a]',
    '{a,b_}',
    '{a*,*b}',
    '(a|bb)',
    '_?(a)b',
    '+(a|b_)a',
  )
  const glob = fc.array(part, { minLength: 1, maxLength: 4 }).map(parts => parts.join(''))
  const names = fc.array(fc.stringMatching(/^[ab_]{1,5}$/), { minLength: 20 })
  const agrees = (text, all) => {
    const reference = picomatch(text, { nonegate: true, windows: false })
    assert.deepEqual(
      all.filter(globMatcher(text)),
      all.filter(name => reference(name)),
    )
  }
  fc.assert(fc.property(glob, names, agrees), SEEDED)
})

test('any text is a glob, and matches itself', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a*?[]{}()|,!^\\-+@:.'.split('')) })
  fc.assert(
    fc.property(text, glob => globMatcher(glob)(glob) && !globMatcher(`b${glob.replaceAll('|', '')}`)('c')),
    SEEDED,
  )
})
