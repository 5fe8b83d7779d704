// Replies whose form is odd, and whose meaning is still clear.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { MAX_JSON_VALUES } from '../../../src/platform/json/json-size.ts'
import { hostWith } from '../../support/host.js'
import { startHttp } from '../../support/http-server.js'
import { say } from '../../support/protocol.js'

/** What the model reads of a reply with these members. */
async function textOf(t, members, { type = 'application/json', frame = text => text } = {}) {
  const intercept = (_req, res, message) =>
    message?.method === 'tools/call' &&
    res.writeHead(200, { 'content-type': type }).end(frame(`{"jsonrpc":"2.0","id":${message.id},${members}}`))
  return (await hostWith(t, (await startHttp(t, { intercept })).config)).echo()
}

const LONG_ID = '"content":[],"structuredContent":{"id":9007199254740993}'

for (const members of [
  `"method":null,"result":{${LONG_ID}}`,
  `"result":{"inputRequests":null,${LONG_ID}}`,
  `"result":{"inputRequests":{},${LONG_ID}}`,
]) {
  test(`a long integer stays exact beside an unused member: ${members.split(',')[0]}`, async t => {
    assert.match(await textOf(t, members), /9007199254740993/)
  })
}

test('an error beside an empty result is an error, and an empty error beside a result is none', async t => {
  assert.match(await textOf(t, '"result":{"content":null},"error":{"code":1,"message":"disk full"}'), /disk full/)
  assert.equal(await textOf(t, `"result":${JSON.stringify(say('done'))},"error":{"code":0,"message":""}`), 'done')
})

for (const type of ['text/plain', 'text/html']) {
  test(`a long reply is read whole under ${type}`, async t => {
    const text = 'a line\n'.repeat(50_000).trim()
    assert.equal(await textOf(t, `"result":${JSON.stringify(say(text))}`, { type }), text)
  })
}

test('an event with too many values is not parsed, even to see whether it lacks its blank line', async t => {
  const parse = t.mock.method(JSON, 'parse')
  const options = { type: 'text/event-stream', frame: text => `data: ${text}\n` }
  assert.match(await textOf(t, `"result":{"content":[${'0,'.repeat(MAX_JSON_VALUES)}0]}`, options), /too-large/)
  assert.equal(parse.mock.calls.filter(call => call.arguments[0].length > MAX_JSON_VALUES).length, 0)
})
