// The manual's recipe for CI, run as it is written: dsh-mcp, and then a headless turn of a real dsh.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { startAssertionServer, workloadToken } from '../support/assertions.js'
import { CLI } from '../support/cli.js'
import { ensureInstalled, launch, runTurn } from '../support/dsh.js'
import { blocks } from '../support/manual.js'
import { tempDir } from '../support/util.js'

test('a job uses a server with only the token that its platform gave it', async t => {
  const [oidc, home] = [await startAssertionServer(t, { clientId: 'ci' }), tempDir()]
  // `add` would install the plugin in a profile that lacks it.
  for (const profile of ['web', 'headless']) await ensureInstalled(t, home, profile)
  const env = { JOB_TOKEN: workloadToken(oidc) }
  const recipe = blocks('sh').find(block => block.includes('jwt_bearer'))
  const lines = recipe.replace('https://mcp.example.com/mcp', oidc.mcp.url).trim().split('\n')
  assert.match(lines.pop(), /^dsh --profile headless "/)
  for (const line of lines) {
    const { code, stdout, stderr } = await launch(t, process.execPath, [CLI, ...line.split(' ').slice(1)], {
      home,
      env,
    }).done
    assert.equal(code, 0, stdout + stderr)
  }
  const script = [{ call: 'mcp__reports__echo', args: { text: 'hi' } }]
  const { code, results } = await runTurn(t, { home, env, script })
  assert.deepEqual([code, results, oidc.subject], [0, ['echo:hi'], 'job'])
})
