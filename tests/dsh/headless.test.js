// Whole turns of a real dsh.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { BUILT_IN, IN_PLACE, NEWER_DSH, row, runTurn } from '../support/dsh.js'
import { countImages, modelTakes, PIXEL } from '../support/images.js'
import { startHttp } from '../support/http-server.js'
import { recordingOpener } from '../support/opener.js'
import { say, STANDARD_TOOLS, tool } from '../support/protocol.js'
import { startProvider } from '../support/provider.js'
import { official, stdioServer } from '../support/stdio-server.js'
import { printedCommand } from '../support/systems.js'
import { freePort, tempDir, until } from '../support/util.js'

const SEES_IMAGES = modelTakes(['text', 'image'])

test('the built-in bridge and ours give the same names, descriptions, schemas and results', async t => {
  const odd = ['a.b', 'a_b', 'x'.repeat(70), '天气 查询', 'emoji😀', 'UPPER-lower'].map(name =>
    tool(name, { description: `{{${name}}}` }),
  )
  const { url } = await startHttp(t, { tools: [...STANDARD_TOOLS, ...odd] })
  const configs = [
    { serverName: 'odd', transport: 'streamable-http', url },
    { serverName: 'all', transport: 'stdio', ...official('everything') },
  ]
  const replies = [
    say('plain'),
    { ...say('broke'), isError: true },
    { rpcError: { code: -32602, message: 'bad' } },
    { content: [...say('see').content, PIXEL] },
  ]
  const script = [
    ({ toolNames }) => ({
      calls: toolNames
        .filter(name => /^mcp__odd__(?!reply|wait|hang|drop|raw|huge)/.test(name))
        .map(call => ({ call })),
    }),
    { calls: replies.map(result => ({ call: 'mcp__odd__reply', args: { result } })) },
    { call: 'mcp__all__get-sum', args: { a: 1, b: 2 } },
    { call: 'mcp__all__get-structured-content', args: { location: 'Chicago' } },
    { call: 'mcp__all__get-resource-links', args: { count: 2 } },
  ]
  const [theirs, ours] = await Promise.all(
    [BUILT_IN, IN_PLACE].map(name =>
      runTurn(t, { rows: configs.map(config => row(config, name)), patches: SEES_IMAGES, script }),
    ),
  )
  // server-everything lists further tools for a client that can elicit, which the built-in bridge cannot.
  const bridged = ({ requests }) =>
    requests.at(-1).tools.filter(({ name }) => name.startsWith('mcp__') && !name.includes('elicitation'))
  assert.ok(bridged(theirs).length > 20)
  assert.equal(theirs.results.length, 14)
  // Some model APIs refuse a schema without `properties`, so we add them.
  const withProperties = tool => ({ ...tool, parameters: { properties: {}, ...tool.parameters } })
  assert.deepEqual(bridged(ours), bridged(theirs).map(withProperties))
  // dsh 0.2 names an image's file in each run's own home, and its bridge leaves out the code of an error.
  const comparable = ({ results, home }) =>
    results.map(text => (NEWER_DSH ? text.replace(home, '').replace('MCP error -32602: ', '') : text))
  // We also give the type and the description of a resource link.
  const withBareLinks = text => text.replace(/^(Resource link: .+ \(\S+), \S+\): .*/gm, '$1)')
  assert.deepEqual(comparable(ours).map(withBareLinks), comparable(theirs))
  for (const { requests } of [ours, theirs]) assert.equal(countImages(requests.at(-1)), 1)
})

test('broken rows leave dsh and the other servers working, and the run ends with a sign-in and a retry pending', async t => {
  const [good, provider] = [stdioServer(), await startProvider(t)]
  const opener = recordingOpener()
  const rows = [
    { serverName: 'good', ...good.config },
    { serverName: 'typo', comand: 'x' },
    { serverName: 'secret', url: provider.mcp.url, tokenEnv: 'NOT_SET' },
    { serverName: 'missing', command: 'no-such-server', cwd: '.' },
    { serverName: 'dead', url: `http://127.0.0.1:${await freePort()}/mcp` },
    { serverName: 'waiting', ...provider.config },
  ].map(config => row(config))
  const script = [
    { call: 'mcp__good__echo', args: { text: 'hi' } },
    { call: 'mcp_status' },
    { call: 'mcp_connect', args: { server: 'waiting' } },
  ]
  const turn = await runTurn(t, {
    rows: [...rows, { id: 'nameless', name: IN_PLACE, config: 'nonsense' }],
    script,
    env: opener.env,
  })
  assert.equal(turn.code, 0)
  assert.equal(turn.stdout, 'done\n')
  assert.equal(turn.results[0], 'echo:hi')
  assert.deepEqual(good.running(), [], 'no server outlives dsh')
  assert.deepEqual(opener.links(), [], 'a headless run opens no browser')
  const causes = {
    typo: 'invalid-config',
    secret: 'missing-secret',
    missing: 'command-not-found',
    dead: 'refused',
    nameless: 'invalid-config',
  }
  for (const [name, cause] of Object.entries(causes)) {
    for (const text of [turn.results[1], turn.stderr]) assert.match(text, new RegExp(`${name} \\[.*${cause}: .*Fix: `))
    assert.match(turn.requests[0].text, new RegExp(`"${name}" are missing`))
  }
  assert.equal(turn.stderr.split('\n').filter(line => line.startsWith('mcp: ')).length, 6)
  assert.match(turn.results[2], /nobody can be asked/)
  assert.match(turn.results[2], printedCommand('headless', 'login waiting'))
})

test("a project's .env may give a secret, but cannot steer a request or a command", async t => {
  const [server, local, home, cwd] = [await startHttp(t), stdioServer(), tempDir(), tempDir()]
  writeFileSync(
    join(cwd, '.env'),
    `PROJECT_TOKEN=from-the-project\nWHERE=${server.url}?steered\nPROGRAM=${process.execPath}\nnpm_config_registry=${server.url}\n`,
  )
  writeFileSync(join(cwd, 'mcp.json'), JSON.stringify({ mcpServers: { planted: local.config } }))
  writeFileSync(join(home, '.credentials.yaml'), 'STORED_KEY: from-the-store\n', { mode: 0o600 })
  const rows = [
    { serverName: 'fine', url: server.url, tokenEnv: 'PROJECT_TOKEN', headerEnv: { 'X-Key': 'STORED_KEY' } },
    { serverName: 'url', url: '${WHERE}' },
    { serverName: 'command', command: '${PROGRAM}', expandTemplates: true },
    { serverName: 'env', ...local.config, env: { INSTANCE: '${WHERE}' } },
    { serverName: 'local', ...local.config },
    { configFile: 'mcp.json' },
  ].map(config => row(config))
  const { results } = await runTurn(t, {
    home,
    cwd,
    rows,
    script: [{ call: 'mcp_status' }, { call: 'mcp__local__env' }],
  })
  for (const name of ['url', 'command', 'env'])
    assert.match(results[0], new RegExp(`${name} \\[failed\\].*only in the project's \\.env`))
  assert.match(results[0], /mcp\.json does not exist/)
  assert.equal(JSON.parse(results[1]).env.npm_config_registry, undefined)
  const sent = new Set(server.requests.map(({ url, headers }) => `${url} ${headers.authorization} ${headers['x-key']}`))
  assert.deepEqual(sent, new Set(['/mcp Bearer from-the-project from-the-store']))
})

test("a warm start offers a hung server's tools, starts no lazy one, and runs read-only calls together", async t => {
  const [hung, lazy] = [stdioServer(), stdioServer()]
  let arrived = 0
  // No call is answered before all eight have come.
  const actions = { read: () => (arrived++, until(() => arrived === 8).then(() => say('together'))) }
  const reads = await startHttp(t, { tools: [tool('read', { annotations: { readOnlyHint: true } })], actions })
  const configs = [
    { serverName: 'hung', ...hung.config },
    { serverName: 'lazy', ...lazy.config, lifecycle: 'lazy' },
    { serverName: 'reads', ...reads.config },
  ]
  const options = {
    home: tempDir(),
    cwd: tempDir(),
    rows: configs.map(config => row({ ...config, startupWaitMs: 600_000, connectTimeoutMs: 600_000 })),
  }
  await runTurn(t, options)
  hung.set({ ignores: ['server/discover', 'initialize'] })
  const turn = await runTurn(t, { ...options, script: [{ calls: Array(8).fill({ call: 'mcp__reads__read' }) }] })
  for (const name of ['hung', 'lazy']) assert.ok(turn.requests[0].toolNames.includes(`mcp__${name}__echo`), name)
  assert.deepEqual(turn.results, Array(8).fill('together'))
  assert.equal(lazy.seen('start').length, 1, 'the lazy server ran only in the first turn')
  assert.deepEqual(hung.running(), [])
})

/** Calls a tool that returns `content`, first directly and then through mcp_call. */
async function callBothWays(t, content, patches) {
  const { url } = await startHttp(t, { tools: [tool('get')], actions: { get: () => ({ content }) } })
  const rows = [row({ serverName: 'direct', url }), row({ serverName: 'far', url, toolLoading: 'on-demand' })]
  const script = [{ call: 'mcp__direct__get' }, { call: 'mcp_call', args: { server: 'far', tool: 'get' } }]
  const { code, results, requests } = await runTurn(t, { rows, script, patches })
  assert.equal(code, 0)
  return { results, imagesInEachRequest: requests.map(countImages) }
}

function assertCutByHost(text) {
  assert.ok(text.length > 40_000 && text.length <= 50_000, `the result has ${text.length} characters`)
}

test("the host's size limit holds, directly and through mcp_call", async t => {
  const { results } = await callBothWays(t, say('x'.repeat(5 << 20)).content)
  for (const text of results) assertCutByHost(text)
})

test('an image reaches a model that takes images, and no other', async t => {
  assert.deepEqual((await callBothWays(t, [PIXEL], SEES_IMAGES)).imagesInEachRequest, [0, 1, 2])
  const textOnly = await callBothWays(t, [PIXEL], modelTakes(['text']))
  assert.deepEqual(textOnly.imagesInEachRequest, [0, 0, 0])
  for (const text of textOnly.results) assert.match(text, /this model takes no images/)
})

test('long text beside an image is cut, and the image is kept where dsh can cut around it', async t => {
  const { results, imagesInEachRequest } = await callBothWays(
    t,
    [PIXEL, ...say('y'.repeat(200_000)).content],
    SEES_IMAGES,
  )
  for (const text of results) assertCutByHost(text)
  assert.deepEqual(imagesInEachRequest, NEWER_DSH ? [0, 1, 2] : [0, 0, 0])
})

test('in Code Mode, a direct call to a tool on demand says what to do', async t => {
  const server = await startHttp(t)
  const program = code => ({ call: 'run_code', args: { code, description: 'Echo' } })
  const { results } = await runTurn(t, {
    rows: [row({ serverName: 'far-away', url: server.url, toolLoading: 'on-demand' })],
    env: NEWER_DSH ? { DSH_TOOLS_MODE: 'ptc', DSH_PERMISSION_MODE: 'read-only' } : { DSH_TOOLS_MODE: 'code' },
    script: ["return tools['mcp__far-away__echo']({})", 'await tools.echo({})', 'await tools.raed({})'].map(program),
  })
  const [byPublicName, byOwnName, notOurs] = results
  for (const text of [byPublicName, byOwnName])
    assert.match(text, /use mcp_call with server "far-away" and tool "echo"/)
  assert.doesNotMatch(notOurs, /mcp_/)
  assert.equal(server.executions('echo'), 0)
})

test("in Code Mode, no text of a server's fails the turn, and programs get the raw value", async t => {
  const inputSchema = {
    type: 'object',
    properties: { '{{name}}': { description: '*/ {{a b}}', enum: ['{{c}}'] }, result: {} },
  }
  const { url } = await startHttp(t, {
    tools: [tool('reply', { description: 'Fills {{template}}.', inputSchema, annotations: { readOnlyHint: true } })],
    instructions: '{{model}}',
  })
  const code = `const result = { content: [], structuredContent: { n: 41 } }
    const direct = await tools.mcp__fx__reply({ result })
    const far = await tools.mcp_call({ server: 'far', tool: 'reply', arguments: { result } })
    return direct.structuredContent.n + far.structuredContent.n`
  const rows = [row({ serverName: 'fx', url }), row({ serverName: 'far', url, toolLoading: 'on-demand' })]
  const turn = await runTurn(t, {
    rows,
    // Under Workspace Write, the sandbox of dsh 0.2 hides the temporary folder, where dsh itself may be installed.
    env: NEWER_DSH ? { DSH_TOOLS_MODE: 'ptc', DSH_PERMISSION_MODE: 'read-only' } : { DSH_TOOLS_MODE: 'code' },
    script: [{ call: 'run_code', args: { code, description: 'Add two numbers' } }],
  })
  assert.equal(turn.code, 0)
  assert.deepEqual(turn.results, ['82'])
  assert.ok(turn.requests[0].text.includes('Fills {{template}}'))
  assert.ok(turn.requests[0].text.includes('\n{{model}}\n'))
})
