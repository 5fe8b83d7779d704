// At this size, work that grows with the square of the input takes minutes, so a test that ends has shown that it does not.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { runInNewContext } from 'node:vm'
import { parseChallenge } from '../../lib/auth/challenge.js'
import { describeFault, Fault } from '../../lib/fault/fault.js'
import { looksRandom } from '../../lib/fault/recognize.js'
import { Secrets } from '../../lib/fault/secrets.js'
import { describeReply, retryAfterMs } from '../../lib/net/classify.js'

const LENGTH = 1 << 19
/** Only so that a failure ends. */
const GIVE_UP_MS = 60_000
const SHAPES = [
  ['http://x/?', '.'],
  ['', '://'],
  ['://', 'a@'],
  ['', '\x1b]'],
  ['\x1b[', '1;'],
  ['', '<'],
  ['', ' '],
  ['', '1'],
  ['', '\\'],
  ['', '%25'],
  ['', 'a'],
  ['Bearer a', ' '],
  ['Bearer ', 'a="'],
]

const secrets = new Secrets({ credentials: [`${'a'.repeat(LENGTH / 2)}b`, 'aaaa', '%%%%'], possibleKeys: [] })
const READERS = {
  'a fault': text => describeFault(new Fault('protocol', text, text)),
  'an error body': text => describeReply(500, text),
  'Retry-After': text => retryAfterMs(text, 0),
  'a challenge': parseChallenge,
  'a result': text => secrets.mask(text),
  'a token': looksRandom,
}

for (const [name, read] of Object.entries(READERS)) {
  test(`no text stalls the reading of ${name}`, () => {
    for (const [start, unit] of SHAPES) {
      const text = `${start}${unit.repeat(LENGTH / unit.length)}x`
      const run = () => runInNewContext('read(text)', { read, text }, { timeout: GIVE_UP_MS })
      assert.doesNotThrow(run, JSON.stringify(start + unit))
    }
  })
}
