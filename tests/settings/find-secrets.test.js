import assert from 'node:assert/strict'
import { test } from 'node:test'
import { inspect } from 'node:util'
import fc from 'fast-check'
import { excerpt } from '../../src/fault/redact.ts'
import { Secrets } from '../../src/settings/secrets/secrets.ts'
import { SEEDED } from '../support/util.js'

const withCredentials = (...credentials) => new Secrets({ credentials, possibleKeys: [] })
const check = (...args) => fc.assert(fc.property(...args), SEEDED)

const anySecret = fc.stringMatching(/^Z[\w/+=&<>"'\\%.é -]{14,300}Q$/)
const prose = fc.stringMatching(/^[a-z ,\n"/]{0,40}$/)

const inJson = text => JSON.stringify(text).slice(1, -1)
const hex = (char, digits) => char.charCodeAt(0).toString(16).padStart(digits, '0')
const ENCODINGS = {
  'as it is': text => text,
  'in JSON': inJson,
  "in PHP's JSON": text => inJson(text).replaceAll('/', '\\/'),
  "in .NET's JSON": text => text.replace(/[^\w .-]/g, char => `\\u${hex(char, 4).toUpperCase()}`),
  'in JSON inside JSON': text => inJson(inJson(text).replaceAll('/', '\\/')),
  'in a URL': encodeURIComponent,
  'in HTML': text => text.replaceAll('&', '&amp;').replace(/["'<>/]/g, char => `&#x${hex(char, 2)};`),
}

for (const [name, encode] of Object.entries(ENCODINGS)) {
  test(`a credential is masked ${name}, and the text around it stays`, () => {
    check(prose, anySecret, prose, (before, secret, after) => {
      const masked = withCredentials(secret).mask(encode(`${before}${secret}${after}`))
      assert.equal(masked, `${encode(before)}[redacted]${encode(after)}`)
    })
  })
}

test('a credential that itself holds a backslash or a percent sign is masked when it is escaped', () => {
  for (const secret of ['pass%41word/with+signs', 'pass\\nword/with"signs', 'both%41and\\n/in"one']) {
    for (const [name, encode] of Object.entries(ENCODINGS)) {
      assert.equal(withCredentials(secret).mask(encode(secret)), '[redacted]', `${secret} ${name}`)
    }
  }
})

test('text without a credential is never changed', () => {
  const text = fc.string({
    unit: fc.constantFrom('Z', 'a', '\\', '\\u0041', '%41', '&amp;', '\x1b', '\ud800', '://a:b@c?d'),
  })
  check(anySecret, text, (secret, text) => withCredentials(secret).mask(text) === text)
})

test('credentials that overlap leave no part of either', () => {
  const secrets = withCredentials('first-half-SHARED-PART', 'SHARED-PART-second-half')
  assert.equal(secrets.mask('<first-half-SHARED-PART-second-half>'), '<[redacted]>')
})

test('another token with the same long start is left alone', () => {
  const start = 'eyJhbGciOiJSUzI1NiJ9'.repeat(20)
  assert.equal(withCredentials(`${start}.ours`).mask(`${start}.else ${start}.ours`), `${start}.else [redacted]`)
})

test('a short credential is masked only as a whole word', () => {
  const secrets = withCredentials('test-key', 'hunter2')
  assert.equal(secrets.mask('test-key, latest-keys, "a\\nhunter2"'), '[redacted], latest-keys, "a\\n[redacted]"')
})

test('in a result, a password that is a word or a number is masked only where it is called one', () => {
  const secrets = withCredentials('postgres', '123456')
  const ordinary = 'order 123456 not found in postgres.orders, as user=postgres'
  assert.equal(secrets.mask(ordinary), ordinary)
  assert.equal(secrets.mask('PGPASSWORD=postgres {"token": 123456}'), 'PGPASSWORD=[redacted] {"token": [redacted]}')
  assert.equal(secrets.mask('postgres://postgres:postgres@db'), 'postgres://postgres:[redacted]@db')
  assert.equal(secrets.mask('postgres', 'password'), '[redacted]')
  assert.equal(secrets.maskFault('123456 was refused for postgresql'), '[redacted] was refused for postgresql')
})

test('a switch or a port is never a secret', () => {
  assert.equal(withCredentials('true', '5432', 'abc').maskFault('token=true 5432 abc'), 'token=true 5432 abc')
})

test('a value that may be a setting is masked in faults only', () => {
  const secrets = new Secrets({ credentials: [], possibleKeys: ['payments-platform-eu'] })
  assert.equal(secrets.mask('payments-platform-eu'), 'payments-platform-eu')
  assert.equal(secrets.maskFault('payments-platform-eu'), '[redacted]')
})

test('each line of a private key is masked, and its header is not', () => {
  const line = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7'
  const secrets = withCredentials(`-----BEGIN PRIVATE KEY-----\r\n${line}\r\n-----END PRIVATE KEY-----`)
  assert.equal(secrets.mask(`-----BEGIN PRIVATE KEY----- ${line}`), '-----BEGIN PRIVATE KEY----- [redacted]')
})

test('a colour code inside a secret does not bring it into a fault', () => {
  assert.equal(withCredentials('ZQZQ-9f8e7d6c5b4a').maskFault('ZQZQ-\x1b[33m9f8e7d6c5b4a\x1b[0m'), '[redacted]')
})

test('no cut leaves the start of a secret', () => {
  check(prose, anySecret, fc.integer({ min: 1, max: 70 }), (before, secret, length) => {
    assert.doesNotMatch(excerpt(withCredentials(secret).maskFault(before + secret), length), /Z/)
  })
})

test('tokens that rotate without end push out only older tokens', () => {
  const secrets = withCredentials('the-configured-key')
  secrets.register('client', 'the-client-secret')
  for (let n = 0; n < 1000; n++) secrets.register('tokens', `access-token-${n}-end`, 'the-refresh-token')
  for (const kept of ['the-configured-key', 'the-client-secret', 'the-refresh-token', 'access-token-990-end']) {
    assert.equal(secrets.mask(kept), '[redacted]', kept)
  }
  assert.equal(secrets.mask('access-token-0-end'), 'access-token-0-end')
})

test('logging the object shows no secret', () => {
  const secrets = withCredentials('the-configured-key')
  assert.doesNotMatch(inspect(secrets, { showHidden: true }) + JSON.stringify(secrets), /the-configured-key/)
})
