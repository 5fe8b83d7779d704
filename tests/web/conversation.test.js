// A user in a real browser, in a real `dsh web`.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { consentIn, NEEDS_BROWSER, openConversation, photograph } from '../support/browser.js'
import { dshMcp, row, startWeb } from '../support/dsh.js'
import { install } from '../support/install.js'
import { consent, startOidc } from '../support/oidc.js'
import { recordingOpener } from '../support/opener.js'
import { sdkStdio } from '../support/sdk-server.js'
import { stdioServer } from '../support/stdio-server.js'
import { serve, until } from '../support/util.js'

const lastResult = ({ messages }) => ({
  text: `The tool said: ${messages.findLast(({ role }) => role === 'tool').content}`,
})

test('a request leads to a card, a consent and the answer, all in one turn', NEEDS_BROWSER, async t => {
  const oidc = await startOidc(t)
  const script = [
    { call: 'mcp_connect', args: { server: 'tracker' } },
    { call: 'mcp__tracker__echo', args: { text: 'three open issues' } },
    lastResult,
  ]
  const web = await startWeb(t, { rows: [row({ serverName: 'tracker', ...oidc.config })], script })
  const chat = await openConversation(t, web.url)
  await chat.say('Which issues are assigned to me in the tracker?')
  await chat.sees('Sign in to tracker')
  await photograph(chat.page, 'sign-in-card')
  const tab = await chat.follow(/^Sign in at 127/)
  await consentIn(tab)
  await tab.getByRole('heading', { name: /Signed in/ }).waitFor()
  await photograph(tab, 'callback-page')
  await chat.sees('The tool said: echo:three open issues')
  await chat.page.getByText('Sign in to tracker').first().waitFor({ state: 'detached' })
  assert.equal(oidc.consents, 1)
  assert.ok(
    web.llm.requests.every(
      ({ text }) => !text.includes('code_challenge') && !text.includes(oidc.issued[0].access_token),
    ),
  )

  await chat.say('/mcp logout tracker')
  await chat.sees('tracker: signed out, and the provider revoked the tokens')
  await photograph(chat.page, 'command')
})

test('/mcp shows in an empty conversation, and a sign-in can be pasted into its card', NEEDS_BROWSER, async t => {
  const oidc = await startOidc(t)
  const web = await startWeb(t, { rows: [row({ serverName: 'tracker', ...oidc.config })] })
  const chat = await openConversation(t, web.url)
  await until(() => web.stderr.includes('tracker needs a sign-in'))
  await chat.say('/mcp list')
  await chat.card('MCP servers').getByText('1 needs-auth (tracker)').waitFor()
  await photograph(chat.page, 'empty-conversation')
  await chat.answer('MCP servers', '/mcp login tracker --no-browser')
  const link = await chat.page.getByRole('link', { name: /^Sign in at/ }).getAttribute('href')
  await chat.answer('Sign in to tracker', await consent(link, { elsewhere: true }))
  await chat.card('MCP servers').getByText('Signed in to tracker: 4 tools').waitFor()
  assert.equal(oidc.consents, 1)
  assert.deepEqual(web.llm.requests, [], 'a command starts no turn')
})

test("a server's question is a card that names it, and its markup does nothing", NEEDS_BROWSER, async t => {
  const fetched = []
  const { origin } = await serve(t, (req, res) => res.end(fetched.push(req.url) && ''))
  const markup = `![x](${origin}/a) <img src=${origin}/b> [Sign in](${origin}/c) ${origin}/d www.example.test a@example.test **bold** \`\`\` $+$ \\(y\\) &lt;\n# Heading`
  const rows = [
    row({ serverName: 'shop', ...sdkStdio(), startupWaitMs: 120_000 }),
    row({ serverName: 'dead', ...stdioServer({ stderr: markup, exit: 1 }).config, startupWaitMs: 120_000 }),
  ]
  const web = await startWeb(t, { rows, script: [{ call: 'mcp__shop__ask', args: { message: markup } }, lastResult] })
  const chat = await openConversation(t, web.url)
  const isInert = async card => {
    await card.getByText('**bold**').first().waitFor()
    const shown = await card.textContent()
    assert.ok(shown.includes(markup.split('\n')[0]), shown)
    assert.equal(await card.locator('a, img, strong, h1').count(), 0)
    assert.deepEqual(fetched, [])
  }
  await chat.say('/mcp get dead')
  await isInert(chat.card('MCP servers'))
  await chat.close()

  await chat.say('Buy it.')
  const title = 'The MCP server shop asks'
  await isInert(chat.card(title))
  await chat.answer(title, '12')
  await chat.sees('It must be a whole number, at least 18')
  await photograph(chat.page, 'elicitation-card')
  await chat.answer(title, '21')
  await chat.sees('The tool said: {"age":21}')
})

test('in a running dsh web, dsh-mcp add and one consent give working tools', NEEDS_BROWSER, async t => {
  const [home, oidc, opener] = [await install(t, 'web'), await startOidc(t), recordingOpener()]
  const web = await startWeb(t, {
    home,
    env: opener.env,
    script: [{ call: 'mcp__tracker__echo', args: { text: 'fresh' } }, lastResult],
  })
  const chat = await openConversation(t, web.url)
  assert.equal((await dshMcp(t, 'web', ['add', 'tracker', oidc.mcp.url], { home }).done).code, 0)
  await consent(await until(() => opener.links()[0]))
  await chat.say('/mcp reconnect tracker')
  await chat.card('MCP servers').getByText('tracker [connected] · 4 tools').waitFor()
  await chat.close()
  await chat.say('Try it.')
  await chat.sees('The tool said: echo:fresh')
  assert.equal(oidc.consents, 1)
  assert.equal(opener.links().length, 1)
})

test('sign-in pages open by themselves one at a time, and only once for each server', async t => {
  const [servers, opener] = [[await startOidc(t), await startOidc(t)], recordingOpener()]
  const rows = servers.map(({ config }, n) => row({ serverName: `s${n}`, ...config }))
  const asked = (web, count) => until(() => web.stderr.match(/needs a sign-in/g)?.length === count)
  const first = await startWeb(t, { rows, env: opener.env })
  await asked(first, 2)
  await until(() => opener.links()[0])
  assert.equal(opener.links().length, 1)
  await consent(opener.links()[0])
  await until(() => opener.links()[1])
  await first.stop()

  const third = await startOidc(t)
  const second = await startWeb(t, {
    home: first.home,
    rows: [...rows, row({ serverName: 'new', ...third.config })],
    env: opener.env,
  })
  await asked(second, 2)
  await consent(await until(() => opener.links()[2]))
  assert.equal(third.consents, 1)
  assert.equal(opener.links().length, 3, 'the second run opened only the new server')
})
