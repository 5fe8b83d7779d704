import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { hostWith, startHost } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { generatedTool, LIST_CHANGED, tool } from '../support/protocol.js'
import { SEEDED, sendJson, sleep, until } from '../support/util.js'

const bridged = host => host.toolNames().filter(name => name.startsWith('mcp__'))
const why = async (host, name) => (await host.call('mcp_status', { tool: name })).text
const nested = depth => JSON.parse(`${'{"not":'.repeat(depth)}{}${'}'.repeat(depth)}`)

async function listening(t, options, config) {
  const server = await startHttp(t, { listens: true, ...options })
  const host = await hostWith(t, { ...server.config, ...config })
  await until(() => server.open.size)
  return { server, host }
}

const BAD_TOOLS = [
  tool('good', { description: null, outputSchema: 'nonsense' }),
  tool('good', { description: 'A twin.' }),
  { name: 'bare' },
  tool('scalar', { inputSchema: { type: 'string' } }),
  tool('deep', { inputSchema: nested(100) }),
  null,
  tool('dangling', { outputSchema: { type: 'object', properties: { a: { $ref: '#/gone' } } } }),
]

function assertSkippedSingly(host) {
  assert.deepEqual(bridged(host), ['mcp__fx__good', 'mcp__fx__dangling'])
  assert.equal(host.schema('mcp__fx__good').description, '')
  assert.deepEqual(
    host.status().skipped.map(({ name }) => name),
    ['good', 'bare', 'scalar', 'deep', '(unnamed)'],
  )
}

test('a bad or repeated tool is skipped alone, and reported', async t => {
  const host = await hostWith(
    t,
    (await startHttp(t, { methods: { 'tools/list': () => ({ tools: BAD_TOOLS, nextCursor: null }) } })).config,
  )
  assertSkippedSingly(host)
  assert.match(await why(host, 'bare'), /^skipped: .*no input schema/)
})

test('the same holds on a server of 2026-07-28', async t => {
  const results = {
    'server/discover': { supportedVersions: ['2026-07-28'], capabilities: { tools: {} } },
    'tools/list': { tools: BAD_TOOLS },
  }
  const complete = { resultType: 'complete', ttlMs: 0, cacheScope: 'private' }
  const intercept = (_req, res, { id, method }) =>
    sendJson(res, 200, { jsonrpc: '2.0', id, result: { ...complete, ...results[method] } })
  const host = await hostWith(t, (await startHttp(t, { intercept })).config)
  assert.equal(host.status().protocolVersion, '2026-07-28')
  assertSkippedSingly(host)
})

test("a tool that is only for the server's app is skipped, with that reason", async t => {
  const visibleTo = (name, visibility) => tool(name, { _meta: { ui: { visibility } } })
  const tools = [visibleTo('confirm', ['app']), visibleTo('both', ['model', 'app']), visibleTo('unsaid', undefined)]
  const host = await hostWith(t, (await startHttp(t, { tools })).config)
  assert.deepEqual(bridged(host), ['mcp__fx__both', 'mcp__fx__unsaid'])
  assert.match(await why(host, 'confirm'), /^skipped: .*only for the server's app/)
})

for (const [limit, page, count, note] of [
  ['a repeated page', () => ({ tools: [tool('same')], nextCursor: 'again' }), 1, /repeated a page/],
  ['1,000 pages', n => ({ tools: [tool(`t${n}`)], nextCursor: `p${n}` }), 1000, /1000 pages/],
  [
    '20,000 tools',
    n => ({ tools: Array.from({ length: 7000 }, (_, i) => generatedTool(`${n}_${i}`)), nextCursor: `p${n}` }),
    20_000,
    /20000 tools/,
  ],
]) {
  test(`listing stops at ${limit}, keeps what it read, and says so`, async t => {
    let pages = 0
    const { config } = await startHttp(t, { methods: { 'tools/list': () => page(++pages) } })
    const { toolCount, warnings } = (await hostWith(t, { ...config, toolLoading: 'on-demand' })).status()
    assert.equal(toolCount, count)
    assert.match(warnings[0], note)
  })
}

test('a storm of changes is coalesced, and a change during a list is not missed', async t => {
  const { server, host } = await listening(t, { tools: [tool('first')] })
  server.methods = {
    'tools/list'() {
      Object.assign(server, { methods: {}, tools: [tool('last')] })
      server.notify(LIST_CHANGED)
      return sleep(50).then(() => ({ tools: [tool('middle')] }))
    },
  }
  for (let n = 0; n < 1000; n++) server.notify(LIST_CHANGED)
  await until(() => host.has('mcp__fx__last'))
  assert.deepEqual(bridged(host), ['mcp__fx__last'])
  assert.ok(server.seen('tools/list').length < 10, 'only a few lists for 1,000 notifications')
})

test('a failed re-list keeps the old list, says so, and is tried again', async t => {
  const { server, host } = await listening(t, { tools: [tool('old')] })
  server.methods = { 'tools/list': () => ({ rpcError: { code: -32603, message: 'busy' } }) }
  server.notify(LIST_CHANGED)
  assert.match(await until(() => host.status().warnings?.[0]), /out of date.*busy/)
  assert.deepEqual(bridged(host), ['mcp__fx__old'])
  Object.assign(server, { methods: {}, tools: [tool('new')] })
  await until(() => host.has('mcp__fx__new'))
})

test('an unchanged list changes no byte of the prompt, even with its keys and tools reordered', async t => {
  const [a, b] = [generatedTool(1), generatedTool(2)]
  const { server, host } = await listening(t, { tools: [a, b] })
  const before = JSON.stringify(await host.prompt())
  server.tools = [b, { ...a, inputSchema: Object.fromEntries(Object.entries(a.inputSchema).reverse()) }]
  const listed = Promise.withResolvers()
  host.ctx.get('mcpClientPlus').onChange(listed.resolve)
  server.notify(LIST_CHANGED)
  await listed.promise
  assert.equal(JSON.stringify(await host.prompt()), before)
  assert.equal(host.status().lastChange, undefined)
})

test('a name that another plugin owns rolls the whole list back', async t => {
  const squat = host =>
    host.ctx.tools.register({
      name: 'mcp__fx__taken',
      description: '',
      parameters: {},
      output: { schema: {}, render: () => [] },
      execute() {},
    })
  const { server, host } = await listening(t, { tools: [tool('old')] })
  squat(host)
  server.tools = [tool('new'), tool('taken')]
  server.notify(LIST_CHANGED)
  assert.match(await until(() => host.status().warnings?.[0]), /name-conflict/)
  assert.deepEqual(bridged(host), ['mcp__fx__old', 'mcp__fx__taken'])

  const fresh = await startHost(t)
  squat(fresh)
  await fresh.mount(server.config)
  assert.equal(fresh.status().state, 'failed')
  assert.equal(fresh.status().fault.cause, 'name-conflict')
  assert.deepEqual(bridged(fresh), ['mcp__fx__taken'])
})

test('filters match raw names as plain text, and exclusion wins', async t => {
  const tools = ['get_a', 'get_secret', 'get/x/secret', 'get.b', '.secret', 'put_a'].map(name => tool(name))
  const { config } = await startHttp(t, { tools })
  const host = await hostWith(t, { ...config, includeTools: ['get*', '.*'], excludeTools: '*secret' })
  assert.deepEqual(
    bridged(host).map(name => name.slice(9, 14)),
    ['get_a', 'get_b'],
  )
  assert.match(await why(host, 'mcp__fx__get_secret'), /^filtered: .*excludeTools/)
  assert.match(await why(host, 'put_a'), /^filtered: .*includeTools/)
  assert.match(await why(host, 'get.b'), /^renamed: It was renamed to mcp__fx__get_b_[0-9a-f]{12}/)
  assert.match(await why(host, 'get_a'), /^available/)
  assert.match(await why(host, 'other'), /^no-such-tool/)
  assert.deepEqual(bridged(await hostWith(t, { ...config, includeTools: [] })), [])
})

test('a filter may use the public name, and one that matches nothing is pointed out', async t => {
  const host = await hostWith(t, { ...(await startHttp(t)).config, excludeTools: ['mcp__fx__echo', 'dorp'] })
  assert.equal(host.has('mcp__fx__echo'), false)
  assert.deepEqual(host.status().warnings, ['"dorp" in excludeTools matches no tool'])
})

test('a new tool that a filter keeps out anyway is not reported to the model as missing', async t => {
  const { server, host } = await listening(t, { tools: [tool('a')] }, { toolChanges: 'hold', includeTools: 'a' })
  server.tools = [tool('a'), tool('b')]
  server.notify(LIST_CHANGED)
  await until(() => host.status().held)
  assert.doesNotMatch((await host.prompt()).context, /missing/)
})

test('no tool list at all can fail a prompt', async t => {
  const server = await startHttp(t)
  const host = await startHost(t)
  const json = fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' })
  const field = fc.oneof(
    json,
    fc.constantFrom('{{x}}', '\ud800', { type: 'object', properties: { a: { const: 'NEGATIVE_ZERO' } } }),
  )
  const listed = fc.oneof(
    json,
    fc.record({
      name: fc.oneof(fc.string(), json),
      description: field,
      inputSchema: field,
      outputSchema: field,
      annotations: json,
    }),
  )
  const holds = async tools => {
    server.methods = {
      'tools/list': (_params, wire, id) =>
        wire.raw([JSON.stringify({ jsonrpc: '2.0', id, result: { tools } }).replaceAll('"NEGATIVE_ZERO"', '-0.0')]),
    }
    const dispose = await host.mount({ ...server.config, failOnStartupError: true })
    assert.equal(host.status().toolCount + (host.status().skipped?.length ?? 0), tools.length)
    for (const schema of host.ctx.tools.schemas()) {
      assert.match(schema.name, /^[\w-]{1,64}$/)
      assert.equal(schema.parameters.type, 'object')
      assert.equal(schema.description.isWellFormed(), true)
    }
    assert.equal((await host.call('mcp_status')).isError, false)
    await dispose()
  }
  await fc.assert(fc.asyncProperty(fc.array(listed, { maxLength: 20, size: 'max' }), holds), { ...SEEDED, numRuns: 40 })
})
