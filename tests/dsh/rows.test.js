// What several rows share: our own tools, the prompt, /mcp and the service.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import Commands from '@deepseek-ai/dsh-commands'
import { createScope } from '@deepseek-ai/dsh-scope'
import { splitWords } from '../../src/platform/command-line.ts'
import { slashMcp } from '../support/command.js'
import { hostWith, startHost } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { stdioServer } from '../support/stdio-server.js'
import { until } from '../support/util.js'

const names = result => result.value.servers.map(({ name }) => name)

test('with no server, nothing is added', async t => {
  const host = await startHost(t)
  const before = await host.prompt()
  for (const config of [{}, { servers: [] }]) await host.mount(config, { defaults: {} })
  assert.deepEqual(await host.prompt(), before)
  assert.equal(host.ctx.get('mcpClientPlus'), undefined)
})

test('mcp_status outlives the row that registered it, and goes with the last', async t => {
  const { config } = await startHttp(t)
  const host = await startHost(t)
  const [first, second] = [
    await host.mount({ ...config, serverName: 'a' }),
    await host.mount({ ...config, serverName: 'b' }),
  ]
  assert.deepEqual(names(await host.call('mcp_status')), ['a', 'b'])
  await first()
  assert.match(
    (await host.call('mcp_status')).text,
    /^b \[connected\] · 7 tools · auth=none · streamable-http\nprompt cost: [^\n]*$/,
  )
  assert.match(await slashMcp(host), /^1 MCP server, 7 tools: 1 connected/)
  await second()
  assert.deepEqual(host.toolNames(), [])
  assert.equal(host.ctx.get('mcpClientPlus'), undefined)
})

test("a preset's servers are seen by its agents alone, beside the global ones", async t => {
  const { config } = await startHttp(t)
  const host = await hostWith(t, { ...config, serverName: 'global' })
  const [agent, stranger] = [{}, {}]
  await host.mount({ ...config, serverName: 'own', toolLoading: 'on-demand' }, { on: createScope(host.ctx, agent).ctx })
  assert.deepEqual(names(await host.call('mcp_status', {}, { agent })), ['global', 'own'])
  assert.deepEqual(names(await host.call('mcp_status', {}, { agent: stranger })), ['global'])
  assert.equal(
    (await host.call('mcp_call', { server: 'own', tool: 'echo', arguments: { text: 'x' } }, { agent })).text,
    'echo:x',
  )
  assert.equal(host.toolNames(stranger).includes('mcp_call'), false)
  assert.equal((await host.prompt(stranger)).context, '')
})

test('a second server of one name fails alone', async t => {
  const { config } = await startHttp(t)
  const host = await hostWith(t, config)
  await host.mount(config)
  assert.match((await host.call('mcp_status')).text, /^fx \[connected\].*\nfx \[failed\].*name-conflict.*serverName/)
  assert.equal(await host.echo(), 'echo:hi')
})

test('where another plugin owns our names, the bridge works and /mcp-plus reports it', async t => {
  const host = await startHost(t)
  await host.ctx.plugin(Commands)
  host.ctx.commands.register({ name: 'mcp', description: 'Another.', handler: () => ({ kind: 'success' }) })
  host.ctx.tools.register({
    name: 'mcp_connect',
    description: '',
    parameters: {},
    output: { schema: {}, render: () => [] },
    execute() {},
  })
  await host.mount((await startHttp(t)).config)
  assert.equal(await host.echo(), 'echo:hi')
  assert.match(await slashMcp(host, '', { name: 'mcp-plus' }), /owns mcp_connect.*\n.*owns \/mcp,/)
  assert.match((await host.call('mcp_status')).text, /name-conflict: another plugin owns mcp_connect/)
})

test('instructions are literal, attributed, capped, and there only once the tools are listed', async t => {
  const server = await startHttp(t, {
    instructions: 'Use {{braces}} 是的是的',
    methods: { 'tools/list': () => undefined },
  })
  const host = await hostWith(t, { ...server.config, maxInstructionBytes: 22, startupWaitMs: 0 })
  await until(() => server.seen('tools/list').length)
  assert.doesNotMatch((await host.prompt()).system, /braces/)
  server.methods = {}
  await slashMcp(host, 'reconnect fx')
  assert.match((await host.prompt()).system, /MCP server fx\n[^]*\nUse \{\{braces\}\} 是的\n/)
  assert.match(host.status().warnings[0], /cut from 27 to 22 bytes/)
})

test('a missing server gets one line of context, which retries do not change', async t => {
  const server = await startHttp(t, { intercept: (_req, res) => res.writeHead(503).end() })
  const host = await hostWith(t, server.config)
  const before = await host.prompt()
  assert.match(before.context, /"fx" are missing\. Call mcp_status/)
  assert.match((await host.call('mcp_status', { tool: 'mcp__fx__echo' })).text, /^server-down: .*HTTP 503/)
  await until(() => host.status().attempt > 4)
  assert.deepEqual(await host.prompt(), before)
  server.intercept = undefined
  await host.reaches('connected')
  const after = await host.prompt()
  assert.equal(after.context, '')
  assert.equal(after.system, before.system)
})

test('the service reports each change, and a listener that fails harms nothing', async t => {
  const host = await hostWith(t, stdioServer().config)
  const states = []
  const service = host.ctx.get('mcpClientPlus')
  service.onChange(() => Promise.reject(new Error('a bad listener')))
  const stop = service.onChange(({ state }) => states.at(-1) !== state && states.push(state))
  await host.call('mcp__fx__drop')
  await until(() => states.at(-1) === 'connected')
  stop()
  const laterStates = []
  service.onChange(({ state }) => laterStates.push(state))
  await host.call('mcp__fx__drop')
  await until(() => laterStates.includes('reconnecting') && laterStates.at(-1) === 'connected')
  assert.deepEqual(states, ['reconnecting', 'connected'])
})

test('/mcp starts each answer with a summary, and shows no escape from a server', async t => {
  const tools = [{ name: 'odd\x1b[2J', description: '\x1b]0;title\x07Clears.', inputSchema: {} }]
  const host = await hostWith(t, stdioServer({ tools, stderr: '\x1b[31mwarming up\n', banner: 'hello\n' }).config)
  assert.equal(
    await slashMcp(host, 'tools fx'),
    'fx has 1 tool\n  odd (shown as mcp__fx__odd__2J_5807eb915f61): Clears.',
  )
  assert.match(
    await slashMcp(host, 'get fx'),
    /^fx \[connected\][^]*prompt cost: \d+ bytes[^]*repaired odd[^]*on stdout: hello\n {2}stderr: warming up$/,
  )
  assert.match(await slashMcp(host, 'doctor fx'), /^No fault/)
  assert.match(await slashMcp(host, 'get other'), /no MCP server called "other"\. Configured: fx/)
  assert.match(await slashMcp(host, 'frobnicate'), /unknown command "frobnicate"\n {2}list/)
  assert.deepEqual(splitWords(`prompt a b city="New York" note=it's 'x y'`), [
    'prompt',
    'a',
    'b',
    'city=New York',
    "note=it's",
    'x y',
  ])
})
