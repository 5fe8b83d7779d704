// Masking as the model and the user meet it: through dsh's registry, with real servers on each transport.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { profileWith } from '../support/cli.js'
import { hostWith, printed } from '../support/host.js'
import { startHttp, startModernHttp } from '../support/http-server.js'
import { say, STANDARD_TOOLS, tool } from '../support/protocol.js'
import { stdioServer } from '../support/stdio-server.js'
import { filesUnder, sendJson, setVariable, until } from '../support/util.js'

const KEY = 'x7Kq2mZ9/vB4nT8+wL3pR6yD1'
const PART_OF_KEY = /x7Kq|vB4n|wL3p|R6yD/
const RANDOM = 'x7Kq2mZ9vB4nT8wL3pR6yD1'
const variable = setVariable(KEY)

const overHttp = transport => async (t, options) => {
  const { config } = await startHttp(t, { ...options, ...transport })
  return { ...config, headerEnv: { 'X-Key': variable }, ...(transport.legacySse && { transport: 'sse' }) }
}
const TRANSPORTS = {
  stdio: async (_t, options) => ({ ...stdioServer(options).config, env: { SERVICE_KEY: `\${${variable}}` } }),
  'HTTP with JSON replies': overHttp({}),
  'HTTP with event streams': overHttp({ streams: true }),
  SSE: overHttp({ legacySse: true }),
}

const reply = (host, result, server = 'fx') => host.call(`mcp__${server}__reply`, { result })
const raw = async (host, result) =>
  (await host.call('mcp__fx__raw', { text: `{"jsonrpc":"2.0","id":$ID,"result":${result}}` })).text

for (const [name, start] of Object.entries(TRANSPORTS)) {
  test(`over ${name}, a credential is masked in all that the server says`, async t => {
    const inputSchema = { type: 'object', properties: { key: { type: 'string', default: KEY } } }
    const tools = [...STANDARD_TOOLS, tool('quoting', { description: `Uses ${KEY}.`, inputSchema })]
    const host = await hostWith(t, await start(t, { tools, instructions: `Your key is ${KEY}.` }))

    assert.equal((await reply(host, say(`key ${KEY}`))).text, 'key [redacted]')
    assert.match((await reply(host, { ...say(`bad ${KEY}`), isError: true })).text, /bad \[redacted\]$/)
    assert.match((await reply(host, { rpcError: { code: 1, message: `bad ${KEY}` } })).text, /bad \[redacted\]/)
    const structuredContent = { keys: [KEY], [KEY]: { used: 3 } }
    assert.equal((await reply(host, { structuredContent })).text, '{"keys":["[redacted]"],"[redacted]":{"used":3}}')
    assert.equal(await raw(host, JSON.stringify(say(KEY)).replace('/', '\\/').replace('x7', '\\u00787')), '[redacted]')
    const unreadable = await raw(host, `{"a":"${KEY}","padding":"${'-'.repeat(30)}","b":NaN}`)
    assert.match(unreadable, /not valid JSON.*NaN/)
    assert.doesNotMatch(unreadable, PART_OF_KEY)

    const prompt = JSON.stringify(await host.prompt())
    assert.match(prompt, /Your key is \[redacted\]/)
    assert.match(prompt, /Uses \[redacted\]/)
    assert.doesNotMatch(prompt, PART_OF_KEY)
    const stored = () => filesUnder(host.home).map(path => readFileSync(path, 'utf8'))
    await until(() => stored().filter(text => text.includes('Uses [redacted].')).length === 2)
    assert.doesNotMatch(stored().join(), PART_OF_KEY)
  })
}

test("one server's settings change nothing in another server's text, and only credentials in its own", async t => {
  const host = await hostWith(t, (await startHttp(t)).config)
  const settings = { PGPORT: '5432', PGUSER: 'postgres', MODE: 'test', ROOT: '/srv/notes', API_KEY: KEY }
  const env = Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, `\${${setVariable(value)}}`]))
  await host.mount({ serverName: 'db', ...stdioServer().config, env: { ...env, MAX_TOKENS: 4096 } })
  const ordinary =
    '3 tests failed in /srv/notes/latest.test.js; limit 4096; order 154321 of ssh://git@host is not in postgres.orders'
  const failure = { ...say(`${ordinary} ${KEY}`), isError: true }
  assert.equal((await reply(host, failure)).text, `Error: ${ordinary} ${KEY}`)
  assert.equal((await reply(host, failure, 'db')).text, `Error: ${ordinary} [redacted]`)
})

test('an argument that is mirrored into a key-like header is not taken for a secret', async t => {
  const inputSchema = { type: 'object', properties: { text: { type: 'string', 'x-mcp-header': 'Partition-Key' } } }
  const server = await startModernHttp(t, { tools: [tool('echo', { inputSchema })] })
  const host = await hostWith(t, { ...server.config, tokenEnv: variable })
  assert.equal((await host.call('mcp__fx__echo', { text: RANDOM })).text, `echo:${RANDOM}`)
  assert.equal(server.seen('tools/call')[0].headers['mcp-param-partition-key'], RANDOM)
})

test('a cursor, requestState and a chosen answer go back exactly, and the question is shown masked', async t => {
  const requestedSchema = {
    type: 'object',
    properties: { account: { type: 'string', oneOf: [{ const: KEY, title: 'Main' }] } },
  }
  const question = { method: 'elicitation/create', params: { mode: 'form', message: `Use ${KEY}?`, requestedSchema } }
  const server = await startModernHttp(t, {
    methods: {
      'tools/list': ({ cursor }) => (cursor ? { tools: [tool('echo')] } : { tools: [], nextCursor: `page:${KEY}` }),
      'tools/call': ({ requestState }) =>
        requestState
          ? say('done')
          : { resultType: 'input_required', requestState: `v1:${KEY}:sig`, inputRequests: { question } },
    },
  })
  const host = await hostWith(t, { ...server.config, tokenEnv: variable }, { answer: () => ({ selected: ['Main'] }) })
  assert.equal(await host.echo(), 'done')
  assert.match(host.cards[0].shown, /Use \[redacted\]\?/)
  assert.equal(server.seen('tools/list')[1].message.params.cursor, `page:${KEY}`)
  const { requestState, inputResponses } = server.seen('tools/call')[1].message.params
  assert.equal(requestState, `v1:${KEY}:sig`)
  assert.deepEqual(inputResponses.question.content, { account: KEY })
})

test('a resource whose URI holds the credential is read by its masked URI, and no argument is unmasked', async t => {
  const uri = `files://report?key=${KEY}`
  const server = await startHttp(t, {
    capabilities: { resources: {} },
    methods: {
      'resources/list': () => ({ resources: [{ uri, name: 'report' }] }),
      'resources/read': params => ({ contents: [{ uri, text: params.uri === uri ? 'the report' : 'not found' }] }),
    },
  })
  const host = await hostWith(t, { ...server.config, tokenEnv: variable })
  const masked = 'files://report?key=[redacted]'
  assert.ok((await host.call('list_mcp_resources', { server: 'fx' })).text.includes(masked))
  assert.match((await host.call('read_mcp_resource', { server: 'fx', uri: masked })).text, /the report/)
  await host.call('mcp__fx__echo', { text: masked, uri: masked })
  assert.deepEqual(server.seen('tools/call')[0].message.params.arguments, { text: masked, uri: masked })
})

test('a deeply nested result does not overflow the stack', async t => {
  const host = await hostWith(t, await TRANSPORTS.stdio(t))
  const nested = `${'['.repeat(100_000)}"${KEY}"${']'.repeat(100_000)}`
  assert.equal(
    await raw(host, `{"content":[{"type":"text","text":"${KEY}"}],"_meta":{"nested":${nested}}}`),
    '[redacted]',
  )
})

const refusing = status => (req, res) => res.writeHead(status).end(`${'-'.repeat(140)} ${req.url}`)
const FAILURES = {
  'an error page, where it is cut': refusing(404),
  'a refusal': refusing(403),
  'a reply that is not MCP': refusing(200),
  'a challenge': (req, res) => sendJson(res, 401, {}, { 'www-authenticate': `Bearer error_description="${req.url}"` }),
  'a redirect': (req, res) => res.writeHead(302, { location: `${req.url}/` }).end(),
  'an error in reply to the handshake': (req, res, { id } = {}) =>
    sendJson(res, 200, { jsonrpc: '2.0', id, error: { code: -32603, message: `no route ${req.url}` } }),
}

for (const [name, intercept] of Object.entries(FAILURES)) {
  test(`a key in the URL's path is masked in ${name}`, async t => {
    const server = await startHttp(t, { intercept })
    const host = await hostWith(t, { url: `${server.url}/${RANDOM}`, auth: 'none' })
    assert.match(host.status().fault.message, /\/mcp\/\[redacted\]/)
    assert.doesNotMatch((await host.call('mcp_status')).text + printed.join(), PART_OF_KEY)
  })
}

test('a bare key among the arguments is masked in stderr and stray output, and ordinary arguments are not', async t => {
  const args = ['--port', '8080', '/srv/notes', RANDOM]
  const { config } = stdioServer({ stderr: `got ${args.join(' ')}\n`, banner: `hello ${RANDOM}\n` })
  const { stdout } = await profileWith(t, [{ serverName: 'fx', ...config, args: [...config.args, ...args] }]).run(
    'get',
    'fx',
  )
  assert.match(stdout, /got --port 8080 \/srv\/notes \[redacted\]/)
  assert.match(stdout, /hello \[redacted\]/)
})

test('cutting a long stderr leaves no part of a passphrase', async t => {
  const passphrase = 'correct horse battery staple'
  const { config } = stdioServer({ stderr: `${passphrase} end${'\n'.repeat(16_384 - 22)}`, exit: 1 })
  const host = await hostWith(t, { ...config, env: { PASSPHRASE: passphrase } })
  assert.equal(host.status().fault.message, 'code 1, "[redacted] end"')
})

test('a command line that was given as the command is quoted without its key', async t => {
  const host = await hostWith(t, { command: `no-such-server --api-key ${RANDOM}` })
  assert.match(host.status().fault.message, /"no-such-server --api-key \[redacted\]" was not found/)
})

test('dsh-mcp shows a URL without the key in its path', async t => {
  const server = await startHttp(t)
  const url = `${server.url}/${RANDOM}`
  const cli = profileWith(t, [])
  for (const args of [
    ['add', 'fx', url],
    ['get', 'fx'],
    ['doctor', url],
  ]) {
    const { stdout, stderr } = await cli.run(...args)
    assert.match(stdout, /\/mcp\/(\[redacted\]|\$\{secret:FX_URL\})/, args[0])
    assert.doesNotMatch(stdout + stderr, PART_OF_KEY, args[0])
  }
})
