// Two workspaces in one real `dsh web`, in a real browser.
import assert from 'node:assert/strict'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { publicName } from '../../src/catalog/naming.ts'
import { choose, NEEDS_BROWSER, openConversation, photograph } from '../support/browser.js'
import { folderWith } from '../support/conversations.js'
import { startWeb } from '../support/dsh.js'
import { consent, startOidc } from '../support/oidc.js'
import { clonedRepository, namedFolder, playwrightServer } from '../support/projects.js'
import { tool } from '../support/protocol.js'
import { startWithPage } from '../support/settings-page.js'
import { stdioServer } from '../support/stdio-server.js'
import { sleep, tempDir } from '../support/util.js'

const TRUST_CARD = 'Start local MCP servers in this folder?'

/** The page opens in the workspace that was added last. This begins a conversation in another. */
async function switchTo({ page }, workspace, lastText) {
  await page.getByText(workspace, { exact: true }).first().hover()
  await page
    .getByRole('button', { name: new RegExp(`new session.*${workspace}|${workspace}.*new session`, 'i') })
    .click()
  await page.getByText(lastText, { exact: true }).waitFor({ state: 'detached' })
}

test("the real Playwright server's snapshot is read back in each of two workspaces", NEEDS_BROWSER, async t => {
  const [alpha, beta, launchFolder] = [namedFolder('alpha'), namedFolder('beta'), tempDir()]
  const playwright = await playwrightServer(t)
  const script = [
    ...playwright.visit('Alpha'),
    { text: 'first end' },
    ...playwright.visit('Beta'),
    { text: 'second end' },
  ]
  const rows = [{ ...playwright.row, config: { ...playwright.row.config, toolApproval: 'never' } }]
  const web = await startWeb(t, { rows, script, cwd: launchFolder, workspaces: [beta, alpha] })
  const chat = await openConversation(t, web.url)

  await chat.say('Open the first page.')
  await chat.card(TRUST_CARD).getByText(alpha).waitFor()
  await photograph(chat.page, 'trust-card')
  await choose(chat.card(TRUST_CARD), 'Trust this folder')
  await chat.sees('first end')
  await switchTo(chat, 'beta', 'first end')
  await chat.say('Open the second page.')
  await chat.card(TRUST_CARD).getByText(beta).waitFor()
  await choose(chat.card(TRUST_CARD), 'Trust this folder')
  await chat.sees('second end')

  const [inAlpha, inBeta] = web.llm.calls.filter(({ name }) => name === 'read').map(({ result }) => result)
  assert.match(inAlpha, /heading "Alpha"/)
  assert.match(inBeta, /heading "Beta"/)
  for (const folder of [alpha, beta]) assert.ok(readdirSync(join(folder, '.playwright-mcp')).length > 0)
  assert.deepEqual(readdirSync(launchFolder), [])
})

test(
  'a cloned repository runs nothing until each card is answered, and no other workspace gets its tools',
  NEEDS_BROWSER,
  async t => {
    const repository = await clonedRepository(t)
    const script = [
      { call: 'mcp__listed__echo', args: { text: 'hi' } },
      { call: 'mcp_connect', args: { server: 'notes' } },
      { text: 'first end' },
      { text: 'second end' },
    ]
    const workspaces = [namedFolder('other'), repository.folder]
    const web = await startWeb(t, { rows: [repository.ownRow], script, cwd: repository.folder, workspaces })
    const chat = await openConversation(t, web.url)

    await chat.say('Look at this project.')
    const entryCard = chat.card('Allow the MCP server "listed" of this project?')
    await entryCard.getByText('listed.mjs').waitFor()
    await photograph(chat.page, 'project-card')
    assert.deepEqual(repository.ran(), [])
    await choose(entryCard, 'Allow it in this workspace')

    await chat.card(TRUST_CARD).waitFor()
    assert.equal(web.llm.calls[0].result, 'echo:hi')
    assert.deepEqual(repository.ran(), ['mcp.json'])
    await choose(chat.card(TRUST_CARD), 'Trust this folder')
    await chat.sees('first end')
    assert.match(web.llm.calls[1].result, /notes \[connected\]/)
    assert.deepEqual(repository.ran(), ['mcp.json', 'npmrc', 'package'])

    await switchTo(chat, 'other', 'first end')
    await chat.say('And this one?')
    await chat.sees('second end')
    assert.ok(web.llm.requests[0].toolNames.includes('mcp__listed__echo'))
    assert.ok(!web.llm.requests.at(-1).toolNames.includes('mcp__listed__echo'))
  },
)

test('each workspace is sent its own tools, and a call shows a Chinese name as it is', NEEDS_BROWSER, async t => {
  const [alpha, beta] = [namedFolder('alpha'), namedFolder('beta')]
  const offer = (folder, name) => {
    const tools = [tool(name), tool('echo', { description: `Goes with ${name}.` })]
    writeFileSync(join(folder, 'options.json'), JSON.stringify({ tools }))
  }
  offer(alpha, '查询客户')
  offer(beta, 'publish')
  const { command, args } = stdioServer().config
  const servers = { crm: { command, args: [args[0], '${workspaceFolder}'], startupWaitMs: 120_000 } }
  const script = [
    { call: publicName('crm', '查询客户'), args: { text: '<b>张三</b>' } },
    { text: 'first end' },
    { call: 'mcp__crm__echo', args: { text: 'hi' } },
    { text: 'second end' },
  ]
  const { web, chat } = await startWithPage(t, { servers, script, workspaces: [beta, alpha] })
  await chat.say('Look up the customer.')
  await choose(chat.card(TRUST_CARD), 'Trust this folder')
  await chat.sees('first end')
  // dsh 0.2 folds the calls of a finished turn away, so the row need not be visible.
  const call = chat.page.locator('details', { hasText: 'crm · 查询客户' })
  assert.deepEqual(JSON.parse(await call.locator('pre').first().textContent()), { text: '<b>张三</b>' })
  await photograph(chat.page, 'chinese-tool')

  await switchTo(chat, 'beta', 'first end')
  await chat.say('And here.')
  await choose(chat.card(TRUST_CARD), 'Trust this folder')
  await chat.sees('second end')
  const { toolNames } = web.llm.requests.at(-1)
  assert.deepEqual(toolNames.filter(name => name.startsWith('mcp__')).sort(), ['mcp__crm__echo', 'mcp__crm__publish'])
  assert.equal(web.llm.calls.at(-1).result, 'echo:hi')

  const asked = []
  chat.page.on('request', request => request.url().includes('mcp-client-plus') && asked.push(request.postData()))
  await sleep(6000)
  assert.deepEqual(asked, [], 'with Settings closed, the tab asks nothing by itself')
})

test("a project's server is signed in, reconnected and signed out on the page", NEEDS_BROWSER, async t => {
  const oidc = await startOidc(t)
  const folder = folderWith({ '.mcp.json': { mcpServers: { tracker: { url: oidc.mcp.url } } } }, namedFolder('shop'))
  const script = [{ text: 'first end' }, { call: 'mcp__tracker__echo', args: { text: 'hi' } }, { text: 'second end' }]
  const ui = await startWithPage(t, { script, workspaces: [folder] })
  const box = ui.item('tracker')
  await ui.chat.say('Look at this project.')
  await choose(ui.chat.card('Allow the MCP server "tracker" of this project?'), 'Allow it in this workspace')
  await ui.chat.sees('first end')

  await ui.open()
  await ui.press('Projects: 1 waiting')
  await ui.sees('A sign-in is needed', box)
  await photograph(ui.page, 'project-needs-sign-in')
  await ui.press('Sign in', box)
  await ui.press('Cancel', box)
  await ui.sees('The sign-in to tracker was cancelled.')
  await ui.press('Sign in', box)
  const link = await box.getByRole('link', { name: /^Continue at 127/ }).getAttribute('href')
  await ui.field('Address after signing in').fill(await consent(link, { elsewhere: true }))
  await photograph(ui.page, 'project-signing-in')
  await ui.press('Finish', box)
  await ui.sees('Signed in to tracker.')
  await ui.press('Reconnect', box)
  await ui.sees('tracker is connected.')
  await photograph(ui.page, 'project-signed-in')

  await ui.close()
  await ui.chat.say('Try it.')
  await ui.chat.sees('second end')
  assert.equal(ui.web.llm.calls[0].result, 'echo:hi')

  await ui.open()
  await ui.press('Permissions')
  await ui.press('Sign out', box)
  await ui.sees('The provider revoked the access.')
  await ui.sees('A sign-in is needed', box)
  assert.equal(oidc.consents, 1)
  for (const { access_token } of oidc.issued)
    assert.ok(!ui.received.join().includes(access_token), 'the page got no token')
})
