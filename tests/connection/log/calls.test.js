// The line that each call leaves in its server's log.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { logPath } from '../../../src/connection/log/log-file.ts'
import { profileWith } from '../../support/cli.js'
import { slashMcp } from '../../support/command.js'
import { hostWith } from '../../support/host.js'
import { startHttp } from '../../support/http-server.js'
import { say, tool } from '../../support/protocol.js'
import { stdioServer } from '../../support/stdio-server.js'
import { setVariable, sleep, until } from '../../support/util.js'

const PRIVATE = 'a private matter'
const linesIn = text => Array.from(text.matchAll(/: call (.*)/g), ([, line]) => line.replace(/ \d+ ms,/, ''))
const logOf = host => slashMcp(host, 'logs fx --lines 1000')
const callLines = async host => linesIn(await logOf(host))

test('each outcome is logged, with no argument and no result', async t => {
  const server = stdioServer()
  const host = await hostWith(t, { ...server.config, toolCallTimeoutMs: 2000 })
  await host.call('mcp__fx__echo', { text: PRIVATE })
  await host.call('mcp__fx__reply', { result: { ...say(PRIVATE), isError: true } })
  await host.call('mcp__fx__reply', { result: { rpcError: { code: -32000, message: PRIVATE } } })
  await host.call('mcp__fx__hang')
  await host.call('mcp__fx__drop')
  const stop = new AbortController()
  const stopped = host.call('mcp__fx__hang', {}, stop)
  await until(() => server.executions('hang') === 2)
  stop.abort()
  await stopped
  const log = await logOf(host)
  assert.deepEqual(
    linesIn(log),
    [
      'echo: ok',
      'reply: the tool reported an error',
      'reply: failed (JSON-RPC error -32000)',
      'hang: failed (timeout)',
      'drop: failed (exited)',
      'hang: stopped',
    ].map(line => `${line}, allowed: no question needed`),
  )
  assert.ok(Number(/timeout\), (\d+) ms/.exec(log)[1]) >= 1990)
  assert.ok(!log.includes(PRIVATE))
})

test('each answer to a card is logged, and so is what it allows later', async t => {
  const answers = [
    { selected: ['Deny'] },
    { custom: PRIVATE },
    { selected: ['Allow once'] },
    { selected: ['Allow this server in this conversation'] },
  ]
  const config = { ...(await startHttp(t)).config, toolApproval: 'always' }
  const host = await hostWith(t, config, { answer: () => answers.shift() })
  const always = await hostWith(t, config, { answer: () => ({ selected: ['Always allow this tool'] }) })
  const headless = await hostWith(t, config)
  for (const each of [host, host, host, host, host, always, always, headless]) await each.echo()
  assert.deepEqual((await Promise.all([host, always, headless].map(callLines))).flat(), [
    'echo: refused, not allowed: the user denied it',
    'echo: refused, not allowed: the user wrote something instead',
    'echo: ok, allowed: once',
    ...Array(2).fill('echo: ok, allowed: this conversation'),
    ...Array(2).fill('echo: ok, allowed: an "always"'),
    'echo: refused, not allowed: nobody could be asked',
  ])
})

test("the time leaves out the user's own", async t => {
  let answeredAt
  const answer = () => sleep(500).then(() => ((answeredAt = performance.now()), { selected: ['Allow once'] }))
  const host = await hostWith(t, { ...(await startHttp(t)).config, toolApproval: 'always' }, { answer })
  await host.echo()
  const sinceAnswer = Math.ceil(performance.now() - answeredAt)
  assert.ok(Number(/ok, (\d+) ms/.exec(await logOf(host))[1]) <= sinceAnswer)
})

for (const [settings, permit] of [
  [{ toolApproval: 'always', allowTools: ['echo'] }, 'the setting allowTools'],
  [{ toolApproval: 'never' }, 'the setting toolApproval: never'],
  [{}, "dsh's setting Full access"],
]) {
  test(`a destructive tool that needs no card names ${permit}`, async t => {
    const { config } = await startHttp(t, { tools: [tool('echo', { annotations: { destructiveHint: true } })] })
    const host = await hostWith(t, { ...config, ...settings })
    await host.echo()
    assert.deepEqual(await callLines(host), [`echo: ok, allowed: ${permit}`])
  })
}

test('a crash names the tool, also if the call is sent again and succeeds', async t => {
  const server = stdioServer({ tools: [tool('wait', { annotations: { readOnlyHint: true } })] })
  const host = await hostWith(t, server.config)
  const call = host.call('mcp__fx__wait', { ms: 1000 })
  await until(() => server.executions('wait'))
  process.kill(server.running()[0], 'SIGKILL')
  await call
  assert.match(await logOf(host), /reconnecting .*exited[^]*call wait: sent again\n.*call wait: ok/)
})

test("many quick calls all get their line, and a secret in a tool's name is masked", async t => {
  const key = 'Zk4Rt6Vb7Hq2xLw9'
  const { config } = await startHttp(t, { tools: [tool(`get_${key}`)] })
  const host = await hostWith(t, { ...config, tokenEnv: setVariable(key) })
  await Promise.all(Array.from({ length: 300 }, () => host.call(`mcp__fx__get_${key}`)))
  assert.deepEqual(await callLines(host), Array(300).fill('get_[redacted]: ok, allowed: no question needed'))
})

test('a call from a terminal is logged, as an entry of format 1', async t => {
  const { run, home } = profileWith(t, [{ serverName: 'fx', ...(await startHttp(t)).config }])
  await run('call', 'fx', 'echo', 'text=hi')
  assert.deepEqual(linesIn((await run('logs', 'fx')).stdout), ['echo: ok, allowed: typed in a terminal'])
  assert.match(
    readFileSync(logPath(home, 'fx'), 'utf8'),
    /^\{"at":"[^"]+","source":"client","level":"info","text":"call echo: [^"]+"\}$/m,
  )
})
