// A set-up that follows the manual of release 0.1.0 still works. That release gave the values in the samples.
import assert from 'node:assert/strict'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { NEEDS_BROWSER, photograph } from '../support/browser.js'
import { profileWith } from '../support/cli.js'
import { PACKAGE, row, writeRows } from '../support/dsh.js'
import { tool } from '../support/protocol.js'
import { startWithPage } from '../support/settings-page.js'
import { official, stdioServer } from '../support/stdio-server.js'
import { ROOT, tempDir } from '../support/util.js'
import { testSurface } from './surface.js'

const SAMPLES = join(ROOT, 'tests', 'samples', 'release-0.1.0')
const NOWHERE = 'http://127.0.0.1:1/mcp'

/** Puts the files that the release wrote in a home, and returns its rows. It approved `echo` and `reply` of Vendor, and signed in to Tracker. */
function restoreRelease(home) {
  cpSync(join(SAMPLES, 'data'), join(home, 'mcp-client-plus'), { recursive: true })
  const vendor = stdioServer({ tools: ['echo', 'reply', 'added_later'].map(name => tool(name)) })
  return [
    { serverName: 'Vendor', command: 'node', args: vendor.config.args, toolChanges: 'hold' },
    { serverName: 'Tracker', url: NOWHERE, auth: 'oauth' },
    { servers: { everything: { command: 'node', args: official('everything', 'stdio').args } } },
  ]
}

function releasedHome(t) {
  const home = tempDir()
  return profileWith(t, restoreRelease(home), { home })
}

test('approvals and a sign-in are found under the names that the release gave their files', async t => {
  const [vendor, tracker] = (await releasedHome(t).json('list')).servers
  assert.deepEqual({ toolCount: vendor.toolCount, held: vendor.held.added }, { toolCount: 2, held: ['added_later'] })
  assert.deepEqual(tracker.signIn.grantedScopes, ['mcp:tools'])
})

test('the settings page shows what the release left, and changes its rows', NEEDS_BROWSER, async t => {
  const prepare = home =>
    writeRows(
      home,
      'web',
      restoreRelease(home).map(config => row(config, PACKAGE)),
    )
  const ui = await startWithPage(t, { prepare })
  await ui.open()
  await ui.sees(/^Connected/, ui.item('everything'))
  await ui.sees('wait for approval', ui.item('Vendor'))
  await photograph(ui.page, 'upgraded')

  await ui.openServer('Tracker')
  await ui.sees('mcp:tools')
  await ui.section.getByRole('button', { name: 'Sign out' }).waitFor()
  await ui.press('All servers')

  await ui.press('Review', ui.item('Vendor'))
  await ui.sees('added_later', ui.part('Changed tools'))
  await ui.press('Approve')
  await ui.sees('Approved the changes of Vendor.')
  await ui.press('All servers')
  await ui.sees('3 tools', ui.item('Vendor'))

  await ui.item('everything').getByRole('switch').click()
  await ui.sees(/^Off/, ui.item('everything'))
})

testSurface(SAMPLES, { changedDefaults: ['toolLoading'], homeOf: releasedHome })
