// dsh web in a Chinese browser.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { consentIn, NEEDS_BROWSER, photograph } from '../support/browser.js'
import { startOidc } from '../support/oidc.js'
import { startWithPage } from '../support/settings-page.js'

test('/mcp and the callback page are Chinese, and the model reads English', NEEDS_BROWSER, async t => {
  const oidc = await startOidc(t)
  const servers = { tracker: oidc.config, down: { url: 'http://127.0.0.1:1/mcp' } }
  const script = [{ call: 'mcp_status', args: {} }, { text: 'the end' }]
  const { web, chat, page } = await startWithPage(t, { servers, script, locale: 'zh-CN' })
  await chat.say('How are the servers?')
  await chat.sees('the end')
  assert.doesNotMatch(web.llm.calls[0].result, /\p{Script=Han}/u)

  await chat.say('/mcp doctor')
  await chat.sees('解决方法：运行 /mcp login tracker')
  await photograph(page, 'chinese-doctor')
  await chat.say('/mcp login tracker --no-browser')
  const tab = await chat.follow(/^前往 127/)
  await consentIn(tab)
  await tab.getByRole('heading', { name: '已登录 tracker' }).waitFor()
  await photograph(tab, 'chinese-callback-page')
  await chat.sees('已登录 tracker：4 个工具')
  await chat.say('/mcp list')
  await chat.sees('2 个 MCP 服务器，4 个工具')
  await photograph(page, 'chinese-list')
})
