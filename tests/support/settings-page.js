// Settings → MCP, in a real browser on a real `dsh web` that has the plugin installed.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { serversFilePath } from '../../src/inventory/sources/servers-file.ts'
import { openConversation } from './browser.js'
import { CLI } from './cli.js'
import { ensureInstalled, launch, NEWER_DSH, startWeb } from './dsh.js'
import { replaceFile, tempDir, until } from './util.js'

export function writeServers(home, mcpServers) {
  mkdirSync(dirname(serversFilePath(home)), { recursive: true })
  replaceFile(serversFilePath(home), JSON.stringify({ mcpServers }))
}

const isChannel = ({ pathname }) => /^\/(api\/)?mcp-client-plus/.test(pathname)

export const readServers = home => JSON.parse(readFileSync(serversFilePath(home), 'utf8')).mcpServers

/** `servers` go into servers.json. `prepare(home)` runs before dsh starts. */
export async function startWithPage(t, { servers, prepare, home = tempDir(), locale, ...options } = {}) {
  await ensureInstalled(t, home, 'web')
  if (servers) writeServers(home, servers)
  await prepare?.(home)
  const web = await startWeb(t, { home, ...options })
  const chat = await openConversation(t, web.url, { locale })
  const { page } = chat
  // dsh's page has loaded by now, so a step that takes longer has failed.
  page.setDefaultTimeout(30_000)
  const settings = page.getByRole('dialog')
  const section = page.locator('section.mcpp')
  const [started, received] = [[], []]
  const isOurs = request => request.method() === 'POST' && isChannel(new URL(request.url()))
  page.on('request', request => {
    const { action } = isOurs(request) ? request.postDataJSON().payload : {}
    if (action) started.push(action.type)
  })
  page.on('response', response => {
    if (!isOurs(response.request())) return
    response.text().then(
      text => received.push(text),
      () => {},
    )
  })
  const press = (name, within = section) => within.getByRole('button', { name, exact: true }).click()
  const item = name => section.getByRole('listitem', { name, exact: true })
  const focused = () => section.locator(':focus')
  const nameOfFocus = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText)
  const hasFocus = name =>
    until(async () => (await nameOfFocus()) === name).catch(async () => assert.equal(await nameOfFocus(), name))

  /** Runs the lines that the page gives for a terminal, and types `secret` where one asks. */
  async function runLines(secret = '') {
    const lines = section.locator('.mcpp-terminal code')
    await lines.first().waitFor()
    for (const line of await lines.allInnerTexts()) {
      const run = launch(t, line.replace(/^.*?dsh-mcp/, `"${process.execPath}" "${CLI}"`), [], { home, shell: true })
      run.child.stdin.end(secret)
      const { code, stdout, stderr } = await run.done
      assert.equal(code, 0, `${line}\n${stdout}${stderr}`)
    }
  }

  async function openSettings() {
    // dsh 0.2 keeps Settings in a menu.
    if (NEWER_DSH) await press('Account menu', page)
    await page.getByRole(NEWER_DSH ? 'menuitem' : 'button', { name: 'Settings' }).click()
  }

  return {
    web,
    home,
    chat,
    page,
    settings,
    section,
    /** The type of each action that the page has sent. */
    started,
    /** The body of each reply that the page has had from the plugin. */
    received,
    hasLogin: NEWER_DSH,
    lastOverview: () => JSON.parse(received.findLast(text => text.includes('"hasLogin"'))).result.value.result,
    focused,
    nameOfFocus,
    hasFocus,
    runLines,
    /** Into the box that has the focus. With no login there is none, since `save` types it in a terminal. */
    async typeSecret(box, secret) {
      if (!NEWER_DSH) return
      await hasFocus(box)
      assert.equal(await focused().getAttribute('type'), 'password')
      await page.keyboard.type(secret)
    },
    /** Saves a server's form, in a terminal if the page may not. */
    async save(secret) {
      await press('Save')
      const refusal = section.getByRole('alert')
      await refusal.or(section.getByRole('status').getByText('are saved.')).waitFor()
      if ((await refusal.count()) === 0) return
      assert.ok(!NEWER_DSH, await refusal.innerText())
      await runLines(secret)
    },
    async toList() {
      const back = section.locator('.mcpp-back')
      if (await back.count()) await back.click()
    },
    setting: name => section.getByRole('group', { name, exact: true }),
    press,
    item,
    part: name => section.getByRole('region', { name, exact: true }),
    field: name => section.getByLabel(name, { exact: true }).and(section.locator('input, textarea, select')),
    sees: (text, within = section) => within.getByText(text).first().waitFor(),
    listed: () => section.getByRole('listitem').evaluateAll(items => items.map(({ ariaLabel }) => ariaLabel)),
    openSettings,
    async open() {
      await openSettings()
      await press('MCP', settings)
    },
    openServer: name => item(name).getByRole('button', { name, exact: true }).click(),
    async close() {
      await page.keyboard.press('Escape')
      await settings.waitFor({ state: 'hidden' })
    },
    /** The page's requests to the plugin fail until `during` has ended. */
    async whileUnreachable(during) {
      await page.route(isChannel, route => route.abort())
      await during()
      await page.unroute(isChannel)
    },
    /** The page's requests to the plugin are held back until `during` has ended. */
    async whileStalled(during) {
      const { promise: released, resolve: release } = Promise.withResolvers()
      await page.route(isChannel, route => released.then(() => route.continue()).catch(() => {}))
      await during().finally(release)
    },
    /** From English, and with Settings open. */
    async switchToChinese() {
      await press('General', settings)
      await page.getByRole('button', { name: 'English' }).click()
      await page.getByRole('menuitem', { name: '中文' }).click()
      await press('MCP', settings)
    },
    /** The elements that reach past the right edge of the section, and past the room of its scrollbar. */
    overflowing: () =>
      section.evaluate(root =>
        [...root.querySelectorAll('.mcpp-body *')]
          .filter(element => element.getBoundingClientRect().right > root.getBoundingClientRect().right + 10)
          .map(element => element.outerHTML.slice(0, 100)),
      ),
  }
}
