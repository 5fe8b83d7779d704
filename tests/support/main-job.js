// The product's main job, shared by the demo and its test: four rows in a real dsh, one consent, and a restart.
import { PACKAGE, row, runTurn, startTurn, writeRows } from './dsh.js'
import { install } from './install.js'
import { consent, startOidc } from './oidc.js'
import { startSdkServer } from './sdk-server.js'
import { official } from './stdio-server.js'
import { sendJson, until } from './util.js'

const TOKEN = 'a-bearer-token-for-loopback-only'

export async function mainJob(t, source, tell = () => {}) {
  tell('Adding the plugin to a throwaway profile')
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

  tell('First start: an OAuth server, a bearer server, a local one and a broken row')
  const signIn = async () => {
    const link = await until(() => /open (http\S+)/.exec(first.stderr)?.[1])
    tell('dsh printed', first.stderr.trim())
    tell('After the consent, the browser shows', /<h1>(.*)<\/h1>/.exec(await consent(link))[1])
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
  for (const { name, result } of first.llm.calls) tell(`The model calls ${name}`, result)

  tell('Second start, after the access token has expired')
  oidc.expireTokens()
  const second = await runTurn(t, { ...options, script: [calls[0]] })
  tell(`The model calls ${calls[0].call}`, second.results[0])
  tell('The authorization server counted', `consents: ${oidc.consents}, refreshes: ${oidc.refreshes}`)
  return { home, oidc, first, second }
}
