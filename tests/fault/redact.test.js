import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { Fault } from '../../src/fault/fault.ts'
import { excerpt, printable, redactUrls, visibleJson } from '../../src/fault/redact.ts'
import { Secrets } from '../../src/settings/secrets/secrets.ts'
import { quote } from '../../src/servers/status/change-detail.ts'
import { SEEDED } from '../support/util.js'

test("a fault loses each URL's password and query, and keeps its user name", () => {
  const { message, fix } = new Fault(
    'http-error',
    'https://9f8e7d6c5b4a39281706@host and ssh://git@host',
    'see https://me:p@ss:word@host/p?key=1&b=2, then go on',
  )
  assert.equal(message, 'https://[redacted]@host and ssh://git@host')
  assert.equal(fix, 'see https://me:[redacted]@host/p?[redacted], then go on')
})

test("no server's secrets change a fault or an excerpt", () => {
  new Secrets().register('tokens', 'token-of-another-server')
  assert.equal(new Fault('protocol', 'token-of-another-server', '').message, 'token-of-another-server')
  assert.equal(excerpt('token-of-another-server'), 'token-of-another-server')
})

test('text with no URL is left as it is', () => {
  const text = fc.string({ unit: 'binary' }).filter(text => !text.includes('://'))
  fc.assert(
    fc.property(text, text => redactUrls(text) === text),
    SEEDED,
  )
})

test('printable text holds no control character but tab and line feed', () => {
  assert.equal(printable('\x1b[31mred\x1b[0m\x1b]0;title\x07\r\x9b\u202eok\n'), 'redok\n')
  assert.equal(printable('\x1b]8;;https://example.com\x1b\\link\x1b]8;;\x1b\\\x1b(B'), 'link')
  const unit = fc.oneof(
    fc.constantFrom('\x1b', '[', ']', '\x07', '\x9b', '\r', '\ud800'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  )
  fc.assert(
    fc.property(fc.string({ unit }), text => !/[^\P{Cc}\n\t]/u.test(printable(text)) && printable(text).isWellFormed()),
    SEEDED,
  )
})

test('text that the user must approve spells out every character that takes no room', () => {
  const hidden = {
    'a zero-width space': '\u200b',
    'a line separator': '\u2028',
    'a Hangul filler': '\u3164',
    'a variation selector': '\ufe00',
    'a supplementary variation selector': '\u{e0100}',
    'a tag character': '\u{e0041}',
  }
  for (const [name, char] of Object.entries(hidden)) {
    const text = `中文${char}`
    assert.match(visibleJson(text), /^"中文[ -~]+"$/, `${name} in a call or a project's entry`)
    assert.equal(JSON.parse(visibleJson(text)), text, `${name} keeps its value`)
    assert.match(quote(text), /^"中文[ -~]+"$/, `${name} in a changed tool`)
  }
})
