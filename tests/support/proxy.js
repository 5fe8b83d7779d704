// Proxies on loopback. Whatever host is asked for, they connect to that port of 127.0.0.1.
import dns from 'node:dns'
import { once } from 'node:events'
import { request } from 'node:http'
import { connect, createServer } from 'node:net'
import { serve } from './util.js'

/** Keeps a test file on this machine: `mcp.test` and its subdomains are loopback, and no other name resolves. */
export function isolateNetwork() {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) delete process.env[name]
  const { lookup } = dns
  dns.lookup = (host, options, done) =>
    /(^|\.)mcp\.test$/.test(host) || host === '127.0.0.1'
      ? lookup('127.0.0.1', options, done)
      : done(Object.assign(new Error(host), { code: 'ENOTFOUND' }))
}

/** A TCP server. `open` holds the sockets that the client has not closed. */
export async function serveTcp(t, onSocket = socket => socket.resume()) {
  const open = new Set()
  const server = createServer(socket => {
    open.add(socket.on('error', () => {}).on('close', () => open.delete(socket)))
    Promise.resolve(onSocket(socket)).catch(() => socket.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.after(() => {
    server.close()
    for (const socket of open) socket.destroy()
  })
  return { address: `127.0.0.1:${server.address().port}`, open }
}

export function relay(socket, port) {
  const onward = connect(port, '127.0.0.1').on('error', () => socket.destroy())
  socket
    .on('close', () => onward.destroy())
    .pipe(onward)
    .pipe(socket)
}

/** A SOCKS5 proxy (RFC 1928). With `login`, as `user:password`, it lets only that user in (RFC 1929). `to` is the port for every request. */
export async function startSocksProxy(t, { login, to } = {}) {
  const seen = []
  const { address } = await serveTcp(t, async socket => {
    const read = async length => {
      while (socket.readableLength < length) await once(socket, 'readable')
      return length === 0 ? Buffer.alloc(0) : socket.read(length)
    }
    const readByte = async () => (await read(1))[0]
    const readField = async () => read(await readByte())

    if ((await readByte()) !== 5) return socket.destroy()
    const method = login ? 2 : 0
    if (!(await readField()).includes(method)) return socket.end(Buffer.of(5, 0xff))
    socket.write(Buffer.of(5, method))
    if (login) {
      await readByte()
      if (`${await readField()}:${await readField()}` !== login) return socket.end(Buffer.of(1, 1))
      socket.write(Buffer.of(1, 0))
    }
    const isName = (await read(4))[3] === 3
    seen.push(isName ? String(await readField()) : (await read(4)).join('.'))
    const port = (await read(2)).readUInt16BE()
    socket.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0))
    relay(socket, to ?? port)
  })
  return { address, seen }
}

/** An HTTP proxy. `logins` collects the `user:password` that it is sent. */
export async function startProxy(t, { refuses, tls } = {}) {
  const seen = []
  const logins = new Set()
  const noteLogin = ({ headers }) => logins.add(atob(headers['proxy-authorization']?.slice('Basic '.length) ?? ''))
  const tunnels = new Set()
  t.after(() => tunnels.forEach(socket => socket.destroy()))
  const { server, origin } = await serve(
    t,
    (req, res) => {
      if (refuses) return res.writeHead(407).end()
      const { port, pathname, search, host } = new URL(req.url)
      seen.push(host)
      noteLogin(req)
      const onward = request({
        host: '127.0.0.1',
        port,
        path: pathname + search,
        method: req.method,
        headers: req.headers,
        agent: false,
      })
      req
        .pipe(onward)
        .on('response', reply => reply.pipe(res.writeHead(reply.statusCode, reply.headers)))
        .on('error', () => res.destroy())
    },
    { tls },
  )
  server.on('connect', (req, socket) => {
    if (refuses) return socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n')
    seen.push(req.url)
    noteLogin(req)
    const onward = connect(Number(req.url.split(':').at(-1)), '127.0.0.1', () => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      socket.pipe(onward).pipe(socket)
    })
    for (const end of [socket, onward])
      tunnels.add(end.on('error', () => [socket, onward].forEach(one => one.destroy())))
  })
  return { url: origin, address: new URL(origin).host, seen, logins }
}
