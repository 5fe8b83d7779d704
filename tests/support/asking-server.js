// A local server of an older revision, whose questions do not say which call they are for. It ignores cancellations.
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { PIXEL } from './images.js'
import { say, tool } from './protocol.js'

export const askingStdio = () => ({ command: process.execPath, args: [import.meta.filename], cwd: '.' })

export const formOf = (message, properties = {}, required = []) => ({
  message,
  requestedSchema: { type: 'object', properties, required },
})

function serve() {
  const send = message => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }))
  const [replies, seen] = [new Map(), { pid: process.pid, calls: 0, cancellations: [] }]
  const tools = {
    /** Its result is the answer to the question that it is given. */
    async ask({ question, afterMs = 0 }) {
      await sleep(afterMs)
      const id = `question-${replies.size}`
      send({ id, method: 'elicitation/create', params: question })
      return say(JSON.stringify(await new Promise(resolve => replies.set(id, resolve))))
    },
    reply: ({ result, afterMs = 0 }) => sleep(afterMs, result),
    seen: () => say(JSON.stringify(seen)),
  }
  const methods = {
    initialize: () => ({
      protocolVersion: '2025-11-25',
      capabilities: { tools: {}, prompts: {} },
      serverInfo: { name: 'asking', version: '1' },
    }),
    'prompts/get': () => ({ messages: [{ role: 'user', content: PIXEL }] }),
    ping: () => ({}),
    'tools/list': () => ({ tools: Object.keys(tools).map(name => tool(name)) }),
    'tools/call': ({ name, arguments: args }) => (name !== 'seen' && seen.calls++, tools[name](args)),
  }
  createInterface({ input: process.stdin })
    .on('close', () => process.exit())
    .on('line', async line => {
      const { id, method, params, result } = JSON.parse(line)
      if (method === 'notifications/cancelled') seen.cancellations.push(params.reason)
      if (id === undefined) return
      if (!method) return replies.get(id)(result)
      if (!methods[method]) return send({ id, error: { code: -32601, message: 'Method not found' } })
      send({ id, result: await methods[method](params) })
    })
}

if (process.argv[1] === import.meta.filename) serve()
