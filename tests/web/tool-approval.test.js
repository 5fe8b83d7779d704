// The real filesystem server in a real `dsh web`, with a user who is asked before it writes.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { NEEDS_BROWSER, openConversation, photograph } from '../support/browser.js'
import { startWeb } from '../support/dsh.js'
import { CODE_MODE, filesystem, program, SUBAGENT, withSubagents } from '../support/writing.js'

/** Answers the card about writing this file. */
async function decide(chat, file, { because, choice }) {
  const card = chat.card(/^Run write_file of the MCP server/).filter({ hasText: `${file}"` })
  await card.getByText(because).waitFor()
  await photograph(chat.page, `approval-${file}`)
  await card.getByText(choice, { exact: true }).click()
  await card.getByRole('button', { name: 'Submit' }).click()
  await card.waitFor({ state: 'detached' })
}

test('only a yes lets a tool write under Read Only or in plan mode', NEEDS_BROWSER, async t => {
  const files = filesystem()
  const { direct, throughCall } = files
  const script = withSubagents(
    [
      [direct('destructive'), direct('covered'), { text: 'end one' }],
      [direct('denied'), throughCall('nested'), SUBAGENT, direct('after-child'), { text: 'end two' }],
      [SUBAGENT, { text: 'end three' }],
    ].flat(),
    [direct('child'), { text: 'child done' }, direct('planning-child')],
  )
  const web = await startWeb(t, { rows: files.rows, script, env: { DSH_PERMISSION_MODE: 'workspace-write' } })
  const chat = await openConversation(t, web.url)
  await chat.say('Write.')
  await decide(chat, 'destructive', { because: 'marked as destructive', choice: 'Always allow this tool' })
  await chat.sees('end one')

  await chat.say('/permission read-only')
  await chat.page
    .getByRole('button', { name: /Read Only/ })
    .first()
    .waitFor()
  await chat.say('Write again.')
  await decide(chat, 'denied', { because: 'is Read Only', choice: 'Deny' })
  await decide(chat, 'nested', { because: 'is Read Only', choice: 'Allow once' })
  await decide(chat, 'child', { because: 'is Read Only', choice: 'Allow this tool in this conversation' })
  await chat.sees('end two')

  await chat.say('/permission danger-full-access')
  await chat.page
    .getByRole('button', { name: /Full access/i })
    .first()
    .waitFor()
  await chat.type('/plan think')
  await chat.page.keyboard.press('Enter')
  await decide(chat, 'planning-child', { because: 'in plan mode', choice: 'Deny' })
  await chat.sees('end three')
  assert.deepEqual(files.written(), ['after-child', 'child', 'covered', 'destructive', 'nested'])
})

test('in Code Mode each call of a program has its card', NEEDS_BROWSER, async t => {
  const files = filesystem()
  const script = [program(files.direct('denied'), files.throughCall('allowed')), { text: 'the end' }]
  const web = await startWeb(t, { rows: files.rows, script, env: { DSH_PERMISSION_MODE: 'read-only', ...CODE_MODE } })
  const chat = await openConversation(t, web.url)
  await chat.say('Write.')
  await decide(chat, 'denied', { because: 'is Read Only', choice: 'Deny' })
  await decide(chat, 'allowed', { because: 'is Read Only', choice: 'Allow once' })
  await chat.sees('the end')
  assert.match(web.llm.calls[0].result, /the user denied it.*\nran$/)
  assert.deepEqual(files.written(), ['allowed'])
})
