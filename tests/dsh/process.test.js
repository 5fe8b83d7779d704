// What depends on the process that a real dsh gives us: its signals, and its fetch.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { IN_PLACE, row, runTurn, startTurn } from '../support/dsh.js'
import { startHttp } from '../support/http-server.js'
import { startSocksProxy } from '../support/proxy.js'
import { stdioServer } from '../support/stdio-server.js'
import { NEEDS_SIGHUP } from '../support/systems.js'
import { until } from '../support/util.js'

const ECHO = { call: 'mcp__fx__echo', args: { text: 'hi' } }

test(
  'closing the terminal ends a server that outlives its input, and dsh still ends by SIGHUP',
  NEEDS_SIGHUP,
  async t => {
    const server = stdioServer({ stubborn: true })
    t.after(() => server.running().forEach(pid => process.kill(pid, 'SIGKILL')))
    const neverAnswers = () => new Promise(() => {})
    const run = await startTurn(t, {
      rows: [row({ serverName: 'fx', ...server.config, startupWaitMs: 60_000 }, IN_PLACE)],
      script: [ECHO, neverAnswers],
    })
    await until(() => run.llm.calls[0]?.result, 120_000)
    assert.equal(server.running().length, 1)
    run.child.kill('SIGHUP')
    await run.done
    assert.equal(run.child.signalCode, 'SIGHUP')
    await until(() => server.running().length === 0)
  },
)

test("a call goes through a SOCKS proxy, with the gateway's cookie", async t => {
  const proxy = await startSocksProxy(t)
  const server = await startHttp(t, { intercept: (_req, res) => void res.setHeader('set-cookie', 'replica=a') })
  const config = { serverName: 'fx', ...server.config, proxy: `socks5://${proxy.address}`, startupWaitMs: 60_000 }
  const { results } = await runTurn(t, { rows: [row(config, IN_PLACE)], script: [ECHO] })
  assert.deepEqual(results, ['echo:hi'])
  assert.ok(proxy.seen.length > 0)
  assert.equal(server.seen('tools/call')[0].headers.cookie, 'replica=a')
})
