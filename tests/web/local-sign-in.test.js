// The real mcp-remote's own sign-in, as a user meets it in a real browser.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { choose, NEEDS_BROWSER, photograph } from '../support/browser.js'
import { consent, startOidc } from '../support/oidc.js'
import { tool } from '../support/protocol.js'
import { startWithPage, writeServers } from '../support/settings-page.js'
import { mcpRemote, NEEDS_XDG_OPEN, signingServer } from '../support/signing-server.js'
import { until } from '../support/util.js'

const options = { skip: NEEDS_BROWSER.skip || NEEDS_XDG_OPEN.skip }

test("a local server's link is on the page, and on one card for the calls that wait", options, async t => {
  const oidc = await startOidc(t)
  const prints = 'To sign in, open https://example.test/device and enter the code WDJB-MJHT\n'
  const device = signingServer({
    at: 'tools/call',
    prints,
    tools: [tool('echo', { annotations: { readOnlyHint: true } })],
  })
  const script = [
    { call: 'mcp__remote__echo', args: { text: 'hi' } },
    { calls: Array(3).fill({ call: 'mcp__device__echo', args: { text: 'there' } }) },
    { text: 'the end' },
  ]
  const ui = await startWithPage(t, { script })
  const { web, home, chat, page } = ui
  await ui.open()
  writeServers(home, { remote: mcpRemote(oidc).config, device: device.config })
  await ui.press('Continue', ui.item('remote'))
  const link = ui.section.getByRole('link', { name: /^Continue at 127/ })
  await ui.sees('The server printed this link itself')
  await photograph(page, 'local-sign-in-page')
  const address = await link.getAttribute('href')
  assert.ok(web.stderr.includes(address))
  await (await chat.follow(/^Continue at 127/)).close()
  await ui.section.getByRole('button', { name: 'Cancel' }).waitFor()
  assert.deepEqual(ui.started, ['login'], 'from here on the clock waits')
  await photograph(page, 'local-sign-in-page-waiting')
  await consent(address)
  await ui.sees(/^Connected$/)
  await ui.close()

  await oidc.endGrants()
  await chat.say('Use them.')
  const onCard = chat.card('Sign in to remote').getByRole('link')
  await onCard.waitFor()
  await photograph(page, 'local-sign-in-card')
  await consent(await onCard.getAttribute('href'))
  await chat.card('Sign in to device').getByText('WDJB-MJHT', { exact: true }).waitFor()
  await until(() => device.executions('echo') === 3)
  await photograph(page, 'local-sign-in-card-code')
  await choose(chat.card('Sign in to device'), 'Cancel sign-in')
  await chat.sees('the end')
  const [remote, ...cancelled] = web.llm.calls.map(({ result }) => result)
  assert.equal(remote, 'echo:hi')
  for (const result of cancelled) assert.match(result, /cancelled by the user/)
  assert.ok(web.llm.requests.every(({ text }) => !/code_challenge|WDJB/.test(text)))
})
