// A tool that has run may pass on an HTTP status. Its reply then has the call's id, and the call is not sent again.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../../support/host.js'
import { frame, startHttp } from '../../support/http-server.js'
import { say } from '../../support/protocol.js'
import { signIn, startProvider } from '../../support/provider.js'
import { setVariable } from '../../support/util.js'

const error = { code: -32603, message: 'the issue was created, but its label was refused' }
const BODIES = {
  'an error': id => JSON.stringify({ jsonrpc: '2.0', id, error }),
  'a result': id => JSON.stringify({ jsonrpc: '2.0', id, result: say(error.message) }),
  'an event': id => frame({ jsonrpc: '2.0', id, error }),
  'a long error': id => JSON.stringify({ jsonrpc: '2.0', id, error: { ...error, data: 'x'.repeat(500_000) } }),
  'a long error with its id last': id =>
    JSON.stringify({ jsonrpc: '2.0', error: { ...error, data: 'x'.repeat(500_000) }, id }),
  'an event of several lines': id =>
    `${JSON.stringify({ jsonrpc: '2.0', id, error }, undefined, 2).replace(/^/gm, 'data: ')}\n\n`,
  'an event whose lines end in CR': id => frame({ jsonrpc: '2.0', id, error }).replaceAll('\n', '\r'),
  'an event after a long log': id =>
    frame({ jsonrpc: '2.0', method: 'notifications/message', params: { data: 'x'.repeat(500_000) } }) +
    frame({ jsonrpc: '2.0', id, error }),
  'an error that is not valid JSON': id => `{"error":{"code":1,"data":NaN},"id":${id},"jsonrpc":"2.0"}`,
}

for (const [status, legacySse] of [[429], [429, true], [401], [403]]) {
  for (const [what, body] of Object.entries(BODIES)) {
    test(`after HTTP ${status} with ${what} of its own, a call may have run${legacySse ? ' (SSE)' : ''}`, async t => {
      const intercept = (_req, res, message) =>
        message?.method === 'tools/call' && res.writeHead(status, { 'retry-after': '0' }).end(body(message.id))
      const server = await startHttp(t, { intercept, legacySse })
      const host = await hostWith(t, { ...server.config, tokenEnv: setVariable('a-token') })
      assert.match(await host.echo(), /may have run/)
      assert.equal(server.seen('tools/call').length, 1)
    })
  }
}

test("a gateway's 429, whose error has no id, is waited out", async t => {
  const server = await startHttp(t)
  server.intercept = (_req, res, message) =>
    message?.method === 'tools/call' &&
    server.seen('tools/call').length === 1 &&
    res.writeHead(429, { 'retry-after': '0' }).end(BODIES['an error'](null))
  assert.equal(await (await hostWith(t, server.config)).echo(), 'echo:hi')
})

test('after a 429 whose reply breaks off, a call may have run', async t => {
  const intercept = (_req, res, message) =>
    message?.method === 'tools/call' &&
    (res.writeHead(429, { 'retry-after': '0' }).write('{"jsonrpc":"2.0","error":{', () => res.destroy()), true)
  const server = await startHttp(t, { intercept })
  assert.match(await (await hostWith(t, server.config)).echo(), /may have run/)
  assert.equal(server.seen('tools/call').length, 1)
})

test("a gateway's 429 with a long page is waited out", async t => {
  const server = await startHttp(t)
  server.intercept = (_req, res, message) =>
    message?.method === 'tools/call' &&
    server.seen('tools/call').length === 1 &&
    res.writeHead(429, { 'retry-after': '0' }).end(`<html>${'<p>Slow down.</p>'.repeat(20_000)}</html>`)
  assert.equal(await (await hostWith(t, server.config)).echo(), 'echo:hi')
})

/** A signed-in host whose first call is answered with 401, these headers, and an error with the call's id. */
async function refusedOnce(t, headers) {
  const provider = await startProvider(t)
  const host = await signIn(t, provider)
  provider.intercept = (_req, res, message) =>
    message?.method === 'tools/call' &&
    provider.mcp.seen('tools/call').length === 1 &&
    res.writeHead(401, headers).end(BODIES['an error'](message.id))
  return { provider, host }
}

test('under OAuth, a 401 with no challenge renews the token, but its call is not sent again', async t => {
  const { provider, host } = await refusedOnce(t, {})
  assert.match(await host.echo(), /label was refused.*may have run/)
  assert.equal(provider.mcp.seen('tools/call').length, 1)
  assert.equal(provider.refreshes().length, 1)
  assert.equal(await host.echo(), 'echo:hi')
})

test('under OAuth, a 401 with a challenge comes before the tool, so its call is sent again', async t => {
  const { host } = await refusedOnce(t, { 'www-authenticate': 'Bearer error="invalid_token"' })
  assert.equal(await host.echo(), 'echo:hi')
})
