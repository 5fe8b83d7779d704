// /mcp and our cards, as a user meets them in a real browser.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { askingStdio, formOf } from '../support/asking-server.js'
import { choose, NEEDS_BROWSER, photograph } from '../support/browser.js'
import { consent, startOidc } from '../support/oidc.js'
import { startWithPage, writeServers } from '../support/settings-page.js'
import { official } from '../support/stdio-server.js'
import { until } from '../support/util.js'
import { SUBAGENT, withSubagents } from '../support/writing.js'

async function typeBareCommand({ page, type }) {
  await type('/mcp')
  await page.getByText('MCP servers: state').first().waitFor()
  await page.keyboard.press('Enter')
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
  const form = chat.card('The MCP server demo asks')
  await form.getByRole('textbox', { name: 'String', exact: true }).fill(' Ada ')
  assert.match(web.llm.requests[0].text, /Fill in the form\./)
  for (const name of ['Piano', 'Drums']) await form.getByRole('button', { name }).click()
  await photograph(page, 'form')
  await choose(form, 'Send')
  await chat.sees('the end')
  const { content } = JSON.parse(web.llm.calls[0].result.split('Raw result:')[1])
  assert.deepEqual(
    [content.name, content.integer, content.untitledMultipleSelectEnum, content.email],
    [' Ada ', 42, ['Guitar', 'Piano', 'Drums'], undefined],
  )

  await typeBareCommand(chat)
  await page.getByText('Fix: run /mcp login tracker').last().waitFor()
  await photograph(page, 'list-in-conversation')

  await chat.say('/mcp login tracker')
  const link = page.getByRole('link', { name: /^Sign in at/ })
  await link.waitFor()
  await page.reload({ timeout: 120_000 })
  await consent(await link.getAttribute('href'))
  await answerCard.getByText('Signed in to tracker').waitFor()
})

const servers = { fx: { ...askingStdio(), askTools: ['reply'] } }
const write = content => ({ call: 'mcp__fx__reply', args: { content, result: { content: [] } } })
const wasRun = ({ result }) => !result.includes('was not run')
const holdsFocus = locator => until(() => locator.evaluate(element => element.contains(document.activeElement)))

async function tabTo(page, locator) {
  for (let presses = 0; !(await locator.evaluate(element => element === document.activeElement)); presses++) {
    assert.ok(presses < 12, 'the keyboard reaches it')
    await page.keyboard.press('Tab')
  }
}

test('the answers are in view, what is copied is exact, and one press answers one card', NEEDS_BROWSER, async t => {
  const long = `a@example.test\u202e https://example.test/?a=1\n${'\tline "two"\n'.repeat(200)}end`
  const script = withSubagents(
    [write(long), write('second'), write('third'), SUBAGENT, { text: 'the end' }],
    [write('child')],
  )
  const { web, chat, page } = await startWithPage(t, { servers, script })
  const card = text => chat.card(/^Run reply/).filter({ hasText: text })
  await chat.say('Write.')
  await card('line').waitFor()
  for (const [width, height] of [
    [390, 650],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height })
    const areOnTop = buttons =>
      buttons.map(button => {
        const { x, y, width, height } = button.getBoundingClientRect()
        return button.contains(document.elementFromPoint(x + width / 2, y + height - 2))
      })
    const answers = card('line').locator('footer button')
    await until(async () => (await answers.evaluateAll(areOnTop)).filter(Boolean).length === 5)
  }
  const value = card('line').getByRole('definition').last()
  const select = element => (getSelection().selectAllChildren(element), String(getSelection()))
  assert.equal(await value.evaluate(select), long)

  const { x, y } = await card('line').getByRole('button', { name: 'Allow once' }).boundingBox()
  await page.mouse.click(x + 9, y + 9)
  await card('second').waitFor()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await card('second').getByRole('textbox').fill('Use another file')
  await page.keyboard.press('Enter')
  await holdsFocus(card('third'))
  await page.keyboard.press('Enter')
  await page.keyboard.press('Escape')
  await choose(card('From the subagent "child"'), 'Deny')
  await chat.sees('the end')
  const [first, second, third] = web.llm.calls
  assert.ok(wasRun(first))
  assert.match(second.result, /instead of allowing it:\nUse another file/)
  assert.match(third.result, /closed the question/)
})

test('in a Chinese browser, a form and /mcp are Chinese, and the keyboard alone will do', NEEDS_BROWSER, async t => {
  const properties = { email: { type: 'string', format: 'email' }, isGift: { type: 'boolean' } }
  const script = [{ call: 'mcp__fx__ask', args: { question: formOf('Order?', properties) } }, { text: 'the end' }]
  const { web, chat, page } = await startWithPage(t, { servers, script, locale: 'zh-CN' })
  const form = chat.card('MCP 服务器 fx 向你提问')
  const press = async name => (await tabTo(page, form.getByRole('button', { name })), page.keyboard.press('Enter'))
  await chat.say('Order.')
  await holdsFocus(form)
  await tabTo(page, form.getByRole('textbox'))
  await page.keyboard.type('ada')
  await press('否')
  await press('发送')
  await form.getByText('要求：电子邮件地址。').waitFor()
  await page.keyboard.type('@example.test')
  await press('发送')
  await chat.sees('the end')
  assert.deepEqual(JSON.parse(web.llm.calls[0].result).content, { email: 'ada@example.test', isGift: false })
  await holdsFocus(page.getByRole('textbox').last())
  await chat.say('/mcp add tracker')
  await chat.sees('请在“设置 → MCP”中添加和修改服务器')
})

test("a card that our code cannot draw is left to dsh's own, and the next is ours again", NEEDS_BROWSER, async t => {
  const addresses = 'Ask a@example.test, www.example.test or https://example.test/?a=1'
  const question = { call: 'mcp__fx__ask', args: { question: formOf(addresses) } }
  const script = [question, write('second'), write('third'), { text: 'the end' }]
  const { web, chat, page } = await startWithPage(t, { servers, script })
  const card = text => chat.card(/^Run reply/).filter({ hasText: text })
  const breaks = [
    route => route.abort(),
    route =>
      route
        .fetch()
        .then(withoutText)
        .then(body => route.fulfill({ body })),
  ]
  const withoutText = async response => (await response.text()).replace('"text":', '"other":')
  await page.route(/mcp-client-plus/, route =>
    route.request().postDataJSON()?.payload?.method === 'card' && breaks.length > 0
      ? breaks.shift()(route)
      : route.continue(),
  )
  await chat.say('Write.')
  const plain = chat.card('The MCP server fx asks')
  assert.equal(await plain.getByRole('blockquote').innerText(), addresses)
  assert.equal(await plain.locator('a').count(), 0)
  await choose(plain, 'Continue')
  for (const [text, role] of Object.entries({ second: 'radio', third: 'button' })) {
    await card(text).getByRole(role, { name: 'Allow once' }).waitFor()
    await photograph(page, `card-${text}`)
    await choose(card(text), 'Allow once')
  }
  await chat.sees('the end')
  assert.deepEqual(web.llm.calls.map(wasRun), [true, true, true])
})
