// Revision 2026-07-28 has a client repeat parts of a call as headers, for gateways.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../../support/host.js'
import { startHttp, startModernHttp } from '../../support/http-server.js'
import { say, tool } from '../../support/protocol.js'
import { sendJson } from '../../support/util.js'

const MISMATCH = { code: -32020, message: 'Header mismatch' }

const routed = (name, header) =>
  tool(name, { inputSchema: { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': header } } } })

/** Its one good tool lists the header `routing.listed`, and runs only with the header `routing.wanted`. */
async function routingServer(t, routing, config) {
  const server = await startHttp(t, {
    intercept(req, res, { id, method }) {
      if (method === 'tools/call' && !req.headers[`mcp-param-${routing.wanted.toLowerCase()}`])
        return sendJson(res, routing.status ?? 400, { jsonrpc: '2.0', id, error: MISMATCH })
      const results = {
        'server/discover': { supportedVersions: ['2026-07-28'], capabilities: { tools: {} } },
        'tools/list': { tools: [routed('查询', routing.listed), routed('bad', 'no spaces')] },
        'tools/call': say('routed'),
      }
      return sendJson(res, 200, {
        jsonrpc: '2.0',
        id,
        result: { resultType: 'complete', ttlMs: 0, cacheScope: 'private', ...results[method] },
      })
    },
  })
  const host = await hostWith(t, { ...server.config, ...config })
  const name = host.toolNames().find(candidate => candidate.startsWith('mcp__'))
  return { server, host, call: async (region = 'eu') => (await host.call(name, { region })).text }
}

test('marked arguments become headers, and an impossible mark costs only its tool', async t => {
  const { server, host, call } = await routingServer(t, { listed: 'Region', wanted: 'Region' })
  assert.equal(await call('eu\r\nX-Evil: 1'), 'routed')
  assert.deepEqual(
    host.status().skipped.map(({ name }) => name),
    ['bad'],
  )
  const { headers } = server.seen('tools/call')[0]
  const encoded = text => `=?base64?${Buffer.from(text).toString('base64')}?=`
  assert.equal(headers['mcp-name'], encoded('查询'))
  assert.equal(headers['mcp-param-region'], encoded('eu\r\nX-Evil: 1'))
  assert.equal(headers['x-evil'], undefined)
})

test('an integer too long for a header is refused, but only where it would become one', async t => {
  const LONG = '9007199254740993'
  const shard = { type: 'integer', 'x-mcp-header': 'Shard' }
  // The name with a space makes this a schema that is repaired.
  const properties = {
    'the shard': shard,
    at: { type: 'object', properties: { zone: { ...shard, 'x-mcp-header': 'Zone' } } },
    id: { type: 'integer' },
  }
  const tools = [tool('echo', { inputSchema: { type: 'object', properties } })]
  const modern = await startModernHttp(t, { tools })
  const host = await hostWith(t, modern.config)
  const [alias] = Object.keys(host.schema('mcp__fx__echo').parameters.properties)
  for (const args of [{ [alias]: LONG }, { at: { zone: `-${LONG}` } }])
    assert.match((await host.call('mcp__fx__echo', args)).text, /also sent as an HTTP header.*was not run/)
  assert.deepEqual(modern.seen('tools/call'), [])

  await host.call('mcp__fx__echo', { [alias]: Number.MAX_SAFE_INTEGER, id: LONG })
  const [{ headers, body }] = modern.seen('tools/call')
  assert.equal(headers['mcp-param-shard'], '9007199254740991')
  assert.ok(body.includes(`"id":${LONG}`), body)

  const legacy = await startHttp(t, { tools })
  await (await hostWith(t, legacy.config)).call('mcp__fx__echo', { [alias]: LONG })
  assert.ok(legacy.seen('tools/call')[0].body.includes(`"the shard":${LONG}`))
})

test('calls that are refused for their headers go through with a new list', async t => {
  const routing = { listed: 'Region', wanted: 'Region' }
  const { call } = await routingServer(t, routing)
  routing.listed = routing.wanted = 'Zone'
  assert.deepEqual(await Promise.all([call(), call(), call()]), ['routed', 'routed', 'routed'])
})

test('a new list does not get a changed tool past a hold', async t => {
  const routing = { listed: 'Region', wanted: 'Region' }
  const { server, call } = await routingServer(t, routing, { toolChanges: 'hold' })
  routing.listed = routing.wanted = 'Zone'
  assert.match(await call(), /is not available/)
  assert.equal(server.seen('tools/call').length, 1)
})

test('headers that are refused again give a fault, and the server stays connected', async t => {
  const { server, host, call } = await routingServer(t, { listed: 'Region', wanted: 'Zone' })
  assert.match(await call(), /protocol: .*Header mismatch.*Fix: .*Mcp-/)
  assert.equal(server.seen('tools/call').length, 2)
  assert.equal(host.status().state, 'connected')
})

test('under status 200 the same code may come from a tool that ran, so nothing is sent again', async t => {
  const { server, call } = await routingServer(t, { listed: 'Region', wanted: 'Zone', status: 200 })
  assert.equal(await call(), 'Error: MCP error -32020: Header mismatch')
  assert.equal(server.seen('tools/call').length, 1)
})

test('from an earlier server, the same code is its own error, and nothing is sent again', async t => {
  const intercept = (_req, res, message) =>
    message?.method === 'tools/call' && sendJson(res, 400, { jsonrpc: '2.0', id: message.id, error: MISMATCH })
  const server = await startHttp(t, { intercept })
  assert.equal(await (await hostWith(t, server.config)).echo(), 'Error: MCP error -32020: Header mismatch')
  assert.equal(server.seen('tools/call').length, 1)
})
