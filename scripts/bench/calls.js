// What a call costs, through dsh's real registry.
import assert from 'node:assert/strict'
import { BUILT_IN, IN_PLACE, row, runTurn } from '../../tests/support/dsh.js'
import { startHost } from '../../tests/support/host.js'
import { tool } from '../../tests/support/protocol.js'
import { opensLink } from '../../tests/support/provider.js'
import { stdioServer } from '../../tests/support/stdio-server.js'
import { apart, mountOn } from './apart.js'
import { medians, reportRatio, timed } from './report.js'

const BATCH = 10

async function caller(t, bridge, config) {
  const host = await startHost(t, { answer: opensLink })
  await mountOn(host, bridge, { serverName: 'fx', ...config })
  if (config.auth) await host.call('mcp_connect', { server: 'fx' })
  const repeat = async times => {
    for (let n = 0; n < times; n++) assert.equal(await host.echo(), 'echo:hi')
  }
  await repeat(3000)
  return async () => ((await timed(() => repeat(BATCH))) * 1000) / BATCH
}

export async function calls(t) {
  const http = url => ({ transport: 'streamable-http', url })
  const guarded = await apart(t, 'serveGuarded')
  const cases = [
    ['stdio', { transport: 'stdio', ...stdioServer({ lean: true }).config }],
    ['HTTP, JSON replies', http(await apart(t, 'serve'))],
    ['HTTP, streamed replies', http(await apart(t, 'serve', { streams: true }))],
    // The built-in bridge has no OAuth, so it is given a token of the same server.
    [
      'HTTP with OAuth',
      { ...http(guarded.url), auth: 'oauth' },
      { ...http(guarded.url), headers: { Authorization: `Bearer ${guarded.token}` } },
    ],
  ]
  for (const [what, config, theirs = config] of cases) {
    const { ours, builtIn } = await medians(501, {
      ours: await caller(t, 'ours', config),
      builtIn: await caller(t, 'builtIn', theirs),
    })
    reportRatio(`${what}, ours / built-in`, ours, builtIn, 'µs', 1.1)
  }
}

export async function parallel(t) {
  const { config } = stdioServer({ tools: [tool('wait', { annotations: { readOnlyHint: true } })] })
  const step = plugin => async () => {
    const script = [{ calls: Array.from({ length: 8 }, () => ({ call: 'mcp__fx__wait', args: { ms: 400 } })) }]
    const { llm, results } = await runTurn(t, {
      rows: [row({ serverName: 'fx', transport: 'stdio', ...config }, plugin)],
      script,
    })
    assert.deepEqual(results, Array(8).fill('waited'))
    return llm.calls[0].ms
  }
  const { ours, builtIn } = await medians(3, { ours: step(IN_PLACE), builtIn: step(BUILT_IN) })
  reportRatio('8 read-only calls of 400 ms, ours / built-in', ours, builtIn, 'ms', 0.3)
}
