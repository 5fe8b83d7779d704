// Questions whose forms stray from the spec, and calls that take several rounds.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { isSpecType } from '@modelcontextprotocol/client'
import fc from 'fast-check'
import { normalizeElicitation } from '../../../src/connection/transport/forms.ts'
import { hostWith } from '../../support/host.js'
import { startHttp, startModernHttp } from '../../support/http-server.js'
import { say } from '../../support/protocol.js'
import { SEEDED } from '../../support/util.js'

/** As pydantic writes it. */
const SLOPPY_FORM = {
  $defs: { Colour: { enum: ['red', 'green'], title: 'Colour', type: 'string' } },
  properties: {
    age: { anyOf: [{ type: 'integer' }, { type: 'null' }], default: null, title: 'Age' },
    ticket: { type: 'string', format: 'uuid', description: null },
    colour: { anyOf: [{ $ref: '#/$defs/Colour' }, { type: 'null' }] },
    size: { type: ['number', 'null'], default: 1.5 },
    tags: { type: 'array', items: { type: 'string' } },
    address: { type: 'object' },
  },
  required: ['ticket'],
  type: 'object',
}
const QUESTION = { method: 'elicitation/create', params: { message: 'Who?', requestedSchema: SLOPPY_FORM } }
const asking = inputRequests => ({ resultType: 'input_required', inputRequests })

/** Each one's `echo` asks the question, and answers with the response to it. */
const SERVERS = {
  legacy(t) {
    const response = Promise.withResolvers()
    return startHttp(t, {
      streams: true,
      intercept: (_req, _res, message) => message?.id === 'q' && response.resolve(message.result),
      actions: {
        async echo(_args, wire) {
          wire.send({ jsonrpc: '2.0', id: 'q', ...QUESTION })
          return say(JSON.stringify(await response.promise))
        },
      },
    })
  },
  modern(t) {
    const echo = (_args, _wire, { inputResponses }) =>
      inputResponses ? say(JSON.stringify(inputResponses.q)) : asking({ q: QUESTION })
    return startModernHttp(t, { actions: { echo } })
  },
}

for (const [era, start] of Object.entries(SERVERS)) {
  test(`${era}: a form with optional fields, references and unknown formats is asked, and its default applied`, async t => {
    const answers = [
      { custom: '42' },
      { custom: 'abc' },
      { selected: ['green'] },
      { selected: ['Keep the default: 1.5'] },
      { custom: 'a, b' },
    ]
    // Any card after the fields confirms the form.
    const answer = card => answers.shift() ?? { selected: [card.options[0].label] }
    const host = await hostWith(t, (await start(t)).config, { answer })
    const content = { age: 42, ticket: 'abc', colour: 'green', size: 1.5, tags: ['a', 'b'] }
    assert.deepEqual(JSON.parse(await host.echo()), { action: 'accept', content })
  })
}

test('a required field that no form can hold fails the call in a few words', async t => {
  const params = { message: 'Where?', requestedSchema: { ...SLOPPY_FORM, required: ['address'] } }
  const server = await startModernHttp(t, { actions: { echo: () => asking({ q: { ...QUESTION, params } }) } })
  assert.match(await (await hostWith(t, server.config)).echo(), /question cannot be shown: .* field "address"/)
})

test('a form that its references make huge is refused', () => {
  const $defs = { big: { enum: Array.from({ length: 1000 }, (_, n) => `v${n}`) } }
  const properties = Object.fromEntries($defs.big.enum.map(name => [name, { $ref: '#/$defs/big' }]))
  assert.throws(() => normalizeElicitation({ requestedSchema: { $defs, properties } }), /larger than/)
})

test('a form that follows the spec keeps its meaning', () => {
  const titled = [{ const: 'a', title: 'A' }]
  const properties = {
    mail: { type: 'string', title: 'Mail', description: 'Yours', format: 'email', minLength: 3, default: 'a@b.c' },
    count: { type: 'integer', minimum: 0, maximum: 9, default: 0 },
    agreed: { type: 'boolean', default: false },
    one: { type: 'string', oneOf: titled, default: 'a' },
    many: { type: 'array', maxItems: 2, items: { anyOf: titled }, default: ['a'] },
  }
  const params = { mode: 'form', message: 'Hi', requestedSchema: { type: 'object', properties, required: ['mail'] } }
  assert.deepEqual(normalizeElicitation(params), params)
})

test('whatever the schema, the SDK accepts the normalized form', () => {
  const { schema } = fc.letrec(tie => {
    const or = value =>
      fc.oneof({ arbitrary: value, weight: 4 }, { arbitrary: fc.jsonValue({ maxDepth: 1 }), weight: 1 })
    const inner = fc.oneof({ maxDepth: 2 }, fc.constant({ type: 'null' }), tie('schema'))
    const keywords = {
      type: or(fc.constantFrom('string', 'integer', 'boolean', 'array', 'object', ['null', 'string'])),
      $ref: or(fc.constantFrom('#/$defs/shared', '#/$defs/missing')),
      anyOf: or(fc.array(inner, { maxLength: 2 })),
      items: or(inner),
      ...Object.fromEntries(
        ['title', 'const', 'enum', 'enumNames', 'format', 'default', 'minimum'].map(key => [
          key,
          fc.jsonValue({ maxDepth: 1 }),
        ]),
      ),
    }
    return { schema: fc.record(keywords, { requiredKeys: [] }) }
  })
  const holds = (field, shared) =>
    isSpecType.ElicitRequestFormParams(
      normalizeElicitation({ requestedSchema: { properties: { field }, $defs: { shared } } }),
    )
  fc.assert(fc.property(schema, schema, holds), SEEDED)
})

test('a server may take any number of rounds that ask nothing', async t => {
  const echo = (_args, _wire, { requestState = '' }) =>
    requestState.length < 12 ? { resultType: 'input_required', requestState: `${requestState}.` } : say('done')
  const server = await startModernHttp(t, { actions: { echo } })
  assert.equal(await (await hostWith(t, server.config)).echo(), 'done')
})

test('a server that keeps asking what is not answered ends the call', async t => {
  const server = await startModernHttp(t, { actions: { echo: () => asking({ q: QUESTION }) } })
  assert.match(await (await hostWith(t, server.config)).echo(), /keeps asking/)
})
