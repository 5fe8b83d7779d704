// From starting a real dsh to its first request to the model, with ten servers that each take 2 s to start.
import assert from 'node:assert/strict'
import { BUILT_IN, IN_PLACE, row, runTurn } from '../../tests/support/dsh.js'
import { stdioServer } from '../../tests/support/stdio-server.js'
import { tempDir } from '../../tests/support/util.js'
import { medians, report, reportRatio } from './report.js'

/** A boot varies by more than the ratios that are measured here. */
const ROUNDS = 121

/** Runs dsh once, which warms its caches and ours. */
async function prepare(t, count, settings, plugin = IN_PLACE) {
  const servers = Array.from({ length: count }, () => stdioServer({ delay: 2000, generate: 10 }))
  const rows = servers.map(({ config }, n) =>
    row({ serverName: `s${n}`, transport: 'stdio', ...config, ...settings }, plugin),
  )
  const home = tempDir()
  async function measure() {
    const { requests, startedAt } = await runTurn(t, { home, rows })
    assert.equal(requests[0].toolNames.filter(name => name.startsWith('mcp__')).length, count * 10)
    return requests[0].at - startedAt
  }
  await measure()
  return Object.assign(measure, { servers, starts: () => servers.flatMap(server => server.seen('start')).length })
}

export async function startup(t) {
  const [none, eager, hung, lazy] = [
    await prepare(t, 0),
    await prepare(t, 10),
    await prepare(t, 10),
    await prepare(t, 10, { lifecycle: 'lazy' }),
  ]
  hung.servers[0].set({ ignores: ['server/discover', 'initialize'] })
  const startsWhenWarm = lazy.starts()
  const floor = await prepare(t, 10, {}, new URL('floor.js', import.meta.url).href)
  const ms = await medians(ROUNDS, { none, floor, eager, hung, lazy })
  const { builtIn } = await medians(3, { builtIn: await prepare(t, 10, {}, BUILT_IN) })
  reportRatio('built-in bridge / no servers', builtIn, ms.none, 'ms')
  reportRatio('a plugin that only registers the tools / no servers', ms.floor, ms.none, 'ms')
  reportRatio('ours / no servers', ms.eager, ms.none, 'ms', 1.15)
  reportRatio('ours, one hung / no servers', ms.hung, ms.none, 'ms', 1.15)
  reportRatio('ours, lazy / no servers', ms.lazy, ms.none, 'ms', 1.05)
  report('processes started when lazy', lazy.starts() - startsWhenWarm, lazy.starts() === startsWhenWarm)
}
