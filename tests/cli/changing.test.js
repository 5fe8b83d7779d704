// What `set`, `disable` and `remove` do to settings that are not written in the plainest way.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { homeWith } from '../support/cli.js'
import { putFile } from '../support/client-files.js'
import { PACKAGE, row, writeRows } from '../support/dsh.js'
import { tool } from '../support/protocol.js'
import { stdioServer } from '../support/stdio-server.js'
import { tempDir } from '../support/util.js'

const NOWHERE = 'http://127.0.0.1:1/mcp'
const listed = async user => JSON.parse((await user.run('--json')).stdout).servers

test("set replaces another client's spelling of a key, and says when --unset has no effect", async t => {
  const hosted = { httpUrl: `${NOWHERE}/old`, disabledTools: ['a'], allowedTools: ['b'] }
  const local = { command: 'node', environment: { A: '1', B: '1' } }
  const user = homeWith(t, JSON.stringify({ mcpServers: { hosted, local } }))
  await user.run('set', 'hosted', `url=${NOWHERE}`, 'includeTools=[c]', '--unset', 'excludeTools')
  await user.run('set', 'local', 'env.A=2')
  assert.deepEqual(user.servers(), {
    hosted: { url: NOWHERE, includeTools: ['c'] },
    local: { command: 'node', environment: { B: '1' }, env: { A: '2' } },
  })
  assert.match((await user.run('set', 'hosted', '--unset', 'includeTool')).stdout, /the same as before/)
})

test('with one name in two configFiles, the fix names the file, and disable switches both off', async t => {
  const user = homeWith(t)
  const files = ['first.json', 'second.json'].map(name =>
    putFile(user.home, name, { mcpServers: { fx: stdioServer().config } }),
  )
  const rows = files.map((configFile, at) => ({ id: `file-${at}`, name: PACKAGE, config: { configFile } }))
  writeRows(user.home, 'web', rows)
  const { fault } = (await listed(user)).find(({ state }) => state === 'failed')
  assert.ok(fault.fix.startsWith(`rename this one in ${files[1]}`), fault.fix)
  const states = async () => (await listed(user)).map(({ state }) => state)
  await user.run('disable', 'fx')
  assert.deepEqual(await states(), ['disabled', 'disabled'])
  await user.run('enable', 'fx')
  assert.deepEqual(await states(), ['connected', 'disabled'])
})

test('an identical server in two configFiles is one server, also after set', async t => {
  const { cwd: _cwd, ...fx } = stdioServer({ tools: [tool('echo'), tool('other')] }).config
  const user = homeWith(t)
  const files = ['first.json', 'second.json'].map(name => putFile(user.home, name, { mcpServers: { fx } }))
  const rows = files.map((configFile, at) => ({ id: `file-${at}`, name: PACKAGE, config: { configFile } }))
  writeRows(user.home, 'web', rows)
  const shown = async () => (await listed(user)).map(({ state, toolCount }) => ({ state, toolCount }))
  assert.deepEqual(await shown(), [{ state: 'connected', toolCount: 2 }])
  await user.run('set', 'fx', 'includeTools=[echo]')
  assert.deepEqual(await shown(), [{ state: 'connected', toolCount: 1 }])
})

test('set args replaces the arguments that stand in command', async t => {
  const mcpServers = {
    list: { command: ['npx', '-y', 'old'] },
    line: { command: 'npx -y old', args: ['more'] },
    spaced: { command: ['my server', 'old'] },
  }
  const user = homeWith(t, JSON.stringify({ mcpServers }))
  for (const name of Object.keys(mcpServers)) await user.run('set', name, 'args=[new]')
  assert.deepEqual(user.servers(), {
    list: { command: 'npx', args: ['new'] },
    line: { command: 'npx', args: ['new'] },
    spaced: { command: ['my server'], args: ['new'] },
  })
})

test('remove --all names the profiles whose rows would stop dsh after an uninstall', async t => {
  const user = homeWith(t)
  writeRows(user.home, 'headless', [row({ serverName: 'fx', url: NOWHERE }, PACKAGE)])
  const notes = (await user.run('remove', '--all')).stdout.match(/^note: .*/gm)
  assert.equal(notes.length, 1)
  assert.match(notes[0], /headless still has rows.* --dsh-profile headless remove --all$/)
})

test('while servers.json is broken, a command that names a server says which line is wrong', async t => {
  const { stdout } = await homeWith(t, '{ "mcpServers": {\n "fx" {} } }').run('get', 'fx')
  assert.match(stdout, /not valid JSON at line 2/)
})

test('add starts a server in the current folder if a later argument is a script there', async t => {
  const [user, cwd] = [homeWith(t), tempDir()]
  putFile(cwd, 'server.py', '')
  await user.start(['add', 'script', '--', 'uv', 'run', 'server.py'], { cwd }).done
  await user.start(['add', 'package', '--', 'npx', '-y', 'pkg', 'other.py'], { cwd }).done
  assert.deepEqual(user.servers().script, { command: 'uv', cwd, args: ['run', 'server.py'] })
  assert.equal(user.servers().package.cwd, undefined)
})

const SNIPPET_SLIPS = [
  { text: String.raw`{"command": "C:\Users\me\x.exe"}`, fix: /each backslash twice/ },
  { text: String.raw`{"command": "node", "args": ["C:\tools\build.js"]}`, fix: /each backslash twice/ },
  { text: '{"command": "node"，"args": []}', fix: /replace the character "，"/ },
  { text: '{“command”: “node”}', fix: /replace the character "“"/ },
]

for (const { text, fix } of SNIPPET_SLIPS)
  test(`add-json names the slip in ${text}`, async t => {
    assert.match((await homeWith(t).run('add-json', 'fx', text, '--dry-run')).stdout, fix)
  })
