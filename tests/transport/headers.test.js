// Revision 2026-07-28 has a client repeat parts of a call as headers, for gateways.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { say, tool } from '../support/protocol.js'
import { sendJson, until } from '../support/util.js'

const routed = (name, header) =>
  tool(name, { inputSchema: { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': header } } } })

test('marked arguments become headers, an impossible mark costs only its tool, and a mismatch renews the list', async t => {
  let header = 'Region'
  const server = await startHttp(t, {
    intercept(req, res, { id, method }) {
      if (method === 'tools/call' && !req.headers[`mcp-param-${header.toLowerCase()}`]) {
        return sendJson(res, 400, { jsonrpc: '2.0', id, error: { code: -32020, message: 'Header mismatch' } })
      }
      const results = {
        'server/discover': { supportedVersions: ['2026-07-28'], capabilities: { tools: {} } },
        'tools/list': { tools: [routed('查询', header), routed('bad', 'no spaces')] },
        'tools/call': say('routed'),
      }
      return sendJson(res, 200, {
        jsonrpc: '2.0',
        id,
        result: { resultType: 'complete', ttlMs: 0, cacheScope: 'private', ...results[method] },
      })
    },
  })
  const host = await hostWith(t, server.config)
  const call = async () =>
    (
      await host.call(
        host.toolNames().find(name => name.startsWith('mcp__')),
        { region: 'eu\r\nX-Evil: 1' },
      )
    ).text
  assert.deepEqual([await call(), host.status().skipped.map(({ name }) => name)], ['routed', ['bad']])
  const { headers } = server.seen('tools/call')[0]
  const encoded = text => `=?base64?${Buffer.from(text).toString('base64')}?=`
  assert.deepEqual(
    [headers['mcp-name'], headers['mcp-param-region'], headers['x-evil']],
    [encoded('查询'), encoded('eu\r\nX-Evil: 1'), undefined],
  )

  header = 'Zone'
  assert.match(await call(), /-32020/)
  await until(() => host.status().lastChange)
  assert.equal(await call(), 'routed')
})
