import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { publicName } from '../../src/catalog/naming.ts'
import { SEEDED } from '../support/util.js'

test('public names are legal, and differ when raw names do', () => {
  const raw = fc.oneof(fc.string({ unit: 'grapheme', minLength: 1 }), fc.stringMatching(/^a{50,60}[._ab]{1,3}$/))
  const holds = (a, b) => {
    assert.match(publicName('s', a), /^[\w-]{1,64}$/)
    assert.equal(publicName('s', a) === publicName('s', b), a === b)
  }
  fc.assert(fc.property(raw, raw, holds), SEEDED)
})
