// dsh-mcp on its own: add, set, enable, disable and remove, on servers.json and wherever else a server is.
import assert from 'node:assert/strict'
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { decrypt } from '../../src/connection/auth/store/envelope.ts'
import { parseCommandLine } from '../../src/cli/command-line.ts'
import { settingsFrom } from '../../src/commands/edit/typed-settings.ts'
import { readServersFile } from '../../src/inventory/sources/servers-file.ts'
import { splitWords } from '../../src/platform/command-line.ts'
import { homeWith } from '../support/cli.js'
import { PACKAGE, row, writeRows } from '../support/dsh.js'
import { startHost } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { stdioServer } from '../support/stdio-server.js'
import { assertOwnerOnly } from '../support/systems.js'
import { filesUnder, ROOT, tempDir, until } from '../support/util.js'

const TOKEN = 'sk-0123456789abcdefghij'
const NOWHERE = 'http://127.0.0.1:1/mcp'
const secretsPath = home => join(home, 'mcp-client-plus', 'credentials', 'secrets.json')
const holding = (home, text) =>
  filesUnder(join(home, 'mcp-client-plus')).filter(path => readFileSync(path).includes(text))
const states = async user =>
  JSON.parse((await user.run('--json')).stdout).servers.map(({ name, state }) => `${name} ${state}`)

const ADD_LINES = {
  '--transport http a https://example.test/mcp': { url: 'https://example.test/mcp' },
  'a -t sse https://example.test/sse -s user': { url: 'https://example.test/sse', transport: 'sse' },
  'a https://example.test -H "Authorization: Bearer x" "X-Team: a:b"': {
    url: 'https://example.test',
    headers: { Authorization: 'Bearer x', 'X-Team': 'a:b' },
  },
  '-e A=1 B=x=y a -- npx -y pkg -e C=2': {
    command: 'npx',
    args: ['-y', 'pkg', '-e', 'C=2'],
    env: { A: '1', B: 'x=y' },
  },
  'a --scope user --env TOKEN npx pkg --url': { command: 'npx', args: ['pkg', '--url'], env: { TOKEN: '${TOKEN}' } },
  'a --url https://example.test --bearer-token-env-var KEY': { url: 'https://example.test', tokenEnv: 'KEY' },
  '--client-id 007 --callback-port 8080 a https://example.test': {
    url: 'https://example.test',
    oauth: { clientId: '007', callbackPort: 8080 },
  },
}

function parseAdd(line) {
  const { words, flags } = parseCommandLine(['add', ...splitWords(line)])
  return {
    name: words[0],
    settings: settingsFrom(words.slice(1), flags, { cwd: tempDir(), home: tempDir(), profile: 'web' }),
  }
}

for (const [line, settings] of Object.entries(ADD_LINES))
  test(`add ${line}`, () => assert.deepEqual(parseAdd(line), { name: 'a', settings }))

test('add refuses a line that can only be a mistake', () => {
  const refusals = {
    a: /either a URL or a command/,
    'a --url https://example.test npx': /either a URL or a command/,
    'a -t stdio https://example.test': /takes a command/,
    'a -t websocket https://example.test': /one of stdio/,
    'a -e A=1 https://example.test': /-e is for a local server/,
    'a -H nonsense https://example.test': /Name: value/,
    [`a '{"url":"https://example.test"}'`]: /add-json/,
  }
  for (const [line, message] of Object.entries(refusals)) assert.throws(() => parseAdd(line), message, line)
})

test('a literal secret goes to the store, reaches its server from dsh, and goes with the server', async t => {
  const [user, server] = [homeWith(t), await startHttp(t)]
  const added = await user.run('add', 'fx', server.url, '--header', `Authorization: Bearer ${TOKEN}`)
  assert.match(added.stdout, /^Added fx to servers\.json[^]*Stored FX_AUTHORIZATION outside the file: unencrypted/)
  assert.ok(!added.stdout.includes(TOKEN))
  assert.ok(added.stdout.includes('Bearer ${secret:FX_AUTHORIZATION}'))
  assert.deepEqual(user.servers().fx.headers, { Authorization: 'Bearer ${secret:FX_AUTHORIZATION}' })
  assert.deepEqual(holding(user.home, TOKEN), [secretsPath(user.home)])
  assertOwnerOnly(secretsPath(user.home))

  const host = await startHost(t, { home: user.home })
  await host.mount({ serversFile: true }, { defaults: {} })
  assert.equal((await host.call('mcp__fx__echo', { text: TOKEN })).text, 'echo:[redacted]')
  assert.equal(server.requests.at(-1).headers.authorization, `Bearer ${TOKEN}`)
  await host.dispose()

  await user.run('set', 'fx', 'headers.authorization=Bearer another-token-9876543210')
  await user.run('tools', 'fx')
  assert.equal(server.requests.at(-1).headers.authorization, 'Bearer another-token-9876543210')
  assert.deepEqual(holding(user.home, TOKEN), [])
  assert.match((await user.run('remove', 'fx')).stdout, /Deleted the secret/)
  assert.deepEqual(holding(user.home, 'another-token'), [])
})

test('one servers.json serves two machines, each with its own token', async t => {
  const [first, server] = [homeWith(t), await startHttp(t)]
  await first.run('add', 'fx', server.url, '--header', `Authorization: Bearer ${TOKEN}`)
  const second = homeWith(t, first.text())
  for (const token of ['second-token', 'third-token']) {
    await second.run('set', 'fx', `headers.Authorization=Bearer ${token}`)
    assert.equal(second.text(), first.text())
    await second.run('tools', 'fx')
    assert.equal(server.requests.at(-1).headers.authorization, `Bearer ${token}`)
  }
})

test('a running dsh uses the new value of a secret', async t => {
  const [user, server] = [homeWith(t), await startHttp(t)]
  await user.run('add', 'fx', server.url, '--header', `Authorization: Bearer ${TOKEN}`)
  const host = await startHost(t, { home: user.home })
  await host.mount({ serversFile: true }, { defaults: {} })
  await host.call('mcp__fx__echo', { text: 'hi' })
  await user.run('set', 'fx', 'headers.Authorization=Bearer second-token')
  await until(() => server.requests.at(-1).headers.authorization === 'Bearer second-token')
})

test("a new value for one server leaves another server's use of the secret alone", async t => {
  const user = homeWith(t)
  await user.run('add', 'a', NOWHERE, '-H', `X-Api-Key: ${TOKEN}`)
  await user.run('add', 'b', NOWHERE, '-H', 'X-Api-Key: ${secret:A_X_API_KEY}')
  await user.run('set', 'a', 'headers.X-Api-Key=only-for-a')
  assert.deepEqual(JSON.parse(readFileSync(secretsPath(user.home), 'utf8')).secrets, {
    A_X_API_KEY: { value: TOKEN },
    A_X_API_KEY_2: { value: 'only-for-a' },
  })
})

test('the first format of the store opens, and a name that it lacks is a fault', async t => {
  const server = await startHttp(t)
  const naming = name => ({ url: server.url, headers: { Authorization: `Bearer \${secret:${name}}` } })
  const user = homeWith(t, JSON.stringify({ mcpServers: { a: naming('TRACKER_AUTHORIZATION'), b: naming('GONE') } }))
  cpSync(join(ROOT, 'tests', 'samples', 'secrets-v1.json'), secretsPath(user.home))
  assert.match((await user.run()).stdout, /b \[failed\].*missing-secret: the secret GONE/)
  assert.equal(server.requests.at(-1).headers.authorization, 'Bearer a-sample-token-0123456789')
})

test('the first format of servers.json opens, and so does a sealed secret', async t => {
  const sample = name => readFileSync(join(ROOT, 'tests', 'samples', name), 'utf8')
  const [tracker, memory] = await readServersFile(homeWith(t, sample('servers-v1.json')).home)
  assert.deepEqual(tracker.spec.headers, { Authorization: 'Bearer ${secret:TRACKER_AUTHORIZATION}' })
  assert.deepEqual({ name: memory.name, disabled: memory.spec.disabled }, { name: 'jiyi', disabled: true })
  const { sealed } = JSON.parse(sample('secrets-v1-sealed.json')).secrets.TRACKER_AUTHORIZATION
  assert.equal(decrypt(sealed, { bytes: Buffer.alloc(32, 1) }), 'a-sample-token-0123456789')
})

test('edits keep comments and line ends, and undoing them gives the file back', async t => {
  const text = `// Mine.\r\n{\r\n  "mcpServers": {\r\n    // Since spring.\r\n    "old": {\r\n      "url": "${NOWHERE}", // moved\r\n    },\r\n  },\r\n}\r\n`
  const user = homeWith(t, text)
  await user.run('add', 'new', 'node', 'x')
  await user.run('set', 'old', 'excludeTools=[drop_*]', 'reconnect.maxAttempts=3')
  await user.run('disable', 'old')
  assert.deepEqual(user.servers(), {
    old: { url: NOWHERE, excludeTools: ['drop_*'], reconnect: { maxAttempts: 3 }, disabled: true },
    new: { command: 'node', args: ['x'] },
  })
  await user.run('remove', 'new')
  await user.run('set', 'old', '--unset', 'excludeTools', '--unset', 'reconnect', '--unset', 'disabled')
  assert.equal(user.text(), text.replace('", // moved\r\n    },', '" // moved\r\n    }'))
})

test('an edit that is refused changes nothing, and stores no secret', async t => {
  const text = JSON.stringify({ mcpServers: { fx: { url: NOWHERE } } })
  const user = homeWith(t, text)
  const refusals = [
    { args: ['add', 'fx', NOWHERE, '-H', `X-Api-Key: ${TOKEN}`], says: /already a server called fx/ },
    { args: ['set', 'fx', `headers.X-Api-Key=${TOKEN}`, 'toolCallTimeoutMs=soon'], says: /toolCallTimeoutMs is not/ },
    { args: ['set', 'fx', 'tokenEnv=ghp_0123456789abcdefghij'], says: /seems to hold a secret/ },
    { args: ['set', 'fx', 'lifecyle=lazy'], says: /use lifecycle/ },
    { args: ['disable', 'other'], says: /no MCP server called "other"\. Configured: fx/ },
  ]
  for (const { args, says } of refusals) {
    const { code, stdout } = await user.run(...args)
    assert.match(stdout, says)
    assert.equal(code, 1)
  }
  assert.match((await user.run('add', '--dry-run', 'b', NOWHERE, '-H', `X-Api-Key: ${TOKEN}`)).stdout, /^Dry run/)
  assert.equal(user.text(), text)
  assert.equal(existsSync(secretsPath(user.home)), false)
})

test('a file that cannot be understood is not touched, and the fault names its line', async t => {
  const gbk = Buffer.from([0xd6, 0xd0, 0xce, 0xc4])
  const files = [
    { content: '{\n"mcpServers": {\n"a": {}\n"b": {} } }', says: /not valid JSON at line 4/ },
    { content: '{\n"mcpServers": { "a": {},\n"a": {} } }', says: /line 3: "a" is set twice/ },
    { content: '{\n"a": { "command": "x" } }', says: /line 2: "a" is outside "mcpServers"/ },
    {
      content: Buffer.concat([Buffer.from('{ "mcpServers":\n{ "a": { "cwd": "'), gbk, Buffer.from('" } } }')]),
      says: /is not UTF-8/,
    },
    { content: Buffer.concat([Buffer.from('{} // '), gbk]), says: /is not UTF-8/ },
  ]
  for (const { content, says } of files) {
    const user = homeWith(t, content)
    assert.match((await user.run('add', 'new', 'node')).stdout, says)
    assert.deepEqual(readFileSync(user.path), Buffer.from(content))
  }
})

test('commands that run at once lose no server and no secret', async t => {
  const [user, names] = [homeWith(t), ['a', 'b', 'c', 'd', 'e']]
  await Promise.all(names.map(name => user.run('add', name, '-e', `TOKEN=${TOKEN}${name}`, 'node')))
  assert.deepEqual(Object.keys(user.servers()).sort(), names)
  assert.equal(Object.keys(JSON.parse(readFileSync(secretsPath(user.home))).secrets).length, names.length)
})

test('disable and enable find a server in a row, in a list, in a configFile and in another profile', async t => {
  const [user, config] = [homeWith(t), stdioServer().config]
  const theirs = JSON.stringify({ mcpServers: { imported: config } })
  writeFileSync(join(user.home, 'theirs.json'), theirs)
  writeRows(user.home, 'web', [
    { ...row({ serverName: 'single', ...config }, PACKAGE), disabled: true },
    row({ servers: { listed: config }, configFile: 'theirs.json' }, PACKAGE),
  ])
  writeRows(user.home, 'headless', [row({ serverName: 'elsewhere', ...config }, PACKAGE)])
  const names = ['single', 'listed', 'imported', 'elsewhere']
  for (const [command, state] of Object.entries({ disable: 'disabled', enable: 'connected' })) {
    for (const name of names) assert.equal((await user.run(command, name)).code, 0, name)
    assert.deepEqual(new Set(await states(user)), new Set(names.map(name => `${name} ${state}`)))
  }
  await user.run('set', 'imported', 'includeTools=[echo]')
  assert.match((await user.run('tools', 'imported')).stdout, /^imported has 1 tool,/)
  assert.match((await user.run('remove', 'imported')).stdout, /comes from the configFile.*disable imported/)
  assert.equal(readFileSync(join(user.home, 'theirs.json'), 'utf8'), theirs)
})

test("enable switches on an entry that another client's key switches off", async t => {
  const user = homeWith(t, JSON.stringify({ mcpServers: { fx: { ...stdioServer().config, isActive: false } } }))
  assert.deepEqual(await states(user), ['fx disabled'])
  await user.run('enable', 'fx')
  assert.deepEqual(await states(user), ['fx connected'])
})

test('set keeps the comments and expressions of a row', async t => {
  const user = homeWith(t)
  const rowWith = config =>
    `- insert:\n    - id: a\n      name: ${PACKAGE}\n      config:\n        serverName: a\n${config}`
  const url = '        url: !!js process.env.URL # from the shell\n'
  writeFileSync(user.web.path, rowWith(`${url}        lifecycle: eager # for now\n`))
  assert.equal((await user.run('set', 'a', 'lifecycle=lazy', 'headers.X-Team=007')).code, 0)
  assert.equal(
    user.web.text(),
    rowWith(`${url}        lifecycle: lazy # for now\n        headers:\n          X-Team: "007"\n`),
  )
})

test('a command acts on the row that wins a name, and says that servers.json has it too', async t => {
  const user = homeWith(t, JSON.stringify({ mcpServers: { fx: stdioServer().config } }))
  writeRows(user.home, 'web', [row({ serverName: 'fx', url: NOWHERE }, PACKAGE)])
  assert.match(
    (await user.run('remove', 'fx')).stdout,
    /from the profile web[^]*servers\.json has a server of this name/,
  )
  assert.deepEqual(await states(user), ['fx connected'])
})

test('a profile with another version is named, and a newer one is not replaced', async t => {
  const user = homeWith(t)
  for (const [profile, version] of Object.entries({ old: '0.0.9', new: '99.0.0' })) {
    const folder = join(user.home, 'profiles', profile, 'node_modules', PACKAGE)
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ version }))
  }
  const { stdout, stderr } = await user.run('setup', 'new')
  assert.match(stdout, /keeps its version 99\.0\.0/)
  assert.match(stderr, /profile old has version 0\.0\.9.*dsh-mcp\S* setup old/)
  assert.match(stderr, /profile new has version 99\.0\.0.*upgrade this command/)
})

test('without dsh on PATH, add keeps the server and says what is left to do', async t => {
  const [user, home] = [homeWith(t), tempDir()]
  const { code, stdout } = await user.start(['add', 'fx', 'node'], { home, env: { PATH: tempDir() } }).done
  assert.match(stdout, /^Added fx to servers\.json[^]*dsh is not on PATH, and npx has no copy of it\. Fix: .* setup/)
  assert.equal(code, 1)
})

test('a variable that is typed with a colon is refused, and its value is not quoted back', async t => {
  const { stdout, stderr } = await homeWith(t).run('add', 'db', '-e', 'API_KEY: hunter2', '--', 'npx', 'db')
  assert.match(stderr, /"API_KEY:…" is not of the form key=value/)
  assert.doesNotMatch(stdout + stderr, /hunter2/)
})
