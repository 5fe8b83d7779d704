// The raw MCP server on stdio. Its one argument is a folder: it obeys `options.json` there, and writes `journal`.
import { spawn } from 'node:child_process'
import { appendFileSync, existsSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { answer, generatedTool, LIST_CHANGED, pour, say, STANDARD_TOOLS, tool } from './protocol.js'

const folder = process.argv[2]
const read = () => JSON.parse(readFileSync(join(folder, 'options.json'), 'utf8'))
let options = read()
const note = entry => appendFileSync(join(folder, 'journal'), `${JSON.stringify({ pid: process.pid, ...entry })}\n`)
const { stdout, stderr } = process
/** `logs` is a line for stdout, in which `$` stands for each message that comes or goes. */
const log = message => options.logs && stdout.write(`${options.logs.replace('$', () => JSON.stringify(message))}\n`)
const wire = {
  send(message) {
    log(message)
    stdout.write(`${options.prefix ?? ''}${JSON.stringify(message)}\n`)
  },
  drop: () => process.exit(1),
  raw: chunks => pour(stdout, [...chunks, '\n']),
}
const actions = {
  env: () => say(JSON.stringify({ env: process.env, cwd: process.cwd(), argv: process.argv.slice(3) })),
  flood: () => pour(stderr, Array(40).fill(`${'x'.repeat(127)}\n`.repeat(2048))).then(() => say('flooded')),
  blank: () => pour(stdout, ['\n'.repeat(4 << 20), ' \r\n'.repeat(100_000)]).then(() => say('after the blank lines')),
  announce() {
    wire.send(LIST_CHANGED)
    return say('announced')
  },
  /** Its own ids are the call's, as they may be by chance. */
  async askFirst(_args, _wire, _params, id) {
    wire.send({ jsonrpc: '2.0', id, method: 'ping' })
    await new Promise(resolve => lines.once('line', resolve))
    return say('asked')
  },
  abandon() {
    note({
      method: 'descendant',
      pid: spawn(process.execPath, ['-e', 'setTimeout(() => {}, 300_000)'], { stdio: 'inherit' }).pid,
    })
    process.exit(3)
  },
}

const isSignedIn = () => existsSync(join(folder, 'signed-in'))
let hasAsked = false
/** With `waits: false` it goes on at once, and a call fails. With `exits` it ends after that many milliseconds. */
async function signInAt(stage) {
  const { prints, at, on = 'stderr', waits = true, exits } = options.signIn ?? {}
  if (stage !== at || isSignedIn()) return true
  if (!hasAsked) process[on].write(prints.replace(/\$(\w+)/g, (_, name) => process.env[name]))
  hasAsked = true
  if (exits !== undefined) setTimeout(() => process.exit(1), exits)
  if (waits) while (!isSignedIn()) await sleep(20)
  return waits
}

// On Windows, this is how a test tells that the process still runs.
openSync(join(folder, `held-by-${process.pid}`), 'w')
note({ method: 'start' })
stdout.on('error', () => process.exit())
setTimeout(() => process.exit(), 900_000).unref()
if (options.stderr) stderr.write(options.stderr.replace(/\$(\w+)/g, (_, name) => process.env[name]))
if (options.exit !== undefined) process.exit(options.exit)
if (options.exitOnce && readFileSync(join(folder, 'journal'), 'utf8').trim().split('\n').length === 1) process.exit(1)
if (options.stderrPerSecond) {
  const lines = `${'x'.repeat(99)}\n`.repeat(options.stderrPerSecond / 10_000)
  setInterval(() => stderr.write(lines), 10).unref()
}
if (options.banner) stdout.write(options.banner)
if (options.stubborn) {
  process.on('SIGTERM', () => {})
  setInterval(() => {}, 1000)
}
if (options.delay) await sleep(options.delay)
if (options.signIn) await signInAt('start')

let hung = false
const lines = createInterface({ input: process.stdin })
lines.on('line', async line => {
  const message = JSON.parse(line)
  const { method, params } = message
  if (!options.lean) {
    options = read()
    note({ method, name: params?.name, text: params?.arguments?.text })
  }
  if (options.frozen === process.pid) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 900_000)
  log(message)
  hung ||= method === 'server/discover' && options.onProbe === 'hang'
  if (hung || options.ignores?.includes(method)) return
  if (method === 'server/discover' && options.onProbe === 'exit') process.exit(2)
  if (method === 'server/discover' && options.onProbe)
    return wire.send({ jsonrpc: '2.0', id: message.id, ...options.onProbe })
  if (options.errors?.[method]) return wire.send({ jsonrpc: '2.0', id: message.id, error: options.errors[method] })
  if (options.signIn && !(await signInAt(method)))
    return wire.send({ jsonrpc: '2.0', id: message.id, result: { ...say('No access'), isError: true } })
  const listed =
    options.generate && method === 'tools/list' && Array.from({ length: options.generate }, (_, n) => generatedTool(n))
  const tools = listed || options.tools || [...STANDARD_TOOLS, ...Object.keys(actions).map(name => tool(name))]
  const reply = await answer(message, wire, { ...options, tools, actions })
  if (reply) wire.send(reply)
})
