// One request and its response, on real sockets.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { brotliCompressSync, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib'
import Agent from 'undici/lib/dispatcher/agent.js'
import Wrapper from 'undici/lib/dispatcher/dispatcher1-wrapper.js'
import redirect from 'undici/lib/interceptor/redirect.js'
import { readBody } from '../../../src/connection/net/body.ts'
import { networkFault } from '../../../src/connection/net/classify.ts'
import { createDispatcher } from '../../../src/connection/net/dispatchers.ts'
import { exchange } from '../../../src/connection/net/exchange.ts'
import { serve, until } from '../../support/util.js'

async function dispatcherFor(t) {
  const dispatcher = await createDispatcher({ tls: {}, connectTimeoutMs: 30_000 }, undefined, t.signal)
  t.after(() => dispatcher.destroy())
  return dispatcher
}

async function get(t, answer, signal = new AbortController().signal) {
  const { origin } = await serve(t, answer)
  return exchange(await dispatcherFor(t), new URL(origin), { method: 'GET', headers: {}, signal })
}

const COMPRESSORS = { gzip: gzipSync, deflate: deflateSync, BR: brotliCompressSync, zstd: zstdCompressSync }

for (const [encoding, compress] of Object.entries(COMPRESSORS)) {
  test(`a body in ${encoding} is decompressed, and the limit is on what it becomes`, async t => {
    const text = '汉字 '.repeat(100_000)
    const answer = (_, res) => res.writeHead(200, { 'content-encoding': encoding }).end(compress(text))
    assert.equal(await readBody(await get(t, answer), 1 << 20), text)
    await assert.rejects(readBody(await get(t, answer), 100_000), { cause: 'too-large' })
  })
}

test('a body that is not what its encoding says is an error', async t => {
  const response = await get(t, (_, res) => res.writeHead(200, { 'content-encoding': 'gzip' }).end('plain text'))
  await assert.rejects(readBody(response, 100), { cause: 'connection-lost' })
})

test('what arrived before a connection broke is read, and then the break is an error', async t => {
  let socket
  const response = await get(t, (req, res) => {
    socket = req.socket
    res.writeEarlyHints({ link: '</a>; rel=preload' })
    res.write('the reply', () => socket.destroy())
  })
  await until(() => socket.closed)
  const chunks = []
  await assert.rejects(async () => {
    for await (const chunk of response.body) chunks.push(chunk)
  })
  assert.deepEqual([response.status, chunks.join('')], [200, 'the reply'])
})

for (const [how, leave] of Object.entries({
  'it is discarded': response => response.discard(),
  'its reader stops': response => readBody(response, 1).catch(() => {}),
  'its signal aborts': (_, controller) => controller.abort(),
})) {
  test(`an endless response ends when ${how}`, async t => {
    const controller = new AbortController()
    let open
    await leave(await get(t, (_, res) => (open = res).write('more'), controller.signal), controller)
    await until(() => open.closed)
  })
}

test('a whole body is no error if the server closes the connection before it is read', async t => {
  let socket
  const response = await get(t, (req, res) => res.end(Buffer.alloc(65_536), () => (socket = req.socket.end())))
  await until(() => socket?.closed)
  assert.equal((await readBody(response, 1 << 20)).length, 65_536)
})

test('the host and the length are those of the request, whatever its headers say', async t => {
  const { origin } = await serve(t, ({ headers }, res) => res.end(`${headers.host} ${headers['content-length']}`))
  const headers = { host: 'other.test', 'content-length': '99' }
  const request = { method: 'POST', headers, body: '{}', signal: t.signal }
  const response = await exchange(await dispatcherFor(t), new URL(origin), request)
  assert.equal(await readBody(response, 100), `${new URL(origin).host} 2`)
})

test("a host's dispatcher that follows redirects does not follow ours", async t => {
  const other = await serve(t, (_, res) => res.end())
  const { origin } = await serve(t, (_, res) => res.writeHead(307, { location: other.origin }).end())
  const agent = new Agent()
  t.after(() => agent.destroy())
  const following = new Wrapper(agent.compose(redirect({ maxRedirections: 3 })))
  const response = await exchange(following, new URL(origin), { method: 'GET', headers: {}, signal: t.signal })
  assert.equal(response.status, 307)
})

test('a server of another protocol is said not to speak HTTP', async t => {
  const error = await get(t, req => req.socket.end('SSH-2.0-OpenSSH\r\n')).catch(reason => reason)
  assert.match(networkFault(error, new URL('http://127.0.0.1')).message, /does not speak HTTP/)
})
