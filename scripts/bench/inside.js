// Runs one of these jobs inside a real dsh, the only place where the built-in bridge of dsh 0.2 can be loaded.
// This file is a plugin with one tool, `bench`. The scripted model calls it, so a job has a real conversation.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { heapMegabytes, medians, timed } from './report.js'

const BATCH = 10

async function settledHeap() {
  await sleep(300)
  return heapMegabytes()
}

const JOBS = {
  /** The median microseconds of a call to the `echo` of each server. */
  async call(ctx, { servers, warmUp, rounds }, { agent, signal }) {
    let calls = 0
    async function repeat(server, times) {
      for (let n = 0; n < times; n++) {
        // dsh reminds a model that repeats a call, so each has another text.
        const text = `call-${++calls}`
        const call = { callId: text, name: `mcp__${server}__echo`, arguments: { text }, agent, signal }
        assert.equal((await ctx.tools.execute(call)).content[0].text, `echo:${text}`)
      }
    }
    for (const server of servers) await repeat(server, warmUp)
    const batch = server => async () => ((await timed(() => repeat(server, BATCH))) * 1000) / BATCH
    return medians(rounds, Object.fromEntries(servers.map(server => [server, batch(server)])))
  },
  /** From mounting a local server to its tools being registered. One with no sandbox has been started before. */
  async start(ctx, { plugin, server, sandbox }) {
    const module = await ctx.loader.import(plugin)
    const start = async (serverName, settings) => {
      const ms = await timed(() => ctx.plugin(module, { serverName, ...server, ...settings }))
      assert.ok(ctx.tools.schemas().some(({ name }) => name === `mcp__${serverName}__echo`))
      return ms
    }
    await start('warm')
    return { first: await start('first', { sandbox }), later: await start('later', { sandbox }) }
  },
  /** From mounting to the last tool being registered, with no cache, once the code is loaded. */
  async register(ctx, { plugin, settings, warmUp, url, servers, tools }) {
    const module = await ctx.loader.import(plugin)
    const mount = (serverName, address) =>
      ctx.plugin(module, { serverName, transport: 'streamable-http', url: address, ...settings })
    const registered = () => ctx.tools.schemas().filter(({ name }) => name.startsWith('mcp__s')).length
    await mount('warm', warmUp)
    const before = await settledHeap()
    const ms = await timed(() => Promise.all(Array.from({ length: servers }, (_, n) => mount(`s${n}`, url))))
    assert.equal(registered(), servers * tools)
    return { ms, megabytes: (await settledHeap()) - before }
  },
}

export const inject = ['tools', 'loader']

export function apply(ctx, { job, ...options }) {
  ctx.tools.register({
    name: 'bench',
    description: 'Runs the job.',
    parameters: { type: 'object', properties: {} },
    output: { schema: {}, render: (_, result) => [{ type: 'text', text: JSON.stringify(result) }] },
    execute: (_, exec) => JOBS[job](ctx, options, exec),
  })
}
