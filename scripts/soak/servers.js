// The soak's servers, in a process of their own, so that the plugin's process holds nothing but the plugin.
import { startHttp } from '../../tests/support/http-server.js'
import { startOidc } from '../../tests/support/oidc.js'
import { LIST_CHANGED, say, STANDARD_TOOLS, tool } from '../../tests/support/protocol.js'
import { startSdkServer } from '../../tests/support/sdk-server.js'
import { stdioServer } from '../../tests/support/stdio-server.js'
import { isRunning, lifetime, sendJson, sleep } from '../../tests/support/util.js'

const t = lifetime()
/** The text of each call that an HTTP server ran. */
const ran = []
const [children, providers, fleet] = [[], [], []]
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
  const kill = () =>
    server
      .running()
      .slice(-1)
      .forEach(pid => isRunning(pid) && process.kill(pid, 'SIGKILL'))
  return { config: server.config, mishaps: { kill, changeTools: () => server.set({ tools: nextTools() }) } }
}

async function raw(options, config) {
  const actions = { echo: ({ text }) => (ran.push(text), sleep(5).then(() => say(`echo:${text}`))) }
  const server = await startHttp(t, { forgetful: true, listens: true, actions, ...options })
  const mishaps = {
    restart: () => restart(server.http, () => server.sessions.clear()),
    cutStreams: () => server.http.server.closeAllConnections(),
    loseSessions: () => server.sessions.clear(),
    changeTools: () => Object.assign(server, { tools: nextTools() }).notify(LIST_CHANGED),
  }
  return { config: { ...server.config, ...config }, mishaps }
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

async function oauth() {
  const oidc = await startOidc(t, { ttl: 20, onEcho })
  providers.push(oidc)
  async function tokenOutage() {
    oidc.intercept = (req, res) => req.url === '/token' && sendJson(res, 503, {})
    oidc.expireTokens()
    await sleep(1000)
    oidc.intercept = undefined
  }
  return { config: oidc.config, mishaps: { ...sdkMishaps(oidc.mcp), expireTokens: oidc.expireTokens, tokenOutage } }
}

const bearer = { intercept: (req, res) => req.headers.authorization !== 'Bearer a-token' && sendJson(res, 401, {}) }
const KINDS = [
  stdio,
  stdio,
  stdio,
  () => raw({}),
  () => raw({ streams: true }),
  () => raw({ legacySse: true }),
  () => raw(bearer, { headers: { Authorization: 'Bearer a-token' } }),
  modern,
  oauth,
  oauth,
]
for (let n = 0; n < 50; n++) fleet.push(await KINDS[n % KINDS.length]())

const underWay = new Set()
const REQUESTS = {
  mishap({ server, name }) {
    const done = Promise.resolve(fleet[server].mishaps[name]()).finally(() => underWay.delete(done))
    underWay.add(done)
    return true
  },
  settle: () => Promise.all(underWay),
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
      running: children.flatMap(server => server.running()).length,
    }
  },
}
process.on('message', async ({ request, ...details }) => process.send(await REQUESTS[request](details)))
process.on('disconnect', () => t.end())
process.send(fleet.map(({ config, mishaps }) => ({ config, mishaps: Object.keys(mishaps) })))
