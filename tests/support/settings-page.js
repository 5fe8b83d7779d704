// Settings → MCP, in a real browser on a real `dsh web` that has the plugin installed.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { serversFilePath } from '../../lib/config/servers-file.js'
import { openConversation } from './browser.js'
import { ensureInstalled, NEWER_DSH, startWeb } from './dsh.js'
import { tempDir } from './util.js'

export function writeServers(home, mcpServers) {
  mkdirSync(dirname(serversFilePath(home)), { recursive: true })
  writeFileSync(serversFilePath(home), JSON.stringify({ mcpServers }))
}

export const readServers = home => JSON.parse(readFileSync(serversFilePath(home), 'utf8')).mcpServers

/** `servers` go into servers.json. `prepare(home)` runs before dsh starts. */
export async function startWithPage(t, { servers, prepare, home = tempDir(), ...options } = {}) {
  await ensureInstalled(t, home, 'web')
  if (servers) writeServers(home, servers)
  await prepare?.(home)
  const web = await startWeb(t, { home, ...options })
  const chat = await openConversation(t, web.url)
  const { page } = chat
  const section = page.locator('section.mcpp')
  const received = []
  page.on('response', response => {
    if (response.request().method() === 'POST' && response.url().includes('mcp-client-plus'))
      response.text().then(
        text => received.push(text),
        () => {},
      )
  })
  const press = (name, within = section) => within.getByRole('button', { name, exact: true }).click()
  return {
    web,
    home,
    chat,
    page,
    section,
    /** The body of each reply that the page has had from the plugin. */
    received,
    press,
    item: name => section.getByRole('listitem', { name, exact: true }),
    part: name => section.getByRole('region', { name, exact: true }),
    field: name => section.getByLabel(name, { exact: true }),
    sees: (text, within = section) => within.getByText(text).first().waitFor(),
    async open() {
      // dsh 0.2 keeps Settings in a menu.
      if (NEWER_DSH) await press('Account menu', page)
      await page.getByRole(NEWER_DSH ? 'menuitem' : 'button', { name: 'Settings' }).click()
      await press('MCP', page)
    },
    close: () => page.keyboard.press('Escape'),
  }
}
