import assert from 'node:assert/strict'
import { test } from 'node:test'
import { row, startWeb, writeRows } from '../support/dsh.js'
import { startHost } from '../support/host.js'
import { stdioServer } from '../support/stdio-server.js'
import { tempDir, until } from '../support/util.js'

test('in a real dsh web, a server survives a change of its row id, and one whose row has none runs too', async t => {
  const [home, renamed, nameless] = [tempDir(), stdioServer(), stdioServer()]
  const rows = id => [
    { ...row({ serverName: 'renamed', ...renamed.config }), id },
    { ...row({ serverName: 'nameless', ...nameless.config }), id: undefined },
  ]
  writeRows(home, 'web', rows('before'))
  const web = await startWeb(t, { home })
  const old = await until(
    () => renamed.running()[0] && nameless.running()[0] && [...renamed.running(), ...nameless.running()],
  )
  writeRows(home, 'web', rows('after'))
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
