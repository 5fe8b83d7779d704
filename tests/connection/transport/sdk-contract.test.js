// What we rely on the SDK for.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { verbatimOf } from '../../../src/connection/transport/connection.ts'

test('a result that has lost its real content on the way through the SDK is a fault, never an empty result', () => {
  assert.deepEqual(verbatimOf({ tools: [], verbatim: { tools: [1] } }), { tools: [1] })
  assert.throws(() => verbatimOf({ tools: [] }), /SDK dropped the server's result/)
})
