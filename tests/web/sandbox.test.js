// The card for a host that a sandbox has blocked, in a real `dsh web`.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { choose, NEEDS_BROWSER, openConversation, photograph } from '../support/browser.js'
import { folderWith } from '../support/conversations.js'
import { ensureInstalled, PACKAGE, patchPath, row, startWeb, writeRows } from '../support/dsh.js'
import { confinedConfig, NEEDS_SANDBOX, website } from '../support/sandbox.js'
import { tempDir } from '../support/util.js'

const skip = NEEDS_BROWSER.skip || NEEDS_SANDBOX.skip

const PLACES = {
  'servers.json': home => {
    folderWith({ 'mcp-client-plus/servers.json': { mcpServers: { fx: confinedConfig() } } }, home)
    return `${home}/mcp-client-plus/servers.json`
  },
  'a row': home => {
    writeRows(home, 'web', [row({ serverName: 'fx', ...confinedConfig(), cwd: tempDir() }, PACKAGE)])
    return patchPath(home, 'web')
  },
}

for (const [place, write] of Object.entries(PLACES)) {
  test(`a card allows a blocked host in ${place}`, { skip }, async t => {
    const [wanted, unwanted, home] = [await website(t), await website(t), tempDir()]
    await ensureInstalled(t, home, 'web')
    const file = write(home)
    const fetch = ({ url }, tool = 'fetch') => ({ call: `mcp__fx__${tool}`, args: { url } })
    const script = [fetch(unwanted), fetch(unwanted, 'fetchQuietly'), fetch(wanted), fetch(wanted), { text: 'the end' }]
    const web = await startWeb(t, { home, installed: true, script, env: { HOME: tempDir() } })
    const chat = await openConversation(t, web.url)
    await chat.say('Fetch.')
    for (const [title, choice] of [
      ...(place === 'a row' ? [] : [['Start local MCP servers in this folder?', 'Trust this folder']]),
      [`Let the MCP server "fx" reach ${unwanted.host}?`, 'Keep it blocked'],
      [`Let the MCP server "fx" reach ${wanted.host}?`, 'Allow this host'],
    ]) {
      const card = chat.card(title)
      await photograph(chat.page, 'sandbox-card')
      await choose(card, choice)
    }
    await chat.sees('the end')

    const results = web.llm.calls.map(({ result }) => result)
    assert.match(results[1], /^nothing found[^]*its sandbox blocked/)
    assert.match(results[2], /The user has now allowed 127.0.0.1:\d+. fx has been started again/)
    assert.match(results[3], /^reached/)
    assert.deepEqual([unwanted.requests.length, wanted.requests.length], [0, 1])
    assert.deepEqual(
      [wanted, unwanted].map(({ host }) => readFileSync(file, 'utf8').includes(host)),
      [true, false],
    )
  })
}

test('a card allows a host without which the server cannot start', { skip }, async t => {
  const [site, home] = [await website(t), tempDir()]
  await ensureInstalled(t, home, 'web')
  const fx = { ...confinedConfig(), env: { FETCH_AT_START: site.url } }
  folderWith({ 'mcp-client-plus/servers.json': { mcpServers: { fx } } }, home)
  const script = [{ call: 'mcp__fx__echo', args: { text: 'hi' } }, { text: 'the end' }]
  const web = await startWeb(t, { home, installed: true, script, env: { HOME: tempDir() } })
  const chat = await openConversation(t, web.url)
  await chat.say('Echo.')
  await choose(chat.card(`Let the MCP server "fx" reach ${site.host}?`), 'Allow this host')
  await choose(chat.card('Start local MCP servers in this folder?'), 'Trust this folder')
  await chat.sees('the end')
  assert.match(web.llm.calls[0].result, /^echo:hi/)
})
