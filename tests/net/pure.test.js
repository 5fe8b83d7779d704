import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { unsafeUrlReason } from '../../lib/net/address.js'
import { retryAfterMs } from '../../lib/net/classify.js'
import { backoff } from '../../lib/platform/time.js'
import { SEEDED } from '../support/util.js'

const REMOTE = 'https://mcp.example.test/mcp'
const LOCAL = 'http://127.0.0.1:3000/mcp'

test('a remote server may name only https addresses away from this machine and its link', () => {
  const local = [
    'localhost',
    'a.localhost',
    'LOCALHOST.',
    '127.1',
    '2130706433',
    '0x7f.0.0.9',
    '0.0.0.0',
    '[::1]',
    '[::]',
    '[::ffff:127.0.0.1]',
  ]
  const link = ['169.254.1.1', '[fe80::1]', '[::ffff:a9fe:101]']
  const odd = [
    'http://as.example.test',
    'file:///etc/passwd',
    'javascript:alert(1)',
    'app://open',
    'https://a:b@as.example.test',
    'nonsense',
  ]
  for (const url of [...[...local, ...link].map(host => `https://${host}/`), ...odd])
    assert.ok(unsafeUrlReason(url, REMOTE), url)
  assert.equal(unsafeUrlReason('https://as.example.test/token', REMOTE), undefined)
})

test('a server on loopback may also name http on loopback, and nothing more', () => {
  assert.equal(unsafeUrlReason('http://localhost:9000/token', LOCAL), undefined)
  for (const url of ['http://as.example.test/', 'https://169.254.1.1/', 'ftp://localhost/'])
    assert.ok(unsafeUrlReason(url, LOCAL), url)
})

test('Retry-After is read as seconds or as a date, and kept within an hour', () => {
  const now = Date.parse('2026-01-01T00:00:00Z')
  const headers = ['2', 'Thu, 01 Jan 2026 00:00:05 GMT', 'Wed, 01 Jan 2020 00:00:00 GMT', '999999999', 'soon', null]
  assert.deepEqual(
    headers.map(header => retryAfterMs(header, now)),
    [2000, 5000, 0, 3_600_000, undefined, undefined],
  )
})

test('backoff doubles up to its cap, and jitter takes off at most a quarter', () => {
  const policy = { initialDelayMs: 500, maxDelayMs: 30_000 }
  assert.deepEqual(
    [1, 2, 3, 7, 5000].map(failures => backoff(failures, policy, 0)),
    [500, 1000, 2000, 30_000, 30_000],
  )
  const holds = (failures, random) => {
    const [wait, full] = [backoff(failures, policy, random), backoff(failures, policy, 0)]
    return wait <= full && wait >= full * 0.75
  }
  fc.assert(fc.property(fc.integer({ min: 1, max: 2000 }), fc.double({ min: 0, max: 1, noNaN: true }), holds), SEEDED)
})
