// When an import takes two entries for one server, and when for two.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { test } from 'node:test'
import { homeWith } from '../support/cli.js'
import { putFile } from '../support/client-files.js'
import { tempDir } from '../support/util.js'

const [TOKEN, OTHER_TOKEN] = ['made-up-token-0123456789', 'made-up-token-9876543210']
const login = (password, host) => `postgres://app:${password}@${host}.invalid/shop`
const db = { command: 'db', env: { READ_ONLY: 'false', API_TOKEN: TOKEN, DATABASE_URL: login('pass-one-1', 'prod') } }
const withEnv = env => ({ ...db, env: { ...db.env, ...env } })

/** `import` resolves to the names of the servers that it added. */
function userWith(t, mcpServers = {}) {
  const user = homeWith(t, JSON.stringify({ mcpServers }))
  return {
    ...user,
    claude: servers => putFile(user.home, '.claude.json', { mcpServers: servers }),
    cursor: servers => putFile(user.home, '.cursor/mcp.json', { mcpServers: servers }),
    async import(words = [], options) {
      const { code, stdout } = await user.start(['--json', 'import', ...words, '--yes'], options).done
      assert.equal(code, 0, stdout)
      return JSON.parse(stdout).names
    },
  }
}

const DIFFERENT = {
  variable: withEnv({ READ_ONLY: 'true' }),
  further: withEnv({ REGION: 'eu' }),
  token: withEnv({ API_TOKEN: OTHER_TOKEN }),
  host: withEnv({ DATABASE_URL: login('pass-one-1', 'test') }),
  filter: { ...db, disabledTools: ['drop'] },
}
const each = (names, settings) => Object.fromEntries(names.map(name => [name, { ...settings(name), args: [name] }]))

for (const order of [[[]], [['claude-code'], ['cursor']], [['cursor'], ['claude-code']]]) {
  test(`entries that differ in a variable or a filter are two servers: ${order.map(words => `import ${words}`).join(', ')}`, async t => {
    const [user, names] = [userWith(t), Object.keys(DIFFERENT)]
    user.claude({ ...each(names, () => db), same: db })
    user.cursor({ ...each(names, name => DIFFERENT[name]), same: { ...db, timeout: 90_000 } })
    for (const words of order) await user.import(words)
    const second = order[1]?.[0] ?? 'cursor'
    assert.deepEqual(Object.keys(user.servers()), [...names, 'same', ...names.map(name => `${name}-${second}`)])
    assert.deepEqual(await user.import(), [])
  })
}

test('a server that the user has changed since is not imported again, from either client that has it', async t => {
  const user = userWith(t)
  const changes = {
    filtered: ['set', 'excludeTools+=drop'],
    variable: ['set', 'env.READ_ONLY=true'],
    argument: ['set', 'args+=--read-only'],
    limited: ['set', `workspaces+=${tempDir()}`],
    off: ['disable'],
  }
  const servers = each([...Object.keys(changes), 'renamed'], () => db)
  user.claude(servers)
  user.cursor(servers)
  await user.import()
  const commands = Object.entries(changes).map(([name, [command, ...words]]) => [command, name, ...words])
  for (const words of [...commands, ['set', 'renamed', 'env.READ_ONLY=true'], ['rename', 'renamed', 'safe']]) {
    const { code, stdout, stderr } = await user.run(...words)
    assert.equal(code, 0, stdout + stderr)
  }
  assert.deepEqual([await user.import(), await user.import(['cursor'])], [[], []])
  user.claude(each(Object.keys(servers), () => ({ ...db, command: 'db-2' })))
  assert.deepEqual(await user.import(), [], 'nor when it has changed there too')
})

test('a copy whose restriction has a slip in it gets no second copy', async t => {
  const user = userWith(t)
  user.claude({ db })
  await user.import()
  writeFileSync(user.path, JSON.stringify({ mcpServers: { db: { ...user.servers().db, excludeTool: ['drop'] } } }))
  assert.deepEqual(await user.import(), [])
})

test("an import from another folder adds no copy without the first folder's rules", async t => {
  const [user, cwd] = [userWith(t), tempDir()]
  user.claude({ db })
  putFile(cwd, '.claude/settings.json', { permissions: { deny: ['mcp__db__drop'] } })
  assert.deepEqual(await user.import([], { cwd }), ['db'])
  assert.deepEqual(await user.import([], { cwd: tempDir() }), [])
})

test('an entry that has become another server is imported again, but not one with a new token', async t => {
  const user = userWith(t)
  user.claude({ db })
  await user.import()
  user.claude({ db: withEnv({ API_TOKEN: OTHER_TOKEN, DATABASE_URL: login('pass-two-2', 'prod') }) })
  assert.deepEqual(await user.import(), [])
  user.claude({ db: DIFFERENT.host })
  assert.match((await user.run('import', '--yes')).stdout, /db is an earlier copy of it[^]*Added db-claude-code/)
})

test('a server that no import has marked gets no looser copy either', async t => {
  const plain = name => ({ command: name, env: { A: '1' } })
  const user = userWith(t, {
    same: plain('same'),
    filtered: { ...plain('filtered'), excludeTools: ['drop'] },
    variable: { command: 'variable', env: { A: '1', READ_ONLY: 'true' } },
    mine: { ...plain('renamed'), toolApproval: 'always' },
    input: { command: 'input', env: { A: '${INPUT_KEY}' } },
    other: { command: 'other', env: { A: '2' }, excludeTools: ['drop'] },
  })
  const names = ['same', 'filtered', 'variable', 'renamed', 'other']
  user.cursor({
    ...Object.fromEntries(names.map(name => [name, plain(name)])),
    input: { command: 'input', env: { A: '${input:key}' } },
  })
  assert.deepEqual(await user.import(), ['other-cursor'])
})
