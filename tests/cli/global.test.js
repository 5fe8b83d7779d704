// The two commands of the README, outside the checkout, with a real npm, dsh and authorization server.
import assert from 'node:assert/strict'
import { appendFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { NEEDS_BROWSER, openConversation } from '../support/browser.js'
import { dsh, PACKAGE, runTurn, startWeb } from '../support/dsh.js'
import { installGlobally, SOURCES } from '../support/install.js'
import { consent, startOidc } from '../support/oidc.js'
import { recordingOpener } from '../support/opener.js'
import { until } from '../support/util.js'

const ECHO = { call: 'mcp__tracker__echo', args: { text: 'signed in' } }

for (const { from, source, options } of SOURCES) {
  test(`installed globally from ${from}, one add gives a signed-in tool`, { ...options, timeout: 600_000 }, async t => {
    const [oidc, opener] = [await startOidc(t), recordingOpener()]
    const { home, env, start, folder } = await installGlobally(t, { source: await source() })
    const adding = start(['add', 'tracker', oidc.mcp.url], opener)
    await until(() => opener.links()[0] ?? adding.code !== undefined, 300_000)
    assert.equal(adding.code, undefined, adding.stdout + adding.stderr)
    await consent(opener.links()[0])
    const { code, stdout } = await adding.done
    assert.match(stdout, /^Added tracker[^]*profile web\n.*profile headless\n[^]*Signed in to tracker: 4 tools/)
    assert.match(stdout, /^To check it: dsh-mcp doctor tracker$/m)
    assert.equal(code, 0)

    await t.test('in headless', async t => {
      assert.deepEqual((await runTurn(t, { home, script: [ECHO] })).results, ['echo:signed in'])
    })

    await t.test('in web', NEEDS_BROWSER, async t => {
      const web = await startWeb(t, { home, script: [ECHO] })
      await (await openConversation(t, web.url)).say('Use the tracker.')
      assert.equal(await until(() => web.llm.calls[0]?.result, 120_000), 'echo:signed in')
      assert.equal(oidc.consents, 1)
    })

    await t.test('setup installs new code even if the version is the same, and only then', async () => {
      assert.match((await start(['setup']).done).stdout, /web is up to date\n.*headless is up to date\n$/)
      appendFileSync(join(folder, 'lib', 'index.js'), '\n// A later commit.\n')
      assert.match((await start(['list']).done).stderr, /headless has another build.*run: dsh-mcp setup$/m)
      assert.match((await start(['setup', 'headless']).done).stdout, /^Upgraded/)
      const profile = join(home, 'profiles', 'headless')
      assert.match(readFileSync(join(profile, 'node_modules', PACKAGE, 'lib', 'index.js'), 'utf8'), /A later commit/)
      assert.equal(readdirSync(join(profile, 'mcp-client-plus-source')).length, 1)
    })

    await t.test('after an uninstall, dsh starts, and add does not install it there again', async t => {
      assert.equal((await dsh(t, ['plugin', '--profile', 'headless', 'remove', PACKAGE], { home, env }).done).code, 0)
      assert.doesNotMatch((await start(['add', 'local', 'node']).done).stdout, /Installed/)
      const run = await runTurn(t, { home })
      assert.equal(run.code, 0)
      assert.ok(!run.requests[0].text.includes('mcp_status'))
    })
  })
}
