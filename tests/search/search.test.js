import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { terms } from '../../lib/catalog/words.js'
import { startCatalogs } from '../support/search-quality.js'
import { SEEDED } from '../support/util.js'

test('on real catalogs, nine in ten tuning queries find their tool in the top five', async t => {
  const ranked = await (await startCatalogs(t)).rank('tuning')
  const missed = ranked.filter(({ place }) => place > 5).map(({ query }) => query)
  assert.ok(ranked.length > 40 && missed.length <= ranked.length / 10, missed.join('\n'))
})

test('names, sentences and Chinese come apart into terms', () => {
  assert.deepEqual(terms('listOpen_issues'), terms('List the open issue'))
  assert.deepEqual(terms('查天气ＡＰＩ'), ['查', '天', '气', '查天', '天气', 'api'])
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), text =>
      terms(text).every(term => /^\S+$/.test(term) && term.isWellFormed()),
    ),
    SEEDED,
  )
})
