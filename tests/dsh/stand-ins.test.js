// STAND-INS: a real dsh 0.1, bent to what the upgrade guides say of 0.2.2 and 0.2.3. No test here runs those versions.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { NEWER_DSH, row, runTurn } from '../support/dsh.js'
import { startHttp } from '../support/http-server.js'

const BENDS_OLDER_DSH = { skip: NEWER_DSH && 'the stand-ins patch the files of dsh 0.1' }

const urlOf = name => new URL(`stand-ins/${name}.js`, import.meta.url).href
const plugin = name => ({ id: name, name: urlOf(name) })
const mcpCall = (tool, args) => ({ call: 'mcp_call', args: { server: 'fx', tool, arguments: args } })

async function runOnStandIn(t, script, env) {
  const server = await startHttp(t)
  const rows = [
    plugin('services'),
    plugin('observer'),
    row({ serverName: 'fx', url: server.url, toolLoading: 'on-demand' }),
    row({ serverName: 'eager', url: server.url, includeTools: ['wait'] }),
  ]
  return {
    server,
    ...(await runTurn(t, {
      rows,
      script,
      env: { NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --import ${urlOf('modules')}`, ...env },
    })),
  }
}

test('stand-in: rows load without ctx.root, and mcp_call goes through the pipeline', BENDS_OLDER_DSH, async t => {
  const script = [{ call: 'mcp_status' }, mcpCall('echo', { text: 'hi' }), mcpCall('reply')]
  const { code, results, server } = await runOnStandIn(t, script)
  const [status, echoed, guarded] = results
  assert.equal(code, 0)
  assert.match(status, /^fx \[connected\]/m)
  assert.doesNotMatch(status, /This dsh/)
  assert.equal(echoed, 'echo:hi\nlisted: mcp__eager__wait mcp_call mcp_connect mcp_status mcp_tool_search')
  assert.equal(guarded, 'Error: denied by a guard')
  assert.deepEqual(server.ran, ['echo'])
})

test('stand-in: mcp_call works from Code Mode', BENDS_OLDER_DSH, async t => {
  const code = "return (await tools.mcp_call({ server: 'fx', tool: 'wait', arguments: { ms: 1 } })).content[0].text"
  const script = [{ call: 'run_code', args: { code, description: 'Wait' } }]
  assert.deepEqual((await runOnStandIn(t, script, { DSH_TOOLS_MODE: 'code' })).results, ['waited'])
})

test('stand-in: without the pipeline only mcp_call is lost, and status says so', BENDS_OLDER_DSH, async t => {
  const script = [{ call: 'mcp_status' }, mcpCall('echo'), { call: 'mcp__eager__wait', args: { ms: 1 } }]
  const [status, nested, direct] = (await runOnStandIn(t, script, { STAND_IN_WITHOUT_PIPELINE: '1' })).results
  for (const text of [status, nested]) assert.match(text, /mcp_call cannot run\. Fix: set toolLoading to eager/)
  assert.equal(direct, 'waited')
})
