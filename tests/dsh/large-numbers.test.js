// A number that JavaScript cannot hold, from the model's text through a real dsh to the server's bytes.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { NEWER_DSH, row, runTurn } from '../support/dsh.js'
import { startHttp } from '../support/http-server.js'
import { tool } from '../support/protocol.js'

const LONG = '100000000000000000001'
const REFUSAL = /is a number too long for JavaScript.*The tool was not run/

/** `sent` is the text of the arguments of each call that reached the server. */
async function turnWith(t, script, env) {
  const inputSchema = { type: 'object', properties: { n: { type: 'number' }, id: { type: 'string' }, any: {} } }
  const server = await startHttp(t, { tools: [tool('echo', { inputSchema, annotations: { readOnlyHint: true } })] })
  const { url } = server
  const rows = [row({ serverName: 'fx', url }), row({ serverName: 'far', url, toolLoading: 'on-demand' })]
  const { results } = await runTurn(t, { rows, script, env })
  return { results, sent: server.seen('tools/call').map(({ body }) => /"arguments":(\{[^}]*\})/.exec(body)[1]) }
}

const direct = args => ({ call: 'mcp__fx__echo', args })
const throughCall = args => ({ call: 'mcp_call', args: `{"server": "far", "tool": "echo", "arguments": ${args}}` })

test('a large number reaches the server as the model wrote it', async t => {
  const written = `{"n": 6.02e23, "id": ${LONG}, "any": [1e20, ${LONG}, -9007199254740993]}`
  const wanted = `{"n":6.02e23,"id":"${LONG}","any":[1e20,${LONG},-9007199254740993]}`
  const { sent } = await turnWith(t, [
    direct(written),
    throughCall(written),
    throughCall(JSON.stringify(written)),
    { calls: [direct(`{"n": ${LONG}}`), direct('{"n": 100000000000000000002}')] },
  ])
  assert.deepEqual(sent.slice(0, 3), [wanted, wanted, wanted])
  assert.deepEqual(sent.slice(3).toSorted(), [`{"n":${LONG}}`, '{"n":100000000000000000002}'])
})

test('text that an adapter may have parsed and written again is not trusted', async t => {
  const rewritten = JSON.stringify(JSON.parse(`{"n": ${LONG}}`))
  const { results, sent } = await turnWith(t, [direct(rewritten), direct({ n: LONG })])
  assert.match(results[0], REFUSAL)
  assert.deepEqual(sent, [`{"n":${LONG}}`])
})

test('in Code Mode a large number is refused, and goes through in the way that the error names', async t => {
  const programs = [
    `await tools.mcp__fx__echo({ n: ${LONG} })`,
    `await tools.mcp_call({ server: 'far', tool: 'echo', arguments: { any: [${LONG}] } })`,
    `await tools.mcp__fx__echo({ n: String(6.02e23), any: { $number: '${LONG}' } })`,
  ]
  const { results, sent } = await turnWith(
    t,
    programs.map(code => ({ call: 'run_code', args: JSON.stringify({ code, description: 'Echo' }, null, 1) })),
    NEWER_DSH ? { DSH_TOOLS_MODE: 'ptc', DSH_PERMISSION_MODE: 'read-only' } : { DSH_TOOLS_MODE: 'code' },
  )
  for (const result of results.slice(0, 2)) assert.match(result, REFUSAL)
  assert.deepEqual(sent, [`{"n":6.02e+23,"any":${LONG}}`])
})
