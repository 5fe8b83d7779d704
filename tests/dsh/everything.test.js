// Resources, prompts and elicitation, against the official servers.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { slashMcp } from '../support/command.js'
import { hostWith, linkIn } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { say } from '../support/protocol.js'
import { startSdkServer } from '../support/sdk-server.js'
import { official } from '../support/stdio-server.js'
import { sleep, until } from '../support/util.js'

const everything = official('everything')
const choose = (card, pattern) => ({ selected: [card.options.find(({ label }) => pattern.test(label)).label] })

test('resources and templates are listed and read, only while a server offers any', async t => {
  const host = await hostWith(t, { ...(await startHttp(t)).config, serverName: 'plain' })
  assert.equal(host.has('read_mcp_resource'), false)
  const dispose = await host.mount(everything)
  const { resources } = (await host.call('list_mcp_resources', { server: 'fx' })).value
  assert.match(
    (await host.call('read_mcp_resource', { server: 'fx', uri: resources[0].uri })).text,
    /^Resource demo:.*\n# Everything Server/,
  )
  const { resourceTemplates } = (await host.call('list_mcp_resource_templates', { server: 'fx' })).value
  const uri = resourceTemplates
    .find(({ uriTemplate }) => uriTemplate.includes('blob'))
    .uriTemplate.replace(/\{.*\}/, '1')
  assert.match((await host.call('read_mcp_resource', { server: 'fx', uri })).text, /\d+ bytes, not shown; saved to /)
  assert.match((await host.call('list_mcp_resources', { server: 'plain' })).text, /offers no resources/)
  await dispose()
  assert.equal(host.has('read_mcp_resource'), false)
})

test('resources come one page at a time', async t => {
  const methods = {
    'resources/list': params => ({
      resources: [{ uri: params.cursor ?? 'first' }],
      nextCursor: params.cursor ? null : 'second',
    }),
  }
  const host = await hostWith(t, (await startHttp(t, { methods, capabilities: { resources: {} } })).config)
  assert.equal(
    (await host.call('list_mcp_resources', { server: 'fx' })).text,
    '{"resources":[{"uri":"first"}],"nextCursor":"second"}',
  )
  assert.equal(
    (await host.call('list_mcp_resources', { server: 'fx', cursor: 'second' })).text,
    '{"resources":[{"uri":"second"}]}',
  )
})

test('an empty cursor is passed on in both directions', async t => {
  const methods = {
    'resources/list': params =>
      params?.cursor === '' ? { resources: [{ uri: 'last' }] } : { resources: [], nextCursor: '' },
  }
  const host = await hostWith(t, (await startHttp(t, { methods, capabilities: { resources: {} } })).config)
  const { nextCursor } = (await host.call('list_mcp_resources', { server: 'fx' })).value
  assert.equal(nextCursor, '')
  const lastPage = await host.call('list_mcp_resources', { server: 'fx', cursor: nextCursor })
  assert.deepEqual(lastPage.value, { resources: [{ uri: 'last' }] })
})

test('/mcp lists prompts, and sends one to the model', async t => {
  const host = await hostWith(t, everything)
  assert.match(await slashMcp(host, 'prompts fx'), /^fx has \d+ prompts\n[^]*args-prompt city=… \[state=…\]/)
  const sent = []
  const agent = { followup: message => sent.push(message) }
  assert.match(await slashMcp(host, 'prompt fx args-prompt city="San Jose"', { agent }), /^Sent the prompt/)
  assert.match(sent[0].content[0].text, /weather in San Jose/)
  assert.match(await slashMcp(host, 'prompt fx args-prompt', { agent }), /city/)
  assert.equal(sent.length, 1)
})

test("a legacy server's form is asked field by field, and cancelled with nobody to ask", async t => {
  const answer = card =>
    card.options.some(({ label }) => /^(Skip|Keep|Send)/.test(label))
      ? choose(card, /^(Skip|Keep|Send)/)
      : { custom: 'Ada' }
  const host = await hostWith(t, everything, { answer })
  await until(() => host.has('mcp__fx__trigger-elicitation-request'))
  assert.match(
    (await host.call('mcp__fx__trigger-elicitation-request')).text,
    /"action": "accept"[^]*"name": "Ada"[^]*"integer": 42/,
  )
  assert.match(host.cards[0].question, /^The MCP server fx asks \(1 of \d+\)$/)
  const alone = await hostWith(t, everything)
  await until(() => alone.has('mcp__fx__trigger-elicitation-request'))
  assert.match((await alone.call('mcp__fx__trigger-elicitation-request')).text, /"action": "cancel"/)
})

test("a modern server's form is checked against its schema, and the timeout does not count the user's time", async t => {
  const replies = ['twelve', '12', '42']
  const answer = async () => (await sleep(600), { custom: replies.shift() })
  const { config } = await startSdkServer(t, { modernOnly: true })
  const host = await hostWith(t, { ...config, toolCallTimeoutMs: 1500, maxToolCallMs: 1500 }, { answer })
  assert.equal((await host.call('mcp__fx__ask')).text, '{"age":42}')
  assert.deepEqual(
    host.cards.map(({ shown }) => /not a number|must be a whole number, at least 18/.exec(shown)?.[0]),
    [undefined, 'not a number', 'must be a whole number, at least 18'],
  )
  const declining = await hostWith(t, config, { answer: card => choose(card, /Decline/) })
  assert.equal((await declining.call('mcp__fx__ask')).text, '"decline"')
})

test('a link is shown for the user to open, unless it is not safe to', async t => {
  const host = await hostWith(t, (await startSdkServer(t)).config, { answer: card => choose(card, /Continue|Close/) })
  assert.equal((await host.call('mcp__fx__visit', { url: 'https://pay.example.test/?a=1&b=2' })).text, 'accept')
  assert.equal((await host.call('mcp__fx__visit', { url: 'javascript:alert(1)' })).text, 'cancel')
  assert.deepEqual(host.cards.map(linkIn), ['https://pay.example.test/?a=1&b=2', undefined])
  assert.match(host.cards[0].shown, /\nhttps:\/\/pay.example.test\/\?a=1&b=2$/)
  assert.match(host.cards[1].shown, /not offered, because it is not https/)
})

test('a legacy server that wants a link opened first gets its call again afterwards', async t => {
  const elicitations = [
    { mode: 'url', elicitationId: '1', url: 'https://connect.example.test/', message: 'Connect first.' },
  ]
  const actions = {
    echo: () =>
      host.cards.length > 0
        ? say('now it works')
        : { rpcError: { code: -32042, message: 'Link needed', data: { elicitations } } },
  }
  const host = await hostWith(t, (await startHttp(t, { actions })).config, { answer: card => choose(card, /Continue/) })
  assert.equal(await host.echo(), 'now it works')
})
