// An MCP server on stdio that reads, writes and connects where it is told to, to show what its sandbox allows.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { dirname } from 'node:path'
import { createInterface } from 'node:readline'
import { answer, say, STANDARD_TOOLS, tool } from './protocol.js'

const attempts = {
  env: () => JSON.stringify({ env: process.env, cwd: process.cwd(), argv: process.argv.slice(2) }),
  read: ({ path }) => readFileSync(path, 'utf8'),
  write({ path, text = 'written' }) {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
  },
  move: ({ path, to }) => renameSync(path, to),
  link: ({ path, to }) => symlinkSync(to, path),
  fetch: async ({ url }) => (await fetch(url)).text(),
  fetchQuietly: ({ url }) => attempts.fetch({ url }).catch(() => 'nothing found'),
  fetchOrExit: ({ url }) => attempts.fetch({ url }).catch(() => process.exit(1)),
  connect: options => once(connect(options), 'connect').then(() => 'connected'),
  run: ({ words: [command, ...args] }) => execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe' }),
  daemon({ mark }) {
    spawn(process.execPath, ['-e', 'setTimeout(() => {}, 300_000)', mark], { detached: true, stdio: 'ignore' })
  },
  saveAtEnd({ path, afterMs }) {
    setInterval(() => {}, 1000)
    process.on('SIGTERM', () => setTimeout(() => process.exit(writeFileSync(path, 'saved')), afterMs))
  },
}

const reported = attempt => async args => {
  try {
    return say((await attempt(args)) ?? 'done')
  } catch (error) {
    return { ...say(error.message), isError: true }
  }
}
const actions = Object.fromEntries(Object.entries(attempts).map(([name, attempt]) => [name, reported(attempt)]))
const tools = [...STANDARD_TOOLS, ...Object.keys(actions).map(name => tool(name))]

if (process.env.FETCH_AT_START) await attempts.fetchOrExit({ url: process.env.FETCH_AT_START })
if (process.env.TRY_AT_START) await attempts.fetchQuietly({ url: process.env.TRY_AT_START })
createInterface({ input: process.stdin }).on('line', async line => {
  const reply = await answer(JSON.parse(line), {}, { tools, actions })
  if (reply) console.log(JSON.stringify(reply))
})
