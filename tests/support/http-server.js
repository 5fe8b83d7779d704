// The raw MCP server over streamable HTTP and over legacy SSE, in this process.
import { randomUUID } from 'node:crypto'
import { text } from 'node:stream/consumers'
import { answer, pour } from './protocol.js'
import { sendJson, serve } from './util.js'

export const frame = message => `event: message\ndata: ${JSON.stringify(message)}\n\n`
export const EVENT_STREAM = { 'content-type': 'text/event-stream' }

function streamWire(res, open = () => {}) {
  return {
    send(message) {
      open()
      res.write(frame(message))
    },
    drop() {
      open()
      res.write(': working\n\n', () => res.destroy())
    },
    raw(chunks) {
      open()
      return pour(res, ['data: ', ...chunks, '\n\n'])
    },
  }
}

async function streamable(server, req, res, message) {
  const session = req.headers['mcp-session-id']
  if (message?.method === 'initialize') {
    res.setHeader('mcp-session-id', randomUUID())
    server.sessions.add(res.getHeader('mcp-session-id'))
  } else if (!server.sessions.has(session)) {
    const [status, words] = session
      ? (server.lostSession ?? [404, 'Session not found'])
      : [400, 'No valid session ID provided']
    return sendJson(res, status, { jsonrpc: '2.0', id: null, error: { code: -32000, message: words } })
  }
  if (req.method === 'DELETE') return server.sessions.delete(session) && res.end()
  if (req.method === 'GET') return server.listens ? server.openStream(res) : res.writeHead(405).end()
  if (message.id === undefined || !message.method) return res.writeHead(202).end()

  const open = () =>
    res.headersSent || res.writeHead(200, server.streams ? EVENT_STREAM : { 'content-type': 'application/json' })
  const plain = {
    send() {},
    drop: () => void res.destroy(),
    async raw(chunks) {
      open()
      await pour(res, chunks)
      res.end()
    },
  }
  const reply = await answer(message, server.streams ? streamWire(res, open) : plain, server)
  if (reply && open()) res.end(server.streams ? frame(reply) : JSON.stringify(reply))
}

async function legacySse(server, req, res, message) {
  if (req.method === 'GET')
    return server.openStream(res).write(`event: endpoint\ndata: ${server.endpoint ?? '/messages'}\n\n`)
  const stream = [...server.open].at(-1)
  if (req.url !== '/messages') return res.writeHead(405).end()
  if (!stream) return res.writeHead(404).end()
  res.writeHead(202).end()
  const reply = await answer(message, streamWire(stream), server)
  if (reply) stream.write(frame(reply))
}

/**
 * The options stay on the returned server, and may be changed at any time.
 * intercept(req, res, message)  sees each request first, and returns something truthy if it has dealt with it
 * streams   answer with event streams      listens  accept the GET stream      legacySse  the 2024 transport
 */
export async function startHttp(t, options = {}) {
  const server = {
    sessions: new Set(),
    open: new Set(),
    requests: [],
    ...options,
    seen: method => server.requests.filter(({ message }) => message?.method === method),
    executions: name => server.ran.filter(ran => ran === name).length,
    ran: [],
    notify: message => server.open.forEach(stream => stream.write(frame(message))),
    openStream(res) {
      server.open.add(res.on('close', () => server.open.delete(res)))
      res.writeHead(200, EVENT_STREAM).flushHeaders()
      return res
    },
  }
  const http = await serve(
    t,
    async (req, res) => {
      const body = await text(req)
      const message = body.startsWith('{') ? JSON.parse(body) : undefined
      const request = {
        method: req.method,
        url: req.url,
        headers: req.headers,
        body,
        message,
        at: Date.now(),
        closed: false,
      }
      if (!server.forgetful) server.requests.push(request)
      res.on('close', () => (request.closed = true))
      if (await server.intercept?.(req, res, message)) return
      if (req.url.startsWith('/.well-known/')) return res.writeHead(404).end()
      const known = server.legacySse || server.sessions.has(req.headers['mcp-session-id'])
      if (message?.method === 'tools/call' && known && !server.forgetful) server.ran.push(message.params.name)
      await (server.legacySse ? legacySse : streamable)(server, req, res, message)
    },
    options,
  )
  return Object.assign(server, { http, url: `${http.origin}/mcp`, config: { url: `${http.origin}/mcp` } })
}

/** The raw server under revision 2026-07-28, which has no sessions. It takes the options of `startHttp`. */
export function startModernHttp(t, { intercept, methods, ...options } = {}) {
  const discover = () => ({ supportedVersions: ['2026-07-28'], capabilities: { tools: {} } })
  const server = { ...options, methods: { 'server/discover': discover, ...methods } }
  return startHttp(t, {
    async intercept(req, res, message) {
      if (await intercept?.(req, res, message)) return true
      if (!message?.method || message.id === undefined) return res.writeHead(message ? 202 : 405).end()
      const reply = await answer(message, streamWire(res.writeHead(200, EVENT_STREAM)), server)
      if (reply) res.end(frame(reply))
      return true
    },
  })
}
