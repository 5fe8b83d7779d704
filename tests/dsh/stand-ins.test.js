// STAND-INS: a real dsh 0.1, bent to what the upgrade guides say of 0.2.2 and 0.2.3. No test here runs those versions.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { CLI } from '../support/cli.js'
import { folderWith } from '../support/conversations.js'
import { launch, NEWER_DSH, row, runTurn } from '../support/dsh.js'
import { startHttp } from '../support/http-server.js'
import { stdioServer } from '../support/stdio-server.js'
import { tempDir } from '../support/util.js'
import { CODE_MODE, program } from '../support/writing.js'

const BENDS_OLDER_DSH = { skip: NEWER_DSH && 'the stand-ins patch the files of dsh 0.1' }

const urlOf = name => new URL(`stand-ins/${name}.js`, import.meta.url).href
const plugin = name => ({ id: name, name: urlOf(name) })
const mcpCall = (tool, args) => ({ call: 'mcp_call', args: { server: 'fx', tool, arguments: args } })

async function runOnStandIn(t, script, env, { more = [], ...place } = {}) {
  const server = await startHttp(t)
  const rows = [
    plugin('services'),
    plugin('observer'),
    ...more,
    row({ serverName: 'fx', url: server.url, toolLoading: 'on-demand' }),
    row({ serverName: 'eager', url: server.url, includeTools: ['wait'] }),
  ]
  return {
    server,
    ...(await runTurn(t, {
      ...place,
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

async function approvedProject(t) {
  const { command, args } = stdioServer().config
  const place = { home: tempDir(), cwd: folderWith({ '.mcp.json': { mcpServers: { own: { command, args } } } }) }
  assert.equal((await launch(t, process.execPath, [CLI, 'approve', 'own'], place).done).code, 0)
  return place
}

test(
  "stand-in: a project's tools are in the first request, although dsh fixes them before the prompt",
  BENDS_OLDER_DSH,
  async t => {
    const { requests } = await runOnStandIn(t, [], {}, await approvedProject(t))
    assert.ok(requests[0].toolNames.includes('mcp__own__echo'))
  },
)

const IN_PROGRAM = program(
  { call: 'mcp__own__echo', args: { text: 'hi' } },
  mcpCall('wait', { ms: 1 }),
  mcpCall('reply'),
)

test(
  "stand-in: in Code Mode on 0.2.3, a project's server and mcp_call work, and no model is shown a lent tool",
  BENDS_OLDER_DSH,
  async t => {
    const options = { ...(await approvedProject(t)), more: [plugin('roots')] }
    const { results } = await runOnStandIn(t, [IN_PROGRAM], CODE_MODE, options)
    assert.match(results[0], /^ran\nran\n.*denied by a guard$/)
  },
)

test("stand-in: on 0.2.3, mcp_call obeys an agent's restrictions", BENDS_OLDER_DSH, async t => {
  const options = { more: [plugin('roots'), plugin('confiner')] }
  const { results, server } = await runOnStandIn(t, [program(mcpCall('wait', { ms: 1 }))], CODE_MODE, options)
  assert.match(results[0], /unknown tool "mcp__fx__wait"/)
  assert.deepEqual(server.ran, [])
})

test(
  'stand-in: where dsh shows no registrations at all, both still work, and status says what is lost',
  BENDS_OLDER_DSH,
  async t => {
    const options = { ...(await approvedProject(t)), more: [plugin('roots')] }
    const status = {
      call: 'run_code',
      args: { code: 'return (await tools.mcp_status({})).notes.join()', description: 'Status' },
    }
    const { results } = await runOnStandIn(
      t,
      [IN_PROGRAM, status],
      { ...CODE_MODE, STAND_IN_WITHOUT_ROOTS: '1' },
      options,
    )
    assert.match(results[0], /^ran\nran\n/)
    assert.match(results[1], /does not show which tools an agent may use/)
  },
)
