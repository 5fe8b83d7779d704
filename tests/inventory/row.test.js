import assert from 'node:assert/strict'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import fc from 'fast-check'
import { KEYS } from '../../src/settings/keys.ts'
import { readRow } from '../../src/inventory/sources/read-row.ts'
import { placeholdersIn } from '../../src/settings/placeholders.ts'
import { SEEDED, tempDir } from '../support/util.js'

const URL = 'https://example.test/mcp'
const one = async config => (await readRow(config, 'row', '/'))[0]
const outline = entries => entries.map(({ name, spec }) => `${name}: ${spec.cause ?? spec.command ?? spec.url}`)

async function fromFile(text, path = 'mcp.json') {
  const home = tempDir()
  mkdirSync(join(home, path, '..'), { recursive: true })
  writeFileSync(join(home, path), text)
  return Object.assign(await readRow({ configFile: path }, 'row', home), { home })
}

test('defaults depend on the transport and on each other', async () => {
  const { spec } = await one({ serverName: 'a', url: URL })
  assert.equal(spec.connectTimeoutMs, 15_000)
  assert.equal(spec.maxToolCallMs, 1_800_000)
  assert.equal(spec.startupWaitMs, 10_000)
  assert.deepEqual(spec.reconnect, { enabled: true, initialDelayMs: 500, maxDelayMs: 30_000, maxAttempts: 0 })
  const local = (await one({ serverName: 'a', command: 'x', toolCallTimeoutMs: 2_000_000 })).spec
  assert.equal(local.connectTimeoutMs, 120_000)
  assert.equal(local.maxToolCallMs, 2_000_000)
})

test('a row of any built-in bridge, and the spellings of other clients, are taken as they are', async () => {
  const { spec, warnings } = await one({
    name: 'a',
    type: 'StreamableHttp',
    serverUrl: URL,
    startupTimeoutMs: 1,
    callTimeoutMs: '2',
    closeTimeoutMs: 3,
    maxInstructionBytes: 4,
    catalogDescriptionMaxLength: 5,
    expandTemplates: true,
    toolLoading: 'On-Demand',
    'reconnect.maxAttempts': 6,
    oauth: { credentialKey: 'k', clientId: 7, scope: 'a b', requestTimeoutMs: 8, authorizationTimeoutMs: 9 },
  })
  assert.deepEqual(warnings, [])
  assert.equal(spec.serverName, 'a')
  assert.equal(spec.transport, 'streamable-http')
  assert.equal(spec.url, URL)
  assert.equal(spec.connectTimeoutMs, 1)
  assert.equal(spec.toolCallTimeoutMs, 2)
  assert.equal(spec.toolLoading, 'on-demand')
  assert.equal(spec.reconnect.maxAttempts, 6)
  assert.equal(spec.oauth.clientId, '7')
  assert.deepEqual(spec.oauth.scopes, ['a', 'b'])
  const local = (
    await one({ serverName: 'a', transport: 'STDIO', command: 'x', args: ['-p', 80], env: { N: 1, E: '' }, cwd: '' })
  ).spec
  assert.deepEqual(local.args, ['-p', '80'])
  assert.deepEqual(local.env, { N: '1', E: '' })
})

for (const [config, named] of [
  [{ serverName: undefined }, /serverName is missing/],
  [{ serverName: 'has space' }, /serverName must be 1 to 32/],
  [{ url: undefined }, /neither a command nor a url/],
  [{ command: 'x' }, /both a command and a url/],
  [{ transport: 'stdio' }, /transport is stdio/],
  [{ transport: 'websocket' }, /transport must be one of stdio/],
  [{ connectTimeoutMs: 0 }, /connectTimeoutMs must be a whole number/],
  [{ toolCallTimeoutMs: 2 ** 31 }, /toolCallTimeoutMs must be/],
  [{ conectTimeoutMs: 5 }, /use connectTimeoutMs/],
  [{ token_env: 'A' }, /use tokenEnv/],
  [{ ulr: 'A' }, /use url/],
  [{ clientId: 'A' }, /use oauth\.clientId/],
  [{ oauth: { clientSecret: 'hunter2' } }, /set oauth\.clientId/],
  [{ useSandbox: true }, /may be meant to switch off or confine/],
  [{ active: false }, /may be meant to switch off or confine/],
  [{ oauth: { clientId: 1234567890.1234567 } }, /oauth\.clientId must be a string/],
  [{ oauth: { callbackHost: '0.0.0.0' } }, /oauth\.callbackHost must be/],
  [{ oauth: { grant: 'client_credentials' } }, /set oauth\.clientId/],
  [{ oauth: { authorizationParams: { state: 'x' } } }, /remove state/],
  [{ tokenEnv: 'sk-hunter2' }, /tokenEnv must be the name of a variable/],
  [{ auth: 'bearer' }, /set tokenEnv/],
  [{ auth: 'oauth', headers: { Authorization: 'hunter2' } }, /auth is oauth, but a token/],
  [{ tokenEnv: 'A', headers: { authorization: 'hunter2' } }, /set twice/],
  [{ headers: ['hunter2'] }, /headers must be a map/],
  [{ tls: { certFile: 'x' } }, /tls\.keyFile/],
]) {
  test(`${JSON.stringify(config)} is invalid-config, and says ${named.source}`, async () => {
    const { spec } = await one({ serverName: 'a', url: URL, ...config })
    assert.equal(spec.cause, 'invalid-config')
    assert.match(`${spec.message} ${spec.fix}`, named)
    assert.doesNotMatch(`${spec.message} ${spec.fix}`, /hunter2/)
  })
}

test('keys of other clients that mean nothing here are only warnings', async () => {
  const foreign = {
    autoApprove: [],
    alwaysAllow: [],
    description: 'x',
    timeout: 60,
    dev: {},
    gallery: true,
    version: '1',
    trust: true,
    tools: [],
    icon: 'x',
  }
  const { spec, warnings } = await one({ serverName: 'a', url: URL, ...foreign })
  assert.equal(spec.url, URL)
  assert.equal(warnings.length, Object.keys(foreign).length)
})

test('a row of several servers gives each its defaults, and a bad one does not affect the others', async () => {
  const servers = [{ serverName: 'a', url: URL, reconnect: { maxAttempts: 1 } }, { serverName: 'b' }, 'nonsense']
  const entries = await readRow({ reconnect: { enabled: false }, servers }, 'row', '/')
  assert.deepEqual(outline(entries), [`a: ${URL}`, 'b: invalid-config', 'row-3: invalid-config'])
  assert.equal(entries[0].spec.reconnect.enabled, false)
  assert.equal(entries[0].spec.reconnect.maxAttempts, 1)
})

test("other clients' files are read as users save them", async () => {
  const claude = await fromFile(
    `\uFEFF{\r\n// mine\r\n"mcpServers": {"My Files": {"command": "npx",}, "bad": null, "web": {"type": "http", "url": "${URL}"}}}`,
  )
  assert.deepEqual(outline(claude), ['My-Files: npx', 'bad: invalid-config', `web: ${URL}`])
  assert.deepEqual(outline(await fromFile('{"servers": [{"name": "a", "command": "x"}]}')), ['a: x'])
  const code = await fromFile(
    '{"inputs": [], "servers": {"a": {"command": "${workspaceFolder}/run"}}}',
    'work/.vscode/mcp.json',
  )
  assert.deepEqual(outline(code), [`a: ${join(code.home, 'work')}/run`])
})

test('a file that cannot be used says where and why', async () => {
  assert.match(
    (await fromFile('{\n"mcpServers": {\n"a": {"command" "x"}}}'))[0].spec.message,
    /mcp\.json is not valid JSON at line 3/,
  )
  assert.match((await fromFile('{}'))[0].spec.message, /lists no servers/)
  assert.match(
    (await readRow({ configFile: 'gone.json' }, 'row', '/nowhere'))[0].spec.message,
    /[\\/]nowhere[\\/]gone\.json does not exist/,
  )
})

test('any config at all gives specs or invalid-config, and never throws', async () => {
  const key = fc.oneof(fc.constantFrom(...KEYS, 'servers', '__proto__', 'constructor', 'type'), fc.string())
  const config = fc.dictionary(
    key,
    fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.dictionary(key, fc.jsonValue({ maxDepth: 1 }))),
    { maxKeys: 3 },
  )
  const holds = async extra =>
    (await readRow({ serverName: 'a', url: URL, ...extra }, 'row', '/')).every(
      ({ spec }) => spec.serverName || spec.cause === 'invalid-config',
    )
  await fc.assert(fc.asyncProperty(config, holds), { ...SEEDED, numRuns: 1000 })
})

test('a template splits into exactly the text and names that it was made of', () => {
  const name = fc.stringMatching(/^[A-Z_][A-Z0-9_]{0,5}$/)
  const literal = fc.stringMatching(/^[a-z}{: -]{1,5}$/)
  const holds = parts => {
    const text = parts.map(
      ([before, prefix, variable, fallback]) =>
        `${before}\${${prefix}${variable}${fallback === undefined ? '' : `:-${fallback}`}}`,
    )
    assert.deepEqual(
      placeholdersIn(text.join('')).map(({ name, fallback }) => [
        name,
        fallback && text.join('').slice(fallback.start, fallback.end),
      ]),
      parts.map(([, , variable, fallback]) => [variable, fallback]),
    )
  }
  const fallback = fc.option(fc.stringMatching(/^[a-z:/-]*$/), { nil: undefined })
  fc.assert(
    fc.property(fc.array(fc.tuple(literal, fc.constantFrom('', 'env:', 'credential:'), name, fallback)), holds),
    SEEDED,
  )
})
