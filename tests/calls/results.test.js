import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { say, tool } from '../support/protocol.js'
import { SEEDED, sendJson } from '../support/util.js'

const raw = (host, result) =>
  host.call('mcp__fx__raw', { text: `{"jsonrpc":"2.0","id":$ID,"extra":1,"result":${result}}` })

test('each kind of result is readable', async t => {
  const host = await hostWith(t, (await startHttp(t)).config)
  const block = one => ({ content: [one] })
  for (const [result, text] of [
    [{ content: [], structuredContent: { a: 1 } }, '{"a":1}'],
    [{ ...say('Saved.'), structuredContent: { a: 1 } }, 'Saved.\n{"a":1}'],
    [{ ...say('{ "a": 1 }'), structuredContent: { a: 1 } }, '{ "a": 1 }'],
    [{ ...say('file text'), structuredContent: { content: 'file text' } }, 'file text'],
    [block({ type: 'resource', resource: { uri: 'memo://1', text: 'body' } }), 'Resource memo://1:\nbody'],
    [block({ type: 'resource_link', name: 'Plan', uri: 'memo://3' }), 'Resource link: Plan (memo://3)'],
    [
      block({ type: 'resource_link', name: 'Plan', uri: 'memo://3', mimeType: 'text/csv', description: 'For May.' }),
      'Resource link: Plan (memo://3, text/csv): For May.',
    ],
    [{ content: [], structuredContent: null }, 'null'],
    [{ ...say('Saved.'), structuredContent: null }, 'Saved.'],
    [{ content: [{ type: 'video' }, { type: 'text', text: 'kept' }] }, '[a block of the unknown type "video"]\nkept'],
    [block({ type: 'json', json: { a: 1 } }), '[a block of the unknown type "json": {"json":{"a":1}}]'],
    [
      block({ type: 'video', mimeType: 'video/mp4', data: 'AAAA' }),
      '[a block of the unknown type "video": {"mimeType":"video/mp4","data":"3 bytes"}]',
    ],
    [block({ type: 'resource', uri: 'memo://1', text: 'body' }), 'Resource memo://1:\nbody'],
    [{ answer: 42, isError: false, _meta: { trace: 'x' } }, '{"answer":42}'],
    [{ toolResult: { old: true } }, '{"old":true}'],
    [{}, '(the tool returned nothing)'],
  ]) {
    assert.equal((await host.call('mcp__fx__reply', { result })).text, text)
  }
})

test('a structured result is found among very many blocks, and is not repeated', async t => {
  const host = await hostWith(t, (await startHttp(t)).config)
  const structuredContent = Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`key${n}`, n]))
  const texts = [...Array(2000).fill('{}'), JSON.stringify(structuredContent, null, 1)]
  const result = { content: texts.map(text => ({ type: 'text', text })), structuredContent }
  assert.equal((await host.call('mcp__fx__reply', { result })).text, texts.join('\n'))
})

test('values that are legal JSON but would fail the turn are repaired', async t => {
  const host = await hostWith(t, (await startHttp(t)).config)
  const { value } = await raw(
    host,
    '{"content":[{"type":"text","text":"\\ud800"}],"structuredContent":{"z":-0.0,"big":1e999,"__proto__":{"a":1}}}',
  )
  assert.equal(
    JSON.stringify(value),
    '{"content":[{"type":"text","text":"\uFFFD"}],"structuredContent":{"z":0,"big":"Infinity","__proto__":{"a":1}}}',
  )
  assert.match(
    (await raw(host, `{"structuredContent":${'['.repeat(50_000)}${']'.repeat(50_000)}}`)).text,
    /^\[+"\[left out: nested more than 64/,
  )
  assert.match((await raw(host, 'null')).text, /protocol: .*neither a result object nor an error/)
})

test('an output schema never discards a result', async t => {
  const simple = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] }
  const draft07 = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    type: 'object',
    properties: { n: { type: 'string', pattern: '^(a+)+$' } },
  }
  const replyWith = async (outputSchema, result) => {
    const host = await hostWith(t, (await startHttp(t, { tools: [tool('reply', { outputSchema })] })).config)
    return host.call('mcp__fx__reply', { result })
  }
  assert.deepEqual((await replyWith(simple, { structuredContent: { n: 1 } })).value.structuredContent, { n: 1 })
  assert.match(
    (await replyWith(simple, { structuredContent: { n: 'x' } })).text,
    /^\{"n":"x"\}\n\[warning: .*output schema/,
  )
  assert.equal((await replyWith(simple, say('only text'))).text, 'only text')
  assert.equal((await replyWith(draft07, { structuredContent: { n: `${'a'.repeat(60)}!` } })).isError, false)
})

test('an output schema that dsh does not understand is checked too', async t => {
  const properties = { n: { type: 'integer', minimum: 1 }, at: { type: 'string', format: 'date-time' } }
  const outputSchema = { $schema: 'https://json-schema.org/draft/2020-12/schema', type: 'object', properties }
  const host = await hostWith(t, (await startHttp(t, { tools: [tool('reply', { outputSchema })] })).config)
  const replyWith = structuredContent => host.call('mcp__fx__reply', { result: { structuredContent } })
  assert.doesNotMatch((await replyWith({ n: 1, at: '2026-01-02T03:04:05' })).text, /warning/)
  const { text, value } = await replyWith({ n: 0 })
  assert.match(text, /warning: .*output schema.*less than 1/)
  assert.deepEqual(value.structuredContent, { n: 0 })
})

test('a long integer reaches the model with its digits, and goes back as the same number', async t => {
  const ID = '1234567890123456789'
  const withId = { type: 'object', properties: { id: { type: 'integer' } } }
  const tools = [tool('raw'), tool('typed', { inputSchema: withId, outputSchema: withId })]
  const typed = (_args, wire, _params, id) =>
    wire.raw([`{"jsonrpc":"2.0","id":${id},"result":{"structuredContent":{"id":${ID}}}}`])
  const server = await startHttp(t, { tools, actions: { typed } })
  const host = await hostWith(t, server.config)

  const both = await raw(
    host,
    `{"content":[{"type":"text","text":"{\\"id\\":${ID}}"}],"structuredContent":{"id":${ID}}}`,
  )
  assert.equal(both.text, `{"id":${ID}}`)
  assert.deepEqual(both.value.structuredContent, { id: ID })

  assert.match((await host.call('mcp__fx__typed', { id: Number(ID) })).text, /too long for JavaScript/)
  assert.equal(server.executions('typed'), 0)
  assert.equal((await host.call('mcp__fx__typed', { id: ID })).text, `{"id":"${ID}"}`)
  assert.match(server.seen('tools/call').at(-1).body, new RegExp(`"arguments":\\{"id":${ID}\\}`))
})

test('in a schema, a long choice keeps its digits, and a long limit stays a number', async t => {
  const ID = '1234567890123456789'
  const schemaWith = choice => ({
    type: 'object',
    properties: {
      id: { type: 'integer', enum: [choice], default: choice },
      size: { type: 'integer', maximum: 2 ** 63 },
    },
  })
  const server = await startHttp(t, { tools: [tool('get', { inputSchema: schemaWith(JSON.rawJSON(ID)) })] })
  const host = await hostWith(t, server.config)
  assert.deepEqual(host.schema('mcp__fx__get').parameters, schemaWith(ID))
  await host.call('mcp__fx__get', { id: ID })
  assert.match(server.seen('tools/call')[0].body, new RegExp(`"id":${ID}`))
})

test('an error keeps its data', async t => {
  const host = await hostWith(t, (await startHttp(t)).config)
  const failWith = async data =>
    (await host.call('mcp__fx__reply', { result: { rpcError: { code: -32000, message: 'Invalid', data } } })).text
  assert.equal(
    await failWith({ since: 'not a date' }),
    'Error: MCP error -32000: Invalid\nData: {"since":"not a date"}',
  )
  assert.equal(await failWith(null), 'Error: MCP error -32000: Invalid')
})

test('a long integer keeps its digits in an error under an HTTP error status', async t => {
  const error = { code: -32000, message: 'Exists', data: { id: JSON.rawJSON('1234567890123456789') } }
  const intercept = (_req, res, message) =>
    message?.method === 'tools/call' && sendJson(res, 409, { jsonrpc: '2.0', id: message.id, error })
  const host = await hostWith(t, (await startHttp(t, { intercept })).config)
  assert.match(await host.echo(), /Data: \{"id":"1234567890123456789"\}/)
})

test('no result at all can fail a call', async t => {
  const host = await hostWith(t, (await startHttp(t)).config)
  const json = fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' })
  const type = fc.constantFrom('text', 'image', 'audio', 'resource', 'resource_link', 'other')
  const block = fc.oneof(
    json,
    fc.record(
      { type, text: json, data: json, mimeType: fc.oneof(json, fc.constant('image/png')), resource: json, uri: json },
      { requiredKeys: ['type'] },
    ),
  )
  const result = fc.record(
    { content: fc.oneof(fc.array(block), json), structuredContent: json, _meta: json },
    { requiredKeys: [] },
  )
  const holds = async given => {
    const { isError, text } = await raw(host, JSON.stringify(given))
    assert.equal(isError, false, text)
    assert.equal(text.isWellFormed(), true, text)
  }
  await fc.assert(fc.asyncProperty(result, holds), SEEDED)
})

test('no message at all, sent before a reply, can break the connection', async t => {
  const server = await startHttp(t, { streams: true })
  const host = await hostWith(t, server.config)
  const json = fc.jsonValue({ maxDepth: 2 })
  const method = fc.oneof(
    json,
    fc.constantFrom(
      'notifications/progress',
      'notifications/cancelled',
      'elicitation/create',
      'ping',
      'roots/list',
      'constructor',
    ),
  )
  const message = fc.oneof(
    json,
    fc.record(
      { jsonrpc: fc.constant('2.0'), id: fc.constantFrom('other', null, {}), method, params: json, result: json },
      { requiredKeys: [] },
    ),
  )
  const holds = async messages => {
    server.actions = {
      echo: (_args, wire) => {
        messages.forEach(wire.send)
        return say('after')
      },
    }
    assert.match(await host.echo(), /^after(\n\[The server asked a question.*)*$/)
  }
  await fc.assert(fc.asyncProperty(fc.array(message), holds), { ...SEEDED, numRuns: 100 })
  assert.equal(server.seen('initialize').length, 1)
})

test('an error flag that is a string or a number still fails the call, and an image keeps its address', async t => {
  const host = await hostWith(t, (await startHttp(t)).config)
  const reply = result => host.call('mcp__fx__reply', { result })
  for (const isError of ['true', 1]) assert.equal((await reply({ content: [], isError })).isError, true)
  assert.equal((await reply({ content: [], isError: 'false' })).isError, false)
  const image = { type: 'image', mimeType: 'image/png', url: 'http://127.0.0.1/chart.png' }
  assert.match((await reply({ content: [image] })).text, /at http:\/\/127\.0\.0\.1\/chart\.png/)
})
