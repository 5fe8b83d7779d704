// Many tools, and many servers.
import assert from 'node:assert/strict'
import { BUILT_IN, IN_PLACE } from '../../tests/support/dsh.js'
import { hostWith } from '../../tests/support/host.js'
import { startCatalogs } from '../../tests/support/search-quality.js'
import { apart, insideDsh } from './apart.js'
import { inTurns, median, medians, report, reportLimit, reportRatio, roundsOr, timed } from './report.js'

const BRIDGES = {
  ours: { plugin: IN_PLACE, settings: { failOnStartupError: true, toolLoading: 'eager' } },
  builtIn: { plugin: BUILT_IN, settings: { failOnStartupError: true } },
}

/** Resolves to a function that lets this bridge register the tools once, in a new dsh. */
async function registration(t, servers, tools) {
  const options = { warmUp: await apart(t, 'serve'), url: await apart(t, 'serve', { generate: tools }), servers, tools }
  return bridge => insideDsh(t, { job: 'register', ...BRIDGES[bridge], ...options })
}

/** Each size is ten times the one before. `most` is the target for the ratio, by unit. */
async function compareSizes(t, sizes) {
  let smaller
  for (const { servers = 1, tools, most = {} } of sizes) {
    const register = await registration(t, servers, tools)
    const runs = await inTurns(roundsOr(9), { ours: () => register('ours'), builtIn: () => register('builtIn') })
    const [ours, builtIn] = [runs.ours, runs.builtIn].map(results => ({
      ms: median(results.map(({ ms }) => ms)),
      MB: median(results.map(({ megabytes }) => megabytes)),
    }))
    const what = servers > 1 ? `${servers} servers of ${tools} tools` : `${tools} tools`
    for (const unit of ['ms', 'MB']) {
      reportRatio(`${what}, ours / built-in`, ours[unit], builtIn[unit], unit, most[unit])
      // Linear growth is 10; the rest is room for noise.
      if (smaller) reportRatio(`${what} / a tenth of that`, ours[unit], smaller[unit], unit, 12)
    }
    smaller = ours
  }
}

export function manyTools(t) {
  return compareSizes(t, [{ tools: 100 }, { tools: 1000 }, { tools: 10_000, most: { ms: 1, MB: 1 } }])
}

export function manyServers(t) {
  return compareSizes(t, [
    { servers: 10, tools: 10, most: { ms: 1, MB: 1 } },
    { servers: 100, tools: 10, most: { ms: 1, MB: 1 } },
  ])
}

export async function onDemand(t) {
  const mounted = async (generate, toolLoading) =>
    hostWith(t, { url: await apart(t, 'serve', { generate }), toolLoading })
  const bytes = async host => Buffer.byteLength(JSON.stringify((await host.prompt()).tools))
  const [few, many] = [await mounted(10, 'on-demand'), await mounted(10_000, 'on-demand')]
  report('tool bytes, 1000 tools in the prompt', await bytes(await mounted(1000, 'eager')))
  reportLimit('tool bytes, 10000 tools on demand', await bytes(many), 'bytes', 3000)
  reportRatio('tool bytes, 10000 / 10 tools on demand', await bytes(many), await bytes(few), 'bytes', 1)

  const search = query => () =>
    timed(async () => assert.ok((await many.call('mcp_tool_search', { query })).value.total > 0))
  report('first search of 10000 tools, which builds the index', `${Math.round(await search('7345')())} ms`)
  const ms = await medians(21, {
    'one tool': search('look up records of kind 7345'),
    'every tool alike': search('look up records'),
  })
  const register = await registration(t, 1, 1000)
  const builtIn = await register('builtIn')
  for (const [matching, value] of Object.entries(ms))
    reportRatio(`a search that fits ${matching} / built-in registering 1000`, value, builtIn.ms, 'ms', 0.1)
}

export async function quality(t) {
  const { toolCount, rank } = await startCatalogs(t)
  for (const set of ['tuning', 'held-out', 'held-out-blind']) {
    const ranked = await rank(set)
    const within = top => ranked.filter(({ place }) => place <= top).length
    report(
      `${set} queries over ${toolCount} tools`,
      `${within(5)} of ${ranked.length} in the top 5, ${within(1)} first`,
      within(5) >= 0.9 * ranked.length,
    )
  }
}
