// A 2025-era MCP server in raw JSON-RPC, so that it can misbehave in ways that an SDK would not.
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'

export const tool = (name, extra) => ({
  name,
  description: `The ${name} tool.`,
  inputSchema: { type: 'object' },
  ...extra,
})
export const say = text => ({ content: [{ type: 'text', text }] })
export const LIST_CHANGED = { jsonrpc: '2.0', method: 'notifications/tools/list_changed' }

export const generatedTool = n =>
  tool(`tool_${n}`, {
    description: `Looks up records of kind ${n}, filters them by the query and returns one page of matches.`,
    inputSchema: {
      type: 'object',
      properties: {
        query: { type: 'string', description: 'Text to match.' },
        limit: { type: 'integer', description: 'Page size.' },
      },
      required: ['query'],
    },
  })

const ACTIONS = {
  echo: ({ text = '' }) => say(`echo:${text}`),
  /** Answers with the result that it is given. */
  reply: ({ result }) => result,
  async wait({ ms, steps = 1 }, wire, { _meta }) {
    for (let progress = 1; progress <= steps; progress++) {
      await sleep(ms, undefined, { ref: false })
      const params = { progressToken: _meta?.progressToken, progress }
      if (steps > 1 && params.progressToken !== undefined)
        wire.send({ jsonrpc: '2.0', method: 'notifications/progress', params })
    }
    return say('waited')
  },
  hang: () => undefined,
  drop: (_args, wire) => wire.drop(),
  /** Writes its reply as it is given, with `$ID` as the id. With `encoding: 'latin1'`, each character is one byte. */
  raw: ({ text, encoding }, wire, _params, id) => wire.raw([Buffer.from(text.replace('$ID', id), encoding)]),
  huge({ megabytes, idLast }, wire, _params, id) {
    const filler = Buffer.alloc(1 << 20, 'x')
    const head = `{${idLast ? '' : `"jsonrpc":"2.0","id":${id},`}"result":{"content":[{"type":"text","text":"`
    return wire.raw([head, ...Array(megabytes).fill(filler), `"}]}${idLast ? `,"jsonrpc":"2.0","id":${id}` : ''}}`])
  },
}

export const STANDARD_TOOLS = Object.keys(ACTIONS).map(name => tool(name))

/** Honours back-pressure, and stops when the reader goes away. */
export async function pour(stream, chunks) {
  const gone = new AbortController()
  stream.once('close', () => gone.abort())
  for (const chunk of chunks)
    if (!stream.write(chunk) && !(await once(stream, 'drain', gone).catch(() => false))) return
}

/** The reply to one message, if it gets one. `server.methods` and `server.actions` override the standard ones. */
export async function answer({ id, method, params }, wire, server) {
  if (id === undefined || method === undefined) return undefined
  const methods = {
    initialize: () => ({
      protocolVersion: params.protocolVersion,
      capabilities: { tools: { listChanged: true }, ...server.capabilities },
      serverInfo: { name: 'fixture', version: '1.0.0' },
      instructions: server.instructions,
    }),
    ping: () => ({}),
    'tools/list': () => ({ tools: server.tools ?? STANDARD_TOOLS }),
    'tools/call': () => ({ ...ACTIONS, ...server.actions })[params.name] ?? (() => say(`called:${params.name}`)),
    ...server.methods,
  }
  if (!Object.hasOwn(methods, method))
    return { jsonrpc: '2.0', id, error: { code: -32601, message: 'Method not found' } }
  let result = await methods[method](params, wire, id)
  if (typeof result === 'function') result = await result(params.arguments ?? {}, wire, params, id)
  if (result?.rpcError) return { jsonrpc: '2.0', id, error: result.rpcError }
  return result && { jsonrpc: '2.0', id, result }
}
