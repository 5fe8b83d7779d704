// The soak's servers, in a process of their own, so that the plugin's process holds nothing but the plugin.
import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { startHttp } from '../../tests/support/http-server.js'
import { startOidc } from '../../tests/support/oidc.js'
import { LIST_CHANGED, say, STANDARD_TOOLS, tool } from '../../tests/support/protocol.js'
import { startSdkServer } from '../../tests/support/sdk-server.js'
import { stdioServer } from '../../tests/support/stdio-server.js'
import { isRunning, lifetime, sendJson, sleep, until } from '../../tests/support/util.js'

/** How long a fault lasts that ends by itself. */
const SPELL_MS = 1000
/** Shorter than the default, so that a frozen server is found and a slow provider is given up on within the run. */
const TIMEOUT_MS = 2000
const SECRET = 'x7Kq2mZ9vB4nT8wL3pR6yD1'

const t = lifetime()
/** The text of each call that an HTTP server ran. */
const ran = []
const [children, providers, fleet] = [[], [], []]
let leftFrozen = 0
let changes = 0
const nextTools = () => [...STANDARD_TOOLS, tool('announce'), tool(`extra_${++changes}`)]

async function restart(http, whileDown = () => {}) {
  if (!http.server.listening) return
  await http.stop()
  whileDown()
  await sleep(300)
  await http.start()
}

function stdio() {
  const server = stdioServer({ tools: nextTools() })
  children.push(server)
  const command = join(server.folder, 'node')
  const install = () => symlinkSync(process.execPath, command)
  install()
  function signal(name) {
    const pid = server.running().at(-1)
    try {
      return pid && process.kill(pid, name) && pid
    } catch {
      // It has just ended.
    }
  }
  async function freeze() {
    const pid = signal('SIGSTOP')
    if (!pid) return
    await until(() => !isRunning(pid), 60_000).catch(() => leftFrozen++)
  }
  async function reinstall() {
    rmSync(command)
    signal('SIGKILL')
    await sleep(SPELL_MS)
    install()
  }
  const timeouts = { toolCallTimeoutMs: TIMEOUT_MS, discoveryTimeoutMs: TIMEOUT_MS, connectTimeoutMs: 4 * TIMEOUT_MS }
  return {
    config: { ...server.config, ...timeouts, command, env: { API_KEY: SECRET } },
    secret: SECRET,
    mishaps: {
      kill: () => signal('SIGKILL'),
      freeze,
      reinstall,
      changeTools: () => server.set({ tools: nextTools() }),
    },
  }
}

/** Lets `intercept` see the requests of `server` for a while, in the place of its own. */
async function spell(server, intercept) {
  if (server.isInSpell) return
  const usual = server.intercept
  Object.assign(server, { intercept, isInSpell: true })
  await sleep(SPELL_MS)
  Object.assign(server, { intercept: usual, isInSpell: false })
}

/** The tool runs, and then passes on the status that it got from another service. */
const passingOn =
  status =>
  (_req, res, { id, method, params } = {}) =>
    method === 'tools/call' &&
    params.name === 'echo' &&
    ran.push(params.arguments.text) &&
    sendJson(res, status, { jsonrpc: '2.0', id, error: { code: -32000, message: 'upstream' } })

async function raw(options, secret) {
  const actions = { echo: ({ text }) => (ran.push(text), sleep(5).then(() => say(`echo:${text}`))) }
  const server = await startHttp(t, { forgetful: true, listens: true, actions, ...options })
  const mishaps = {
    restart: () => restart(server.http, () => server.sessions.clear()),
    cutStreams: () => server.http.server.closeAllConnections(),
    loseSessions: () => server.sessions.clear(),
    changeTools: () => Object.assign(server, { tools: nextTools() }).notify(LIST_CHANGED),
    refuse: () => spell(server, (_req, res) => sendJson(res, secret ? 401 : 403, {})),
    runThenRefuse: () => spell(server, passingOn(secret ? 401 : 429)),
    floodWithPings() {
      for (let n = 0; n < 100; n++) server.notify({ jsonrpc: '2.0', id: `ping-${++changes}`, method: 'ping' })
    },
  }
  return {
    config: { ...server.config, ...(secret && { headers: { Authorization: `Bearer ${secret}` } }) },
    secret,
    mishaps,
  }
}

function sdkMishaps({ http, state, handler }) {
  return {
    restart: () => restart(http),
    cutStreams: () => http.server.closeAllConnections(),
    changeTools: () => ((state.extra = [`extra_${++changes}`]), handler.notify.toolsChanged()),
  }
}

const onEcho = text => ran.push(text)

async function modern() {
  const server = await startSdkServer(t, { onEcho })
  return { config: server.config, mishaps: sdkMishaps(server) }
}

async function oauth(options) {
  const oidc = await startOidc(t, { ttl: 20, onEcho, ...options })
  providers.push(oidc)
  function atNextRefresh(intercept) {
    oidc.expireTokens()
    return spell(oidc, (req, res) => req.url === '/token' && intercept(res))
  }
  /** The token is rotated at once, and the answer comes after the caller's time limit. */
  function answerLate(res) {
    const end = res.end.bind(res)
    res.end = (...args) => setTimeout(() => end(...args), 1.25 * TIMEOUT_MS)
  }
  return {
    config: { ...oidc.config, oauth: { requestTimeoutMs: TIMEOUT_MS } },
    mishaps: {
      ...sdkMishaps(oidc.mcp),
      expireTokens: oidc.expireTokens,
      tokenOutage: () => atNextRefresh(res => sendJson(res, 503, {})),
      lateRefresh: () => atNextRefresh(answerLate),
      ...(oidc.nonce && { changeNonce: () => (oidc.nonce = `nonce-${++changes}`) }),
    },
  }
}

const bearer = { intercept: (req, res) => req.headers.authorization !== `Bearer ${SECRET}` && sendJson(res, 401, {}) }
const KINDS = [
  stdio,
  stdio,
  stdio,
  () => raw({}),
  () => raw({ streams: true }),
  () => raw({ legacySse: true }),
  () => raw(bearer, SECRET),
  modern,
  oauth,
  // Every other one has nonces.
  () => oauth({ dpop: 'required', nonce: fleet.length % 20 === 9 ? 'first' : undefined }),
]
for (let n = 0; n < 50; n++) fleet.push(await KINDS[n % KINDS.length]())

/** By server and name, since a mishap does not begin again before it has ended. */
const underWay = new Map()
const REQUESTS = {
  mishap({ server, name }) {
    const key = `${server} ${name}`
    if (underWay.has(key)) return false
    underWay.set(
      key,
      Promise.resolve(fleet[server].mishaps[name]()).finally(() => underWay.delete(key)),
    )
    return true
  },
  settle: () => Promise.all(underWay.values()),
  tally() {
    const texts = [...ran, ...children.flatMap(server => server.seen('tools/call').flatMap(({ text }) => text ?? []))]
    const sum = count => providers.reduce((total, oidc) => total + count(oidc), 0)
    return {
      executions: texts.length,
      twice: texts.length - new Set(texts).size,
      signIns: providers.length,
      consents: sum(oidc => oidc.consents),
      refreshes: sum(oidc => oidc.refreshes),
      refusals: sum(oidc => oidc.refusals.length),
      bound: sum(oidc => Number(oidc.scheme === 'DPoP')),
      nonceChallenges: sum(oidc => oidc.proofErrors.filter(error => error.endsWith('nonce')).length),
      leftFrozen,
      running: children.flatMap(server => server.running()).length,
    }
  },
}
process.on('message', async ({ request, ...details }) => process.send(await REQUESTS[request](details)))
process.on('disconnect', () => t.end())
process.send(fleet.map(({ mishaps, ...rest }) => ({ ...rest, mishaps: Object.keys(mishaps) })))
