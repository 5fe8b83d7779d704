import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { test } from 'node:test'
import { holdExit, onProcessEnd } from '../../src/platform/processes/signals.ts'
import { NEEDS_SIGHUP } from '../support/systems.js'
import { isRunning, ROOT, until } from '../support/util.js'

const STUBBORN_SERVER = `
  process.on('SIGTERM', () => {})
  console.log(process.pid)
  setTimeout(() => {}, 60_000)`

/** Runs `script` in a process that has started one server. The script can wait for `input()`, which `send` gives. */
async function startProgram(t, script = '') {
  const source = `
    import { once } from 'node:events'
    import { Child } from './src/platform/processes/child.ts'
    import { holdExit } from './src/platform/processes/signals.ts'
    const input = () => once(process.stdin, 'data')
    const args = ${JSON.stringify(['-e', STUBBORN_SERVER])}
    const child = new Child({ command: process.execPath, args, env: {}, cwd: '.' }, 'command')
    const [pid] = await once(child.process.stdout, 'data');
    ${script}
    console.log(String(pid))`
  const child = spawn(process.execPath, ['--input-type=module', '-e', source], {
    cwd: ROOT,
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  const program = {
    output: '',
    ended: once(child, 'close').then(([code, signal]) => signal ?? code),
    hangUp: () => child.kill('SIGHUP'),
    kill: () => child.kill('SIGKILL'),
    send: () => child.stdin.write('\n'),
    serverRuns: () => isRunning(server),
  }
  child.stdout.on('data', text => (program.output += text))
  const server = Number(await until(() => /\d+/.exec(program.output)?.[0]))
  t.after(() => {
    child.kill('SIGKILL')
    if (isRunning(server)) process.kill(server, 'SIGKILL')
  })
  return program
}

/** Prints `heard` once the signal has been handled. It counts as one of the plugin's listeners, so it decides nothing. */
const ANNOUNCE = `
  const announce = () => setImmediate(console.log, 'heard')
  announce[Symbol.for('dsh-mcp-client-plus.hangup')] = true
  process.once('SIGHUP', announce)`

test('SIGHUP ends a server that ignores SIGTERM, and the process still ends by SIGHUP', NEEDS_SIGHUP, async t => {
  const program = await startProgram(t)
  program.hangUp()
  assert.equal(await program.ended, 'SIGHUP')
  await until(() => !program.serverRuns())
})

test('a server that ignores SIGTERM and the end of its input does not outlive a SIGKILL of the process', async t => {
  const program = await startProgram(t)
  program.kill()
  assert.equal(await program.ended, 'SIGKILL')
  await until(() => !program.serverRuns())
})

test('SIGHUP waits for work that holds the exit, even when it comes twice', NEEDS_SIGHUP, async t => {
  const program = await startProgram(t, `holdExit(input().then(() => console.log('saved'))); ${ANNOUNCE}`)
  program.hangUp()
  await until(() => program.output.includes('heard'))
  program.hangUp()
  program.send()
  assert.equal(await program.ended, 'SIGHUP')
  assert.match(program.output, /saved/)
})

test('work that never ends cannot keep the process', NEEDS_SIGHUP, async t => {
  const program = await startProgram(t, 'holdExit(new Promise(() => {}))')
  program.hangUp()
  assert.equal(await program.ended, 'SIGHUP')
})

test('a process that exits during the wait still ends by SIGHUP', NEEDS_SIGHUP, async t => {
  const program = await startProgram(t, `holdExit(input().then(() => process.exit(0))); ${ANNOUNCE}`)
  program.hangUp()
  await until(() => program.output.includes('heard'))
  program.send()
  assert.equal(await program.ended, 'SIGHUP')
})

test('a host that handles SIGHUP keeps its servers, and ends as it chooses', NEEDS_SIGHUP, async t => {
  const program = await startProgram(
    t,
    `process.once('SIGHUP', () => console.log('heard')); input().then(() => process.exit(7))`,
  )
  program.hangUp()
  await until(() => program.output.includes('heard'))
  assert.equal(program.serverRuns(), true)
  program.send()
  assert.equal(await program.ended, 7)
  await until(() => !program.serverRuns())
})

for (const { other, script } of [
  { other: 'signal-exit', script: `(await import('signal-exit')).onExit(() => void console.log('cleaned up'))` },
  {
    other: 'another copy of the plugin',
    script: `(await import('./src/platform/processes/signals.ts?copy')).onProcessEnd(() => console.log('cleaned up'))`,
  },
]) {
  test(`beside ${other}, neither waits for the other to end the process`, NEEDS_SIGHUP, async t => {
    const program = await startProgram(t, script)
    program.hangUp()
    assert.equal(await program.ended, 'SIGHUP')
    assert.match(program.output, /cleaned up/)
    await until(() => !program.serverRuns())
  })
}

test('no listener stays once nothing needs one', async () => {
  const before = process.listenerCount('SIGHUP')
  const cancel = onProcessEnd(() => {})
  await assert.rejects(holdExit(Promise.reject(new Error('the work failed'))), /the work failed/)
  assert.equal(process.listenerCount('SIGHUP'), before + 1)
  cancel()
  await until(() => process.listenerCount('SIGHUP') === before)
})
