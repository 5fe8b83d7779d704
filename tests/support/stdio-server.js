// Controls the server in stdio-main.js, which the plugin starts.
import { spawnSync } from 'node:child_process'
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { WINDOWS, writeProgram } from './systems.js'
import { isRunning, replaceFile, ROOT, tempDir } from './util.js'

const MAIN = new URL('stdio-main.js', import.meta.url)
/** libuv's flag for opening a file only if no other process has it open, on Windows. */
const EXCLUSIVE = 0x1000_0000

/** Whether `pid` is still the server of `folder`, since the system reuses the id of a process that has ended. */
function isServerOf(folder, pid) {
  if (!WINDOWS) {
    const { stdout, error } = spawnSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' })
    if (error) throw error
    return stdout.includes(folder)
  }
  try {
    closeSync(openSync(join(folder, `held-by-${pid}`), EXCLUSIVE))
    return false
  } catch (error) {
    if (error.code !== 'EBUSY') throw error
    return true
  }
}

export function stdioServer(options = {}) {
  const folder = tempDir()
  const journal = join(folder, 'journal')
  const server = {
    folder,
    /** With a `cwd` it is one process for all conversations, and no question about trust comes between. */
    config: { command: process.execPath, args: [fileURLToPath(MAIN), folder], cwd: '.' },
    set: next => replaceFile(join(folder, 'options.json'), JSON.stringify(next)),
    /** Windows has no SIGSTOP, so there the process blocks itself at its next message. */
    freeze: pid => (WINDOWS ? server.set({ ...options, frozen: pid }) : process.kill(pid, 'SIGSTOP')),
    /** Writes a program that is this server, and needs no arguments. */
    installAs: (place, name) =>
      writeProgram(place, name, `process.argv[2] = ${JSON.stringify(folder)}; import(${JSON.stringify(MAIN)})`),
    seen(method) {
      const lines = existsSync(journal) ? readFileSync(journal, 'utf8').split('\n').slice(0, -1) : []
      return lines.map(line => JSON.parse(line)).filter(entry => entry.method === method)
    },
    running: () =>
      server
        .seen('start')
        .filter(({ pid }) => isRunning(pid) && isServerOf(folder, pid))
        .map(({ pid }) => pid),
    executions: name => server.seen('tools/call').filter(entry => entry.name === name).length,
  }
  server.set(options)
  return server
}

/** One of the official servers from npm. */
export const official = (name, ...args) => ({
  command: process.execPath,
  args: [join(ROOT, 'node_modules', '@modelcontextprotocol', `server-${name}`, 'dist', 'index.js'), ...args],
  cwd: '.',
})
