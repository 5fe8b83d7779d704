import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { readableParts } from '../../src/calls/results/readable.ts'
import { profileWith } from '../support/cli.js'
import { row, runTurn } from '../support/dsh.js'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { say, tool } from '../support/protocol.js'
import { SEEDED } from '../support/util.js'

const rows = (write, separator) => Array.from({ length: 4000 }, (_, id) => write(id)).join(separator)
/** Each has the record `customer-2345` far from both of its ends. */
const FORMATS = {
  python: `[${rows(id => `{'id': ${id}, 'name': 'customer-${id}'}`, ', ')}]`,
  xml: `<all>${rows(id => `<name>customer-${id}</name>`, '')}</all>`,
  chinese: rows(id => `客户是customer-${id}。${id % 40 === 39 ? '\n' : ''}${'这里有一些说明'.repeat(4)}`, ''),
  textInJson: JSON.stringify({ text: rows(id => `the line of customer-${id}`, '\n') }),
  nul: rows(id => `folder/customer-${id}`, '\0'),
}

test('JSON is indented only when the result is too large for the host, and the result says so', async t => {
  const host = await hostWith(t, (await startHttp(t)).config)
  const textOf = async result => (await host.call('mcp__fx__reply', { result })).text
  const records = length => Array.from({ length }, (_, id) => ({ id, note: 'a, {b}: "c"' }))
  const [small, large] = [records(200), records(2000)]
  const indented = `${JSON.stringify(large, null, 1)}\n[So that read and grep can show this result, JSON was indented.]`
  assert.equal(await textOf(say(JSON.stringify(small))), JSON.stringify(small))
  assert.equal(await textOf(say(JSON.stringify(large))), indented)
  assert.equal(await textOf({ structuredContent: large }), indented)
  assert.equal(await textOf(say(`Found:\n${JSON.stringify(large)}`)), `Found:\n${indented}`)
  assert.equal(await textOf(say('short ↩\n'.repeat(10_000))), 'short ↩\n'.repeat(10_000))
})

test('indenting stops before it makes a result many times as large', () => {
  const line = `${'['.repeat(16)}${'0,'.repeat(1500)}0${']'.repeat(16)}`
  const parts = readableParts(Array(1000).fill(line))
  assert.ok(parts[0].length > 5 * line.length)
  assert.equal(parts[999].replace('↩\n', ''), line)
})

test('broken lines are short, and give the text back whole', () => {
  const run = fc.tuple(fc.constantFrom('a', 'word ', '), ', '中', '😀', '↩', '\n', '\r', '\\n'), fc.nat(2500))
  const holds = runs => {
    const text = `${runs.map(([unit, count]) => unit.repeat(count)).join('')}\n${'x'.repeat(50_000)}`
    const [broken, note] = readableParts([text])
    assert.ok(broken.isWellFormed())
    assert.ok(broken.split('\n').every(line => Buffer.byteLength(line) <= 2000))
    assert.equal(broken.replaceAll('↩\n', ''), text)
    assert.match(note, /↩ and the line break after it are not part of the result/)
  }
  fc.assert(fc.property(fc.array(run, { maxLength: 6 }), holds), SEEDED)
})

test('a line is broken between records', () => {
  const lines = readableParts([FORMATS.python])[0].split('\n')
  assert.ok(lines.length > 50)
  for (const line of lines.slice(1, -1)) assert.match(line, /^ ?\{'id'.*\}, ?↩$/)
})

const serverOfFormats = t => startHttp(t, { tools: [tool('get')], actions: { get: ({ name }) => say(FORMATS[name]) } })

test("dsh's own grep and read find a record in a large result of any format", async t => {
  const { url } = await serverOfFormats(t)
  const last = ({ messages }) => messages.findLast(({ role }) => role === 'tool')
  const textOf = request =>
    [last(request).content]
      .flat()
      .map(part => part.text ?? part)
      .join('')
  let path
  const steps = name => [
    { call: 'mcp__fx__get', args: { name } },
    request => {
      path = /stored at: (\S+\.txt)/.exec(textOf(request))[1]
      return { call: 'grep', args: { pattern: 'customer-2345', path } }
    },
    request => {
      const offset = Number(/Line (\d+):/.exec(textOf(request))?.[1] ?? 1)
      return { call: 'read', args: { file_path: path, offset, limit: 1 } }
    },
  ]
  const names = Object.keys(FORMATS)
  const { results } = await runTurn(t, { rows: [row({ serverName: 'fx', url })], script: names.flatMap(steps) })
  for (const [at, name] of names.entries()) {
    const [preview, found, read] = results.slice(3 * at)
    assert.ok(!preview.includes('customer-2345'), name)
    for (const text of [found, read]) assert.ok(text.includes('customer-2345'), `${name}: ${text.slice(0, 200)}`)
    assert.match(preview, /\[So that read and grep can show this result, /)
  }
})

test('dsh-mcp call prints a large result as it came', async t => {
  const { run } = profileWith(t, [{ serverName: 'fx', ...(await serverOfFormats(t)).config }])
  for (const name of ['python', 'textInJson'])
    assert.ok((await run('call', 'fx', 'get', `name=${name}`)).stdout === `${FORMATS[name]}\n`, name)
})
