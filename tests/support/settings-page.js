// Settings → MCP, in a real browser on a real `dsh web` that has the plugin installed.
import { mkdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { serversFilePath } from '../../lib/inventory/sources/servers-file.js'
import { openConversation } from './browser.js'
import { ensureInstalled, NEWER_DSH, startWeb } from './dsh.js'
import { replaceFile, tempDir } from './util.js'

export function writeServers(home, mcpServers) {
  mkdirSync(dirname(serversFilePath(home)), { recursive: true })
  replaceFile(serversFilePath(home), JSON.stringify({ mcpServers }))
}

const isChannel = ({ pathname }) => /^\/(api\/)?mcp-client-plus/.test(pathname)

export const readServers = home => JSON.parse(readFileSync(serversFilePath(home), 'utf8')).mcpServers

/** `servers` go into servers.json. `prepare(home)` runs before dsh starts. */
export async function startWithPage(t, { servers, prepare, home = tempDir(), ...options } = {}) {
  await ensureInstalled(t, home, 'web')
  if (servers) writeServers(home, servers)
  await prepare?.(home)
  const web = await startWeb(t, { home, ...options })
  const chat = await openConversation(t, web.url)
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
    press,
    item,
    part: name => section.getByRole('region', { name, exact: true }),
    field: name => section.getByLabel(name, { exact: true }),
    sees: (text, within = section) => within.getByText(text).first().waitFor(),
    listed: () => section.getByRole('listitem').evaluateAll(items => items.map(({ ariaLabel }) => ariaLabel)),
    openSettings,
    async open() {
      await openSettings()
      await press('MCP', settings)
    },
    openServer: name => item(name).getByRole('button', { name }).click(),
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
    /** The elements that reach past the right edge of the section. */
    overflowing: () =>
      section.evaluate(root =>
        [...root.querySelectorAll('*')]
          .filter(element => element.getBoundingClientRect().right > root.getBoundingClientRect().right + 1)
          .map(element => element.outerHTML.slice(0, 100)),
      ),
  }
}
