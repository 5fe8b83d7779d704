import assert from 'node:assert/strict'
import { test } from 'node:test'
import errors from 'undici/lib/core/errors.js'
import { networkFault, retryAfterMs } from '../../../src/connection/net/classify.ts'

test('Retry-After is read as seconds or as a date, and kept within an hour', () => {
  const now = Date.parse('2026-01-01T00:00:00Z')
  for (const { header, waitMs } of [
    { header: '2', waitMs: 2000 },
    { header: 'Thu, 01 Jan 2026 00:00:05 GMT', waitMs: 5000 },
    { header: 'Wed, 01 Jan 2020 00:00:00 GMT', waitMs: 0 },
    { header: '999999999', waitMs: 3_600_000 },
    { header: 'soon', waitMs: undefined },
    { header: null, waitMs: undefined },
  ]) {
    assert.equal(retryAfterMs(header, now), waitMs, String(header))
  }
})

test('a connection that is not made in time is a timeout that names its setting, and not a refusal', () => {
  const error = new TypeError('fetch failed', { cause: new errors.ConnectTimeoutError() })
  const { cause, fix } = networkFault(error, new URL('https://mcp.example.test/mcp'))
  assert.equal(cause, 'timeout')
  assert.match(fix, /connectTimeoutMs/)
})
