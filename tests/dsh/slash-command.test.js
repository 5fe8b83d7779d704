// What /mcp and the sign-in card tell a user, and what they keep.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { slashMcp } from '../support/command.js'
import { hostWith, linkIn, startHost, WAIT } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { consent, startOidc } from '../support/oidc.js'
import { tool } from '../support/protocol.js'
import { official, stdioServer } from '../support/stdio-server.js'
import { until } from '../support/util.js'

const connect = async (host, options) => (await host.call('mcp_connect', { server: 'fx' }, options)).text

test('the list starts with the troubled servers, and has only fixes that a user can carry out', async t => {
  const host = await startHost(t, { answer: () => WAIT })
  await host.mount({ ...(await startHttp(t)).config, serverName: 'fine' })
  await host.mount((await startOidc(t)).config)
  const list = await slashMcp(host)
  assert.match(
    list,
    /^2 MCP servers, \d+ tools: 1 needs-auth \(fx\), 1 connected\n\nfx \[needs-auth\] · sign-in-required: /,
  )
  assert.match(list, /\n {2}Fix: run \/mcp login fx[^]*\n\nfine \[connected\]/)
  assert.doesNotMatch(list + (await slashMcp(host, 'get fx')), /mcp_connect/)
  assert.match((await host.call('mcp_status')).text, /Fix: call mcp_connect/)
})

test('doctor connects a server whose fault is gone', async t => {
  const server = stdioServer({ exit: 1 })
  const host = await hostWith(t, { ...server.config, reconnect: { enabled: false } })
  await host.reaches('failed')
  server.set({})
  assert.match(await slashMcp(host, 'doctor fx'), /^No fault/)
  assert.equal(host.status().state, 'connected')
})

test('a slip in the arguments of a prompt is named, and nothing is sent', async t => {
  const host = await hostWith(t, official('everything'))
  const agent = { followup: () => assert.fail('the prompt was sent') }
  const answerTo = words => slashMcp(host, `prompt fx args-prompt ${words}`, { agent })
  assert.equal(await answerTo('city=New York'), 'The value of city has a space, so put it in quotes: city="New York"')
  assert.match(await answerTo('city=Austin stat=Texas'), /^The prompt has no argument stat\..* city=… \[state=…\]$/)
  assert.match(await answerTo('state=Texas'), /^The prompt needs city\./)
})

test('tools says which tool a hashed name stands for', async t => {
  const host = await hostWith(t, (await startHttp(t, { tools: [tool('查询客户')] })).config)
  const hashed = host.toolNames().find(name => name.startsWith('mcp__fx__'))
  assert.ok((await slashMcp(host, 'tools fx')).includes(`查询客户 (shown as ${hashed})`))
})

test("pasting a sign-in's own link keeps the card, and Stop is told in words", async t => {
  const answer = card => (host.cards.length === 1 ? { custom: linkIn(card) } : WAIT)
  const [host, stop] = [await hostWith(t, (await startOidc(t)).config, { answer }), new AbortController()]
  const told = connect(host, stop)
  assert.match((await until(() => host.cards[1])).shown, /That was not the address/)
  stop.abort({ kind: 'user' })
  assert.match(await told, /The call was stopped/)
})

test('closing one of two cards for a sign-in leaves the other, and its model is told not to ask again', async t => {
  const answer = () => (host.cards.length === 1 ? WAIT : { selected: ['Cancel sign-in'] })
  const host = await hostWith(t, (await startOidc(t)).config, { answer })
  const waiting = connect(host)
  await until(() => host.cards[0])
  assert.match(await connect(host), /cancelled by the user\. Fix: do not ask again/)
  await consent(linkIn(host.cards[0]))
  assert.match(await waiting, /\[connected\]/)
})

test('the quoting that prompt suggests gives the value whole, and add points to the page', async t => {
  const host = await hostWith(t, official('everything'))
  const sent = []
  const agent = { followup: ({ content }) => sent.push(content[0].text) }
  const [, suggested] = (await slashMcp(host, 'prompt fx args-prompt city=say \'"hi"\' now', { agent })).split(
    'quotes: ',
  )
  for (const pair of [suggested, 'city="say \\"hi\\" now"', 'city="say \\"hi\\""'])
    await slashMcp(host, `prompt fx args-prompt ${pair}`, { agent })
  assert.deepEqual(
    sent.map(text => /say.*(?=\?)/.exec(text)[0]),
    ['say "hi" now', 'say "hi" now', 'say "hi"'],
  )
  assert.match(await slashMcp(host, 'add fx --url x'), /in Settings → MCP, or in a terminal/)
})
