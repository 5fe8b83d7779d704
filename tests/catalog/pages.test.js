// A cursor is opaque.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { tool } from '../support/protocol.js'

const page = (name, nextCursor) => ({ tools: [tool(name)], nextCursor })
const inTurn =
  (...pages) =>
  () =>
    pages.shift()

for (const [how, list] of Object.entries({
  'an empty cursor leads to the next page': params => (params?.cursor === '' ? page('b') : page('a', '')),
  'every page has the same cursor': inTurn(page('a', 'next'), { tools: [], nextCursor: 'next' }, page('b')),
  'the last page has an empty cursor, which means the first': params =>
    params?.cursor ? page('b', '') : page('a', '2'),
  'the last page has an empty cursor, which is refused': inTurn(page('a', '2'), page('b', ''), {
    rpcError: { code: -32602, message: 'Invalid cursor' },
  }),
})) {
  test(`all tools are listed once when ${how}`, async t => {
    const host = await hostWith(t, (await startHttp(t, { methods: { 'tools/list': list } })).config)
    assert.deepEqual(
      host.toolNames().filter(name => name.startsWith('mcp__')),
      ['mcp__fx__a', 'mcp__fx__b'],
    )
    assert.equal(host.status().skipped, undefined)
    assert.equal(host.status().warnings, undefined)
  })
}
