import assert from 'node:assert/strict'
import { test } from 'node:test'
import { unsafeUrlReason } from '../../../src/connection/net/address.ts'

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
