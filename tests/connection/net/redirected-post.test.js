// Only 307 and 308 ask a client to send the same POST to another address.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../../support/host.js'
import { startHttp } from '../../support/http-server.js'

async function callRedirectedWith(t, status) {
  const intercept = (req, res, message) =>
    message?.method === 'tools/call' && req.url === '/mcp' && res.writeHead(status, { location: '/moved' }).end()
  const server = await startHttp(t, { intercept })
  const text = await (await hostWith(t, server.config)).echo()
  return { text, followed: server.requests.filter(({ url }) => url === '/moved').map(({ method }) => method) }
}

for (const status of [301, 302, 303]) {
  test(`a call that is answered with ${status} is not sent to the new address`, async t => {
    const { text, followed } = await callRedirectedWith(t, status)
    assert.deepEqual(followed, [])
    assert.match(text, new RegExp(`HTTP ${status}.*/moved`))
  })
}

for (const status of [307, 308]) {
  test(`a call that is answered with ${status} is sent to the new address`, async t => {
    assert.deepEqual(await callRedirectedWith(t, status), { text: 'echo:hi', followed: ['POST'] })
  })
}
