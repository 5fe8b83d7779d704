// What dsh-mcp says of toolLoading: auto, which depends on servers that the command does not connect.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { homeWith } from '../support/cli.js'
import { startHttp } from '../support/http-server.js'
import { consent, startOidc } from '../support/oidc.js'
import { generatedTool } from '../support/protocol.js'
import { stdioServer } from '../support/stdio-server.js'
import { tempDir, until } from '../support/util.js'

const many = count => Array.from({ length: count }, (_, n) => generatedTool(n))

test("get and tools count the other servers' cached tools, and start none of them", async t => {
  const small = await startHttp(t, { tools: many(2) })
  const hosted = await startHttp(t, { tools: many(50) })
  const local = stdioServer({ tools: many(50) })
  const { cwd: _cwd, ...followingWorkspace } = local.config
  const mcpServers = { small: small.config, hosted: hosted.config, local: followingWorkspace }
  const { run } = homeWith(t, JSON.stringify({ mcpServers }))

  assert.match((await run('get', 'small')).stderr, /the tools of hosted, local are not known yet/)
  await run('list')
  const contacts = () => ({ hosted: hosted.requests.length, local: local.seen('start').length })
  const before = contacts()

  const { stdout, stderr } = await run('get', 'small')
  assert.match(stdout, /2 tools on demand/)
  assert.doesNotMatch(stderr, /not known yet/)
  const { tools } = JSON.parse((await run('--json', 'tools', 'small')).stdout)
  assert.deepEqual(
    tools.map(({ direct }) => direct),
    [false, false],
  )
  assert.deepEqual(contacts(), before)
})

test("a project's tools put only the project's servers on demand, as in dsh", async t => {
  const [own, large] = [await startHttp(t, { tools: many(2) }), await startHttp(t, { tools: many(100) })]
  const { start } = homeWith(t, JSON.stringify({ mcpServers: { own: own.config } }))
  const cwd = tempDir()
  writeFileSync(join(cwd, '.mcp.json'), JSON.stringify({ mcpServers: { large: large.config } }))
  const run = (...args) => start(args, { cwd }).done
  await run('get', 'large')
  await run('approve', 'large')
  const { servers } = JSON.parse((await run('--json', 'list')).stdout)
  assert.deepEqual(
    servers.filter(({ onDemand }) => onDemand).map(({ name }) => name),
    ['large'],
  )
})

test("add and login count the other servers' cached tools too", async t => {
  const [large, small] = await Promise.all([100, 2].map(count => startHttp(t, { tools: many(count) })))
  const oidc = await startOidc(t)
  const user = homeWith(t, JSON.stringify({ mcpServers: { large: large.config } }))
  await user.run('list')
  const signIn = async (...words) => {
    const command = user.start([...words, '--no-browser'])
    await consent(await until(() => /^ {2}(http\S+)\n/m.exec(command.stderr)?.[1]))
    return command.done
  }
  const runs = {
    add: await user.run('add', 'small', small.url),
    addWithSignIn: await signIn('add', 'private', oidc.mcp.url),
    login: await signIn('login', 'private'),
  }
  const shownAsDirect = Object.keys(runs).filter(name => !/\[connected\] · \d tools on demand/.test(runs[name].stdout))
  assert.deepEqual(shownAsDirect, [])
})
