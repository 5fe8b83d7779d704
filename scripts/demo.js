// From the install to a signed-in tool, with no account and no API key.
import { runTurn } from '../tests/support/dsh.js'
import { installGlobally } from '../tests/support/install.js'
import { consent, startOidc } from '../tests/support/oidc.js'
import { startSdkServer } from '../tests/support/sdk-server.js'
import { official } from '../tests/support/stdio-server.js'
import { lifetime, sendJson, until } from '../tests/support/util.js'

const TOKEN = 'a-bearer-token-for-loopback-only'
const SETUP_LIMIT_MS = 300_000
const CALLS = [
  { call: 'mcp__hosted__echo', args: { text: 'through OAuth' } },
  { call: 'mcp__keyed__echo', args: { text: 'with a token' } },
  { call: 'mcp__local__get-sum', args: { a: 2, b: 3 } },
  { call: 'mcp_status' },
]
const EXPECTED = ['echo:through OAuth', 'echo:with a token', 'The sum of 2 and 3 is 5.']

const tell = (heading, text) => console.log(`\n▸ ${heading}${text ? `\n${text.trimEnd().replace(/^/gm, '    ')}` : ''}`)

async function run(demo) {
  const oidc = await startOidc(demo)
  const bearer = await startSdkServer(demo, {
    guard: (req, res) => req.headers.authorization !== `Bearer ${TOKEN}` && sendJson(res, 401, {}),
  })
  tell('npm install -g, into a throwaway folder')
  const { home, start } = await installGlobally(demo)

  tell(`dsh-mcp add hosted ${oidc.mcp.url}`)
  const adding = start(['add', 'hosted', oidc.mcp.url])
  const link = () => /^ {2}(http\S+)\n/m.exec(adding.stderr)?.[1]
  await until(() => link() ?? adding.code !== undefined, SETUP_LIMIT_MS)
  if (link()) tell('After the consent, the browser shows', /<h1>(.*)<\/h1>/.exec(await consent(link()))[1])
  tell('The command prints', (await adding.done).stdout)

  const { command, args } = official('everything')
  for (const words of [
    ['add', 'keyed', bearer.url, '-H', `Authorization: Bearer ${TOKEN}`],
    ['add', 'local', command, ...args],
    ['add', 'broken', 'no-such-mcp-server'],
  ])
    tell(`dsh-mcp add ${words[1]} …`, (await start(words).done).stdout)

  tell('dsh starts, after the access token has expired')
  oidc.expireTokens()
  const turn = await runTurn(demo, { home, script: CALLS })
  for (const { name, result } of turn.llm.calls) tell(`The model calls ${name}`, result)
  tell('The authorization server counted', `consents: ${oidc.consents}, refreshes: ${oidc.refreshes}`)
  if (EXPECTED.every((result, at) => turn.results[at] === result) && oidc.consents === 1) return
  throw new Error(`The demo failed.\n${adding.stderr}${turn.stderr}`)
}

console.log('npm, dsh, the plugin, the authorization server and the MCP servers are real, and all on loopback.')
console.log("The model and the user's consent are scripted.")
const demo = lifetime()
try {
  await run(demo)
  console.log('\ndsh needed no second consent.')
} finally {
  await demo.end()
}
