import assert from 'node:assert/strict'
import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { NEWER_DSH, row, runTurn, startWeb, writeRows } from '../support/dsh.js'
import { folderWith } from '../support/conversations.js'
import { hostWith, startHost } from '../support/host.js'
import { linkFolder } from '../support/links.js'
import { stdioServer } from '../support/stdio-server.js'
import { WINE } from '../support/systems.js'
import { ROOT, tempDir, until } from '../support/util.js'

test('in a real dsh web, a server survives a change of its row id, and one whose row has none runs too', async t => {
  const [home, renamed, nameless] = [tempDir(), stdioServer(), stdioServer()]
  const rows = id => [
    { ...row({ serverName: 'renamed', ...renamed.config, failOnStartupError: true }), id },
    { ...row({ serverName: 'nameless', ...nameless.config }), id: undefined },
  ]
  writeRows(home, 'web', rows('before'))
  const web = await startWeb(t, { home })
  const old = await until(
    () => renamed.running()[0] && nameless.running()[0] && [...renamed.running(), ...nameless.running()],
  )
  // dsh may begin to watch the file only after its servers have started, and then misses an edit.
  // It also waits until the file has been quiet for a while, so the edits must not come too often.
  const edit = () => writeRows(home, 'web', rows('after'))
  edit()
  const editAgain = setInterval(edit, 8000)
  await until(() => !renamed.running().some(pid => old.includes(pid))).finally(() => clearInterval(editAgain))
  await until(() =>
    [renamed, nameless].every(server => server.running().length === 1 && !old.includes(server.running()[0])),
  )
  assert.doesNotMatch(web.stderr, /mcp: /)
})

test('disposal does not wait for the start-up wait to end', async t => {
  const [host, server] = [await startHost(t), stdioServer({ ignores: ['server/discover', 'initialize'] })]
  const mounting = host.mount({ ...server.config, startupWaitMs: 600_000, connectTimeoutMs: 600_000 })
  await until(() => server.running().length)
  await Promise.allSettled([host.dispose(), mounting])
  assert.deepEqual(server.running(), [])
})

test('a required server that replaces another of its name takes over', async t => {
  const [host, config] = [await startHost(t), { ...stdioServer().config, failOnStartupError: true }]
  const disposeOld = await host.mount(config)
  await host.mount(config)
  await disposeOld()
  await host.reaches('connected')
  assert.equal(await host.echo(), 'echo:hi')
})

const requiredTwice = () =>
  ['one', 'two'].map(id => ({ ...row({ serverName: 'fx', ...stdioServer().config, failOnStartupError: true }), id }))

test('a headless run that lacks a needed server ends before the model is called', async t => {
  const broken = { command: 'no-such-server', failOnStartupError: true }
  const untrusted = { ...stdioServer().config, cwd: undefined, args: ['.'], failOnStartupError: true }
  const home = folderWith({ 'mcp-client-plus/servers.json': { mcpServers: { broken } } })
  const cases = [
    [{ rows: requiredTwice() }, /fx \(failOnStartupError\): name-conflict/],
    [
      { rows: [row({ servers: { untrusted, good: stdioServer().config } })] },
      /needs the MCP server untrusted.*untrusted-folder/,
    ],
    [{ home, rows: NEWER_DSH ? [] : [row({ serversFile: true })] }, /needs the MCP server broken.*command-not-found/],
  ]
  for (const [options, says] of cases) {
    const { code, stderr, requests } = await runTurn(t, options)
    assert.deepEqual({ code, requests }, { code: 1, requests: [] })
    assert.match(stderr, says)
  }
})

test('dsh web starts without a needed server', async t => {
  const web = await startWeb(t, {
    rows: [row({ serverName: 'fx', command: 'no-such-server', failOnStartupError: true })],
  })
  assert.match(web.stderr, /fx \[failed\] command-not-found/)
  assert.ok((await fetch(web.url, { redirect: 'manual' })).status < 400)
})

test("when the plugin's files go while dsh runs, a call says so and nothing crashes", async t => {
  const [copy, config] = [tempDir(), { ...stdioServer().config, lifecycle: 'lazy' }]
  const { home, dispose } = await hostWith(t, config)
  await dispose()
  for (const name of ['lib', 'package.json']) cpSync(join(ROOT, name), join(copy, name), { recursive: true })
  // Under Wine, which has no links, a temporary folder is below the project.
  if (!WINE) linkFolder(join(ROOT, 'node_modules'), join(copy, 'node_modules'))
  const host = await startHost(t, { home })
  await host.mount(
    { ...config, toolLoading: 'on-demand' },
    { module: await import(pathToFileURL(join(copy, 'lib', 'index.js'))) },
  )
  rmSync(join(copy, 'lib'), { recursive: true })
  for (const [name, args] of [
    ['mcp_call', { server: 'fx', tool: 'echo' }],
    ['mcp_tool_search', { query: 'repeat some text' }],
  ])
    assert.match((await host.call(name, args)).text, /plugin-replaced: .*Fix: restart dsh/)
  assert.equal(host.status().state, 'failed')
})
