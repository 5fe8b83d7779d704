import assert from 'node:assert/strict'
import { test } from 'node:test'
import { plainHttpHost } from '../../../src/connection/auth/plain-http.ts'

const hostFor = (url, { auth = 'auto', keys = [], oauth } = {}) => plainHttpHost({ target: { url, auth, keys }, oauth })

test('credentials of any kind that leave this machine over plain http are noticed', () => {
  for (const credentials of [{ auth: 'bearer' }, { keys: ['url'] }, { oauth: { view: {} } }]) {
    assert.equal(hostFor('http://mcp.corp.test:8080/mcp', credentials), 'mcp.corp.test:8080')
    assert.equal(hostFor('https://mcp.corp.test/mcp', credentials), undefined)
    assert.equal(hostFor('http://localhost/mcp', credentials), undefined)
  }
  assert.equal(hostFor('http://mcp.corp.test/mcp'), undefined)
})
