import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { SOURCES } from '../support/install.js'
import { mainJob } from '../support/main-job.js'
import { printedCommand } from '../support/systems.js'

for (const { from, source, options } of SOURCES) {
  test(`installed from ${from}, it does the main job in a real dsh`, options, async t => {
    const { home, oidc, first, second } = await mainJob(t, await source())
    const [connected, hosted, keyed, local, status] = first.llm.calls.map(({ result }) => result)
    assert.equal(first.code, 0)
    assert.equal(first.stdout, 'done\n')
    assert.match(connected, /^hosted \[connected\]/)
    assert.equal(hosted, 'echo:through OAuth')
    assert.equal(keyed, 'echo:with a token')
    assert.equal(local, 'The sum of 2 and 3 is 5.')
    assert.match(status, /broken \[failed\].*command-not-found.*Fix: install it/)
    assert.match(first.stderr, /hosted needs a sign-in: open http/)
    assert.match(first.stderr, printedCommand('headless', 'login hosted'))
    assert.ok(first.llm.requests.every(({ text }) => !text.includes('code_challenge')))
    assert.equal(second.code, 0)
    assert.deepEqual(second.results, ['echo:through OAuth'])
    assert.equal(oidc.consents, 1)
    assert.equal(oidc.refreshes, 1)
    assert.ok(!readdirSync(join(home, 'profiles', 'headless', 'node_modules')).includes('@deepseek-ai'))
  })
}
