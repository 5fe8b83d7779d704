// The product's main job without the global command: four rows in a real dsh, one consent, and a restart.
import { PACKAGE, row, runTurn, startTurn, writeRows } from './dsh.js'
import { install } from './install.js'
import { consent, startOidc } from './oidc.js'
import { startSdkServer } from './sdk-server.js'
import { official } from './stdio-server.js'
import { sendJson, until } from './util.js'

const TOKEN = 'a-bearer-token-for-loopback-only'

export async function mainJob(t, source) {
  const home = await install(t, 'headless', { source })
  const oidc = await startOidc(t)
  const bearer = await startSdkServer(t, {
    guard: (req, res) => req.headers.authorization !== `Bearer ${TOKEN}` && sendJson(res, 401, {}),
  })
  const configs = [
    { serverName: 'hosted', ...oidc.config },
    { serverName: 'keyed', url: bearer.url, tokenEnv: 'KEYED_TOKEN' },
    { serverName: 'local', ...official('everything') },
    { serverName: 'broken', command: 'no-such-mcp-server' },
  ]
  writeRows(
    home,
    'headless',
    configs.map(config => row(config, PACKAGE)),
  )
  const options = { home, env: { KEYED_TOKEN: TOKEN } }

  const signIn = async () => {
    const link = await until(() => /open (http\S+)/.exec(first.stderr)?.[1])
    await consent(link)
    return { call: 'mcp_connect', args: { server: 'hosted' } }
  }
  const calls = [
    { call: 'mcp__hosted__echo', args: { text: 'through OAuth' } },
    { call: 'mcp__keyed__echo', args: { text: 'with a token' } },
    { call: 'mcp__local__get-sum', args: { a: 2, b: 3 } },
    { call: 'mcp_status' },
  ]
  const first = await startTurn(t, { ...options, script: [signIn, ...calls] })
  await first.done

  oidc.expireTokens()
  const second = await runTurn(t, { ...options, script: [calls[0]] })
  return { home, oidc, first, second }
}
