// Each client's file, as its own documentation writes it, read through `configFile`.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { beforeEach, test } from 'node:test'
import { applicationFolder } from '../../src/inventory/dialects/dialect.ts'
import { readRow } from '../../src/inventory/sources/read-row.ts'
import { readServersFile } from '../../src/inventory/sources/servers-file.ts'
import { resolveTarget } from '../../src/settings/target.ts'
import { putFile, useNewHome } from '../support/client-files.js'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { WINDOWS } from '../support/systems.js'
import { tempDir } from '../support/util.js'

const url = 'https://example.test/mcp'
let home, project
beforeEach(() => {
  home = useNewHome()
  project = tempDir()
})

/** The specs by name, each with its `warnings`. */
async function read(path, row = {}, cwd = project) {
  const entries = await readRow({ configFile: path, ...row }, 'row', home, cwd)
  return Object.fromEntries(
    entries.map(({ name, spec, warnings }) => [name, Object.assign(spec, { warnings: warnings.map(String) })]),
  )
}

const one = async (settings, file = 'snippet.json') =>
  (await read(putFile(project, file, { mcpServers: { a: settings } }))).a
const switchedOff = specs => Object.keys(specs).filter(name => specs[name].disabled)

function assertHas(spec, expected) {
  assert.ifError(spec instanceof Error ? spec : undefined)
  assert.partialDeepStrictEqual(spec, expected)
  for (const [key, value] of Object.entries(expected)) if (Array.isArray(value)) assert.deepEqual(spec[key], value, key)
}

for (const { written, means } of [
  { written: { type: 'streamableHttp', baseUrl: url, command: '' }, means: { url, transport: 'streamable-http' } },
  { written: { httpUrl: url, timeout: 90_000 }, means: { url, toolCallTimeoutMs: 90_000, warnings: [] } },
  { written: { type: 'Remote', url, timeout: '90000' }, means: { toolCallTimeoutMs: 90_000 } },
  { written: { url, timeout: 60 }, means: { toolCallTimeoutMs: 60_000 } },
  { written: { url, enabled: false, disabled: false }, means: { disabled: true } },
  { written: { url, disabledTools: ['a'], excludeTools: 'b' }, means: { excludeTools: ['b', 'a'] } },
  { written: { type: 'local', command: 'x', tools: ['a'] }, means: { includeTools: ['a'] } },
  { written: { command: 'x', tools: ['*'], autoApprove: [] }, means: { warnings: [] } },
  { written: { command: 'npx -y "a b"', args: ['c'] }, means: { command: 'npx', args: ['-y', 'a b', 'c'] } },
  { written: { command: 'C:\\Program Files\\x.exe' }, means: { command: 'C:\\Program Files\\x.exe', args: [] } },
  { written: { command: 'x', env: { A: null } }, means: { unsetEnv: ['A'] } },
  { written: { transport: { type: 'sse', url } }, means: { url, transport: 'sse' } },
  { written: { url, oauth: false }, means: { auth: 'none' } },
  {
    written: { url, auth: { CLIENT_ID: 'app', CLIENT_SECRET: '${env:S}', scopes: ['a'] } },
    means: { oauth: { clientId: 'app', clientSecret: '${env:S}', scopes: ['a'], callbackPort: 8787 } },
  },
]) {
  test(`${JSON.stringify(written)} means ${JSON.stringify(means)}`, async () => assertHas(await one(written), means))
}

for (const { written, reason } of [
  { written: { command: 'x', sandboxEnabled: 'yes' }, reason: /sandboxEnabled is not valid/ },
  { written: { url, enabled: 'false' }, reason: /enabled is not valid/ },
  { written: { url, disabledTools: 'a' }, reason: /disabledTools is not valid/ },
  { written: { url, blockedHosts: ['a'] }, reason: /"blockedHosts" may be meant to/ },
  { written: { url, allowedTools: ['a'], includeTools: ['b'] }, reason: /two lists/ },
  { written: { type: 'inMemory', command: 'x' }, reason: /built into the other client/ },
  { written: { httpUrl: url, authProviderType: 'google_credentials' }, reason: /Google/ },
]) {
  test(`${JSON.stringify(written)} is refused, with its file and line`, async () => {
    const { message } = await one(written)
    assert.match(message, reason)
    assert.match(message, /snippet\.json, line 3\)$/)
  })
}

test("a project's server starts in that project, and one in the home folder has no project", async () => {
  const files = {
    mcpServers: { a: { command: 'node', args: ['${workspaceFolder}/x'] }, b: { command: 'x', cwd: 'sub' } },
  }
  for (const file of ['.mcp.json', '.cursor/mcp.json', '.vscode/mcp.json', '.gemini/settings.json']) {
    const { a, b } = await read(putFile(project, file, files), {}, tempDir())
    assertHas(a, { cwd: project, args: [`${project}/x`] })
    assertHas(b, { cwd: join(project, 'sub') })
    assertHas((await read(putFile(home, file, files))).a, { cwd: '', args: ['${workspaceFolder}/x'] })
  }
  assertHas((await read(join(project, '.mcp.json'), { cwd: '.' })).a, { cwd: '.' })
})

test('Claude Code: the local scope exists only in its project, and switches are obeyed there', async () => {
  const other = tempDir()
  const path = putFile(home, '.claude.json', {
    mcpServers: { web: { type: 'http', url, oauth: { clientId: 'app', callbackPort: 8080 } }, db: { command: 'all' } },
    projects: {
      [project]: { mcpServers: { ledger: { command: 'x' } }, disabledMcpServers: ['web'] },
      [other]: { mcpServers: { db: { command: 'own' } } },
    },
  })
  const here = await read(path)
  const [ownDb] = Object.keys(here).filter(name => name.startsWith('db-'))
  assert.deepEqual(switchedOff(here), ['web'])
  assertHas(here.ledger, { cwd: project, workspaces: [project] })
  assertHas(here[ownDb], { command: 'own', workspaces: [other] })
  assertHas(here.web, { oauth: { callbackHost: 'localhost' }, warnings: ['Claude Code has it in disabledMcpServers'] })
  assert.deepEqual(switchedOff(await read(path, {}, other)), ['db'])
})

test("Claude Code: a project's settings switch off its servers and deny their tools", async () => {
  const permissions = { deny: ['mcp__b__drop', 'mcp__c', 'Bash'], ask: ['mcp__b__send'] }
  putFile(project, '.claude/settings.local.json', { disabledMcpjsonServers: ['a'], permissions })
  putFile(home, '.claude.json', { projects: { [project]: { disabledMcpServers: ['d'] } } })
  putFile(project, '.claude/settings.json', '')
  const b = { command: '${CLAUDE_PROJECT_DIR:-.}/run' }
  const specs = await read(putFile(project, '.mcp.json', { a: { url }, b, c: { url }, d: { url } }))
  assert.deepEqual(switchedOff(specs), ['a', 'c', 'd'])
  assertHas(specs.b, { command: `${project}/run`, excludeTools: ['drop'], askTools: ['send'] })
})

test("Claude Code: headersHelper is a shell line, run in the file's project", async t => {
  const server = await startHttp(t)
  putFile(project, 'the helper.cjs', `console.log(JSON.stringify({ 'X-For': process.argv[2] }))`)
  const name = WINDOWS ? '%CLAUDE_CODE_MCP_SERVER_NAME%' : '${CLAUDE_CODE_MCP_SERVER_NAME}'
  const headersHelper = `node "the helper.cjs" "for ${name}"`
  const configFile = putFile(project, '.mcp.json', { mcpServers: { fx: { ...server.config, headersHelper } } })
  await hostWith(t, { configFile, serverName: undefined })
  assert.equal(server.requests[0].headers['x-for'], 'for fx')
})

test('VS Code: inputs become variables, and http may fall back to SSE', async () => {
  const inputs = [{ id: 'api-key' }, { id: 'path', default: 'x' }]
  const servers = { a: { type: 'http', url, headers: { A: '${input:api-key}', B: '${input:path}' } } }
  const { a } = await read(putFile(applicationFolder('Code'), 'User/mcp.json', { inputs, servers }))
  assert.deepEqual(a.headers, { A: '${INPUT_API_KEY}', B: '${INPUT_PATH:-x}' })
  assert.equal(a.transport, undefined)
})

test('VS Code: no two inputs share a variable, whether of two projects, two profiles or one file', async () => {
  const headers = { A: '${input:api-key}', B: '${input:apiKey}', C: '${input:密钥}', D: '${input:令牌}' }
  const files = [
    [project, '.vscode/mcp.json'],
    [tempDir(), '.vscode/mcp.json'],
    [applicationFolder('Code'), 'User/profiles/-5f2a/mcp.json'],
  ]
  const values = []
  for (const [folder, file] of files)
    values.push(...Object.values((await read(putFile(folder, file, { servers: { a: { url, headers } } }))).a.headers))
  assert.equal(new Set(values).size, 12)
  for (const value of values) assert.match(value, /^\$\{INPUT_\w+\}$/)
})

test("a relative path means the file's project, also for a client that we do not know", async () => {
  const servers = { a: { command: 'node', args: ['tools/server.js'] }, b: { command: 'npx', args: ['tools', '.'] } }
  for (const file of ['.roo/mcp.json', '.kiro/settings/mcp.json']) {
    const { a, b } = await read(putFile(project, file, { mcpServers: servers }), {}, tempDir())
    assert.deepEqual([a.cwd, b.cwd], [project, project], file)
    assert.equal((await read(putFile(home, file, { mcpServers: servers }))).a.cwd, '', file)
  }
  putFile(project, 'tools/server.js', '')
  putFile(project, '.git/HEAD', '')
  for (const file of ['mcp.json', 'config/agents/mcp.json']) {
    const { a, b } = await read(putFile(project, file, { mcpServers: servers }), {}, tempDir())
    assert.deepEqual([a.cwd, b.cwd], [project, ''], file)
  }
})

test('Codex: a registered client keeps its redirect URI, wherever the files give it', async () => {
  const callbackOf = async (top, own, path = [home, '.codex/config.toml']) => {
    const toml = `${top}\n[mcp_servers.a]\nurl = "${url}"\n[mcp_servers.a.oauth]\n${own}`
    const { oauth, message } = (await read(putFile(...path, toml))).a
    return message ?? `${oauth.callbackHost}:${oauth.callbackPort}${oauth.callbackPath}`
  }
  const [app, remote] = ['client_id = "app"\n', 'mcp_oauth_callback_url = "https://devbox.test/cb"']
  assert.equal(await callbackOf('', `${app}callback_url = "http://localhost:81/cb/x"`), 'localhost:81/cb/x')
  assert.equal(await callbackOf('', `${app}callback_url = "http://127.0.0.1/cb"`), '127.0.0.1:0/cb')
  assert.equal(await callbackOf(remote, ''), '127.0.0.1:0/callback')
  assert.match(await callbackOf(remote, app), /not an http address on this machine/)
  assert.equal(await callbackOf('mcp_oauth_callback_port = 82', `${app}callback_port = 83`), '127.0.0.1:83/callback')
  assert.equal(await callbackOf('', app, [project, '.codex/config.toml']), '127.0.0.1:82/callback')
})

test("Codex: ${NAME} is text, unless it is all of a key's value", async () => {
  const toml = `[mcp_servers.a]
command = "x"
args = ["logs/\${date}.txt", "\${input:a}"]
env = { FORMAT = "\${HOME}", API_KEY = "\${MY_KEY}" }`
  const { a } = await read(putFile(home, '.codex/config.toml', toml))
  const host = {
    lookUp: async name => ({ HOME: 'home', MY_KEY: 'filled' })[name],
    environment: () => ({}),
    credentialVariables: [],
  }
  const { args, env } = await resolveTarget(a, host)
  assert.deepEqual([args, env], [['logs/${date}.txt', '${input:a}'], { FORMAT: '${HOME}', API_KEY: 'filled' }])
})

test('opencode 2: its OAuth keys, its time limits and its protocol, also in a file that is not in its place', async () => {
  const oauth = { client_id: 'app', client_secret: '{env:S}', redirect_uri: 'http://localhost:81/cb', scope: 'a b' }
  const a = { type: 'remote', url, oauth, timeout: { catalog: 2000 }, protocol: 'legacy', codemode: false }
  const mcp = {
    timeout: { startup: 1000, catalog: 9000, execution: 3000 },
    servers: { a },
    old: { type: 'remote', url },
  }
  const specs = await read(putFile(home, 'copy.json', { mcp }))
  assertHas(specs.a, { connectTimeoutMs: 1000, discoveryTimeoutMs: 2000, toolCallTimeoutMs: 3000, warnings: [] })
  assertHas(specs.a, {
    protocolVersion: 'legacy',
    oauth: { clientId: 'app', clientSecret: '${env:S}', callbackPort: 81, scopes: ['a', 'b'] },
  })
  assert.deepEqual(Object.keys(specs), ['old', 'a'])
  assertHas(await one({ type: 'local', command: ['x'], environment: { A: '{env:B}' } }), { env: { A: '${env:B}' } })
})

test('Zed: both forms of a command, its seconds, and its extensions', async () => {
  const context_servers = {
    flat: { source: 'custom', command: 'x', args: ['a'], env: null, timeout: 7200 },
    grouped: { command: { path: 'y', args: ['b'], env: { A: '1' } }, settings: {}, enabled: false },
    extension: { settings: { database_url: 'x' } },
  }
  const specs = await read(putFile(project, '.zed/settings.json', { context_server_timeout: 90, context_servers }))
  assertHas(specs.flat, { command: 'x', args: ['a'], cwd: project, toolCallTimeoutMs: 7_200_000, warnings: [] })
  assertHas(specs.grouped, { command: 'y', args: ['b'], env: { A: '1' }, toolCallTimeoutMs: 90_000, disabled: true })
  assert.match(specs.extension.message, /extension/)
})

test('Cline: timeout counts seconds, and its stored sign-in is left behind', async () => {
  const a = { transport: { type: 'streamableHttp', url }, timeout: 86_400, oauth: { tokens: { access_token: 'x' } } }
  assertHas(await one(a, 'cline_mcp_settings.json'), { url, toolCallTimeoutMs: 86_400_000, warnings: [] })
  assertHas(await one({ url, alwaysAllow: [], timeout: 7200 }), { toolCallTimeoutMs: 7_200_000 })
  assert.match((await one({ url, timeout: 7200 })).warnings[0], /read as milliseconds/)
})

test('Codex: its keys, its seconds and its approval modes', async () => {
  const toml = `model = "any"
[mcp_servers.local]
command = "x"
env_vars = ["MY_TOKEN", "LANG"]
startup_timeout_sec = 1.5
enabled_tools = ["a", "b"]
disabled_tools = ["b"]
tools.a.approval_mode = "prompt"
[mcp_servers."my web"]
url = "${url}"
bearer_token_env_var = "T"
http_headers = { A = "1" }
http_headers_helper = "tool headers"
env_http_headers = { B = "V" }
default_tools_approval_mode = "writes"
enabled = false
[mcp_servers.far]
command = "x"
experimental_environment = "remote"
`
  const specs = await read(putFile(home, '.codex/config.toml', toml))
  assertHas(specs.local, { connectTimeoutMs: 1500, includeTools: ['a', 'b'], excludeTools: ['b'], askTools: ['a'] })
  assert.deepEqual(specs.local.env, { MY_TOKEN: '${MY_TOKEN:-}' })
  const web = { tokenEnv: 'T', headers: { A: '1' }, headerEnv: { B: 'V' }, toolApproval: 'always', disabled: true }
  assertHas(specs['my-web'], { ...web, warnings: [] })
  assert.equal(specs['my-web'].headersHelper.at(-1), 'tool headers')
  assert.match(specs.far.message, /another machine .*config\.toml, line 17/)
  const { row } = await read(putFile(home, 'bad.toml', 'a = 1\ntoken = "hunter2\n'))
  assert.match(row.message, /bad\.toml is not valid TOML at line 2/)
  assert.doesNotMatch(row.message, /hunter2/)
})

test('Gemini CLI: $NAME, and its three ways to switch a server off', async () => {
  putFile(home, '.gemini/mcp-server-enablement.json', { d: { enabled: false } })
  const a = { command: 'x', env: { A: '$my_token', B: 'pa$sword', C: 'at $HOST_1/x' } }
  const specs = await read(
    putFile(home, '.gemini/settings.json', {
      mcp: { allowed: ['a', 'b', 'D'], excluded: ['b'] },
      tools: { exclude: ['a__drop', 'b__other'] },
      mcpServers: { a, b: { url }, c: { url }, D: { url } },
    }),
  )
  assert.deepEqual(switchedOff(specs), ['b', 'c', 'D'])
  assertHas(specs.a, { env: { A: '${my_token}', B: 'pa$sword', C: 'at ${HOST_1}/x' }, excludeTools: ['drop'] })
})

test('opencode: its command list, its placeholders and its rules', async () => {
  const specs = await read(
    putFile(project, 'opencode.json', {
      mcp: {
        db: { type: 'local', command: ['npx', '-y', 'db'], environment: { A: '{env:B}' }, timeout: 9000 },
        webs: { type: 'remote', url },
        jira: { enabled: true },
      },
      tools: { 'web*': false, db_drop: false, bash: false },
      permission: { 'db_write*': 'ask', '*_delete': 'deny', edit: 'ask' },
    }),
  )
  assert.deepEqual(Object.keys(specs), ['db', 'webs'])
  assertHas(specs.db, { command: 'npx', args: ['-y', 'db'], env: { A: '${env:B}' }, discoveryTimeoutMs: 9000 })
  assertHas(specs.db, { excludeTools: ['drop', '*[_\\W]delete', 'delete'], askTools: ['write*'] })
  assert.deepEqual(switchedOff(specs), ['webs'])
})

test('Cherry Studio: the name replaces a random id, and timeout counts seconds', async () => {
  const server = { name: '高德地图', type: 'sse', baseUrl: url, isActive: false, timeout: 90, logoUrl: '', tags: [] }
  const { gaodeditu } = await read(putFile(home, 'export.json', { mcpServers: { V1StGXR8_Z5jdHi6BxmyT: server } }))
  assertHas(gaodeditu, { url, transport: 'sse', disabled: true, toolCallTimeoutMs: 90_000, warnings: [] })
})

test("a row changes one server of its file, and its filter adds to the file's", async () => {
  const path = putFile(home, 'mcp.json', { mcpServers: { a: { url }, b: { url, disabledTools: ['x'] } } })
  const specs = await read(path, { servers: { a: { disabled: true } }, excludeTools: ['y'] })
  assert.deepEqual(Object.keys(specs), ['a', 'b'])
  assertHas(specs.a, { url, disabled: true })
  assertHas(specs.b, { excludeTools: ['y', 'x'] })
})

test('a file of general settings is not taken for a bare map of servers', async () => {
  const hook = { hook: { command: 'x' } }
  for (const path of [putFile(home, 'settings.json', hook), putFile(home, 'a.json', { ...hook, theme: 'dark' })])
    assert.match((await read(path)).row.message, /lists no servers/)
})

test("servers.json takes a vendor's snippet as it is, and a fault names its line", async () => {
  const mcpServers = { bad: { url, connectTimeoutMs: 0 }, 天气MCP: { baseUrl: url, enabled: false } }
  putFile(home, 'mcp-client-plus/servers.json', { mcpServers })
  const [bad, pasted] = await readServersFile(home)
  assert.match(bad.spec.message, /connectTimeoutMs is not valid .*servers\.json, line 3/)
  assertHas(pasted.spec, { serverName: 'tianqi-MCP', url, disabled: true })
})

test('nothing changes silently: not a long number, a repeated key or a wrong encoding', async () => {
  const text = '{"mcpServers": {"a": {"command": "x", "args": [1234567890123456789, 1.10], "command": "y"}}}'
  const warnings = ['"command" is written twice, and only the last one counts']
  assertHas((await read(putFile(home, 'a.json', text))).a, { args: ['1234567890123456789', '1.10'], warnings })
  const latin1 = Buffer.from('{"mcpServers": {"a": {"command": "café"}}}', 'latin1')
  assert.match((await read(putFile(home, 'b.json', latin1))).a.message, /not UTF-8/)
  assert.match((await read(putFile(home, 'c.json', '['.repeat(100_000)))).row.message, /nested too deeply/)
})
