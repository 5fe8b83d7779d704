import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { ToolIndex } from '../../../src/catalog/search/search.ts'
import { terms } from '../../../src/catalog/search/terms.ts'
import { startCatalogs } from '../../support/search-quality.js'
import { SEEDED } from '../../support/util.js'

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

const indexOf = tools =>
  ToolIndex.of(
    tools.map(([name, description, inputSchema = {}]) => ({ server: 'fx', tool: { name, description, inputSchema } })),
  )
const found = (index, query) => index.search(query).map(({ tool }) => tool.name)

test('a file, an address or a number in a query stands for its kind', async () => {
  const index = await indexOf([
    ['a', 'Takes a file.'],
    ['b', 'Takes a URL.'],
    ['c', 'Takes a number.'],
  ])
  assert.deepEqual(
    ['notes.md', 'example.com', '42'].map(query => found(index, query)),
    [['a'], ['b'], ['c']],
  )
})

test('a tool is found by a nested parameter, and by a choice', async () => {
  const items = { properties: { colour: { enum: ['crimson'] } } }
  const index = await indexOf([
    ['a', '', { properties: { rows: { items } } }],
    ['b', ''],
  ])
  assert.deepEqual(found(index, 'colour'), ['a'])
  assert.deepEqual(found(index, 'crimson'), ['a'])
})

test("a heap of synonyms does not beat the query's own word", async () => {
  const index = await indexOf([
    ['a', 'remove erase discard drop'],
    ['b', 'delete old unused rows'],
  ])
  assert.deepEqual(found(index, 'delete'), ['b', 'a'])
})

test("a rare synonym does not push out the query's own word, however common that is", async () => {
  const lists = Array.from({ length: 2100 }, (_, n) => [`list_${n}`, 'Lists things.'])
  assert.equal(found(await indexOf([...lists, ['show_banner', '']]), 'list').length, 2101)
})

test("a huge parameter does not crowd out the tool's others", async () => {
  const anyOf = Array.from({ length: 5000 }, () => ({ description: 'filler' }))
  const index = await indexOf([['a', '', { properties: { huge: { anyOf }, last: { description: 'crimson' } } }]])
  assert.deepEqual(found(index, 'crimson'), ['a'])
})

test('a compound matches whether it is written as one word or two, and a short form matches its word', async () => {
  const index = await indexOf([
    ['draw_heat_map', ''],
    ['barcode', ''],
    ['c', 'Lists GitLab pipelines.'],
    ['read_pkg', ''],
    ['sendinvoice', ''],
  ])
  const expected = {
    heatmap: ['draw_heat_map'],
    'bar code': ['barcode'],
    gitlab: ['c'],
    packages: ['read_pkg'],
    invoices: ['sendinvoice'],
  }
  for (const [query, names] of Object.entries(expected)) assert.deepEqual(found(index, query), names, query)
})

test('of two tools that match alike, the one whose whole name is asked for comes first', async () => {
  const index = await indexOf([
    ['old_list_users', ''],
    ['fx_list_users', ''],
  ])
  assert.deepEqual(found(index, 'list users'), ['fx_list_users', 'old_list_users'])
})

test('two Chinese characters that occur apart count for less than two words', async () => {
  const index = await indexOf([
    ['a', '天 气'],
    ['b', 'rain radar'],
  ])
  assert.deepEqual(found(index, '天气 rain radar'), ['b', 'a'])
})

test('a query that asks for several things has the best tool for each near the top', async () => {
  const mailTools = ['draft', 'copy', 'reply', 'digest'].map(kind => [
    `send_${kind}`,
    `Sends a ${kind} by mail to the team.`,
  ])
  const index = await indexOf([...mailTools, ['rotate', 'Turns a page.']])
  assert.equal(found(index, 'send mail to the team and turn the sheet').at(-1), 'rotate')
  assert.equal(found(index, 'send mail to the team, turn the sheet')[1], 'rotate')
})
