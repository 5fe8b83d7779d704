// A stand-in: no dsh that the tests can run has the MCP manager, so these patch files follow its source and manual.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { parsePatchFile } from '../../src/inventory/profile/patch-file.ts'
import { profileWith } from '../support/cli.js'
import { PACKAGE } from '../support/dsh.js'
import { stdioServer } from '../support/stdio-server.js'

const patchesOf = profile => parsePatchFile(profile.path, profile.text()).document.toJS()
const rowsOf = profile => patchesOf(profile).flatMap(({ insert = [] }) => insert)
const managerWith = (servers, fields) => `- ${JSON.stringify({ id: 'mcp-manager', ...fields, config: { servers } })}\n`
const DB = { transport: 'stdio', command: 'db' }
const OUR_DB = `- insert: [{ name: ${PACKAGE}, config: { serverName: db, command: no-such-server } }]\n`

test('migrate gives each managed server a row, with its comments and expressions', async t => {
  const profile = profileWith(
    t,
    `- id: mcp-manager
  config:
    servers:
      api:
        transport: streamable-http
        command: ''
        url: !!js process.env.API_URL
        headers:
          Authorization: Bearer \${credential:API_TOKEN} # rotates monthly
        enabled: true
      # Off until spring.
      12306:
        transport: stdio
        command: trains
        url: ''
        enabled: false
`,
  )
  assert.match((await profile.run('migrate')).stdout, /^Moved 2 rows/)
  assert.deepEqual(patchesOf(profile)[0], { id: 'mcp-manager', config: { servers: {} } })
  assert.deepEqual(Object.fromEntries(rowsOf(profile).map(({ id, config }) => [id, config])), {
    'mcp-api': {
      serverName: 'api',
      transport: 'streamable-http',
      url: { __jsExpr: 'process.env.API_URL' },
      headers: { Authorization: 'Bearer ${credential:API_TOKEN}' },
    },
    'mcp-12306': { serverName: '12306', transport: 'stdio', command: 'trains', disabled: true },
  })
  assert.match(profile.text(), /# Off until spring\.\n\s*- id: mcp-12306/)
  assert.match(profile.text(), /API_TOKEN\} # rotates monthly/)
})

test('a migrated server still gets a credential that its arguments name', async t => {
  const { command, args } = stdioServer().config
  const local = { transport: 'stdio', command, args: [...args, '${credential:REGION}'], startupTimeoutMs: 60_000 }
  const profile = profileWith(t, managerWith({ local }))
  await profile.run('migrate')
  const { stdout } = await profile.start(['call', 'local', 'env'], { env: { REGION: 'x1' } }).done
  assert.deepEqual(JSON.parse(stdout).argv, ['x1'])
})

test('migrate takes the servers of the last patch, and keeps those of a disabled manager off', async t => {
  const profile = profileWith(t, managerWith({ old: DB }, { disabled: true }) + managerWith({ db: DB }))
  await profile.run('migrate')
  assert.deepEqual(
    rowsOf(profile).map(({ config }) => config),
    [{ serverName: 'db', ...DB, disabled: true }],
  )
})

for (const { what, text, homeText = '[]', reason } of [
  { what: 'whose name is taken', text: managerWith({ db: DB }) + OUR_DB, reason: /another server has that name: db/ },
  { what: "in the home's file", text: '[]', homeText: managerWith({ db: DB }), reason: /other profiles may load it/ },
  {
    what: 'that an expression switches on',
    text: '- { id: mcp-manager, config: { servers: { db: { command: db, enabled: !!js process.env.ON } } } }',
    reason: /depends on an alias, a !!js expression/,
  },
  {
    what: "of another plugin that uses the manager's id",
    text: managerWith({ db: DB }, { name: 'another-manager' }),
    reason: /^This profile's own file has no server[^\n]*\n$/,
  },
]) {
  test(`migrate leaves a server ${what}`, async t => {
    const profile = profileWith(t, text)
    writeFileSync(join(profile.home, 'cordis.patch.yml'), homeText)
    assert.match((await profile.run('migrate')).stdout, reason)
    assert.equal(profile.text(), text)
  })
}

test('list counts the managed servers, and add refuses their names', async t => {
  const { run } = profileWith(t, managerWith({ db: DB }))
  assert.match((await run('list')).stdout, /Not shown: 1 server of dsh's MCP manager.*migrate/)
  assert.match((await run('add', 'db', 'other')).stdout, /^name-conflict/)
})

test('doctor reports a name that we share with a managed server, unless that one is off', async t => {
  const findings = async db => (await profileWith(t, managerWith({ db }) + OUR_DB).json('doctor')).setup
  assert.match((await findings(DB))[0].message, /manager also serves db, in the row at .*line 1/)
  assert.deepEqual(await findings({ ...DB, enabled: false }), [])
})

test("add does not give a row the id of one of dsh's own", async t => {
  const profile = profileWith(t, '[]')
  for (const name of ['manager', 'resources']) await profile.run('add', name, 'x')
  assert.deepEqual(
    rowsOf(profile).map(({ id }) => id),
    ['mcp-manager-2', 'mcp-resources-2'],
  )
})

test("a server that is a row of the manager's holds its name, and is imported and migrated like the others", async t => {
  const config = { serverName: 'db', ...DB, url: '', args: ['${credential:KEY}'] }
  const text = JSON.stringify([
    { insert: [{ id: 'mcp-server-db', name: '@deepseek-ai/dsh-mcp-manager/server', config }] },
  ])
  const profile = profileWith(t, text)
  assert.match((await profile.run('add', 'db', 'other')).stdout, /already a server called db/)
  assert.match((await profile.run('import', 'dsh', '--dry-run')).stdout, /Would add db/)
  await profile.run('migrate')
  const { url: _, ...kept } = config
  assert.deepEqual(rowsOf(profile), [
    { id: 'mcp-server-db', name: PACKAGE, config: { ...kept, expandTemplates: true } },
  ])
})
