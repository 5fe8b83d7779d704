// What dsh-mcp takes, from its start to its end.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { homeWith } from '../../tests/support/cli.js'
import { launch } from '../../tests/support/dsh.js'
import { ROOT } from '../../tests/support/util.js'
import { apart } from './apart.js'
import { medians, report, reportRatio, roundsOr, timed } from './report.js'

const EVERYTHING = join(ROOT, 'node_modules', '@modelcontextprotocol', 'server-everything', 'dist', 'index.js')
const CALL = ['call', 'everything', 'echo', 'message=hi']
const INITIALIZE = {
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'bench', version: '1' } },
}

const homeOf = (t, mcpServers) => homeWith(t, JSON.stringify({ mcpServers }, null, 2))

/** `wordsOf` is given the round, so that an edit can change something each time. */
function command(user, wordsOf) {
  let round = 0
  return () =>
    timed(async () => {
      const { code, stdout, stderr } = await user.run(...wordsOf(round++))
      assert.equal(code, 0, stdout + stderr)
    })
}

/** Until its first answer. */
async function ownStart() {
  const server = spawn(process.execPath, [EVERYTHING], { stdio: ['pipe', 'pipe', 'ignore'] })
  server.stdin.write(`${JSON.stringify(INITIALIZE)}\n`)
  const ms = await timed(() => once(server.stdout, 'data'))
  server.kill()
  await once(server, 'exit')
  return ms
}

async function untilAnswer(user) {
  const call = user.start(CALL)
  const ms = await timed(() => once(call.child.stdout, 'data'))
  assert.equal((await call.done).stdout, 'Echo: hi\n')
  return ms
}

export async function terminal(t) {
  const user = homeOf(t, { everything: { command: process.execPath, args: [EVERYTHING] } })
  const ms = await medians(roundsOr(21), {
    node: () => timed(() => launch(t, process.execPath, ['-e', '0'], { home: user.home }).done),
    help: command(user, () => ['--help']),
    set: command(user, round => ['set', 'everything', `toolCallTimeoutMs=${50_000 + round}`]),
    server: ownStart,
    answer: () => untilAnswer(user),
    call: command(user, () => CALL),
  })
  reportRatio('--help / node -e 0', ms.help, ms.node, 'ms', 3)
  reportRatio('set / node -e 0', ms.set, ms.node, 'ms', 3)
  reportRatio("call, until its answer / the everything server's own start", ms.answer, ms.server, 'ms', 2)
  reportRatio("call, until its end / the everything server's own start", ms.call, ms.server, 'ms', 2)
}

export async function manyCommands(t) {
  const url = await apart(t, 'serve', { generate: 10 })
  for (const count of [1, 40, 400]) {
    const user = homeOf(t, Object.fromEntries(Array.from({ length: count }, (_, n) => [`s${n}`, { url }])))
    const ms = await medians(roundsOr(5), {
      list: command(user, () => ['list']),
      get: command(user, () => ['get', 's0']),
      tools: command(user, () => ['tools', 's0']),
      doctor: command(user, () => ['doctor', 's0']),
      set: command(user, round => ['set', 's0', `toolCallTimeoutMs=${50_000 + round}`]),
      allowed: command(user, () => ['allowed']),
    })
    const figures = Object.entries(ms).map(([name, value]) => `${name} ${Math.round(value)}`)
    report(`ms with ${count} servers`, figures.join(', '))
  }
}
