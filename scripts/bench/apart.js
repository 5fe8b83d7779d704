// Runs one of these jobs in a process of its own, so that its time and memory do not mix with ours.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import * as builtIn from '@deepseek-ai/dsh-mcp-client'
import { hostWith, startHost } from '../../tests/support/host.js'
import { startHttp } from '../../tests/support/http-server.js'
import { generatedTool } from '../../tests/support/protocol.js'
import { startProvider } from '../../tests/support/provider.js'
import { lifetime, sleep } from '../../tests/support/util.js'
import { timed } from './report.js'

/** Mounts a row of either bridge, with all its tools direct. Both take this config. */
export const mountOn = (host, bridge, config) =>
  host.mount(config, bridge === 'builtIn' ? { defaults: {}, module: builtIn } : { defaults: { toolLoading: 'eager' } })

async function settledHeap() {
  await sleep(300)
  globalThis.gc()
  return process.memoryUsage().heapUsed
}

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
  /** From mounting to the last tool being registered, with no cache, once the code is loaded. */
  async register(t, { bridge, warmUp, url, servers, tools }) {
    const host = await startHost(t)
    const mount = (serverName, address) =>
      mountOn(host, bridge, { serverName, transport: 'streamable-http', url: address, failOnStartupError: true })
    await mount('warm', warmUp)
    const [before, known] = [await settledHeap(), host.toolNames().length]
    const ms = await timed(() => Promise.all(Array.from({ length: servers }, (_, n) => mount(`s${n}`, url))))
    if (host.toolNames().length - known !== servers * tools) throw new Error('not all tools were registered')
    return { ms, megabytes: ((await settledHeap()) - before) / 2 ** 20 }
  },
  async refuse(t, config) {
    const host = await hostWith(t, config)
    await host.echo()
    const before = process.memoryUsage.rss()
    let text
    const ms = await timed(async () => ({ text } = await host.call('mcp__fx__huge', { megabytes: 200 })))
    const next = await host.echo()
    if (!text.includes('too-large') || next !== 'echo:hi') throw new Error(`${text}\n${next}`)
    return { ms, megabytes: (process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20 }
  },
}

/** Resolves to the job's result. The process lives until `t` ends. */
export async function apart(t, job, options = {}) {
  const child = fork(import.meta.filename, [job, JSON.stringify(options)], { execArgv: ['--expose-gc'] })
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

if (process.argv[1] === import.meta.filename) {
  const t = lifetime()
  process.on('disconnect', () => t.end())
  process.send(await JOBS[process.argv[2]](t, JSON.parse(process.argv[3])))
}
