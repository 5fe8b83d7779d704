// A forward proxy on loopback. Whatever host is asked for, it connects to that port of 127.0.0.1.
import { request } from 'node:http'
import { connect } from 'node:net'
import { serve } from './util.js'

export async function startProxy(t, { refuses } = {}) {
  const seen = []
  const tunnels = new Set()
  t.after(() => tunnels.forEach(socket => socket.destroy()))
  const { server, origin } = await serve(t, (req, res) => {
    if (refuses) return res.writeHead(407).end()
    const { port, pathname, search, host } = new URL(req.url)
    seen.push(host)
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
  })
  server.on('connect', (req, socket) => {
    if (refuses) return socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n')
    seen.push(req.url)
    const onward = connect(Number(req.url.split(':').at(-1)), '127.0.0.1', () => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      socket.pipe(onward).pipe(socket)
    })
    for (const end of [socket, onward])
      tunnels.add(end.on('error', () => [socket, onward].forEach(one => one.destroy())))
  })
  return { url: origin, seen }
}
