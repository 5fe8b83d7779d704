// A variable that one row names as a credential does not reach another row's local server.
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

const env = { GITHUB_PAT: 'the-github-pat', DB_PASS: 'the-db-password', COLOUR: 'blue' }

async function profileRows(t) {
  const local = stdioServer()
  const configs = [
    { serverName: 'local', ...local.config },
    { serverName: 'hosted', ...(await startHttp(t)).config, tokenEnv: 'GITHUB_PAT' },
    { serverName: 'off', command: 'db-server', env: { PGPASSWORD: '${DB_PASS}' }, disabled: true },
  ]
  return { local, configs }
}

function assertWithheld(result) {
  const { GITHUB_PAT, DB_PASS, COLOUR } = JSON.parse(result).env
  assert.deepEqual({ GITHUB_PAT, DB_PASS, COLOUR }, { GITHUB_PAT: undefined, DB_PASS: undefined, COLOUR: 'blue' })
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
