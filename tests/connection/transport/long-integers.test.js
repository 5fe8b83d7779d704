// Long integers in what a server sends of its own accord. Those in results are in tests/catalog/results.test.js.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { normalizeElicitation } from '../../../src/connection/transport/forms.ts'
import { parseExactly } from '../../../src/connection/transport/messages.ts'

const LONG = '9007199254740993'
const paramsOf = (method, params) => parseExactly(`{"jsonrpc":"2.0","method":"${method}","params":${params}}`).params

test('a log message keeps the digits of a long integer', () => {
  assert.deepEqual(paramsOf('notifications/message', `{"data":{"order":${LONG}}}`), { data: { order: LONG } })
})

test('a form never offers a long integer with other digits', () => {
  const order = `{"type":"integer","default":${LONG},"enum":[1,${LONG}]}`
  const account = `{"type":"string","default":${LONG}}`
  const form = `{"message":"Which?","requestedSchema":{"properties":{"order":${order},"account":${account}}}}`
  const { properties } = normalizeElicitation(paramsOf('elicitation/create', form)).requestedSchema
  assert.deepEqual(properties.order, { type: 'integer', oneOf: [{ const: 1, title: '1' }] })
  assert.equal(properties.account.default, LONG)
})
