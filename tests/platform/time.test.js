import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { backoff } from '../../src/platform/time.ts'
import { SEEDED } from '../support/util.js'

const POLICY = { initialDelayMs: 500, maxDelayMs: 30_000 }

test('backoff doubles up to its maximum', () => {
  for (const { failures, waitMs } of [
    { failures: 1, waitMs: 500 },
    { failures: 2, waitMs: 1000 },
    { failures: 3, waitMs: 2000 },
    { failures: 7, waitMs: 30_000 },
    { failures: 5000, waitMs: 30_000 },
  ]) {
    assert.equal(backoff(failures, POLICY, 0), waitMs)
  }
})

test('jitter takes off at most a quarter', () => {
  const holds = (failures, random) => {
    const [wait, full] = [backoff(failures, POLICY, random), backoff(failures, POLICY, 0)]
    return wait <= full && wait >= full * 0.75
  }
  fc.assert(fc.property(fc.integer({ min: 1, max: 2000 }), fc.double({ min: 0, max: 1, noNaN: true }), holds), SEEDED)
})
