// call, tools, and the help for a user who does not know the commands yet.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { parseCommandLine } from '../../src/cli/command-line.ts'
import { profileWith } from '../support/cli.js'
import { startHttp } from '../support/http-server.js'
import { tool } from '../support/protocol.js'
import { official, stdioServer } from '../support/stdio-server.js'

test("call takes k=v words by the tool's schema, or JSON from its input", async t => {
  const { run, start } = profileWith(t, [{ serverName: 'all', ...official('everything') }])
  assert.match((await run('call', 'all', 'get-sum', 'a=2', 'b=40')).stdout, /is 42\./)
  assert.equal((await run('call', 'all', 'echo', 'message=007=a b')).stdout, 'Echo: 007=a b\n')
  const piped = start(['call', 'all', 'echo', '-'])
  piped.child.stdin.end('\uFEFF{"message": "你好"}\r\n')
  assert.equal((await piped.done).stdout, 'Echo: 你好\n')
  assert.match((await run('call', 'all', 'echo', 'a=1', 'a=2')).stderr, /a is given twice/)
})

test('call sends a large number as it was typed', async t => {
  const inputSchema = { type: 'object', properties: { n: { type: 'number' }, any: {} } }
  const server = await startHttp(t, { tools: [tool('echo', { inputSchema })] })
  const { run } = profileWith(t, [{ serverName: 'fx', ...server.config }])
  const json = '{"n":1e20,"any":[100000000000000000001,1234567890123456789.0,1e999]}'
  await run('call', 'fx', 'echo', json)
  await run('call', 'fx', 'echo', 'n=6.02e23')
  const [asJson, asWord] = server.seen('tools/call')
  assert.ok(asJson.body.includes(json), asJson.body)
  assert.ok(asWord.body.includes('{"n":6.02e23}'), asWord.body)
  assert.match((await run('call', 'fx', 'echo', '100000000000000000001')).stderr, /must be k=v words/)
})

test('tools shows each parameter as call takes it', async t => {
  const properties = {
    query: { type: 'string' },
    sort: { enum: ['new', 'old'] },
    ids: { type: 'array', items: { type: 'integer' } },
  }
  const tools = [tool('find', { inputSchema: { type: 'object', properties, required: ['query'] } })]
  const { stdout } = await profileWith(t, [{ serverName: 'fx', ...stdioServer({ tools }).config }]).run('tools', 'fx')
  assert.ok(stdout.includes('\n      query=<string> [sort=<new|old>] [ids=<list of integer>]\n'), stdout)
})

test('a mistyped command gets a suggestion, if one is near', () => {
  for (const [typed, meant] of Object.entries({ lsit: 'list', improt: 'import', addjson: 'add-json', rm: 'remove' }))
    assert.throws(() => parseCommandLine([typed]), { message: `unknown command "${typed}". Did you mean ${meant}?` })
  assert.throws(() => parseCommandLine(['frobnicate']), { message: 'unknown command "frobnicate"' })
})

test('each example in the help is a command that dsh-mcp takes', async t => {
  const { stdout } = await profileWith(t, '[]').run('--help')
  const examples = Array.from(stdout.split('Examples:')[1].matchAll(/dsh-mcp(?:\.cmd)? (.*)/g), ([, words]) =>
    words.split(' '),
  )
  assert.deepEqual(
    examples.map(words => parseCommandLine(words).name),
    ['add', 'import', 'call', 'set', 'secret'],
  )
})
