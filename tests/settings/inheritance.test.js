// A local server inherits no secret: none by its name or value, and none that another row names as a credential.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { profileWith } from '../support/cli.js'
import { row, runTurn } from '../support/dsh.js'
import { startHost } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { stdioServer } from '../support/stdio-server.js'
import { setVariable } from '../support/util.js'

const environmentOf = async (host, server) => JSON.parse((await host.call(`mcp__${server}__env`)).text).env

for (const order of [
  ['owner', 'other'],
  ['other', 'owner'],
]) {
  test(`a credential is withheld when the rows load as ${order.join(', ')}`, async t => {
    const [password, port] = [setVariable('the-db-password'), setVariable('5432')]
    const configs = {
      owner: { ...stdioServer().config, env: { DB_PASS: `\${${password}}`, DB_PORT: `\${${port}}` } },
      other: stdioServer().config,
    }
    const host = await startHost(t)
    for (const serverName of order) await host.mount({ serverName, ...configs[serverName] })
    const other = await environmentOf(host, 'other')
    assert.equal(other[password], undefined)
    assert.equal(other[port], '5432')
    assert.equal((await environmentOf(host, 'owner')).DB_PASS, '[redacted]')
  })
}

test('a new row restarts no server that did not inherit its credential', async t => {
  const local = stdioServer()
  const host = await startHost(t)
  process.env.LATER_API_KEY = 'withheld by its name'
  await host.mount(local.config)
  await host.mount({ serverName: 'later', ...(await startHttp(t)).config, tokenEnv: 'LATER_API_KEY' })
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(local.seen('start').length, 1)
})

const variables = text =>
  Object.fromEntries(
    text
      .trim()
      .split(/\n\s*/)
      .map(line => line.split(/=(.*)/, 2)),
  )
const SECRETS = variables(`
  DATABASE_URL=postgres://app:hunter2@db/shop
  ODBC=Server=db;Pwd=hunter2
  GH_PAT=abcdef
  MYSQL_PWD=123456
  DB_PASS=letmein
  OPENAI=sk-proj-x7Kq2mZ9vB4nT8wL3pR6
  SCHEMA_REGISTRY_URL=https://me:hunter2@schemas.example.com
  NPM_TOKEN=abcdef
  npm_config__auth=bWU6aHVudGVyMg==
  UV_PUBLISH_PASSWORD=hunter2`)
const SETTINGS = variables(`
  REDIS_URL=redis://cache:6379/0
  PGUSER=postgres
  AWS_PROFILE=work
  GOOGLE_APPLICATION_CREDENTIALS=/srv/account.json
  SSH_AUTH_SOCK=/tmp/ssh-x7Kq2mZ9vB4n/agent.42
  DBUS_SESSION_BUS_ADDRESS=unix:path=/run/user/1000/bus,guid=9f8e7d6c5b4a39281706f5e4d3c2b1a0
  GITHUB_SHA=9f8e7d6c5b4a39281706f5e4d3c2b1a012345678
  LS_COLORS=rs=0:di=01;34:*.7z=01;31:*.m4v=01;35`)
const MASKED = variables(`
  FTP_PROXY=me:first-password@127.0.0.1:1
  PIP_INDEX_URL=https://me:second-password@127.0.0.1:1/simple
  GOPROXY=https://me:third-password@127.0.0.1:1,off
  UV_INDEX_WORK_PASSWORD=fourth-password`)

test('secrets are withheld, settings pass, and proxies and registries pass with their passwords masked', async t => {
  const env = { ...SECRETS, ...SETTINGS, ...MASKED }
  const profile = profileWith(t, [{ serverName: 'local', ...stdioServer().config }])
  const got = JSON.parse((await profile.start(['call', 'local', 'env'], { env }).done).stdout).env
  for (const name of Object.keys(SECRETS)) assert.equal(got[name], undefined, name)
  for (const [name, value] of Object.entries({ ...SETTINGS, ...MASKED }))
    assert.equal(got[name], value.replace(/\w+-password/, '[redacted]'))
})

test('get and a failed start name the withheld variables, and no value', async t => {
  const env = { DATABASE_URL: SECRETS.DATABASE_URL, DB_PASS: 'hunter2', PGUSER: 'postgres' }
  const profile = profileWith(t, [
    { serverName: 'works', ...stdioServer().config, env: { DB_PASS: '${DB_PASS}' } },
    { serverName: 'ends', ...stdioServer({ exit: 1 }).config },
    { serverName: 'hangs', command: process.execPath, args: ['-e', 'process.stdin.resume()'], connectTimeoutMs: 500 },
  ])
  const get = async (...words) => (await profile.start(['get', ...words], { env }).done).stdout
  const shown = await get('works')
  assert.match(shown, /withheld as secrets: .*DATABASE_URL/)
  assert.doesNotMatch(shown, /hunter2|withheld.*(DB_PASS|PGUSER)/)
  for (const name of ['ends', 'hangs']) {
    const { fault, withheld } = JSON.parse(await get(name, '--json'))
    assert.match(fault.fix, /withheld as secrets.*DATABASE_URL, DB_PASS/)
    assert.ok(withheld.includes('DB_PASS'))
  }
})

test('a secret passes by name in env, and unsetEnv withholds any variable', async t => {
  const [url, plain] = [setVariable(SECRETS.DATABASE_URL), setVariable('blue')]
  const host = await startHost(t)
  await host.mount({ ...stdioServer().config, serverName: 'local', env: { [url]: `\${${url}}` }, unsetEnv: [plain] })
  const got = await environmentOf(host, 'local')
  assert.deepEqual([got[url], got[plain]], ['postgres://app:[redacted]@db/shop', undefined])
})

const env = { FORGE: 'the-github-pat', DB_LOGIN: 'the-db-password', COLOUR: 'blue' }

async function profileRows(t) {
  const local = stdioServer()
  const configs = [
    { serverName: 'local', ...local.config },
    { serverName: 'hosted', ...(await startHttp(t)).config, tokenEnv: 'FORGE' },
    { serverName: 'off', command: 'db-server', env: { PGPASSWORD: '${DB_LOGIN}' }, disabled: true },
  ]
  return { local, configs }
}

function assertWithheld(result) {
  const { FORGE, DB_LOGIN, COLOUR } = JSON.parse(result).env
  assert.deepEqual({ FORGE, DB_LOGIN, COLOUR }, { FORGE: undefined, DB_LOGIN: undefined, COLOUR: 'blue' })
}

test("in dsh, even the first process of the first row gets no later row's credential", async t => {
  const { local, configs } = await profileRows(t)
  const rows = configs.map(config => ({ ...row(config), disabled: config.disabled }))
  const { llm } = await runTurn(t, { rows, env, script: [{ call: 'mcp__local__env' }] })
  assertWithheld(llm.calls[0].result)
  assert.equal(local.seen('start').length, 1)
})

test('dsh-mcp withholds the same variables', async t => {
  const { configs } = await profileRows(t)
  assertWithheld((await profileWith(t, configs).start(['call', 'local', 'env'], { env }).done).stdout)
})
