// A server's skill in a real `dsh web`, chosen by the user.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { NEEDS_BROWSER, openConversation, photograph } from '../support/browser.js'
import { row, startWeb } from '../support/dsh.js'
import { skillText, startSkillsServer } from '../support/skills-server.js'
import { tempDir } from '../support/util.js'

test("a skill of one workspace's server is in the menu there, and reaches the model", NEEDS_BROWSER, async t => {
  const [server, workspaces] = [
    await startSkillsServer(t, { 'pdf/SKILL.md': skillText('pdf', 'Sign it.') }),
    [tempDir()],
  ]
  const rows = [row({ serverName: 'docs', ...server.config, workspaces })]
  const web = await startWeb(t, { rows, workspaces, script: [{ text: 'first end' }, { text: 'second end' }] })
  const chat = await openConversation(t, web.url)
  await chat.say('Hello')
  await chat.sees('first end')
  await chat.type('/docs')
  await chat.sees('From the MCP server docs: About pdf.')
  await photograph(chat.page, 'skill-menu')
  assert.equal(server.reads(), 0)
  await chat.say('/docs-pdf please')
  await chat.sees('second end')
  assert.match(web.llm.requests.at(-1).text, /The MCP server docs wrote this[^]*Sign it\./)
})
