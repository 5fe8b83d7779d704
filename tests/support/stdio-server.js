// Controls the server in stdio-main.js, which the plugin starts.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isRunning, ROOT, tempDir } from './util.js'

/** The system reuses the id of a process that has ended. */
function commandLineOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8')
  } catch {
    return ''
  }
}

export function stdioServer(options = {}) {
  const folder = tempDir()
  const journal = join(folder, 'journal')
  const server = {
    folder,
    /** With a `cwd` it is one process for all conversations, and no question about trust comes between. */
    config: { command: process.execPath, args: [join(import.meta.dirname, 'stdio-main.js'), folder], cwd: '.' },
    set(next) {
      writeFileSync(join(folder, 'next'), JSON.stringify(next))
      renameSync(join(folder, 'next'), join(folder, 'options.json'))
    },
    seen(method) {
      const lines = existsSync(journal) ? readFileSync(journal, 'utf8').split('\n').slice(0, -1) : []
      return lines.map(line => JSON.parse(line)).filter(entry => entry.method === method)
    },
    running: () =>
      server
        .seen('start')
        .filter(({ pid }) => isRunning(pid) && commandLineOf(pid).includes(folder))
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
