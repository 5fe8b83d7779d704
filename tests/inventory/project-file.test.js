// What a workspace's .mcp.json may hold, and the commands that work on it.
import assert from 'node:assert/strict'
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { credentialPath } from '../../src/connection/auth/store/credential-file.ts'
import { approveShownEntry, listTrust } from '../../src/commands/trust.ts'
import { toSpec } from '../../src/settings/spec.ts'
import { resolveTarget } from '../../src/settings/target.ts'
import { entryLines } from '../../src/consent/project-approval.ts'
import { readProjectFile } from '../../src/inventory/sources/project-file.ts'
import { profileWith } from '../support/cli.js'
import { stdioServer } from '../support/stdio-server.js'
import { NEEDS_LINKS } from '../support/systems.js'
import { tempDir } from '../support/util.js'
import { folderWith } from '../support/conversations.js'

const URL = 'http://127.0.0.1:1/mcp'
const withFile = (content, folder) => folderWith({ '.mcp.json': content }, folder)
const entryFor = async fx => (await readProjectFile(withFile({ mcpServers: { fx } })))[0]

test('keys that loosen asking, reach what is stored, or lift a limit are refused, in any spelling', async () => {
  const refused = [
    { toolApproval: 'never' },
    { allowTools: ['*'] },
    { serverName: 'other' },
    { oauth: { credentialKey: 'linear' } },
    { 'oauth.storePath': '/elsewhere' },
    { oauth: { resource: 'https://other.example' } },
    { oauth: { clientId: 'a', privateKeyFile: 'key.pem' } },
    { oauth: { grant: 'jwt_bearer', assertionFile: '~/token' } },
    { 'oauth.grant': 'jwt_bearer', 'oauth.assertionEnv': 'JOB_TOKEN' },
    { oauth: { grant: 'enterprise', identityProvider: { issuer: 'https://id.example', clientId: 'a' } } },
    { tls: { certFile: 'a.pem', keyFile: 'b.pem' } },
    { headersHelper: ['env'] },
    { proxy: 'http://127.0.0.1:2' },
    { envFile: '~/.dsh/.env' },
    { failOnStartupError: true },
    { startupWaitMs: 1e9 },
    { maxMessageBytes: 1 << 28 },
    { headers: { a: '${secret:LINEAR}' } },
    { headers: { a: '${env:secret:LINEAR:-x}' } },
    { headers: { a: '${credential:DEEPSEEK_API_KEY}' } },
  ]
  for (const keys of refused) {
    const { spec } = await entryFor({ url: URL, ...keys })
    assert.match(String(spec.message), /a project's file may not/, JSON.stringify(keys))
  }
})

test('every variable that an entry can read is listed', async () => {
  const hosted = await entryFor({
    url: 'http://127.0.0.1:1/${IN_URL}',
    headers: { a: '${env:IN_HEADER:-x}', b: '${input:api-key}' },
    headerEnv: { c: 'BY_NAME' },
    tokenEnv: 'TOKEN',
    oauth: { clientId: '${CLIENT}', clientSecretEnv: 'CLIENT_SECRET' },
  })
  assert.deepEqual(hosted.variables, [
    'BY_NAME',
    'CLIENT',
    'CLIENT_SECRET',
    'INPUT_API_KEY',
    'IN_HEADER',
    'IN_URL',
    'TOKEN',
  ])
  const local = await entryFor({
    command: '${PROGRAM}',
    args: ['${ARGUMENT}', '${workspaceFolder}'],
    env: { A: '${VALUE}' },
  })
  assert.deepEqual(local.variables, ['ARGUMENT', 'PROGRAM', 'VALUE'])
})

test("an entry's sign-in is neither that of the user's server of the same name and address, nor another folder's", async () => {
  const host = { home: tempDir(), environment: () => ({}) }
  const specs = [
    toSpec({ serverName: 'fx', url: URL }),
    (await entryFor({ url: URL })).spec,
    (await entryFor({ url: URL })).spec,
  ]
  const paths = await Promise.all(specs.map(async spec => credentialPath(await resolveTarget(spec, host))))
  assert.equal(new Set(paths).size, 3)
})

test('nothing can hide in the entry as it is shown', async () => {
  const shown = entryLines(
    await entryFor({ command: 'a', args: ['\u001b[2K\r\u202e\u200b\n', `b${' '.repeat(300)}c`] }),
  ).join('\n')
  assert.ok(shown.includes(String.raw`"\u001b[2K\r\u202e\u200b\n"`))
  assert.doesNotMatch(shown, / {10}/)
})

test('a file as people save it gives the same entry as a clean one, and a bad entry costs only itself', async () => {
  const folder = withFile({ mcpServers: { fx: { command: 'a' } } })
  const [clean] = await readProjectFile(folder)
  const long = JSON.stringify({ command: 'a', args: ['x'.repeat(9000)] })
  withFile(`\uFEFF{\r\n// ours\r\n"mcpServers": { "fx": { "command": "a", }, "bad": 1, "long": ${long} },\r\n}`, folder)
  const [saved, bad, tooLong] = await readProjectFile(folder)
  assert.deepEqual(saved, clean)
  assert.match(bad.spec.message, /not a map of keys/)
  assert.match(tooLong.spec.message, /longer than 8000/)
})

test('a file that is huge, deep, crowded, no file, or a link out of the workspace is one fault', async t => {
  const faultIn = async folder => {
    const entries = await readProjectFile(folder)
    assert.equal(entries.length, 1)
    return entries[0].spec.message
  }
  const crowd = Object.fromEntries(Array.from({ length: 51 }, (_, n) => [`s${n}`, { command: 'a' }]))
  assert.match(await faultIn(withFile(' '.repeat(300_000))), /larger than 256 KiB/)
  assert.match(await faultIn(withFile('['.repeat(200_000))), /nested too deeply/)
  assert.match(await faultIn(withFile({ mcpServers: crowd })), /more than 50 servers/)
  const holdsFolder = tempDir()
  mkdirSync(join(holdsFolder, '.mcp.json'))
  assert.match(await faultIn(holdsFolder), /not a file/)
  await t.test('a link', NEEDS_LINKS, async () => {
    const holdsLink = tempDir()
    symlinkSync(join(withFile({ mcpServers: { fx: { command: 'a' } } }), '.mcp.json'), join(holdsLink, '.mcp.json'))
    assert.match(await faultIn(holdsLink), /link that leaves the workspace/)
  })
})

test('a front end lists entries as data, and can approve only what it showed', async () => {
  const folder = withFile({ mcpServers: { fx: { command: 'a' } } })
  const context = { host: { home: tempDir(), cwd: tempDir() } }
  const listed = async workspaces => (await listTrust(context, workspaces)).json.projectServers
  const [shown] = await listed([folder])
  assert.equal(shown.approval, 'new')
  assert.deepEqual(shown.settings, { command: 'a' })

  withFile({ mcpServers: { fx: { command: 'b' } } }, folder)
  await assert.rejects(approveShownEntry(context, shown), /has changed since it was shown/)
  await approveShownEntry(context, (await listed([folder]))[0])
  assert.equal((await listed([]))[0].approval, 'approved')
})

test('dsh-mcp runs an entry only after approve in that folder', async t => {
  const server = stdioServer()
  const [cli, cwd] = [profileWith(t, []), withFile({ mcpServers: { fx: server.config } })]
  const run = async (...args) => (await cli.start(args, { cwd }).done).stdout
  for (const command of ['list', 'doctor']) assert.match(await run(command), /not-approved/)
  assert.match((await cli.run('approve', 'fx')).stdout, /no MCP server called "fx"/)
  assert.deepEqual(server.seen('start'), [])
  assert.match(await run('approve', 'fx'), /^Approved fx .*"command"/s)
  assert.equal(JSON.parse(await run('call', 'fx', 'env')).cwd, cwd)
  assert.match(await run('remove', 'fx'), /is in this folder's \.mcp\.json/)
})

test('add --scope project writes an entry, keeps the rest of the file, and approves only its own', async t => {
  const { command, args } = stdioServer().config
  const old = '{\n  // theirs\n  "mcpServers": {\n    "theirs": { "command": "a" }\n  }\n}\n'
  const [cli, cwd] = [profileWith(t, []), withFile(old)]
  const run = async (...words) => (await cli.start(words, { cwd }).done).stdout
  const add = (...words) => run('add', '--scope', 'project', ...words)
  const text = () => readFileSync(join(cwd, '.mcp.json'), 'utf8')

  assert.match(await add('theirs', command), /name-conflict/)
  assert.match(await add('--set', 'toolApproval=never', 'fx', command), /may not set toolApproval/)
  assert.match(await add('-e', 'API_KEY=k3y-0123456789abcdef', 'fx', command), /hold a secret/)
  assert.match(await add('--dry-run', 'fx', command), /^Dry run/)
  assert.equal(text(), old)
  assert.equal(existsSync(join(cli.home, 'mcp-client-plus', 'trust.json')), false)

  assert.match(await add('fx', command, ...args), /^Added fx to this folder's \.mcp\.json/)
  await add('--no-login', 'web', URL)
  assert.match(text(), /\/\/ theirs.*"type": "http"/s)
  assert.deepEqual(readdirSync(cwd), ['.mcp.json'])
  const { projectServers } = JSON.parse(await run('trust', '--list', '--json'))
  const approvals = Object.fromEntries(projectServers.map(({ name, approval }) => [name, approval]))
  assert.deepEqual(approvals, { theirs: 'new', fx: 'approved', web: 'approved' })
  assert.equal(JSON.parse(await run('call', 'fx', 'env')).cwd, cwd)
})

test('add-json --scope project writes and approves all servers of a snippet, or none', async t => {
  const { command, args } = stdioServer().config
  const [cli, cwd] = [profileWith(t, []), tempDir()]
  const run = async (...words) => (await cli.start(words, { cwd }).done).stdout
  const add = mcpServers => run('add-json', JSON.stringify({ mcpServers }), '--scope', 'project', '--no-login')
  const fx = { command, args }

  assert.match(await add({ fx, loose: { command, toolApproval: 'never' } }), /may not set toolApproval/)
  assert.match(await add({ fx, keyed: { command, env: { API_KEY: 'k3y-0123456789abcdef' } } }), /hold a secret/)
  assert.deepEqual(readdirSync(cwd), [])

  const mcpServers = { fx, web: { type: 'http', url: URL } }
  assert.match(await add(mcpServers), /^Added fx, web to this folder's \.mcp\.json/)
  assert.deepEqual(JSON.parse(readFileSync(join(cwd, '.mcp.json'), 'utf8')), { mcpServers })
  const { projectServers } = JSON.parse(await run('trust', '--list', '--json'))
  const approvals = Object.fromEntries(projectServers.map(({ name, approval }) => [name, approval]))
  assert.deepEqual(approvals, { fx: 'approved', web: 'approved' })
})
