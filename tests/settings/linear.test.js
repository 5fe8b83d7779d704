// At this size, work that grows with the square of the input takes minutes, so a test that ends has shown that it does not.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import { runInNewContext } from 'node:vm'
import { parseChallenge } from '../../src/connection/auth/challenge.ts'
import { classifyValue, classifyWords } from '../../src/settings/secrets/classify.ts'
import { extractSecrets } from '../../src/settings/secrets/extract-secrets.ts'
import { describeFault, Fault } from '../../src/fault/fault.ts'
import { looksRandom } from '../../src/fault/recognize.ts'
import { Secrets } from '../../src/settings/secrets/secrets.ts'
import { describeReply, retryAfterMs } from '../../src/connection/net/classify.ts'
import { ROOT } from '../support/util.js'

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

test('no value stalls the search for secrets in settings', () => {
  const units = `a a= key= key=/usr/a" ;Pwd= token:" a:// a://a: a:b@ a/b@ @ " \\ \${ \${a:- \${a} } = - --key\t / . a. aB1 %41 -----BEGIN\tA-----`
  for (const start of ['', 'https://a/', 'a://a:', 'key=', 'Bearer ', 'a1B!']) {
    for (const unit of units.split(' ')) {
      const text = `${start}${unit.replace('\t', ' ').repeat(LENGTH / 2 / unit.length)}@x`
      const read = () => [classifyValue(text, 'KEY'), classifyWords([text])]
      assert.doesNotThrow(() => runInNewContext('read()', { read }, { timeout: GIVE_UP_MS }), start + unit)
    }
  }
})

test('no number of arguments stalls it either', () => {
  const args = Array.from({ length: 100_000 }, (_, at) => (at % 2 === 0 ? '--token' : `value-${at}`))
  const read = () => extractSecrets('fx', { args })
  assert.equal(Object.keys(runInNewContext('read()', { read }, { timeout: GIVE_UP_MS }).secrets).length, 50_000)
})

test('a text of millions of escapes is masked in a small heap', () => {
  const script = `
    import { Secrets } from './src/settings/secrets/secrets.ts'
    const secrets = new Secrets({ credentials: ['x7Kq2mZ9/vB4nT8'], possibleKeys: [] })
    console.log(secrets.mask('a%41'.repeat(2_000_000) + ' x7Kq2mZ9%2FvB4nT8').slice(-15))`
  const args = ['--max-old-space-size=64', '--input-type=module', '-e', script]
  assert.equal(execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' }), 'a%41 [redacted]\n')
})
