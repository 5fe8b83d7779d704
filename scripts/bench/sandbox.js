// What the sandbox adds to a server's start and to a call, in a real dsh.
import { join } from 'node:path'
import { IN_PLACE, row } from '../../tests/support/dsh.js'
import { repositoryWith } from '../../tests/support/git.js'
import { insideDsh } from './apart.js'
import { inTurns, median, report, reportLimit, reportRatio, roundsOr } from './report.js'

const MAIN = join(import.meta.dirname, '..', '..', 'tests', 'support', 'confined-main.js')

export async function sandbox(t) {
  const server = { command: process.execPath, args: [MAIN], cwd: repositoryWith(), closeTimeoutMs: 0 }
  const start = sandbox => () => insideDsh(t, { job: 'start', plugin: IN_PLACE, server, sandbox })
  const { confined, free } = await inTurns(roundsOr(15), { confined: start(true), free: start(false) })
  for (const which of ['first', 'later']) {
    const [withIt, without] = [confined, free].map(runs => median(runs.map(run => run[which])))
    report(`the ${which} start, confined / not`, `${Math.round(withIt)} / ${Math.round(without)} ms`)
    reportLimit(`added to the ${which} start`, withIt - without, 'ms', 150)
  }

  const rows = [row({ serverName: 'fx', ...server, sandbox: true }), row({ serverName: 'free', ...server })]
  const calls = await insideDsh(t, { job: 'call', servers: ['fx', 'free'], warmUp: 1500, rounds: 201 }, { rows })
  reportRatio('a call, confined / not', calls.fx, calls.free, 'µs', 1.05)
}
