// /mcp and a server's form, as a user meets them in a real browser.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { NEEDS_BROWSER, photograph } from '../support/browser.js'
import { consent, startOidc } from '../support/oidc.js'
import { startWithPage, writeServers } from '../support/settings-page.js'
import { official } from '../support/stdio-server.js'
import { until } from '../support/util.js'

async function typeBareCommand({ page, type }) {
  await type('/mcp')
  await page.getByText('MCP servers: state').first().waitFor()
  await page.keyboard.press('Enter')
}

async function choose(card, ...labels) {
  for (const label of labels) await card.getByText(label, { exact: true }).click()
  await card.getByRole('button', { name: 'Submit' }).click()
}

test('/mcp runs at once, a sign-in survives a reload, and a form sends what was chosen', NEEDS_BROWSER, async t => {
  const oidc = await startOidc(t)
  const script = [{ call: 'mcp__demo__trigger-elicitation-request' }, { text: 'the end' }]
  const { web, home, chat, page } = await startWithPage(t, { script })
  const answerCard = chat.card('MCP servers')
  await typeBareCommand(chat)
  await answerCard.getByText('No MCP server is configured').waitFor()

  const tracker = { ...oidc.config, oauth: { ...oidc.config.oauth, openBrowser: false } }
  writeServers(home, { demo: official('everything'), tracker, gone: { command: 'no-such-program' } })
  await until(() => web.stderr.includes('tracker needs a sign-in'))
  await chat.answer('MCP servers', '/mcp reconnect demo')
  await answerCard.getByText('demo [connected]').waitFor()
  await chat.answer('MCP servers', '/mcp')
  await answerCard.getByText('Fix: run /mcp login tracker').waitFor()
  await photograph(page, 'list-in-card')

  await chat.answer('MCP servers', 'Fill in the form.')
  await chat.card('(1 of ').waitFor()
  assert.match(web.llm.requests[0].text, /Fill in the form\./)
  const total = Number(/of (\d+)\)/.exec(await chat.card('(1 of ').textContent())[1])
  await chat.answer('(1 of ', 'Ada')
  for (let at = 2; at <= total; at++) {
    const card = chat.card(`(${at} of `)
    if ((await card.textContent()).includes('Drums')) {
      await photograph(page, 'form-list')
      await choose(card, 'Piano', 'Drums', 'Keep the default: Guitar')
    } else await card.getByRole('button', { name: /^Skip this question|^Skip$/ }).click()
  }
  const summary = chat.card('send these answers?')
  await summary.getByText('Guitar, Piano, Drums').waitFor()
  await photograph(page, 'form-summary')
  await choose(summary, 'Send')
  await chat.sees('the end')
  const { content } = JSON.parse(web.llm.calls[0].result.split('Raw result:')[1])
  assert.deepEqual(content, { name: 'Ada', untitledMultipleSelectEnum: ['Guitar', 'Piano', 'Drums'] })

  await typeBareCommand(chat)
  await page.getByText('3 MCP servers').first().click()
  await photograph(page, 'list-in-conversation')

  await chat.say('/mcp login tracker')
  const link = page.getByRole('link', { name: /^Sign in at/ })
  await link.waitFor()
  await page.reload({ timeout: 120_000 })
  await consent(await link.getAttribute('href'))
  await answerCard.getByText('Signed in to tracker').waitFor()
})
