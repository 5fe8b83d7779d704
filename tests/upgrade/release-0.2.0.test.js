// All that release 0.2.0 stored still opens, and a set-up that follows its manual still works.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { NEEDS_BROWSER, photograph } from '../support/browser.js'
import { runTurn } from '../support/dsh.js'
import { say } from '../support/protocol.js'
import { startWithPage } from '../support/settings-page.js'
import { releasedHome, restoreRelease, SAMPLES } from './home-0.2.0.js'
import { testSurface } from './surface.js'

const step = (server, tool, args) => ({ call: `mcp__${server}__${tool}`, args })
const turnIn = (t, cwd, { home, env }, script) => runTurn(t, { home, env, cwd, installed: true, script })

test('a headless run has the sign-in, the secrets, the trust, the permissions and the held tool', async t => {
  const released = await restoreRelease(t)
  const result = say('it ran')
  const expected = [
    [step('tracker', 'echo', { text: 'hi' }), /^echo:hi$/],
    [step('keyed', 'echo', { text: 'hi' }), /^echo:hi$/],
    [step('vendor', 'reply', { result }), /^it ran$/],
    [step('db', 'reply', { result }), /^it ran$/],
    [step('vendor', 'env'), /"API_KEY":"\[redacted\]"/],
    [step('db', 'env'), /"postgres:..app:\[redacted\]@127.0.0.1.shop"/],
    [step('vendor', 'added_later'), /withheld until/],
    [step('files', 'write_file', { path: 'new.txt', content: 'New.' }), /has earlier data in .*folders.files/],
    [step('files', 'move_file', { source: 'new.txt', destination: 'moved.txt' }), /was not run/],
    [step('team', 'read_text_file', { path: 'new.txt' }), /^New\./],
  ]
  const { results } = await turnIn(
    t,
    released.shop,
    released,
    expected.map(([call]) => call),
  )
  for (const [at, [{ call }, pattern]] of expected.entries())
    assert.match(results[at], pattern, `${call}: ${results[at]}`)
})

test("a refused folder stays refused, and the changelog's step brings back the data of the empty folder", async t => {
  const released = await restoreRelease(t)
  const read = async () =>
    (await turnIn(t, released.refused, released, [step('files', 'read_text_file', { path: 'notes.txt' })])).results[0]
  assert.match(await read(), /state disabled.*is not trusted/)
  const { stdout } = await released.run('set', 'files', `cwd=${join(released.data, 'folders', 'files')}`)
  assert.match(stdout, /you had allowed.*allow files/)
  assert.equal(await read(), 'Order more paper.')
})

test('an edit speaks of permissions only if it ends some', async t => {
  const { run } = await releasedHome(t)
  const warns = async (...words) => (await run('set', ...words)).stdout.includes('you had allowed')
  assert.equal(await warns('vendor', 'env.API_KEY=another-key-5b7d'), false)
  assert.equal(await warns('keyed', 'headers.X-Team=sales'), false)
  assert.equal(await warns('vendor', 'args+=--verbose'), true)
})

test('a log keeps its lines, and goes on after them', async t => {
  const { run } = await releasedHome(t)
  const stored = readFileSync(join(SAMPLES, 'data', 'logs', 'vendor-ceb70a51.log'), 'utf8').match(/.+/g)
  await run('call', 'vendor', 'env')
  const shown = (await run('logs', 'vendor')).stdout.match(/^\d{4}-.*/gm)
  const asShown = ({ at, source, text }) => `${at} ${source}: ${text}`
  assert.deepEqual(
    shown.slice(0, stored.length),
    stored.map(line => asShown(JSON.parse(line))),
  )
  assert.ok(shown.length > stored.length)
})

test('the settings page shows what the release left', NEEDS_BROWSER, async t => {
  const { home, env, shop } = await restoreRelease(t)
  const ui = await startWithPage(t, { home, env, workspaces: [shop] })
  await ui.open()
  for (const name of ['tracker', 'keyed']) await ui.sees(/^Connected/, ui.item(name))
  await ui.sees('wait for approval', ui.item('vendor'))
  await ui.press('Permissions')
  for (const text of ['write_file', 'team', 'refused']) await ui.sees(text)
  await photograph(ui.page, 'upgraded-permissions')
})

testSurface(SAMPLES, { changedDefaults: [], homeOf: releasedHome })
