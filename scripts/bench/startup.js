// From starting a real dsh to its first request to the model, with ten servers that each take 2 s to start.
import assert from 'node:assert/strict'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { serversFilePath } from '../../src/inventory/sources/servers-file.ts'
import { BUILT_IN, PACKAGE, row, runTurn, startTurn } from '../../tests/support/dsh.js'
import { stdioServer } from '../../tests/support/stdio-server.js'
import { tempDir } from '../../tests/support/util.js'
import { medians, report, reportRatio, roundsOr } from './report.js'

/** A boot varies by more than the ratios that are measured here. */
const ROUNDS = roundsOr(61)
const TOOLS_EACH = 10
/** So that the first run fills every cache, even on a busy machine. */
const PATIENT = { startupWaitMs: 60_000 }

const tenServers = () => Array.from({ length: 10 }, () => stdioServer({ delay: 2000, generate: TOOLS_EACH }))

/** Runs dsh once, which warms its caches and ours. Resolves to a function that measures one start. */
async function prepare(t, { servers = [], home = tempDir(), ...rest }) {
  // A server with a `cwd` has a cache for each folder.
  const options = { home, cwd: tempDir(), ...rest }
  await runTurn(t, options)
  return async () => {
    const run = await startTurn(t, { ...options, script: [() => (void run.stop(), { text: 'done' })] })
    await run.done
    const [{ toolNames, at }] = run.llm.requests
    assert.equal(toolNames.filter(name => name.startsWith('mcp__')).length, servers.length * TOOLS_EACH)
    return at - run.startedAt
  }
}

function prepareRows(t, servers, plugin, settings) {
  const rows = servers.map(({ config }, n) =>
    row({ serverName: `s${n}`, transport: 'stdio', ...config, ...settings }, plugin),
  )
  return prepare(t, { servers, rows, installed: plugin === PACKAGE })
}

/** As `dsh-mcp add` writes them: with no `cwd`, so they follow the workspace. */
function prepareServersFile(t, servers) {
  const home = tempDir()
  const entries = servers.map(({ config: { command, args } }, n) => [`s${n}`, { command, args, ...PATIENT }])
  mkdirSync(dirname(serversFilePath(home)))
  writeFileSync(serversFilePath(home), JSON.stringify({ mcpServers: Object.fromEntries(entries) }))
  return prepare(t, { servers, home, installed: true })
}

export async function startup(t) {
  const ms = await medians(ROUNDS, {
    bare: await prepare(t, { installed: false }),
    empty: await prepare(t, { installed: true }),
    ten: await prepareServersFile(t, tenServers()),
  })
  reportRatio('ours with no server / bare dsh', ms.empty, ms.bare, 'ms', 1.05)
  reportRatio('ours with ten in servers.json / bare dsh', ms.ten, ms.bare, 'ms', 1.05)
}

/** The same servers as rows of the profile, which is how the built-in bridge has them. */
export async function startupRows(t) {
  const [oneHung, unused] = [tenServers(), tenServers()]
  const contestants = {
    bare: await prepare(t, { installed: false }),
    floor: await prepareRows(t, tenServers(), new URL('floor.js', import.meta.url).href),
    hung: await prepareRows(t, oneHung, PACKAGE, PATIENT),
    lazy: await prepareRows(t, unused, PACKAGE, { ...PATIENT, lifecycle: 'lazy' }),
  }
  oneHung[0].set({ ignores: ['server/discover', 'initialize'] })
  const starts = () => unused.flatMap(server => server.seen('start')).length
  const startsWhenWarm = starts()
  const ms = await medians(ROUNDS, contestants)
  const { builtIn } = await medians(3, { builtIn: await prepareRows(t, tenServers(), BUILT_IN) })
  reportRatio('built-in bridge / bare dsh', builtIn, ms.bare, 'ms')
  reportRatio('a plugin that only registers the tools / bare dsh', ms.floor, ms.bare, 'ms')
  reportRatio('ours, one hung / bare dsh', ms.hung, ms.bare, 'ms', 1.05)
  reportRatio('ours, lazy / bare dsh', ms.lazy, ms.bare, 'ms', 1.05)
  report('processes started when lazy', starts() - startsWhenWarm, starts() === startsWhenWarm)
}
