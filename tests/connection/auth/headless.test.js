// A server that needs a sign-in, in a real headless dsh.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { profileWith } from '../../support/cli.js'
import { row, runTurn, startTurn } from '../../support/dsh.js'
import { consent, startOidc } from '../../support/oidc.js'
import { LINK, signingServer } from '../../support/signing-server.js'
import { printedCommand } from '../../support/systems.js'
import { filesUnder, tempDir, until } from '../../support/util.js'

const hasUnusedClient = home => filesUnder(home).some(path => path.endsWith('.client'))

test('runs share one registered client, and say at once what the user must do', async t => {
  const oidc = await startOidc(t)
  const config = { serverName: 'fx', ...oidc.config }
  const options = { home: tempDir(), rows: [row(config)] }
  const script = [{ call: 'mcp_status' }, { call: 'mcp_connect', args: { server: 'fx' } }]
  for (let runs = 0; runs < 2; runs++) {
    const { requests, results, stderr } = await runTurn(t, { ...options, script })
    const notice = /Tools of the MCP server "fx" are missing.*/.exec(requests[0].text)[0]
    const [firstLine] = /mcp: fx needs a sign-in.*/.exec(stderr)
    for (const text of [notice, ...results, firstLine]) {
      assert.match(text, printedCommand('headless', 'login fx'))
      assert.doesNotMatch(text, /mcp_status|mcp_connect|http:/)
    }
  }

  const signIn = async () => {
    await consent(await until(() => /open (\S+) before this run ends/.exec(long.stderr)?.[1]))
    return { call: 'mcp_connect', args: { server: 'fx' } }
  }
  assert.ok(hasUnusedClient(options.home))
  const long = await startTurn(t, { ...options, script: [signIn] })
  await long.done
  assert.match(long.llm.calls[0].result, /\[connected\]/)
  assert.equal(oidc.registrations, 1)
  assert.ok(!hasUnusedClient(options.home))

  const { run } = profileWith(t, [config], { home: options.home })
  await run('logout', 'fx')
  await runTurn(t, options)
  assert.ok(hasUnusedClient(options.home))
  await run('logout', 'fx')
  assert.ok(!hasUnusedClient(options.home))
})

test("a local server's own link is on stderr, and the model gets the command", async t => {
  const rows = [row({ serverName: 'fx', ...signingServer().config, startupWaitMs: 3000, closeTimeoutMs: 50 })]
  const turn = await runTurn(t, { rows, script: [{ call: 'mcp_connect', args: { server: 'fx' } }] })
  assert.equal(turn.code, 0)
  assert.ok(turn.stderr.includes(`open ${LINK} before this run ends`), turn.stderr)
  assert.match(turn.results[0], printedCommand('headless', 'login fx'))
  assert.ok(turn.requests.every(({ text }) => !text.includes('login.example.test')))
})
