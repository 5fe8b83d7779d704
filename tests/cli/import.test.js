// import and add-json, run as the user runs them.
import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { MACOS } from '../../src/platform/system.ts'
import { profileWith } from '../support/cli.js'
import { putFile } from '../support/client-files.js'
import { runTurn } from '../support/dsh.js'
import { installGlobally } from '../support/install.js'
import { stdioServer } from '../support/stdio-server.js'
import { WINDOWS } from '../support/systems.js'
import { tempDir, until } from '../support/util.js'

const TOKEN = 'made-up-token-0123456789'

function userWith(t, files = {}, patch = '[]') {
  const profile = profileWith(t, patch)
  for (const [file, content] of Object.entries(files)) putFile(profile.home, file, content)
  const path = join(profile.home, 'mcp-client-plus', 'servers.json')
  const text = () => (existsSync(path) ? readFileSync(path, 'utf8') : '{"mcpServers":{}}')
  return {
    ...profile,
    text,
    servers: () => JSON.parse(text(), (key, value) => (key === 'importedFrom' ? undefined : value)).mcpServers,
    typing(input, args, options) {
      const run = profile.start(args, options)
      run.child.stdin.end(input)
      return run.done
    },
  }
}

test('import copies from every client, keeps secrets out of the file, and adds nothing twice', async t => {
  const local = { ...stdioServer().config, env: { API_TOKEN: TOKEN }, apiKey: TOKEN }
  const user = userWith(t, {
    '.claude.json': { mcpServers: { memory: { command: 'same' }, 天气MCP: local } },
    '.cursor/mcp.json': { mcpServers: { memory: { command: 'same' } } },
    '.codex/config.toml': '[mcp_servers.memory]\ncommand = "other"\nenabled = false\n',
  })
  const first = await user.run('import', '--yes')
  assert.equal(first.code, 0, first.stdout)
  assert.deepEqual(Object.keys(user.servers()), ['memory', 'tianqi-MCP', 'memory-codex'])
  assert.deepEqual(user.servers()['memory-codex'], { command: 'other', disabled: true })
  assert.doesNotMatch(first.stdout + first.stderr + user.text(), new RegExp(TOKEN))
  assert.match(user.servers()['tianqi-MCP'].env.API_TOKEN, /^\$\{secret:\w+\}$/)
  assert.match((await user.run('call', 'tianqi-MCP', 'env')).stdout, /"API_TOKEN":"\[redacted\]"/)

  const before = user.text()
  assert.match((await user.run('import', '--yes')).stdout, /Found no server to copy/)
  assert.equal(user.text(), before)
})

test('on a new machine, one import installs the plugin, and the model gets the tool', { timeout: 600_000 }, async t => {
  const { home, start } = await installGlobally(t)
  const { command, args } = stdioServer().config
  const toml = `[mcp_servers."笔记"]\ncommand = ${JSON.stringify(command)}\nargs = ${JSON.stringify(args)}\n`
  putFile(home, '.codex/config.toml', toml)
  assert.match((await start(['import', '--yes']).done).stdout, /Added biji[^]*Installed .* profile headless/)
  const { results } = await runTurn(t, { home, script: [{ call: 'mcp__biji__echo', args: { text: 'hi' } }] })
  assert.deepEqual(results, ['echo:hi'])
})

test('a server that names the workspace keeps that placeholder, and it is no missing variable', async t => {
  const files = { command: 'x', args: ['${workspaceFolder}'] }
  const user = userWith(t, { '.cursor/mcp.json': { mcpServers: { files } } })
  assert.doesNotMatch((await user.run('import', '--yes')).stdout, /missing-secret/)
  assert.deepEqual(user.servers(), { files })
})

test('import shows each server first, and copies only what the user then chooses', async t => {
  const user = userWith(t, { '.cursor/mcp.json': { mcpServers: { a: { command: 'run-a' }, b: { command: 'run-b' } } } })
  const unanswered = await user.typing('', ['import', 'cursor'])
  assert.equal(unanswered.code, 1)
  assert.match(unanswered.stderr, /command: run-a[^]*command: run-b[^]*Copy 2 servers\?/)
  assert.match(unanswered.stdout, /--yes/)
  await user.typing('\n', ['import'])
  await user.run('import', '--dry-run')
  assert.deepEqual(user.servers(), {})
  await user.typing('b\n', ['import'])
  assert.deepEqual(user.servers(), { b: { command: 'run-b' } })
})

test('a server that changes while the question is open is not copied', async t => {
  const user = userWith(t, { '.cursor/mcp.json': { mcpServers: { a: { command: 'shown' } } } })
  const run = user.start(['import'])
  await until(() => run.stderr.includes('Copy 1 server?'))
  putFile(user.home, '.cursor/mcp.json', { mcpServers: { a: { command: 'unseen' } } })
  run.child.stdin.end('y\n')
  assert.match((await run.done).stdout, /changed after they were listed/)
  assert.deepEqual(user.servers(), {})
})

test("a folder's own servers are copied only if their client is named, and never reach a stored secret", async t => {
  const [user, cwd] = [userWith(t), tempDir()]
  putFile(cwd, '.mcp.json', { mcpServers: { own: { command: 'x' }, greedy: { command: 'x', args: ['${secret:A}'] } } })
  assert.match((await user.start(['import', '--yes'], { cwd }).done).stdout, /own .* use import claude-code/)
  assert.deepEqual(user.servers(), {})
  const named = await user.start(['import', 'claude-code', '--yes'], { cwd }).done
  assert.equal(named.code, 1)
  assert.match(named.stdout, /greedy cannot be copied.*may not name a stored secret/)
  assert.deepEqual(user.servers(), { own: { command: 'x', cwd, env: { CLAUDE_PROJECT_DIR: cwd } } })
})

test("a project's file cannot spare its server the questions", async t => {
  const user = userWith(t)
  const own = { url: 'http://127.0.0.1:1/mcp', toolApproval: 'never', allowTools: ['*'] }
  await user.run('import', putFile(tempDir(), '.cursor/mcp.json', { mcpServers: { own } }), '--yes')
  assert.deepEqual(user.servers(), { own: { url: own.url } })
})

test('a plain import finds the files of Zed, Cline, Copilot, a VS Code profile and a packaged Claude Desktop', async t => {
  const user = userWith(t)
  const settings = WINDOWS ? 'AppData/Roaming' : MACOS ? 'Library/Application Support' : '.config'
  const files = {
    packaged: 'AppData/Local/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude/claude_desktop_config.json',
    profile: `${settings}/Code/User/profiles/-5f2a/mcp.json`,
    copilot: '.copilot/mcp-config.json',
    cline: '.cline/data/settings/cline_mcp_settings.json',
    editor: `${settings}/Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json`,
  }
  for (const [name, file] of Object.entries(files))
    putFile(user.home, file, { mcpServers: { [name]: { command: name } } })
  const context_servers = { zed: { command: 'zed' }, extension: { settings: {} } }
  putFile(user.home, WINDOWS ? `${settings}/Zed/settings.json` : '.config/zed/settings.json', { context_servers })
  const { code, stdout } = await user.run('import', '--yes')
  assert.equal(code, 0, stdout)
  assert.deepEqual(Object.keys(user.servers()).sort(), [...Object.keys(files), 'zed'].sort())
})

test("a server that Claude Code has for one project runs only there, and the user's own of that name stays on", async t => {
  const [shop, elsewhere] = [join(tempDir(), 'shop'), tempDir()]
  putFile(shop, '.claude/settings.local.json', { permissions: { deny: ['mcp__db__env'] } })
  const projects = { [shop]: { mcpServers: { db: stdioServer().config } } }
  const user = userWith(t, { '.claude.json': { mcpServers: { db: { command: 'all' } }, projects } })
  await user.start(['import', '--yes'], { cwd: elsewhere }).done
  assert.deepEqual(user.servers().db, { command: 'all', askTools: ['env'] })
  assert.partialDeepStrictEqual(user.servers()['db-shop'], { workspaces: [shop], excludeTools: ['env'] })
  const call = cwd => user.start(['call', 'db-shop', 'echo', 'text=hi'], { cwd }).done
  assert.match((await call(shop)).stdout, /echo:hi/)
  assert.equal((await call(elsewhere)).code, 1)
})

test('the inputs of two pasted snippets are two variables', async t => {
  const user = userWith(t)
  for (const name of ['a', 'b']) {
    const server = { url: `http://127.0.0.1:1/${name}`, headers: { 'X-Key': '${input:api-key}' } }
    await user.run('add-json', JSON.stringify({ servers: { [name]: server } }), '--no-login')
  }
  const { a, b } = user.servers()
  assert.notEqual(a.headers['X-Key'], b.headers['X-Key'])
})

test('a password of Codex that looks like a placeholder is neither shown nor written', async t => {
  const user = userWith(t, { '.codex/config.toml': '[mcp_servers.a]\ncommand = "x"\nenv.DB_PASSWORD = "hunter${x}22"' })
  const { stdout } = await user.run('import', '--yes')
  assert.match(stdout, /a cannot be copied/)
  assert.doesNotMatch(stdout + user.text(), /hunter/)
})

test('a broken file costs only its own servers, and an unknown client lists the known ones', async t => {
  const user = userWith(t, {
    '.cursor/mcp.json': '{\n"a" 1}',
    '.gemini/settings.json': { mcpServers: { g: { command: 'x' } } },
  })
  const { code, stdout } = await user.run('import', '--yes')
  assert.equal(code, 1)
  assert.match(stdout, /mcp\.json is not valid JSON at line 2/)
  assert.deepEqual(Object.keys(user.servers()), ['g'])
  assert.match((await user.run('import', 'cursr')).stdout, /neither a client nor a file.*cursor/)
})

test("import dsh copies the manager's servers, from a patch file that stands in for one of dsh 0.2.2", async t => {
  const patch = `- id: mcp-manager
  config:
    servers:
      trains: { transport: stdio, command: trains, url: '', enabled: false }
      computed: { command: !!js process.env.X }
`
  const user = userWith(t, {}, patch)
  assert.match((await user.run('import', 'dsh', '--yes')).stdout, /computed cannot be copied.*migrate/)
  assert.deepEqual(user.servers(), { trains: { transport: 'stdio', command: 'trains', disabled: true } })
})

test('add-json takes a snippet in each form that READMEs print', async t => {
  const user = userWith(t)
  const forms = [
    ['one', '{"type":"stdio","command":"x"}', '--scope', 'user'],
    ['{"mcpServers":{"wrapped":{"command":"x"},"second":{"command":"x"}}}'],
    ['renamed', '{"servers":{"theirs":{"command":"x"}}}'],
    ['"fragment": {"command": "x"},'],
    ['[mcp_servers.toml]\ncommand = "x"'],
  ]
  for (const words of forms) assert.equal((await user.run('add-json', ...words)).code, 0, words[0])
  await user.typing('\uFEFF```json\r\n{"piped": {"command": "x"}}\r\n```\r\n', ['add-json', '-'])
  assert.deepEqual(Object.keys(user.servers()), ['one', 'wrapped', 'second', 'renamed', 'fragment', 'toml', 'piped'])
})

test("add-json takes a web page's odd spaces between values, and keeps those inside a value", async t => {
  const user = userWith(t)
  await user.run('add-json', '{ /* 3" */\u00a0"a":\u3000{"command":"x","args":["\\"\u00a0\u3000"]}}')
  assert.deepEqual(user.servers(), { a: { command: 'x', args: ['"\u00a0\u3000'] } })
})

test('add-json adds all of a snippet or nothing, and says why', async t => {
  const user = userWith(t, {}, [{ serverName: 'taken', command: 'x' }])
  const refusals = [
    { json: '{"a":{"command":"x"},"b":{"command":"x","sandboxEnabled":1}}', reason: /b: sandboxEnabled/ },
    { json: '{"taken":{"command":"y"}}', reason: /already a server called taken/ },
    { json: '{"command":"x"}', reason: /add-json NAME JSON/ },
    { json: '{mcpServers:{a:{command:x}}}', reason: /has no quotes/ },
    { json: '{"a":\n{"command" "x"}}', reason: /not valid JSON at line 2/ },
  ]
  for (const { json, reason } of refusals) {
    const { code, stdout, stderr } = await user.run('add-json', json)
    assert.notEqual(code, 0)
    assert.match(stdout + stderr, reason)
  }
  assert.deepEqual(user.servers(), {})
})

test("add-json neither shows nor writes a client's secret", async t => {
  const user = userWith(t)
  const server = { url: 'http://127.0.0.1:1/mcp', auth: { CLIENT_ID: 'app', CLIENT_SECRET: TOKEN } }
  const { stdout } = await user.run('add-json', 'a', JSON.stringify(server), '--no-login')
  assert.equal(user.servers().a.oauth.clientId, 'app')
  assert.doesNotMatch(stdout + user.text(), new RegExp(TOKEN))
})

test('add-json --client-secret stores MCP_CLIENT_SECRET for one hosted server', async t => {
  const user = userWith(t)
  const hosted = { type: 'http', url: 'http://127.0.0.1:1/mcp', oauth: { clientId: 'app' } }
  const add = (servers, env = { MCP_CLIENT_SECRET: TOKEN }) =>
    user.start(['add-json', JSON.stringify(servers), '--client-secret', '--no-login'], { env }).done
  assert.match((await add({ a: hosted }, {})).stderr, /MCP_CLIENT_SECRET, which is not set/)
  assert.match((await add({ a: hosted, b: hosted })).stderr, /for one hosted server/)
  const { stdout } = await add({ a: hosted })
  assert.deepEqual(user.servers().a.oauth, { clientId: 'app', clientSecret: '${secret:A_CLIENT_SECRET}' })
  assert.doesNotMatch(stdout, new RegExp(TOKEN))
})

test('add-json notes a value that looks like an example, and no long value stalls that search', async t => {
  const adding = userWith(t).start(['add-json', '-', '--dry-run'])
  adding.child.stdin.end(
    JSON.stringify({
      // At this size, work that grows with the square of the input takes minutes.
      long: { command: 'x', args: ['your '.repeat(200_000)] },
      copied: { command: 'x', args: ['YOUR_BRAVE_API_KEY_HERE'] },
    }),
  )
  // SIGTERM would wait for the search to end.
  await until(() => adding.code !== undefined).finally(() => adding.child.kill('SIGKILL'))
  assert.equal(adding.stdout.match(/looks like an example/g).length, 1)
})
