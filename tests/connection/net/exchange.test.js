// One request and its response, on real sockets.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib'
import { readBody } from '../../../lib/connection/net/body.js'
import { createDispatcher } from '../../../lib/connection/net/dispatchers.js'
import { exchange } from '../../../lib/connection/net/exchange.js'
import { serve, until } from '../../support/util.js'

async function get(t, answer, signal = new AbortController().signal) {
  const { origin } = await serve(t, answer)
  const dispatcher = await createDispatcher({ tls: {}, connectTimeoutMs: 30_000 }, undefined, t.signal)
  t.after(() => dispatcher.destroy())
  return exchange(dispatcher, new URL(origin), { method: 'GET', headers: {}, signal })
}

for (const [encoding, compress] of Object.entries({ gzip: gzipSync, deflate: deflateSync, br: brotliCompressSync })) {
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
