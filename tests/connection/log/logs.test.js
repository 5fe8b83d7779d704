import assert from 'node:assert/strict'
import { appendFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import fc from 'fast-check'
import { Secrets } from '../../../src/settings/secrets/secrets.ts'
import { appendLogEntries, logPath, readLogEntries } from '../../../src/connection/log/log-file.ts'
import { ServerLog } from '../../../src/connection/log/server-log.ts'
import { profileWith } from '../../support/cli.js'
import { slashMcp } from '../../support/command.js'
import { hostWith } from '../../support/host.js'
import { startHttp } from '../../support/http-server.js'
import { startSdkServer } from '../../support/sdk-server.js'
import { stdioServer } from '../../support/stdio-server.js'
import { assertOwnerOnly, WINDOWS } from '../../support/systems.js'
import { filesUnder, SEEDED, setVariable, tempDir, until } from '../../support/util.js'

const KEY = 'sk-live-4f9a8b7c6d5e'
const secrets = new Secrets({ credentials: [KEY], possibleKeys: [] })
const logged = (host, pattern) => until(async () => pattern.exec(await slashMcp(host, 'logs fx'))?.input)

async function textsAfter(write) {
  const log = ServerLog.of(tempDir(), { serverName: 'fx' })
  write(log.stderrWriter(), log)
  await log.flush()
  return (await readLogEntries(log.path)).entries.map(({ text }) => text)
}

test('the log has stderr, stray stdout and each change of state, masked, in a file for its owner only', async t => {
  const server = stdioServer({ stderr: '\x1b[31mkey $API_KEY\x1b[0m\n  at frame\nlast words', banner: 'hello\n' })
  const host = await hostWith(t, { ...server.config, env: { API_KEY: KEY }, protocolVersion: 'legacy' })
  await host.call('mcp__fx__drop')
  const text = await logged(host, /reconnecting[^]*client: connected/)
  assert.match(
    text,
    /client: connecting \(dsh web, process \d+\)\n[^]*stderr: key \[redacted\]\n\S+ stderr: {3}at frame$/m,
  )
  for (const expected of [/stdout: hello$/m, /stderr: last words$/m, /client error: reconnecting .*exited/]) {
    assert.match(text, expected)
  }
  const path = logPath(host.home, 'fx')
  assert.equal(readFileSync(path, 'utf8').includes(KEY), false)
  assertOwnerOnly(path)
})

test("a hosted server's log messages are kept, whatever their level or data", async t => {
  const server = await startHttp(t, { listens: true })
  const host = await hostWith(t, { ...server.config, tokenEnv: setVariable(KEY) })
  await until(() => server.open.size)
  const log = params => server.notify({ jsonrpc: '2.0', method: 'notifications/message', params })
  log({ level: 'error', logger: 'db', data: { token: KEY } })
  log(undefined)
  log({ level: 'LOUD', data: 'one\n2026-01-01T00:00:00.000Z client: forged' })
  const text = await logged(host, /forged/)
  assert.match(text, /server error: db: \{"token":"\[redacted\]"\}$/m)
  assert.match(text, /server: one\n\S+ server: 2026-01-01T00:00:00.000Z client: forged$/)
})

test('a server of revision 2026-07-28 is asked for its log messages', async t => {
  const host = await hostWith(t, (await startSdkServer(t, { modernOnly: true, logs: 'slow query' })).config)
  assert.equal((await host.call('mcp__fx__log')).text, 'logged')
  await logged(host, /server warning: db: slow query/)
})

test('dsh-mcp reads and follows the log of another process, and starts no server', async t => {
  const server = stdioServer({ stderr: 'warming up\n' })
  const config = { serverName: 'fx', ...server.config, protocolVersion: 'legacy' }
  const profile = profileWith(t, [config])
  assert.match((await profile.run('logs', 'fx')).stdout, /^fx has no log yet/)
  const follower = profile.start(['logs', 'fx', '--follow', '--json'])
  await until(() => follower.stderr.includes('Following'))
  const host = await hostWith(t, config, { home: profile.home })
  await until(() => follower.stdout.includes('warming up'))
  await host.dispose()
  await until(() => follower.stdout.includes('stopped'))
  const { stdout, code } = await follower.stop()
  if (!WINDOWS) assert.equal(code, 0)

  const { entries, total } = await profile.json('logs', 'fx')
  assert.deepEqual(
    stdout
      .trim()
      .split('\n')
      .map(line => JSON.parse(line)),
    entries,
  )
  assert.deepEqual(await profile.json('logs', 'fx', '--lines', '1'), {
    server: 'fx',
    entries: entries.slice(-1),
    total,
  })
  assert.equal(server.seen('start').length, 1)
  assert.equal((await profile.run('logs', 'fx', '--lines', 'many')).code, 2)
  assert.match((await profile.run('logs', 'nope', '--follow')).stdout, /no MCP server called "nope"/)
})

test('of a flood, the end is kept with a note, and so are our own events', async () => {
  const texts = await textsAfter((addStderr, log) => {
    log.addEvent('connected')
    for (let n = 0; n < 2000; n++) addStderr(`${n}\n`.repeat(1000), secrets)
    addStderr('out of memory\n', secrets)
  })
  assert.equal(texts[0], 'connected')
  assert.match(texts[1], /only the end of it is kept/)
  assert.equal(texts.at(-1), 'out of memory')
  assert.equal(texts.length, 502)
})

test('no part of a secret is written, wherever chunks and cuts fall', async () => {
  const filler = fc.constantFrom(0, 1990, 16_380, 32_750, 32_760).map(length => 'x'.repeat(length))
  const output = fc.array(fc.oneof(filler, fc.constantFrom(` ${KEY} `, '\n', '\r')), { maxLength: 12 })
  const holds = async (parts, size) => {
    const text = `${parts.join('')}\nend\n`
    const texts = await textsAfter(addStderr => {
      for (let at = 0; at < text.length; at += size) addStderr(text.slice(at, at + size), secrets)
    })
    assert.doesNotMatch(texts.join('\n'), /sk-|6d5e/)
    assert.equal(texts.at(-1), 'end')
    assert.ok(texts.every(line => line.length <= 2001))
  }
  await fc.assert(fc.asyncProperty(output, fc.constantFrom(7, 1000, 65_536), holds), { ...SEEDED, numRuns: 100 })
})

test('the files stay within 1 MB, and a reader misses nothing when one replaces the other', async () => {
  const path = logPath(tempDir(), 'fx')
  const seen = []
  let position
  for (let n = 0; n < 40; n++) {
    await appendLogEntries(path, [{ at: String(n), source: 'stderr', text: 'x'.repeat(60_000) }])
    if (n === 20) appendFileSync(path, '{"at":"cut sho')
    if (n % 3 > 0) continue
    const read = await readLogEntries(path, position)
    seen.push(...read.entries.map(({ at }) => Number(at)))
    position = read.position
  }
  assert.deepEqual(seen, [...Array(40).keys()])
  assert.ok(filesUnder(dirname(path)).reduce((sum, file) => sum + statSync(file).size, 0) <= 1_000_000)
})

test('a log that cannot be written costs the server nothing', async t => {
  const home = tempDir()
  mkdirSync(join(home, 'mcp-client-plus'))
  writeFileSync(join(home, 'mcp-client-plus', 'logs'), 'a file in the place of the folder')
  const host = await hostWith(t, stdioServer({ stderr: 'hello\n' }).config, { home })
  assert.equal(await host.echo(), 'echo:hi')
  await host.dispose()
})

test('the stored format opens', async () => {
  const { entries } = await readLogEntries(join(import.meta.dirname, '..', '..', 'samples', 'server-log-v1.jsonl'))
  assert.deepEqual(
    entries.map(({ source }) => source),
    ['client', 'stderr', 'server'],
  )
})
