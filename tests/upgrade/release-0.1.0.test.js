// A set-up that follows the manual of release 0.1.0 still works. That release gave the values in the samples.
import assert from 'node:assert/strict'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { KEYS, normalize } from '../../src/settings/keys.ts'
import { toSpec } from '../../src/settings/spec.ts'
import { REMEDIES } from '../../src/fault/fault.ts'
import { NEEDS_BROWSER, photograph } from '../support/browser.js'
import { profileWith } from '../support/cli.js'
import { PACKAGE, row, writeRows } from '../support/dsh.js'
import { tool } from '../support/protocol.js'
import { startWithPage } from '../support/settings-page.js'
import { official, stdioServer } from '../support/stdio-server.js'
import { ROOT, tempDir } from '../support/util.js'

const SAMPLES = join(ROOT, 'tests', 'samples', 'release-0.1.0')
const released = JSON.parse(readFileSync(join(SAMPLES, 'surface.json'), 'utf8'))
const NOWHERE = 'http://127.0.0.1:1/mcp'

/** Each plain value inside, by its path. The items of a list share one path. */
function leaves(value, path = []) {
  if (value === null || typeof value !== 'object') return [[path.join('.'), value]]
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, Array.isArray(value) ? '*' : key]))
}

const missingFrom = (present, wanted) => wanted.filter(item => !present.includes(item))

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

test('every key, other spelling and cause is still known', () => {
  assert.deepEqual(missingFrom(KEYS, released.keys), [])
  assert.deepEqual(missingFrom(Object.keys(REMEDIES), released.causes), [])
  assert.deepEqual(normalize(released.spellings.written, []), released.spellings.read)
})

test('the only default that differs is the one that the changelog gives a step for', () => {
  // Lazy, because the release used idleDisconnectMs only there.
  const now = Object.fromEntries(leaves(toSpec({ serverName: 'x', url: NOWHERE, lifecycle: 'lazy' })))
  const changed = Object.keys(released.defaults).filter(key => now[key] !== released.defaults[key])
  assert.deepEqual(changed, ['toolLoading'])
})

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

for (const [line, { code, fields }] of Object.entries(released.commands)) {
  test(`dsh-mcp ${line} keeps its exit code and its JSON fields`, async t => {
    const run = await releasedHome(t).run('--json', ...line.split(' '))
    const present = run.stdout ? leaves(JSON.parse(run.stdout)).map(([path, value]) => `${path}: ${typeof value}`) : []
    assert.deepEqual({ code: run.code, missing: missingFrom(present, fields) }, { code, missing: [] })
  })
}
