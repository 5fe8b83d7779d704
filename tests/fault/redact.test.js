import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { Fault } from '../../lib/fault/fault.js'
import { conceal, excerpt, printable, redact } from '../../lib/fault/redact.js'
import { SEEDED } from '../support/util.js'

test('a fault loses concealed values in each spelling, and the queries and userinfo of URLs', () => {
  conceal('spellings', 'Bearer s3cr/et"+x')
  const fault = new Fault(
    'http-error',
    's3cr/et"+x s3cr%2Fet%22%2Bx s3cr/et\\"+x',
    'see https://me:pw@host/p?key=1&b=2, then go on',
  )
  assert.equal(fault.message, '[redacted] [redacted] [redacted]')
  assert.equal(fault.fix, 'see https://[redacted]@host/p?[redacted], then go on')
})

test('no cut leaves the start of a secret', () => {
  conceal('cut', 'ZQZQ-9f8e7d6c5b4a')
  fc.assert(
    fc.property(
      fc.nat(60),
      fc.integer({ min: 1, max: 70 }),
      (before, length) => !excerpt(`${'a'.repeat(before)}ZQZQ-9f8e7d6c5b4a`, length).includes('Z'),
    ),
    SEEDED,
  )
})

test('a slot keeps its latest values when tokens rotate without end', () => {
  for (let n = 0; n < 1000; n++) conceal('rotating', `rotating-token-${n}-end`)
  assert.equal(redact('rotating-token-999-end rotating-token-0-end'), '[redacted] rotating-token-0-end')
})

test('printable text holds no control character but tab and line feed', () => {
  assert.equal(printable('\x1b[31mred\x1b[0m\x1b]0;title\x07\r\x9b\u202eok\n'), 'redok\n')
  const unit = fc.oneof(
    fc.constantFrom('\x1b', '[', ']', '\x07', '\x9b', '\r', '\ud800'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  )
  fc.assert(
    fc.property(fc.string({ unit }), text => !/[^\P{Cc}\n\t]/u.test(printable(text)) && printable(text).isWellFormed()),
    SEEDED,
  )
})

test('a secret that is an ordinary word is masked in a message, and leaves the fix readable', () => {
  conceal('words', 'oauth', 'true')
  const { message, fix } = new Fault('protocol', 'true: oauth', 'set oauth.assumePkce: true')
  assert.deepEqual([message, fix], ['true: [redacted]', 'set oauth.assumePkce: true'])
})
