// An edit changes what was asked for, and all else keeps its meaning.
import assert from 'node:assert/strict'
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { credentialKeyOf } from '../../src/commands/edit/sign-in-key.ts'
import { readServersFile } from '../../src/inventory/sources/servers-file.ts'
import { homeWith, profileWith } from '../support/cli.js'
import { putFile } from '../support/client-files.js'
import { PACKAGE } from '../support/dsh.js'
import { tempDir } from '../support/util.js'

const NOWHERE = 'http://127.0.0.1:1/mcp'
const userWith = (t, mcpServers) => homeWith(t, JSON.stringify({ mcpServers }))
const specsOf = async user => (await readServersFile(user.home)).map(({ spec }) => spec)

test('args-= takes out the run of arguments that was typed, and no other', async t => {
  const user = userWith(t, { fx: { command: 'docker', args: ['run', '-e', 'A', '-e', 'B', '-p', 80, 'image'] } })
  const before = user.text()
  assert.match((await user.run('set', 'fx', 'args-=-e')).stdout, /args has that item 2 times/)
  assert.match((await user.run('set', 'fx', 'args-=-p A')).stdout, /does not have those items, one after the other/)
  assert.equal(user.text(), before)
  await user.run('set', 'fx', 'args-=-e A', 'args-=-p 80')
  assert.deepEqual(user.servers().fx.args, ['run', '-e', 'B', 'image'])
})

test('a list that grows keeps its placeholders, so the file still serves a second machine', async t => {
  const user = userWith(t, { fx: { command: 'npx -y files', args: ['${userHome}/notes'] } })
  await user.run('set', 'fx', 'args+=/srv')
  assert.deepEqual(user.servers().fx, { command: 'npx', args: ['-y', 'files', '${userHome}/notes', '/srv'] })
})

test("a project's list that grows keeps the items of its other spelling", async t => {
  const [user, cwd] = [homeWith(t), tempDir()]
  putFile(cwd, '.mcp.json', { mcpServers: { fx: { url: NOWHERE, excludeTools: ['a'], disabledTools: ['b'] } } })
  const { stdout } = await user.start(['set', 'fx', '--scope', 'project', 'excludeTools+=c'], { cwd }).done
  assert.match(stdout, /→ \["a","b","c"\]/)
})

const ROW = `- insert:
    - id: mcp-fx
      name: ${PACKAGE}
      config:
        serverName: fx
        command: node
        args:
          - a.js # the script
          - !!js process.env.HOME
          # its port
          - 3000
        excludeTools:
          - drop # loses data
          - zap
        askTools: !!js process.env.HOME
`

test("a row's list keeps its expressions and comments when it changes", async t => {
  const web = profileWith(t, ROW)
  await web.run('set', 'fx', 'args+=more', 'excludeTools-=zap')
  const changed = ROW.replace('3000\n', '3000\n          - more\n').replace('          - zap\n', '')
  assert.equal(web.text(), changed)
  await web.run('set', 'fx', 'excludeTools=[purge]')
  assert.equal(web.text(), changed.replace('drop', 'purge'))
  assert.match((await web.run('set', 'fx', 'askTools+=a')).stdout, /askTools is a !!js expression/)
})

test('set command keeps the arguments that stood in it, and shows or refuses a change of them', async t => {
  const user = userWith(t, {
    list: { command: ['npx', '-y', 'old'] },
    line: { command: 'npx -y old' },
    plain: { command: 'node', args: ['old.js'] },
  })
  await user.run('set', 'list', 'command=bunx')
  assert.deepEqual(user.servers().list, { command: 'bunx', args: ['-y', 'old'] })
  assert.match((await user.run('set', 'line', 'command=uvx new')).stdout, /args: \["-y","old"\] → \["new"\]/)
  assert.match((await user.run('set', 'plain', 'command=uvx new')).stderr, /Set command to the program alone/)
})

test("a new value adds to what another client's form of the key holds", async t => {
  const user = userWith(t, {
    hosted: { transport: { type: 'sse', url: NOWHERE, headers: { 'X-Read-Only': 'true' } } },
    local: { command: 'node', env: { A: null } },
  })
  await user.run('set', 'hosted', 'headers.X-Team=a')
  await user.run('set', 'local', 'unsetEnv+=B')
  const [hosted, local] = await specsOf(user)
  assert.deepEqual(hosted.headers, { 'X-Read-Only': 'true', 'X-Team': 'a' })
  assert.deepEqual(local.unsetEnv, ['A', 'B'])
})

test('set names the backup that holds a secret which it has taken out of the file', async t => {
  const user = userWith(t, { fx: { command: 'node', env: { API_KEY: 'old-key-0123456789' } } })
  assert.doesNotMatch((await user.run('disable', 'fx')).stdout, /still holds/)
  const { stdout } = await user.run('set', 'fx', 'env.API_KEY=new-key-0123456789')
  assert.equal(stdout.match(/^note: this backup still holds a secret.*\.bak$/gm).length, 2)
})

test('a new server with the old name of a renamed one does not get its sign-in', async t => {
  const user = userWith(t, { fx: { url: NOWHERE } })
  for (const name of ['work', 'home']) {
    await user.run('rename', 'fx', name)
    await user.run('add', 'fx', NOWHERE, '--no-login')
  }
  const keys = (await specsOf(user)).map(credentialKeyOf)
  assert.equal(keys[0], 'fx')
  assert.equal(new Set(keys).size, 3)
})

test('remove does not advise a logout that would sign out another server', async t => {
  const user = userWith(t, { a: { url: NOWHERE }, b: { url: NOWHERE, oauth: { credentialKey: 'a' } } })
  assert.match((await user.run('remove', 'b')).stdout, /^Its sign-in is kept, since it is also that of a$/m)
  assert.match((await user.run('remove', 'a')).stdout, /logout a$/m)
})

test("a path that is typed in a subfolder does not get into the project's file as another path", async t => {
  const [user, top] = [homeWith(t), tempDir()]
  putFile(top, '.git/HEAD', 'ref: refs/heads/main\n')
  putFile(top, '.mcp.json', {})
  const sub = join(top, 'docs')
  mkdirSync(sub)
  const add = (cwd, ...words) => user.start(['add', '--scope', 'project', ...words], { cwd }).done
  assert.match((await add(sub, 'a', 'npx', 'files', '.')).stderr, /where "\." is another path/)
  assert.equal((await add(sub, 'a', 'npx', 'files')).code, 0)
  assert.equal((await add(top, 'b', 'npx', 'files', '.')).code, 0)
})

test('a new secret does not get a name that another server of the same import uses', async t => {
  const user = homeWith(t)
  const mcpServers = {
    fx: { url: NOWHERE, headers: { Authorization: 'Bearer token-of-fx-0123456789' } },
    other: { url: `${NOWHERE}/other`, headers: { Authorization: 'Bearer ${secret:FX_AUTHORIZATION}' } },
  }
  await user.run('import', putFile(tempDir(), 'list.json', { mcpServers }), '--yes')
  assert.equal(user.servers().fx.headers.Authorization, 'Bearer ${secret:FX_AUTHORIZATION_2}')
})

test("an imported server asks first if its entry has a rule on tools in a form that we don't know", async t => {
  const rules = [
    { tools: { exclude: ['drop'] } },
    { tools: { drop: false } },
    { tools: [{ name: 'drop', enabled: false }] },
    { toolFilter: { include: ['read'] } },
    { requireApproval: 'always' },
  ]
  const others = [
    { tools: [{ name: 'read', inputSchema: { additionalProperties: false } }] },
    { autoApprove: ['read'] },
    { requireApproval: 'never' },
  ]
  const user = homeWith(t)
  const servers = [...rules, ...others].map((keys, at) => [`s${at}`, { url: `${NOWHERE}/${at}`, ...keys }])
  await user.run('import', putFile(tempDir(), 'list.json', { mcpServers: Object.fromEntries(servers) }), '--yes')
  assert.deepEqual(
    Object.values(user.servers()).map(({ toolApproval }) => toolApproval),
    [...rules.map(() => 'always'), ...others.map(() => undefined)],
  )
})

test('an entry that is not a map is not written over', async t => {
  const user = userWith(t, { fx: NOWHERE })
  assert.match((await user.run('disable', 'fx')).stdout, /not a map of keys/)
  assert.deepEqual(user.servers(), { fx: NOWHERE })
})

test('--scope local does not reach a server that other projects use', async t => {
  const cwd = tempDir()
  const others = { all: { url: NOWHERE }, there: { url: NOWHERE, workspaces: [tempDir()] } }
  const user = userWith(t, { ...others, here: { url: NOWHERE, workspaces: [cwd] } })
  const codes = []
  for (const line of ['remove --all --yes', 'disable all', 'remove there', 'remove here'])
    codes.push((await user.start([...line.split(' '), '--scope', 'local'], { cwd }).done).code)
  assert.deepEqual(codes, [2, 1, 1, 0])
  assert.deepEqual(user.servers(), others)
})

test('add installs nothing in a profile that the user has left without the plugin', async t => {
  const user = homeWith(t)
  const web = join(user.home, 'profiles', 'web')
  rmSync(web, { recursive: true })
  assert.equal((await user.run('add', 'fx', 'node')).code, 0)
  assert.equal(existsSync(web), false)
})

test("approve says that Claude Code's rules do not apply, for the servers that it has rules for", async t => {
  const [user, cwd] = [homeWith(t), tempDir()]
  const names = ['denied', 'hooked', 'mine', 'free']
  putFile(cwd, '.mcp.json', { mcpServers: Object.fromEntries(names.map(name => [name, { url: NOWHERE }])) })
  putFile(cwd, '.claude/settings.json', { permissions: { deny: ['mcp__denied__drop', 'Bash(rm:*)', 'mcp__free2'] } })
  putFile(cwd, '.claude/settings.local.json', { hooks: { PreToolUse: [{ matcher: 'Edit|mcp__hooked__.*' }] } })
  putFile(user.home, '.claude/settings.json', { permissions: { ask: ['mcp__mine'] } })
  for (const name of names) {
    const { stdout } = await user.start(['approve', name], { cwd }).done
    assert.match(stdout, /^Approved/)
    assert.equal(/Claude Code's own permission rules.* do not apply/.test(stdout), name !== 'free', name)
  }
})
