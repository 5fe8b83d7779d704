import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { ProbeComplaint } from '../../../src/connection/transport/probe-complaint.ts'
import { slashMcp } from '../../support/command.js'
import { hostWith } from '../../support/host.js'
import { stdioServer } from '../../support/stdio-server.js'
import { SEEDED, until } from '../../support/util.js'

/** As version 1.30 of the Python SDK prints it, without `rich` and with it. */
const field = method =>
  `PingRequest.method\n  Input should be 'ping' [type=literal_error, input_value='${method}', input_type=str]\n    For further information visit https://errors.pydantic.dev/2.14/v/literal_error\n`
const plain = method =>
  `Failed to validate request: 31 validation errors for ClientRequest\n${field(method).repeat(31)}`
const rich = method =>
  `[01/02/27 10:33:13] WARNING  Failed to validate request: 31       session.py:383\n${field(method)
    .repeat(31)
    .replace(/^(?=.)/gm, ' '.repeat(29))}`

test('only the complaint is left out, however its end is cut into chunks', t => {
  t.mock.method(performance, 'now', () => 0)
  const holds = (complaint, after, size) => {
    const text = `my banner\n${complaint('server/discover')}${after}`
    const filter = new ProbeComplaint(() => {})
    let kept = filter.filter(text.slice(0, 400))
    for (let at = 400; at < text.length; at += size) kept += filter.filter(text.slice(at, at + size))
    assert.equal(kept, `my banner\n${after}`)
  }
  const after = fc.constantFrom(
    'Processing\n  indented\n',
    `${' '.repeat(20)}INFO     Processing\n`,
    plain('server/discover'),
  )
  fc.assert(fc.property(fc.constantFrom(plain, rich), after, fc.integer({ min: 1, max: 9000 }), holds), SEEDED)
  assert.equal(new ProbeComplaint(() => {}).filter(plain('tools/other')), plain('tools/other'))
})

test('the log has one line in its place', async t => {
  const host = await hostWith(t, stdioServer({ stderr: `my banner\n${plain('server/discover')}` }).config)
  const log = await until(() => slashMcp(host, 'logs fx').then(text => text.includes('my banner') && text))
  assert.match(log, /does not know the version probe/)
  assert.doesNotMatch(log, /pydantic/)
})
