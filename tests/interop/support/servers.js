// Starts the servers in ../servers, and other programs that listen on loopback.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { freePort, tempDir, until } from '../../support/util.js'
import { commandOf } from './stacks.js'

const MAX_START_MS = 480_000

// Each program leads a process group, because Keycloak's script leaves its JVM behind. Ctrl-C does not reach those.
const running = new Set()
process.on('exit', () => running.forEach(killGroup))
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

function killGroup(child) {
  try {
    process.kill(-child.pid, 'SIGKILL')
  } catch (error) {
    if (error.code !== 'ESRCH') throw error
  }
}

const isListening = port =>
  new Promise(resolve => {
    const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy())))
    socket.on('error', () => resolve(false))
  })

/** Resolves, once `isReady(output)` holds, to a function that kills the program. */
export async function startProgram(t, [command, ...args], { env, isReady }) {
  const { PATH, JAVA_HOME } = process.env
  const child = spawn(command, args, { detached: true, env: { PATH, JAVA_HOME, HOME: tempDir(), ...env } })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', text => (output += text))
  await once(child, 'spawn')
  running.add(child)
  const closed = once(child, 'close').then(() => running.delete(child))
  async function kill() {
    if (running.has(child)) killGroup(child)
    await closed
  }
  t.after(kill)
  await until(() => !running.has(child) || isReady(output), MAX_START_MS).catch(kill)
  if (!running.has(child)) throw new Error(`${command} did not start:\n${output}`)
  return kill
}

/**
 * `mode` is stdio, http, stateless or sse. `config` is all that a user would write in the row, and `count(event)` reads
 * the server's journal.
 */
export async function startServer(t, stack, mode, { entry, env: extraEnv } = {}) {
  const journal = join(tempDir(), 'journal')
  writeFileSync(journal, '')
  const count = event =>
    readFileSync(journal, 'utf8')
      .split('\n')
      .filter(line => line === event).length
  const env = { JOURNAL: journal, FASTMCP_HOME: tempDir(), ...extraEnv }
  const port = await freePort()
  const [command, ...args] = [...commandOf(stack, entry), mode, String(port)]
  if (mode === 'stdio') return { config: { command, args, env }, count }

  const start = () => startProgram(t, [command, ...args], { env, isReady: () => isListening(port) })
  let kill = await start()
  return {
    config: { url: `http://127.0.0.1:${port}/${mode === 'sse' ? 'sse' : 'mcp'}` },
    count,
    async restart() {
      await kill()
      kill = await start()
    },
  }
}
