import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { say, tool } from '../support/protocol.js'
import { opensLink, startProvider } from '../support/provider.js'
import { stdioServer } from '../support/stdio-server.js'
import { sendJson, sleep, until } from '../support/util.js'

test('progress restarts the silence timeout, up to maxToolCallMs', async t => {
  const { config } = await startHttp(t, { streams: true })
  const host = await hostWith(t, { ...config, toolCallTimeoutMs: 2000, maxToolCallMs: 8000 })
  const [steady, silent, endless] = await Promise.all(
    [{ ms: 250, steps: 10 }, { ms: 60_000 }, { ms: 50, steps: 1000 }].map(args => host.call('mcp__fx__wait', args)),
  )
  assert.equal(steady.text, 'waited')
  assert.match(silent.text, /timeout.*raise toolCallTimeoutMs/)
  assert.match(endless.text, /timeout.*raise maxToolCallMs/)
})

test('maxToolCallMs covers all the tries of a call', async t => {
  let refusals = 0
  const intercept = async (_req, res, message) =>
    message?.method === 'tools/call' &&
    refusals++ < 3 &&
    sleep(400).then(() => sendJson(res, 429, {}, { 'retry-after': '0' }))
  const server = await startHttp(t, { intercept })
  const host = await hostWith(t, { ...server.config, maxToolCallMs: 1000 })
  assert.match(await host.echo(), /timeout.*raise maxToolCallMs/)
  assert.equal(server.executions('echo'), 0)
})

test('maxToolCallMs covers the wait for a connection too', async t => {
  const server = stdioServer({ delay: 1500 })
  const config = { ...server.config, lifecycle: 'lazy', maxToolCallMs: 2500 }
  const first = await hostWith(t, config)
  await first.dispose()
  const host = await hostWith(t, config, { home: first.home })
  assert.match((await host.call('mcp__fx__wait', { ms: 1500 })).text, /timeout.*raise maxToolCallMs/)
})

test('maxToolCallMs leaves out the time that a sign-in takes', async t => {
  const provider = await startProvider(t, { allows: (message, grant) => grant || message?.method !== 'tools/call' })
  const answer = card => sleep(3000).then(() => opensLink(card))
  const host = await hostWith(t, { url: provider.config.url, maxToolCallMs: 2500 }, { answer })
  assert.equal((await host.call('mcp__fx__wait', { ms: 50 })).text, 'waited')
  assert.equal(host.cards.length, 1)
})

test('a cancelled call is cancelled at the server, and its late reply harms nothing', async t => {
  const server = stdioServer()
  const host = await hostWith(t, server.config)
  const cancel = new AbortController()
  const call = host.call('mcp__fx__wait', { ms: 2000 }, cancel)
  await until(() => server.executions('wait'))
  cancel.abort()
  assert.equal((await call).isError, true)
  await until(() => server.seen('notifications/cancelled').length === 1)
  // The reply to this call comes after the late one.
  assert.equal((await host.call('mcp__fx__wait', { ms: 2000 })).text, 'waited')
  assert.equal(server.seen('start').length, 1)
})

test('only tools marked read-only may run in parallel', async t => {
  const tools = [
    tool('reads', { annotations: { readOnlyHint: true } }),
    tool('writes'),
    tool('claims', { annotations: { readOnlyHint: 'yes' } }),
  ]
  const host = await hostWith(t, (await startHttp(t, { tools })).config)
  assert.deepEqual(
    tools.map(({ name }) => host.ctx.tools.executionMode({ name: `mcp__fx__${name}`, arguments: {} }).kind),
    ['parallel', 'exclusive', 'exclusive'],
  )
})

test("isError and a JSON-RPC error are failures in the server's words, and no fault", async t => {
  const host = await hostWith(t, (await startHttp(t)).config)
  const reply = async result => (await host.call('mcp__fx__reply', { result })).text
  assert.equal(await reply({ ...say('no such issue'), isError: true }), 'Error: no such issue')
  assert.equal(await reply({ rpcError: { code: -32602, message: 'bad id' } }), 'Error: MCP error -32602: bad id')
  assert.equal(host.status().state, 'connected')
})

test('nothing is sent for a tool that needs tasks, or for arguments that are not JSON', async t => {
  const server = await startHttp(t, { tools: [tool('job', { execution: { taskSupport: 'required' } }), tool('echo')] })
  const host = await hostWith(t, server.config)
  assert.match((await host.call('mcp__fx__job')).text, /only as an MCP task/)
  const { text } = await host.call('mcp_status', { tool: 'job' })
  assert.match(text, /cannot be run: it runs only as an MCP task/)
  assert.match(host.status().warnings.join(), /cannot be run: job \(/)
  assert.match((await host.call('mcp__fx__echo', '{"text": "cut of')).text, /one JSON object/)
  assert.equal(server.seen('tools/call').length, 0)
})

test('JSON text is parsed only where the schema cannot take a string', async t => {
  const inputSchema = {
    type: 'object',
    additionalProperties: true,
    $defs: { parent: { type: 'object' } },
    properties: {
      parent: { $ref: '#/$defs/parent' },
      list: { oneOf: [{ type: 'array' }, { type: 'null' }] },
      either: { anyOf: [{ type: 'object' }, { type: 'string' }] },
      open: {},
      nested: { type: 'object', properties: { inner: { type: 'object' } } },
    },
  }
  const server = await startHttp(t, { tools: [tool('save', { inputSchema })] })
  const host = await hostWith(t, server.config)
  await host.call('mcp__fx__save', {
    parent: '{"id":1}',
    list: '[1]',
    either: '{}',
    open: '{}',
    unknown: '{}',
    nested: { inner: '{}' },
  })
  assert.deepEqual(server.seen('tools/call')[0].message.params.arguments, {
    parent: { id: 1 },
    list: [1],
    either: '{}',
    open: '{}',
    unknown: '{}',
    nested: { inner: {} },
  })
})
