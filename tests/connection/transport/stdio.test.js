import assert from 'node:assert/strict'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import fc from 'fast-check'
import { LineSplitter } from '../../../src/connection/transport/lines.ts'
import { hostWith, printed } from '../../support/host.js'
import { stdioServer } from '../../support/stdio-server.js'
import { WINDOWS } from '../../support/systems.js'
import { isRunning, SEEDED, setVariable, tempDir, until } from '../../support/util.js'

/** The `exit` keeps the shell from replacing itself with the server. */
function wrapped(server) {
  const program = server.installAs(server.folder, 'server')
  return WINDOWS ? { command: program } : { command: 'sh', args: ['-c', '"$0"; exit $?', program] }
}

test('a connection is one spawn, and disposal waits until the process is gone', async t => {
  const server = stdioServer()
  const host = await hostWith(t, server.config)
  assert.equal(await host.echo(), 'echo:hi')
  await host.dispose()
  assert.equal(server.seen('start').length, 1)
  assert.deepEqual(server.running(), [])
})

test('disposal ends a grandchild that ignores both end of input and SIGTERM', async t => {
  const server = stdioServer({ stubborn: true })
  const host = await hostWith(t, { ...wrapped(server), closeTimeoutMs: 50 })
  assert.equal(server.running().length, 1)
  await host.dispose()
  await until(() => server.running().length === 0)
})

test('an exit is noticed although a descendant holds the pipes, and the descendant is ended', async t => {
  const server = stdioServer()
  const host = await hostWith(t, { ...server.config, closeTimeoutMs: 50 })
  assert.match((await host.call('mcp__fx__abandon')).text, /exited: code 3/)
  await until(() => !isRunning(server.seen('descendant')[0].pid))
  assert.equal(await host.echo(), 'echo:hi')
})

test('a missing command, a whole command line and a missing folder are told apart', async t => {
  const faultOf = async config => (await hostWith(t, config)).status().fault
  assert.deepEqual(await faultOf({ command: 'no-such-server' }), {
    cause: 'command-not-found',
    message: 'the command "no-such-server" was not found',
    fix: 'install it, or give its full path in command',
  })
  assert.match((await faultOf({ command: 'npx -y server' })).fix, /only the program/)
  assert.match((await faultOf({ ...stdioServer().config, cwd: '/no/such/folder' })).fix, /cwd/)
})

test("a command is found on the row's own PATH, in a folder with spaces", async t => {
  const folder = join(tempDir(), 'my tools')
  mkdirSync(folder)
  stdioServer().installAs(folder, 'serve it')
  assert.equal(await (await hostWith(t, { command: 'serve it', env: { PATH: folder } })).echo(), 'echo:hi')
})

test("an exit's fault has the code and the last words, without secrets or escapes", async t => {
  const server = stdioServer({
    stderr: 'starting\n\x1b[31mpassword $DB_PASSWORD expired\x1b[0m\n    at main (x.js:1)\n',
    exit: 7,
  })
  const host = await hostWith(t, { ...server.config, env: { DB_PASSWORD: `\${${setVariable('hunter2!')}}` } })
  assert.equal((await host.faultIs('exited')).message, 'code 7, "starting | password [redacted] expired"')
})

test('banners, log lines and junk in front of a reply are skipped', async t => {
  const server = stdioServer({
    banner: '\x1b[32mServer v1\x1b[0m\n\n{"level":"info"}\n[1]\nnull\n',
    prefix: 'progress 50%',
  })
  assert.equal(await (await hostWith(t, server.config)).echo(), 'echo:hi')
})

for (const logs of ['DEBUG message: $', 'info: traffic {"message":$}', '{"level":30,"message":$}']) {
  test(`a message that a server quotes in its log is not taken for one of its own (${logs})`, async t => {
    const host = await hostWith(t, stdioServer({ logs }).config)
    assert.equal(await host.echo(), 'echo:hi')
    assert.equal((await host.call('mcp__fx__askFirst')).text, 'asked')
  })
}

test('a flood of blank lines does not keep a reply from its call', async t => {
  const host = await hostWith(t, stdioServer().config)
  assert.equal((await host.call('mcp__fx__blank')).text, 'after the blank lines')
})

test('a flood on stderr stalls nothing and reaches nobody', async t => {
  const host = await hostWith(t, stdioServer().config)
  const before = printed.length
  assert.equal((await host.call('mcp__fx__flood')).text, 'flooded')
  assert.equal(printed.length, before)
})

for (const idLast of [false, true]) {
  test(`an oversized reply with its id ${idLast ? 'last' : 'first'} fails only its own call`, async t => {
    const server = stdioServer()
    const host = await hostWith(t, { ...server.config, maxMessageBytes: 1 << 20 })
    assert.match((await host.call('mcp__fx__huge', { megabytes: 20, idLast })).text, /too-large.*maxMessageBytes/)
    assert.equal(await host.echo(), 'echo:hi')
    assert.equal(server.seen('start').length, 1)
  })
}

test('a start that outlasts its deadline is given longer the next time', async t => {
  const server = stdioServer({ delay: 1200 })
  const host = await hostWith(t, { ...server.config, connectTimeoutMs: 1000 })
  assert.match(host.status().fault.fix, /connectTimeoutMs/)
  await host.reaches('connected')
  assert.equal(server.running().length, 1)
})

for (const [how, options, spawns] of [
  ['ignores it', { ignores: ['server/discover'] }, 1],
  ['answers with a null id', { onProbe: { id: null, error: { code: -32600, message: 'Invalid' } } }, 1],
  [
    'answers with a version error',
    { onProbe: { error: { code: -32022, message: 'No', data: { supported: ['2025-06-18'] } } } },
    1,
  ],
  ['answers with an empty result', { onProbe: { result: {} } }, 1],
  ['exits', { onProbe: 'exit' }, 3],
]) {
  test(`an older server that is probed and ${how} still connects`, async t => {
    const server = stdioServer(options)
    assert.equal(await (await hostWith(t, server.config)).echo(), 'echo:hi')
    assert.equal(server.seen('start').length, spawns)
  })
}

test('lines come out the same however the bytes were cut, and no oversized one is held', () => {
  const holds = (lines, size) => {
    const got = []
    const splitter = new LineSplitter(24, {
      line: bytes => got.push(bytes.toString()),
      oversized: (_head, tail) => tail !== undefined && got.push(null),
    })
    const bytes = Buffer.from(lines.map(line => `${line}\n`).join(''))
    for (let at = 0; at < bytes.length; at += size) splitter.push(bytes.subarray(at, at + size))
    assert.deepEqual(
      got,
      lines.filter(Boolean).map(line => (Buffer.byteLength(line) > 24 ? null : line)),
    )
  }
  fc.assert(fc.property(fc.array(fc.string({ unit: 'grapheme' })), fc.integer({ min: 1, max: 50 }), holds), SEEDED)
})

test('a server that misses a variable which it did not inherit is told how to get it', async t => {
  process.env.WITHHELD_API_KEY = 'a-value'
  const host = await hostWith(t, stdioServer({ stderr: 'WITHHELD_API_KEY is required\n', exit: 1 }).config)
  assert.match(host.status().fault.fix, /env: \{ WITHHELD_API_KEY: "\$\{WITHHELD_API_KEY\}" \}/)
})
