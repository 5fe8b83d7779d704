// Connecting to servers that refuse, or stray from, parts of the handshake.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../../support/host.js'
import { startHttp, startModernHttp } from '../../support/http-server.js'
import { stdioServer } from '../../support/stdio-server.js'
import { sendJson } from '../../support/util.js'

const FULL = { elicitation: { form: {}, url: {} } }
const HELLO = { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'x', version: '1' } }
const MODERN_HELLO = { supportedVersions: ['2026-07-28'], capabilities: { tools: {} } }

const offers = server => server.seen('initialize').map(({ message }) => message.params.capabilities)
const refuse = (res, status, id, error) => sendJson(res, status, { jsonrpc: '2.0', id, error })

test('only capabilities that the spec defines are declared', async t => {
  const server = await startHttp(t)
  await hostWith(t, server.config)
  assert.deepEqual(offers(server), [FULL])
})

for (const [how, respond] of Object.entries({
  'a JSON-RPC error': (res, id) => refuse(res, 200, id, { code: -32603, message: 'Unrecognized field "form"' }),
  'HTTP 400 and a stack trace': res => res.writeHead(400).end('UnrecognizedPropertyException'),
  'HTTP 500': res => res.writeHead(500).end(),
})) {
  for (const legacySse of how.startsWith('HTTP') ? [false, true] : [false]) {
    test(`a server that refuses our capabilities with ${how} is offered plain ones${legacySse ? ' (SSE)' : ''}`, async t => {
      const intercept = (_req, res, message) =>
        message?.params?.capabilities?.elicitation.form && respond(res, message.id)
      const server = await startHttp(t, { intercept, legacySse })
      const host = await hostWith(t, { ...server.config, transport: legacySse ? 'sse' : 'streamable-http' })
      assert.equal(await host.echo(), 'echo:hi')
      assert.deepEqual(offers(server).at(-1), { elicitation: {} })
    })
  }
}

test('a server that refuses every capability is offered none', async t => {
  const intercept = (_req, res, message) => message?.params?.capabilities?.elicitation && res.writeHead(422).end()
  const server = await startHttp(t, { intercept })
  assert.equal(await (await hostWith(t, server.config)).echo(), 'echo:hi')
  assert.deepEqual(offers(server).at(-1), {})
})

test('one refusal that passes by itself costs no capability', async t => {
  const server = await startHttp(t)
  server.intercept = (_req, res, message) =>
    message?.method === 'initialize' && offers(server).length === 1 && res.writeHead(500).end()
  await hostWith(t, server.config)
  assert.deepEqual(offers(server), [FULL, FULL])
})

for (const [slip, hello] of Object.entries({
  'no server version': { ...HELLO, serverInfo: { name: 'x' } },
  'no serverInfo': { ...HELLO, serverInfo: undefined },
  'a number as its version': { ...HELLO, serverInfo: { name: 'x', version: 1.5, icons: null } },
  'no protocolVersion': { ...HELLO, protocolVersion: undefined },
  'null for what it lacks': {
    ...HELLO,
    instructions: null,
    _meta: null,
    capabilities: { tools: { listChanged: null }, prompts: null },
  },
  'lists in place of empty objects': { ...HELLO, capabilities: { tools: [], logging: [], experimental: [] } },
  'no capabilities': { ...HELLO, capabilities: undefined },
})) {
  test(`a server whose initialize result has ${slip} works`, async t => {
    const server = await startHttp(t, { methods: { initialize: () => hello } })
    assert.equal(await (await hostWith(t, server.config)).echo(), 'echo:hi')
  })
}

test('a modern server with nulls in its discover result stays modern', async t => {
  const discover = () => ({ ...MODERN_HELLO, instructions: null, capabilities: { tools: [], prompts: null } })
  const server = await startModernHttp(t, { methods: { 'server/discover': discover } })
  assert.equal((await hostWith(t, server.config)).status().protocolVersion, '2026-07-28')
})

for (const [how, respond] of Object.entries({
  'HTTP 400': res => res.writeHead(400).end(),
  'HTTP 404': res => res.writeHead(404).end(),
  silence: () => true,
})) {
  test(`a server that answers notifications/initialized with ${how} works`, async t => {
    const intercept = (_req, res, message) => message?.method === 'notifications/initialized' && respond(res)
    const server = await startHttp(t, { intercept })
    assert.equal(await (await hostWith(t, server.config)).echo(), 'echo:hi')
    assert.equal(server.seen('initialize').length, 1)
  })
}

test('a server with no revision in common is reported with those that it supports', async t => {
  const error = { code: -32022, message: 'Unsupported', data: { supported: ['2031-01-01', '2032-01-01'] } }
  const intercept = (_req, res, { id, method }) =>
    refuse(res, 400, id, method === 'initialize' ? { code: -32601, message: 'Method not found' } : error)
  const { fault } = (await hostWith(t, (await startHttp(t, { intercept })).config)).status()
  assert.match(fault.message, /supports only .*: 2031-01-01, 2032-01-01/)
  assert.doesNotMatch(fault.fix, /legacy/)
})

test('a modern server behind a gateway that drops headers is reported with their names', async t => {
  const intercept = (_req, res) => refuse(res, 400, null, { code: -32020, message: 'Mcp-Method is missing' })
  const { fault } = (await hostWith(t, (await startHttp(t, { intercept })).config)).status()
  assert.match(fault.message, /headers: Mcp-Method is missing/)
  assert.match(fault.fix, /MCP-Protocol-Version, Mcp-Method and Mcp-Name/)
})

for (const transport of ['sse', undefined]) {
  test(`an SSE endpoint that leads nowhere is shown in the fault (transport: ${transport})`, async t => {
    const server = await startHttp(t, { legacySse: true, endpoint: '/without-prefix?session=1' })
    const { fault } = (await hostWith(t, { ...server.config, transport })).status()
    assert.match(fault.message, /names http:\S+\/without-prefix for messages/)
  })
}

test('a slow local server that speaks only the modern revision, and has no initialize, connects', async t => {
  const errors = { initialize: { code: -32601, message: 'Method not found' } }
  const server = stdioServer({ delay: 2500, onProbe: { result: MODERN_HELLO }, errors })
  assert.equal((await hostWith(t, server.config)).status().protocolVersion, '2026-07-28')
})

test('a local server that happens to exit at its first start keeps the modern revision', async t => {
  const server = stdioServer({ exitOnce: true, onProbe: { result: MODERN_HELLO } })
  assert.equal((await hostWith(t, server.config)).status().protocolVersion, '2026-07-28')
})

test('a local server that exits for a while keeps the modern revision', async t => {
  const server = stdioServer({ exit: 1 })
  const host = await hostWith(t, { ...server.config, reconnect: { initialDelayMs: 600_000, maxDelayMs: 600_000 } })
  await host.faultIs('exited')
  server.set({ onProbe: { result: MODERN_HELLO } })
  await host.call('mcp_connect', { server: 'fx' })
  assert.equal(host.status().protocolVersion, '2026-07-28')
})

test('a local server that hangs after the probe is started without it', async t => {
  const server = stdioServer({ onProbe: 'hang' })
  const host = await hostWith(t, { ...server.config, connectTimeoutMs: 3000 })
  await host.reaches('connected')
  assert.equal(await host.echo(), 'echo:hi')
})

test('a gateway that answers the probe with 401 costs no server, with a key or without', async t => {
  const intercept = (_req, res, message) => message?.method === 'server/discover' && res.writeHead(401).end()
  const server = await startHttp(t, { intercept })
  assert.equal(await (await hostWith(t, { ...server.config, headers: { 'X-Api-Key': 'a-key' } })).echo(), 'echo:hi')
  assert.equal(await (await hostWith(t, server.config)).echo(), 'echo:hi')
})

test('a server that refuses our revision and lists an older one is asked for that one', async t => {
  const supported = ['2024-11-05']
  const initialize = ({ protocolVersion }) =>
    supported.includes(protocolVersion)
      ? { protocolVersion, capabilities: { tools: {} } }
      : { rpcError: { code: -32602, message: 'Unsupported protocol version', data: { supported } } }
  const host = await hostWith(t, (await startHttp(t, { methods: { initialize } })).config)
  assert.equal(await host.echo(), 'echo:hi')
})
