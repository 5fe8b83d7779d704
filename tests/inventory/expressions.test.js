import assert from 'node:assert/strict'
import { test } from 'node:test'
import { runInNewContext } from 'node:vm'
import fc from 'fast-check'
import { splitWords } from '../../src/platform/command-line.ts'
import { evaluate, parseExpression } from '../../src/inventory/profile/expressions.ts'
import { profileWith } from '../support/cli.js'
import { PACKAGE } from '../support/dsh.js'
import { SEEDED } from '../support/util.js'

test('a !!js expression that dsh-mcp understands has the value that JavaScript gives it', () => {
  const env = { A: 'one', EMPTY: '' }
  const term = fc.constantFrom(
    'process.env.A',
    "process.env['EMPTY']",
    'process.env.UNSET',
    "'x '",
    '""',
    "'a+b'",
    "'${y}'",
    '`t ${process.env.A}`',
    '`${process.env.UNSET}`',
    "`${process.env.EMPTY || 'z'}!`",
    'process.env.A.length',
  )
  const source = fc
    .tuple(term, fc.array(fc.tuple(fc.constantFrom(' + ', '+', ' ?? ', ' || '), term), { maxLength: 3 }))
    .map(parts => parts.flat(2).join(''))
  let understood = 0
  const holds = __jsExpr => {
    if (!parseExpression(__jsExpr)) return
    understood++
    assert.equal(
      evaluate({ __jsExpr }, name => env[name]),
      runInNewContext(__jsExpr, { process: { env } }),
    )
  }
  fc.assert(fc.property(source, holds), { ...SEEDED, numRuns: 1000 })
  assert.ok(understood > 100)
})

test('a row with an expression that only dsh can evaluate is listed as unchecked', async t => {
  const row = `- insert: [{ id: a, name: ${PACKAGE}, config: { serverName: fx, command: !!js "ctx.findServer()" } }]\n`
  const { servers } = await profileWith(t, row).json('list')
  assert.equal(servers[0].state, 'unchecked')
  assert.match(servers[0].warnings[0], /command/)
})

test('the words of /mcp come back as they were quoted', () => {
  const word = fc.oneof(
    fc.stringMatching(/^([a-z]'?)+$/).map(plain => [plain, plain]),
    fc
      .tuple(
        fc.constantFrom('', 'key='),
        fc.string().filter(text => !text.includes('"')),
      )
      .map(([key, text]) => [`${key}"${text}"`, key + text]),
  )
  const holds = words =>
    assert.deepEqual(
      splitWords(words.map(([typed]) => typed).join('  ')),
      words.map(([, meant]) => meant),
    )
  fc.assert(fc.property(fc.array(word), holds), SEEDED)
})
