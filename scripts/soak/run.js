// 50 mixed servers under steady calls and a stream of mishaps. Arguments: minutes (10), and the seed of the mishaps (1).
import { execFileSync, fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import fc from 'fast-check'
import { linkIn, startHost, WAIT } from '../../tests/support/host.js'
import { watchResources } from '../../tests/support/leftovers.js'
import { consent } from '../../tests/support/oidc.js'
import { say } from '../../tests/support/protocol.js'
import { lifetime, sleep, until } from '../../tests/support/util.js'

const [minutes = 10, seed = 1] = process.argv.slice(2).map(Number)
const CALLERS = 8
const CALL_PAUSE_MS = 50
const MISHAP_PAUSE_MS = 200
const PROCESS_MISHAP_PAUSE_MS = 5000
/** The share of the time that passes before the heap's level is taken. */
const WARM_UP = 0.3

function dice(salt) {
  const rolls = fc.sample(fc.noBias(fc.nat()), { seed: seed + salt, numRuns: 10_007 })
  let at = 0
  return items => items[rolls[at++ % rolls.length] % items.length]
}

const child = fork(join(import.meta.dirname, 'servers.js'))
const [fleet] = await once(child, 'message')
const ask = async (request, details) => child.send({ request, ...details }) && (await once(child, 'message'))[0]
const rejections = []
process.on('unhandledRejection', error => rejections.push(error))

let signingIn = true
const t = lifetime()
const host = await startHost(t, { answer: card => (signingIn ? consent(linkIn(card)).then(() => WAIT) : {}) })
const leftovers = watchResources()
const rows = fleet.map(({ config, secret, mishaps }, server) => ({
  server,
  secret,
  mishaps: [...mishaps, 'reload', ...(secret ? ['echoSecret'] : [])],
  config: {
    ...config,
    serverName: `s${server}`,
    reconnect: { initialDelayMs: 100, maxDelayMs: 2000 },
    toolLoading: server % 7 === 0 ? 'on-demand' : 'eager',
    ...(server % 3 === 1 && { toolChanges: 'hold' }),
    ...(server % 11 === 0 && { lifecycle: 'lazy', idleDisconnectMs: 300 }),
  },
}))
const callOn = ({ config: { serverName: server, toolLoading } }, tool, args) =>
  toolLoading === 'eager'
    ? host.call(`mcp__${server}__${tool}`, args)
    : host.call('mcp_call', { server, tool, arguments: args })
const connect = row => host.call('mcp_connect', { server: row.config.serverName })
for (const row of rows) {
  row.dispose = await host.mount(row.config)
  await connect(row)
}
signingIn = false
const firstTools = new Set(host.toolNames())

const counts = { calls: 0, answered: 0, wrong: 0, echoedSecrets: 0, leaks: 0, mishaps: {} }
const [pickCallee, pickMishap] = [dice(0), dice(1)]
const countMishap = name => (counts.mishaps[name] = (counts.mishaps[name] ?? 0) + 1)

async function call(row) {
  const text = `call-${++counts.calls}`
  const result = await callOn(row, 'echo', { text })
  if (!result.isError) counts[result.text === `echo:${text}` ? 'answered' : 'wrong']++
  return !result.isError
}

async function echoSecret(row) {
  const { text, isError } = await callOn(row, 'reply', { result: say(row.secret) })
  if (!isError) counts.echoedSecrets++
  if (text.includes(row.secret)) counts.leaks++
}

const limitFileSize = bytes => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${bytes}:`])

/** These strike all servers at once, and come in turn. */
const PROCESS_MISHAPS = {
  /** A limit on the size of files stands in for it: it cuts a write short in the same way. */
  async fullDisk() {
    limitFileSize(64)
    await sleep(1000)
    limitFileSize('unlimited')
  },
  /** Nothing runs for longer than the servers' time limits, as when the machine sleeps. */
  async pause() {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500)
  },
  async clockBack() {
    const { now } = Date
    Date.now = () => now() - 3_600_000
    await sleep(3000)
    Date.now = now
  },
}
const processMishapsInTurn = Object.keys(PROCESS_MISHAPS)

function processMishap() {
  const name = processMishapsInTurn.shift()
  processMishapsInTurn.push(name)
  countMishap(name)
  return PROCESS_MISHAPS[name]()
}

/** Calls that a mishap needs, and that must not hold up the next one. */
const sideCalls = []

async function mishap() {
  const row = pickMishap(rows)
  const name = pickMishap(row.mishaps)
  countMishap(name)
  if (name === 'reload') row.dispose = await row.dispose().then(() => host.mount(row.config))
  else if (name === 'echoSecret') sideCalls.push(echoSecret(row))
  else await ask('mishap', { server: row.server, name })
  if (name === 'changeTools' && row.config.command) sideCalls.push(callOn(row, 'announce', {}))
  // Only a call can find out that a server is frozen.
  if (name === 'freeze') sideCalls.push(call(row))
}

/** Runs the storm, lets all recover by itself, and gives the heap in MB. */
async function storm(ms) {
  const end = performance.now() + ms
  const repeat = async (pause, work) => {
    while (performance.now() < end) await work().then(() => sleep(pause))
  }
  await Promise.all([
    repeat(MISHAP_PAUSE_MS, mishap),
    repeat(PROCESS_MISHAP_PAUSE_MS, processMishap),
    ...Array.from({ length: CALLERS }, () => repeat(CALL_PAUSE_MS, () => call(pickCallee(rows)))),
  ])
  await Promise.all(sideCalls.splice(0))
  await ask('settle')
  await sleep(5000)
  await until(() => down().length === 0).catch(() => {})
  globalThis.gc()
  await sleep(100)
  globalThis.gc()
  return process.memoryUsage().heapUsed / 2 ** 20
}

const down = () =>
  host.ctx
    .get('mcpClientPlus')
    .servers()
    .filter(({ state }) => state !== 'connected' && state !== 'idle')
const warm = await storm(minutes * 60_000 * WARM_UP)
const final = await storm(minutes * 60_000 * (1 - WARM_UP))
const stillDown = down()
const answering = (await Promise.all(rows.map(call))).filter(Boolean).length
const holding = rows.filter(({ config }) => config.toolChanges === 'hold').map(({ config }) => config.serverName)
const held = holding.filter(name => host.status(name).held)
const released = host.toolNames().filter(tool => holding.includes(tool.split('__')[1]) && !firstTools.has(tool))
await t.end()
await sleep(2000)
globalThis.gc()
await sleep(100)
const tally = await ask('tally')
// The timer that has just woken this script is not yet reported as gone.
const left = leftovers().filter(entry => !/timers\/promises\S* at \S*soak\/run\.js/.test(entry))
child.disconnect()

console.log(
  `${counts.calls} calls, ${counts.answered} answered, ${tally.refreshes} refreshes; mishaps: ${JSON.stringify(counts.mishaps)}`,
)
const checks = [
  [
    `${rows.length - stillDown.length} of ${rows.length} servers are up by themselves, and ${answering} answer`,
    stillDown.length === 0 && answering === rows.length,
    stillDown,
  ],
  [
    `${tally.twice} of ${tally.executions} executions were repeats, and ${counts.wrong} answers were wrong`,
    tally.twice + counts.wrong === 0 && tally.executions >= counts.answered,
  ],
  [
    `${host.cards.length} cards and ${tally.consents} consents for ${tally.signIns} sign-ins, ${tally.refusals} refused tokens`,
    tally.consents === tally.signIns && tally.refusals === 0 && host.cards.length === tally.signIns,
  ],
  [
    `${tally.bound} sign-ins use DPoP, and met ${tally.nonceChallenges} nonce challenges`,
    tally.bound > 0 && tally.nonceChallenges > 0,
  ],
  [`${tally.leftFrozen} frozen servers were not restarted`, tally.leftFrozen === 0],
  [
    `${counts.leaks} of ${counts.echoedSecrets} echoed secrets got through`,
    counts.leaks === 0 && counts.echoedSecrets > 0,
  ],
  [
    `${held.length} servers have held tools, and ${released.length} got through`,
    released.length === 0 && held.length > 0,
    released,
  ],
  [`${rejections.length} unhandled rejections`, rejections.length === 0, rejections],
  [
    `${tally.running} processes and ${left.length} sockets or timers left`,
    tally.running + left.length === 0,
    new Set(left),
  ],
  [`heap ${warm.toFixed(1)} MB after warm-up, ${final.toFixed(1)} MB at the end`, final <= warm * 1.1],
]
for (const [text, holds, evidence = ''] of checks)
  console.log(holds ? `ok   ${text}` : `FAIL ${text}`, holds ? '' : evidence)
process.exitCode = checks.every(([, holds]) => holds) ? 0 : 1
