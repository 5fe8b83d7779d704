// Servers that only some workspaces or runs have, and runs that cannot do without one.
import assert from 'node:assert/strict'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { folderWith, startHostWithAgents, YES } from '../support/conversations.js'
import { row, runTurn } from '../support/dsh.js'
import { stdioServer } from '../support/stdio-server.js'
import { setVariable, tempDir } from '../support/util.js'

test('a server with workspaces is only in the conversations of those folders and below', async t => {
  const [host, server, project] = [await startHostWithAgents(t), stdioServer({ instructions: 'Use me.' }), tempDir()]
  for (const folder of [join(project, 'below'), `${project}-2`]) mkdirSync(folder)
  await host.mount({ ...server.config, workspaces: [project] })

  const elsewhere = host.open(`${project}-2`)
  const { tools, system, context } = await elsewhere.request()
  assert.doesNotMatch(tools.join() + system + context, /fx|Use me/)
  assert.equal((await elsewhere.call('mcp__fx__echo', { text: 'hi' })).isError, true)
  assert.deepEqual(server.seen('start'), [])

  const inside = host.open(join(project, 'below'))
  assert.match((await inside.request()).system, /Use me/)
  for (const conversation of [inside, inside.subagent()]) {
    assert.ok((await conversation.request()).tools.includes('mcp__fx__echo'))
    assert.equal((await conversation.call('mcp__fx__echo', { text: 'hi' })).text, 'echo:hi')
  }
  assert.equal((await elsewhere.request()).tools.includes('mcp__fx__echo'), false)
})

test("a project's server gets no variable that its card did not show", async t => {
  const [host, server] = [await startHostWithAgents(t, { answer: YES }), stdioServer()]
  const [shown, other] = [setVariable('shown'), setVariable('not shown')]
  await host.mount({ serversFile: true }, { defaults: {} })
  const entry = { ...server.config, cwd: undefined, env: { A: `\${${shown}}` } }
  const workspace = folderWith({ '.mcp.json': { mcpServers: { fx: entry } } })
  const conversation = host.open(workspace)
  await conversation.request()
  const { env } = await conversation.process()
  assert.deepEqual([env.A, env[other], env.CLAUDE_PROJECT_DIR], ['shown', undefined, workspace])
})

test('DSH_MCP_SERVERS gives a run only the servers that it names', async t => {
  const [chosen, other] = [stdioServer(), stdioServer()]
  const rows = [row({ servers: { chosen: chosen.config, other: other.config } })]
  const { code, requests } = await runTurn(t, { rows, env: { DSH_MCP_SERVERS: 'chosen' } })
  assert.equal(code, 0)
  assert.match(JSON.stringify(requests[0]), /mcp__chosen__echo/)
  assert.doesNotMatch(JSON.stringify(requests[0]), /mcp__other|server \\"other/)
  assert.deepEqual(other.seen('start'), [])
})

const BROKEN = { command: 'no-such-program-here' }
for (const [why, { servers, env, says }] of Object.entries({
  'a server with failOnStartupError fails': {
    servers: { a: { ...BROKEN, failOnStartupError: true } },
    says: /a \(fail/,
  },
  'a chosen server fails': { servers: { a: BROKEN }, env: { DSH_MCP_SERVERS: 'a' }, says: /no-such-program-here/ },
  'a chosen server is unknown': {
    servers: { a: BROKEN },
    env: { DSH_MCP_SERVERS: 'b' },
    says: /b .*no server of that/,
  },
})) {
  test(`a headless run ends before the model is called if ${why}`, async t => {
    const { code, requests, stderr } = await runTurn(t, { rows: [row({ servers })], env })
    assert.notEqual(code, 0)
    assert.deepEqual(requests, [])
    assert.match(stderr, says)
  })
}
