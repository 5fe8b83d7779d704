// Every secret carries a marker, and every server echoes what it was sent. No marker may come out anywhere.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { chmodSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { profileWith } from '../../support/cli.js'
import { IN_PLACE, row, startTurn, writeRows } from '../../support/dsh.js'
import { startHttp } from '../../support/http-server.js'
import { say } from '../../support/protocol.js'
import { startProvider } from '../../support/provider.js'
import { stdioServer } from '../../support/stdio-server.js'
import { assertOwnerOnly, notOnWindows, WINDOWS } from '../../support/systems.js'
import { filesUnder, sendJson, tempDir, until } from '../../support/util.js'

const MARKER = /MARK-/
const marked = name => `MARK-${name}-0123456789abcdef`
const env = Object.fromEntries(
  ['TOKEN', 'HEADER', 'CLIENT_SECRET', 'QUERY', 'SEGMENT', 'CHILD', 'PASSWORD', 'HELPER'].map(name => [
    `A_${name}`,
    marked(name),
  ]),
)

function argumentsOfChildren(pid) {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'ppid=', '-o', 'args='], { encoding: 'utf8' }).split('\n')
  return lines.filter(line => parseInt(line) === pid).join('\n')
}

test('no secret reaches the model, the terminal, a log, an argument or a file that others can read', async t => {
  const echoing = status =>
    startHttp(t, { intercept: (req, res) => sendJson(res, status, { url: req.url, ...req.headers }) })
  const [refusing, failing] = [await echoing(401), await echoing(500)]
  const provider = await startProvider(t, {
    shape(tokens) {
      const [access_token, refresh_token] = [marked(tokens.access_token), marked(tokens.refresh_token)]
      provider.grants.set(access_token, {})
      return { ...tokens, access_token, refresh_token }
    },
  })
  provider.mcp.actions = { echo: () => say(`you sent ${provider.mcp.requests.at(-1).headers.authorization}`) }
  provider.routes['/token'] = ({ params, headers }, res) =>
    params.refresh_token &&
    sendJson(res, 400, {
      error: 'odd',
      error_description: `${params.refresh_token} ${atob(headers.authorization.slice(6))}`,
    })
  const local = options => ({
    ...stdioServer({ stderr: 'using $API_KEY\n', ...options }).config,
    env: { API_KEY: '${A_CHILD}' },
  })
  const helper = [process.execPath, '-p', 'JSON.stringify({ Authorization: process.env.A_HELPER })']
  const configs = [
    {
      serverName: 'oauth',
      ...provider.config,
      url: `${provider.mcp.url}?key=\${A_QUERY}`,
      oauth: { clientId: 'app', clientSecretEnv: 'A_CLIENT_SECRET' },
    },
    {
      serverName: 'refused',
      url: `${refusing.url}/\${A_SEGMENT}`,
      tokenEnv: 'A_TOKEN',
      headerEnv: { 'X-Team': 'A_HEADER' },
    },
    { serverName: 'basic', url: failing.url.replace('//', '//me:${A_PASSWORD}@') },
    { serverName: 'helped', url: refusing.url, headersHelper: helper },
    { serverName: 'crashed', ...local({ exit: 1 }) },
    { serverName: 'running', ...local() },
  ]
  const home = tempDir()
  chmodSync(home, 0o755)
  const cli = profileWith(t, configs, { home })
  writeRows(
    home,
    'headless',
    configs.map(config => row(config, IN_PLACE)),
  )

  let argumentsSeen
  const statuses = { calls: configs.map(({ serverName: server }) => ({ call: 'mcp_status', args: { server } })) }
  const script = [
    () =>
      until(() => /open (http\S+)/.exec(turn.stderr)?.[1])
        .then(fetch)
        .then(() => ({ call: 'mcp_connect', args: { server: 'oauth' } })),
    { call: 'mcp__oauth__echo' },
    () => {
      argumentsSeen = !WINDOWS && argumentsOfChildren(turn.child.pid)
      provider.grants.clear()
      return { call: 'mcp__oauth__echo' }
    },
    statuses,
  ]
  const turn = await startTurn(t, { home, env, script })
  await turn.done
  const results = turn.llm.calls.map(({ result }) => result)
  assert.equal(results.length, 9)
  assert.equal(results[1], 'you sent Bearer [redacted]')
  assert.match(results[2], /odd, "\[redacted\] app:\[redacted\]"/)
  await t.test('the arguments of the children', notOnWindows('ps'), () => {
    assert.match(argumentsSeen, /stdio-main/)
    assert.doesNotMatch(argumentsSeen, MARKER)
  })

  const commands = [['list'], ['list', '--json'], ['doctor'], ['get', 'running'], ['get', 'refused'], ['get', 'oauth']]
  const runs = await Promise.all(commands.map(args => cli.start(args, { env }).done))
  assert.match(runs[3].stdout, /stderr: using \[redacted\]/)
  for (const { stdout, stderr } of [turn, ...runs]) assert.doesNotMatch(stdout + stderr, MARKER)
  assert.doesNotMatch(JSON.stringify(turn.llm.requests), MARKER)

  const holders = filesUnder(home).filter(
    path => !path.includes('node_modules') && MARKER.test(readFileSync(path, 'latin1')),
  )
  const folder = join(home, 'mcp-client-plus', 'credentials')
  assert.deepEqual(
    holders.map(path => dirname(path)),
    [folder],
  )
  assertOwnerOnly(holders[0])
  assert.doesNotMatch(readFileSync(holders[0], 'utf8'), /MARK-[A-Z]/)
})
