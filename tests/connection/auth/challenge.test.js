import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { parseChallenge, readChallenge } from '../../../src/connection/auth/challenge.ts'
import { SEEDED } from '../../support/util.js'

test('only the parameters of the Bearer and DPoP challenges count', () => {
  const header =
    'Negotiate abc==, Basic realm="Bearer", scope="no", bearer Error=invalid_token, resource_metadata=https://a.test/x?y=1, Other scope="no"'
  assert.deepEqual(parseChallenge(header), {
    error: 'invalid_token',
    description: undefined,
    scope: undefined,
    resourceMetadata: 'https://a.test/x?y=1',
    dpop: undefined,
  })
  assert.equal(parseChallenge('Basic realm="x"'), undefined)
  assert.equal(parseChallenge(null), undefined)
})

test('a DPoP challenge is read alone, or as one with the Bearer challenge beside it', () => {
  assert.deepEqual(parseChallenge('DPoP algs="ES256 PS256"').dpop, { algs: ['ES256', 'PS256'], isAlone: true })
  const { error, scope, dpop } = parseChallenge(
    'Bearer scope="read", error="invalid_token", dpop error="use_dpop_nonce"',
  )
  assert.deepEqual([error, scope, dpop], ['use_dpop_nonce', 'read', { algs: [], isAlone: false }])
  assert.equal(parseChallenge('Bearer error_description="no DPoP here"').dpop, undefined)
})

test('a quoted value comes back whole, whatever it holds and whatever follows the challenge', () => {
  const text = fc.string({ unit: fc.constantFrom('a', ' ', ',', '"', '\\', '=', 'scope=', 'Bearer') })
  const quote = value => `"${value.replace(/["\\]/g, '\\$&')}"`
  const holds = (description, scope, junk) => {
    const parsed = parseChallenge(
      `Bearer error_description=${quote(description)}, scope=${quote(scope)}, Other x ${junk}`,
    )
    assert.equal(parsed.description, description)
    assert.equal(parsed.scope, scope)
  }
  fc.assert(fc.property(text, text, fc.string(), holds), SEEDED)
})

test("a challenge is read under a gateway's name for the header, and beats a bare one beside it", () => {
  const renamed = { 'x-amzn-remapped-www-authenticate': 'Bearer scope="renamed"' }
  const scopeIn = headers => readChallenge(new Headers(headers))?.scope
  assert.equal(scopeIn(renamed), 'renamed')
  assert.equal(scopeIn({ ...renamed, 'www-authenticate': 'Bearer realm="gateway"' }), 'renamed')
  assert.equal(scopeIn({ ...renamed, 'www-authenticate': 'Bearer scope="standard"' }), 'standard')
  assert.equal(readChallenge(new Headers({ 'proxy-authenticate': 'Bearer scope="proxy"' })), undefined)
})
