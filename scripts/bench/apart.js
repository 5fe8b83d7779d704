// Runs one of these jobs in a process of its own, so that its time and memory do not mix with ours.
import assert from 'node:assert/strict'
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { readClientFile } from '../../src/inventory/sources/config-file.ts'
import { runTurn } from '../../tests/support/dsh.js'
import { hostWith } from '../../tests/support/host.js'
import { startHttp } from '../../tests/support/http-server.js'
import { generatedTool } from '../../tests/support/protocol.js'
import { startProvider } from '../../tests/support/provider.js'
import { lifetime } from '../../tests/support/util.js'
import { timed } from './report.js'

const peakMegabytesAbove = rss => (process.resourceUsage().maxRSS * 1024 - rss) / 2 ** 20

const JOBS = {
  async serve(t, { generate, ...options }) {
    const tools = generate && Array.from({ length: generate }, (_, n) => generatedTool(n))
    return (await startHttp(t, { forgetful: true, tools, ...options })).url
  },
  async serveGuarded(t) {
    const provider = await startProvider(t)
    provider.mcp.forgetful = true
    return { url: provider.mcp.url, token: provider.issue().access_token }
  },
  /** With `parseOnly`, does only what any reader of the file must. */
  async readConfig(_t, { path, parseOnly }) {
    await import('../../src/inventory/dialects/clients.ts')
    const before = process.memoryUsage.rss()
    const ms = await timed(async () => {
      if (parseOnly) JSON.parse(await readFile(path, 'utf8'))
      else assert.match((await readClientFile(path, '.')).servers.at(-1).place.english, /, line \d+$/)
    })
    return { ms, megabytes: peakMegabytesAbove(before) }
  },
  async refuse(t, config) {
    const host = await hostWith(t, config)
    await host.echo()
    const before = process.memoryUsage.rss()
    let text
    const ms = await timed(async () => ({ text } = await host.call('mcp__fx__huge', { megabytes: 200 })))
    const next = await host.echo()
    if (!text.includes('too-large') || next !== 'echo:hi') throw new Error(`${text}\n${next}`)
    return { ms, megabytes: peakMegabytesAbove(before) }
  },
}

/** Resolves to the job's result. The process lives until `t` ends. */
export async function apart(t, job, options = {}) {
  const child = fork(import.meta.filename, [job, JSON.stringify(options)])
  const exited = once(child, 'exit')
  t.after(() => (child.connected && child.disconnect(), exited))
  const [result] = await Promise.race([once(child, 'message'), exited.then(() => [])])
  if (result === undefined) throw new Error(`the job ${job} failed`)
  return result
}

/** The same, for a job that has nothing to keep running. */
export function briefly(job, options) {
  const t = lifetime()
  return apart(t, job, options).finally(() => t.end())
}

/** Resolves to the result of a job of inside.js. The rest of the options are those of the dsh that runs it. */
export async function insideDsh(t, config, { rows = [], ...options } = {}) {
  const bench = { id: 'bench', name: new URL('inside.js', import.meta.url).href, config }
  const { results, stderr } = await runTurn(t, { ...options, rows: [...rows, bench], script: [{ call: 'bench' }] })
  if (!results[0]?.startsWith('{')) throw new Error(`the job ${config.job} failed: ${results[0]}\n${stderr}`)
  return JSON.parse(results[0])
}

if (process.argv[1] === import.meta.filename) {
  const t = lifetime()
  process.on('disconnect', () => t.end())
  process.send(await JOBS[process.argv[2]](t, JSON.parse(process.argv[3])))
}
