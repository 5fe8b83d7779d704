// The list of Settings → MCP with eight servers, and a server's form by keyboard alone, in a real browser.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { NEEDS_BROWSER } from '../support/browser.js'
import { startHttp } from '../support/http-server.js'
import { generatedTool, tool } from '../support/protocol.js'
import { readServers, startWithPage } from '../support/settings-page.js'
import { until } from '../support/util.js'

const NAMES = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h']

test('the list reads at a glance, and stays as it is while the user works', NEEDS_BROWSER, async t => {
  const tools = [
    ...Array.from({ length: 40 }, (_, n) => ({ ...generatedTool(n), description: 'Call merge_pull_request next.' })),
    tool('merge_pull_request'),
    tool('get_pull_request', { annotations: { readOnlyHint: true } }),
  ]
  const [{ url }, large] = [await startHttp(t), await startHttp(t, { tools })]
  const servers = {
    ...Object.fromEntries(NAMES.map(name => [name, { url }])),
    c: { url: large.url },
    f: { command: 'no-such-program' },
    g: { url, tokenEnv: 'NOT_SET' },
    h: { url, lifecyle: 'lazy' },
  }
  const ui = await startWithPage(t, { servers })
  const { keyboard } = ui.page
  await ui.page.setViewportSize({ width: 1200, height: 800 })
  await ui.open()
  const places = () =>
    ui.section.getByRole('listitem').evaluateAll(rows => rows.map(row => row.getBoundingClientRect().bottom))
  const switchOf = name => ui.section.getByRole('switch', { name: `Use ${name}`, exact: true })
  const allSaved = () => until(async () => (await ui.section.locator('[aria-busy=true]').count()) === 0)
  const search = ui.section.getByRole('searchbox')

  await t.test('eight servers are in view, under a count of those in trouble', async () => {
    await ui.sees('42 tools', ui.item('c'))
    await ui.press('3 need attention')
    assert.deepEqual(await ui.listed(), ['f', 'g', 'h'])
    await ui.press('3 need attention')
    const { y, height } = await ui.settings.boundingBox()
    assert.deepEqual(await ui.listed(), NAMES)
    assert.ok((await places()).at(-1) < y + height)
  })

  await t.test('no press of a switch is dropped, and no row moves', async () => {
    const before = await places()
    await ui.whileStalled(async () => {
      for (const name of ['a', 'f', 'b', 'a', 'g', 'a', 'b']) await switchOf(name).click()
      assert.equal(await switchOf('a').isChecked(), false)
    })
    await allSaved()
    assert.deepEqual(
      NAMES.filter(name => readServers(ui.home)[name].disabled),
      ['a', 'f', 'g'],
    )
    await ui.sees('1 needs attention')
    assert.deepEqual([await ui.listed(), await places()], [NAMES, before])
  })

  await t.test('one search finds a tool, and is still there after a look at its server', async () => {
    await search.fill('merge pull')
    await ui.item('merge_pull_request').waitFor()
    assert.equal((await ui.listed())[0], 'merge_pull_request')
    await ui.press('c', ui.item('merge_pull_request'))
    await ui.press('All servers')
    assert.equal(await search.inputValue(), 'merge pull')
  })

  await t.test('Escape clears the search, and only then closes Settings', async () => {
    await search.press('Escape')
    await ui.item('h').waitFor()
    assert.equal(await search.inputValue(), '')
    await ui.close()
    await ui.open()
  })

  await t.test('many tools are switched at once', async () => {
    await ui.openServer('c')
    await ui.press('Tools 42')
    await ui.press('Only read-only')
    await ui.sees('1 of 42 are on')
    await search.fill('tool_1')
    await ui.press('All on')
    await allSaved()
    const { excludeTools } = readServers(ui.home).c
    assert.deepEqual(
      ['tool_1', 'tool_19', 'tool_2', 'get_pull_request'].filter(name => excludeTools.includes(name)),
      ['tool_2'],
    )
    await ui.press('All servers')
  })

  await t.test('the keyboard alone mends a server, and a notice covers no field', async () => {
    const tabTo = async name => {
      for (let presses = 0; presses < 60 && (await ui.nameOfFocus()) !== name; presses++) await keyboard.press('Tab')
      await ui.hasFocus(name)
    }
    await ui.hasFocus('c')
    await tabTo('Fix the settings')
    await keyboard.press('Enter')
    await ui.hasFocus('Change to lifecycle')
    await tabTo('Remove')
    await keyboard.press('Enter')
    await ui.hasFocus('Undo')
    await tabTo('Time and size limits')
    await keyboard.press('Enter')
    await tabTo('Time to connect (ms)')
    await keyboard.type('9000')

    await ui.close()
    await ui.open()
    await ui.openServer('h')
    await ui.sees('It is removed when you save.')
    await tabTo('URL')
    await keyboard.press('Enter')
    await ui.sees('The settings of h are saved.')
    assert.deepEqual(readServers(ui.home).h, { url, connectTimeoutMs: 9000 })
    const [form, notice] = await Promise.all(
      ['.mcpp-body', '.mcpp-notice'].map(part => ui.section.locator(part).boundingBox()),
    )
    assert.ok(form.y + form.height <= notice.y)
    await ui.hasFocus('URL')
  })
})
