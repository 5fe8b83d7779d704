import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createScope } from '@deepseek-ai/dsh-scope'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { generatedTool, tool } from '../support/protocol.js'
import { until } from '../support/util.js'

const many = count => Array.from({ length: count }, (_, n) => generatedTool(n))
const search = async (host, args) => (await host.call('mcp_tool_search', args)).value
const echo = (host, options) =>
  host.call('mcp_call', { server: 'fx', tool: 'echo', arguments: { text: 'hi' } }, options)

async function onDemand(t, options, config) {
  const server = await startHttp(t, options)
  return { server, host: await hostWith(t, { ...server.config, toolLoading: 'on-demand', ...config }) }
}

test('the tool list is small, and the same for 10 tools as for 10,000', async t => {
  const [few, lots] = await Promise.all(
    [10, 10_000].map(async count => (await onDemand(t, { tools: many(count) })).host.prompt()),
  )
  assert.deepEqual(few.tools, lots.tools)
  assert.ok(Buffer.byteLength(JSON.stringify(few.tools)) < 3000)
  assert.match(few.system, /^fx: tool_0, tool_1, /m)
  assert.match(lots.system, /^fx: \(10000 tools, search for them\)$/m)
  assert.equal((await hostWith(t, (await startHttp(t)).config)).has('mcp_tool_search'), false)
})

test('a search gives 5 hits, and 50 at most', async t => {
  const { host } = await onDemand(t, { tools: many(80) })
  const { tools, total } = await search(host, { query: 'look up records' })
  assert.equal(tools.length, 5)
  assert.equal(total, 80)
  assert.equal((await search(host, { limit: 500 })).tools.length, 50)
  assert.deepEqual(
    (await search(host, { query: 'tool_42', limit: 1 })).tools.map(found => found.tool),
    ['tool_42'],
  )
})

test('a search covers every server, in Chinese too, and names those that it could not search', async t => {
  const { host } = await onDemand(t, {
    tools: [tool('rili', { description: '创建日历日程' }), tool('xiaoxi', { description: '发送群消息' })],
  })
  await host.mount({ ...(await startHttp(t, { tools: [tool('createIssues')] })).config, serverName: 'eager' })
  await host.mount({ serverName: 'down', command: 'no-such-server' })
  assert.equal((await search(host, { query: '帮我给群里发一条消息' })).tools[0].tool, 'xiaoxi')
  assert.equal((await search(host, { query: 'creating an issue' })).tools[0].server, 'eager')
  assert.deepEqual((await search(host, { query: 'issue', server: 'fx' })).tools, [])
  assert.match(
    (await host.call('mcp_tool_search', { query: 'x' })).text,
    /Not searched: down \(failed, command-not-found\)/,
  )
  assert.equal((await host.call('mcp_call', { server: 'eager', tool: 'createIssues' })).text, 'called:createIssues')
})

test("a lazy server's tools are searched from the cache, with no connection", async t => {
  const { server, host: first } = await onDemand(t, {}, { lifecycle: 'lazy' })
  await first.dispose()
  const requests = server.requests.length
  const host = await hostWith(
    t,
    { ...server.config, lifecycle: 'lazy', toolLoading: 'on-demand' },
    { home: first.home },
  )
  assert.equal((await search(host, { query: 'echo' })).tools[0].tool, 'echo')
  assert.equal(server.requests.length, requests)
  assert.match((await host.call('mcp_status', { tool: 'echo' })).text, /^on-demand/)
  assert.equal((await echo(host)).text, 'echo:hi')
  assert.equal(host.has('mcp__fx__echo'), false, 'the tool is registered only during the call')
})

test("filters, guards, approvals and allow-lists for the tool's own name hold through mcp_call", async t => {
  const filtered = await onDemand(t, {}, { excludeTools: ['echo'] })
  assert.match((await echo(filtered.host)).text, /excludeTools/)
  assert.deepEqual((await search(filtered.host, { query: 'echo' })).tools, [])

  const { server, host } = await onDemand(t)
  const unguard = host.ctx.tools.guard(({ name, arguments: args }) =>
    name === 'mcp__fx__echo' ? `not with ${args.text}` : undefined,
  )
  assert.equal((await echo(host)).text, 'Error: not with hi')
  unguard()
  const unask = host.ctx.on('tools/pre-execute', (exec, next) =>
    exec.name === 'mcp__fx__echo' ? { kind: 'ask', reason: 'needs a yes' } : next(),
  )
  assert.equal((await echo(host)).isError, true)
  unask()
  const agent = {}
  await createScope(host.ctx, agent).ctx.inject(['tools'], ctx => void ctx.tools.restrict({ allow: ['mcp_call'] }))
  assert.match((await echo(host, { agent })).text, /unknown tool/)
  assert.deepEqual(server.ran, [])
  assert.deepEqual(filtered.server.ran, [])

  host.ctx.on('tools/post-execute', (exec, _result, next) =>
    exec.name === 'mcp__fx__echo' ? { kind: 'accept', content: [{ type: 'text', text: 'censored' }] } : next(),
  )
  assert.equal((await echo(host)).text, 'censored')
})

test('mcp_call is parallel exactly where its tool is read-only', async t => {
  const { host } = await onDemand(t, { tools: [tool('wait', { annotations: { readOnlyHint: true } }), tool('echo')] })
  const modeOf = name =>
    host.ctx.tools.executionMode({ name: 'mcp_call', arguments: { server: 'fx', tool: name } }).kind
  assert.equal(modeOf('wait'), 'parallel')
  assert.equal(modeOf('echo'), 'exclusive')
  const results = await Promise.all(
    [1, 60].map(ms => host.call('mcp_call', { server: 'fx', tool: 'wait', arguments: { ms } })),
  )
  assert.deepEqual(
    results.map(({ text }) => text),
    ['waited', 'waited'],
  )
})

test('a tool that mcp_call is running does not show in a prompt', async t => {
  const server = await startHttp(t)
  const host = await hostWith(t, { ...server.config, toolLoading: 'on-demand' })
  const [before, caller] = [await host.prompt(), new AbortController()]
  const call = host.call('mcp_call', { server: 'fx', tool: 'hang' }, caller)
  await until(() => server.ran.length)
  assert.deepEqual(await host.prompt(), before)
  caller.abort()
  await call
})
