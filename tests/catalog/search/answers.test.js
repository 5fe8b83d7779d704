// What the model reads after a search, and after a call to a tool that it does not have.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { startConversation } from '../../support/agents.js'
import { hostWith } from '../../support/host.js'
import { startHttp } from '../../support/http-server.js'
import { startOidc } from '../../support/oidc.js'
import { generatedTool, LIST_CHANGED, tool } from '../../support/protocol.js'
import { startSdkServer } from '../../support/sdk-server.js'
import { until } from '../../support/util.js'

async function start(t) {
  const tools = ['get-seats', 'get_issue', 'list_issues', 'Send Mail', 'drop_table'].map(name => tool(name))
  const far = await startHttp(t, { tools, listens: true })
  const host = await hostWith(t, {
    ...far.config,
    toolLoading: 'on-demand',
    excludeTools: 'drop_*',
    toolChanges: 'hold',
  })
  await host.mount({
    ...(await startHttp(t, { tools: [tool('get_issue'), tool('read_page')] })).config,
    serverName: 'near',
  })
  const search = query => host.call('mcp_tool_search', { query })
  const found = async query => (await search(query)).value.tools.map(hit => `${hit.server}/${hit.tool}`)
  return { far, tools, host, search, found }
}

test('exact names give just those tools, however they are written', async t => {
  const { search, found } = await start(t)
  assert.deepEqual(await found('get_issue'), ['fx/get_issue', 'near/get_issue'])
  for (const query of [
    'get-seats, near/get_issue',
    'fx.get-seats mcp__near__get_issue',
    '["get-seats", "near:get_issue"]',
    ['get-seats', 'near/get_issue'],
  ]) {
    assert.deepEqual(await found(query), ['fx/get-seats', 'near/get_issue'], String(query))
  }
  assert.deepEqual(await found('"Send Mail", list_issues'), ['fx/Send Mail', 'fx/list_issues'])
  assert.ok((await search('get-seats, list_issues')).value.tools.every(({ inputSchema }) => inputSchema))
})

test('a miss says what to try', async t => {
  const { search, found } = await start(t)
  const partly = (await search('list_issues, get_seats, drop_table')).text
  assert.match(partly, /"get_seats"\. Did you mean mcp_call with server "fx" and tool "get-seats"\?/)
  assert.match(partly, /"drop_table": The user's excludeTools/)
  assert.match(partly, /"tool":"list_issues"/)
  assert.equal((await found('read_paeg'))[0], 'near/read_page')
  assert.match((await search('zebra')).text, /^No tool matches\. Try an exact name/)
})

test('an answer stays small, and never holds half a schema', async t => {
  const tools = Array.from({ length: 50 }, (_, n) => ({ ...generatedTool(n), description: 'Finds rows. '.repeat(100) }))
  const host = await hostWith(t, { ...(await startHttp(t, { tools })).config, toolLoading: 'on-demand' })
  const ranked = await host.call('mcp_tool_search', { query: 'find rows' })
  assert.deepEqual(
    ranked.value.tools.map(({ inputSchema }) => !!inputSchema),
    [true, false, false, false, false],
  )
  assert.ok(Buffer.byteLength(ranked.text) < 3100)
  const exact = await host.call('mcp_tool_search', { query: tools.map(({ name }) => name).join() })
  assert.equal(exact.value.tools.length, 50)
  assert.ok(Buffer.byteLength(exact.text) < 50_000)
  assert.match(exact.text, /For a schema that is not shown/)
})

test('a tool is found by its title, and by what its server says of itself', async t => {
  const serverInfo = { name: 'x', version: '1', description: 'Railway timetables' }
  const initialize = ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo })
  const tools = [tool('a', { title: 'Refund' }), tool('b', { annotations: { title: 'Booking' } })]
  const host = await hostWith(t, {
    ...(await startHttp(t, { tools, methods: { initialize } })).config,
    toolLoading: 'on-demand',
  })
  const found = async query => (await host.call('mcp_tool_search', { query })).value.tools.map(hit => hit.tool)
  assert.deepEqual(await found('refunds'), ['a'])
  assert.deepEqual(await found('book'), ['b'])
  assert.deepEqual(await found('railway'), ['a', 'b'])
})

test('a call to a tool that the model does not have says what to do, and runs nothing', async t => {
  const { far, tools, host } = await start(t)
  await until(() => far.open.size)
  far.tools = [...tools, tool('fresh')]
  far.notify(LIST_CHANGED)
  await until(() => host.status().held)
  const answers = {
    mcp__fx__list_issues: /on demand: .*mcp_call with server "fx" and tool "list_issues"/,
    list_issues: /on demand: .*mcp_call with server "fx"/,
    read_page: /available as mcp__near__read_page/,
    mcp__fx__fresh: /withheld until the user runs \/mcp approve fx/,
    mcp__fx__drop_table: /excludeTools/,
    mcp__near__readPage: /Did you mean mcp__near__read_page\?/,
    mcp__naer__read_page: /Did you mean mcp__near__read_page\?/,
    mcp__fx__zebra: /Look for it with mcp_tool_search/,
    bsah: /^Error: unknown tool "bsah"$/,
  }
  for (const [name, expected] of Object.entries(answers)) {
    const { isError, text } = await host.call(name)
    assert.equal(isError, true)
    assert.match(text, expected)
  }
  const throughCall = async name => (await host.call('mcp_call', { server: 'fx', tool: name })).text
  assert.match(await throughCall('get_seats'), /Did you mean mcp_call with server "fx" and tool "get-seats"/)
  assert.match(await throughCall('read_page'), /Did you mean mcp__near__read_page/)
  assert.deepEqual(far.ran, [])
})

test('the model is told how to wait for a server that is still starting, and that works', async t => {
  const { promise: started, resolve: finishStart } = Promise.withResolvers()
  const { config } = await startSdkServer(t, { guard: () => started })
  const host = await hostWith(t, { ...config, startupWaitMs: 0 })
  await host.reaches('connecting')
  for (const text of [(await host.prompt()).context, await host.echo()])
    assert.match(text, /still starting\. Call mcp_connect to wait/)
  const connecting = host.call('mcp_connect', { server: 'fx' })
  finishStart()
  await connecting
  assert.equal(await host.echo(), 'echo:hi')
})

test('with nobody to ask, a call to a server that needs a sign-in is not sent to mcp_connect', async t => {
  const host = await hostWith(t, (await startOidc(t)).config)
  await host.reaches('needs-auth')
  assert.match(await host.echo(), /unknown tool.*\n.*Fix: leave it to the user/)
})

test("a tool that an agent's restrictions hide gets no advice", async t => {
  const { host } = await start(t)
  const { agent } = await startConversation(host)
  agent.ctx.tools.restrict({ allow: ['mcp_call'] })
  assert.equal(
    (await host.call('mcp__near__read_page', {}, { agent })).text,
    'Error: unknown tool "mcp__near__read_page"',
  )
  const { text } = await host.call('mcp_call', { server: 'fx', tool: 'list_issues' }, { agent })
  assert.equal(text, 'Error: unknown tool "mcp__fx__list_issues"')
})
