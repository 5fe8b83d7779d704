import assert from 'node:assert/strict'
import { test } from 'node:test'
import { restoreArguments } from '../../src/calls/arguments.ts'

const [STRING, INTEGER, NUMBER, BOOLEAN] = ['string', 'integer', 'number', 'boolean'].map(type => ({ type }))
const listOf = items => ({ type: 'array', items })
const objectOf = (properties, required) => ({ type: 'object', properties, required })

/** The JSON that is sent for one argument. */
function sent(schema, given) {
  const inputSchema = { ...objectOf({ x: schema }), $defs: { count: INTEGER } }
  return JSON.stringify(restoreArguments({ inputSchema }, { x: given }).x)
}

test('a value of the wrong type is restored where the schema allows one reading', () => {
  const pet = { oneOf: [objectOf({ lives: INTEGER }), objectOf({ lives: INTEGER, tricks: listOf(STRING) })] }
  for (const { schema, given, wanted } of [
    { schema: INTEGER, given: '5', wanted: 5 },
    { schema: NUMBER, given: '-1.5', wanted: -1.5 },
    { schema: BOOLEAN, given: 'false', wanted: false },
    { schema: BOOLEAN, given: 'True', wanted: true },
    { schema: STRING, given: 12345, wanted: '12345' },
    { schema: { enum: [1, 2] }, given: '2', wanted: 2 },
    { schema: { anyOf: [{ $ref: '#/$defs/count' }, { type: 'null' }] }, given: '7', wanted: 7 },
    { schema: { type: ['integer', 'null'] }, given: 'null', wanted: null },
    { schema: listOf(STRING), given: 'bug', wanted: ['bug'] },
    { schema: listOf(INTEGER), given: '5', wanted: [5] },
    { schema: listOf(STRING), given: 5, wanted: ['5'] },
    { schema: listOf(objectOf({ id: INTEGER })), given: '{"id": "1"}', wanted: [{ id: 1 }] },
    { schema: { anyOf: [INTEGER, listOf(INTEGER)] }, given: '5', wanted: 5 },
    { schema: listOf(INTEGER), given: '["1", 2]', wanted: [1, 2] },
    { schema: { type: 'array', prefixItems: [INTEGER, STRING] }, given: ['1', 2], wanted: [1, '2'] },
    { schema: { type: 'object', additionalProperties: BOOLEAN }, given: { on: 'true' }, wanted: { on: true } },
    { schema: pet, given: '{"lives":"9"}', wanted: { lives: 9 } },
  ]) {
    assert.equal(sent(schema, given), JSON.stringify(wanted))
  }
})

test('a value that is allowed, or that has no single reading, goes as it was written', () => {
  for (const { schema, given } of [
    { schema: { type: ['string', 'integer'] }, given: '5' },
    { schema: {}, given: '{"a":1}' },
    { schema: INTEGER, given: '007' },
    { schema: INTEGER, given: '1.5' },
    { schema: INTEGER, given: '' },
    { schema: NUMBER, given: '1e999' },
    { schema: BOOLEAN, given: 'yes' },
    { schema: STRING, given: 1.1 },
    { schema: STRING, given: { a: 1 } },
    { schema: listOf(STRING), given: 'bug, docs' },
    { schema: listOf(STRING), given: '["cut' },
    { schema: listOf(INTEGER), given: '5,6' },
    { schema: { anyOf: [INTEGER, listOf(STRING)] }, given: '5' },
  ]) {
    assert.equal(sent(schema, given), JSON.stringify(given))
  }
})

test('null is left out only for an optional member that cannot be null', () => {
  const members = { page: STRING, id: STRING, owner: { type: ['string', 'null'] }, due: { ...STRING, nullable: true } }
  const given = { page: null, id: null, owner: null, due: null, unknown: null }
  assert.equal(sent(listOf(objectOf(members, ['id'])), [given]), '[{"id":null,"owner":null,"due":null,"unknown":null}]')
})

test('a number that may be a rounded integer is refused, wherever it is', () => {
  const long = ['9007199254740993', '-1000000000000000001', '100000000000000000001', '602345678901234567890123']
  for (const schema of [INTEGER, NUMBER, STRING, {}]) {
    for (const written of long) {
      assert.throws(() => sent(schema, JSON.parse(written)), /"x" is a number too long.*was not run.*in quotes/)
    }
  }
  assert.throws(() => sent({}, { ids: [1, 2 ** 60] }), /"x\.ids\[1\]"/)
  assert.equal(sent(INTEGER, Number.MAX_SAFE_INTEGER), '9007199254740991')
})

test('a measurement passes where the schema asks for a number, and nowhere else', () => {
  assert.equal(sent(NUMBER, 6.02214076e23), '6.02214076e+23')
  assert.equal(sent({ type: ['number', 'null'] }, -5.97e24), '-5.97e+24')
  for (const schema of [INTEGER, STRING, {}]) assert.throws(() => sent(schema, 6.02e23), /too long/)
})

test('each way that the refusal names sends a large number as it was written', () => {
  assert.throws(() => sent(NUMBER, 1e20), /in quotes. They are then sent as that exact number/)
  assert.throws(() => sent(STRING, 1e20), /in quotes.$/)
  assert.throws(() => sent({}, 1e20), /To send a number, write \{"\$number": /)
  for (const digits of ['1e20', '6.02e23', '-100000000000000000001', '1234567890123456789.0', '9007199254740993.5']) {
    assert.equal(sent(NUMBER, digits), digits)
    assert.equal(sent({}, digits), `"${digits}"`)
    assert.equal(sent({}, [{ $number: digits }]), `[${digits}]`)
    assert.equal(sent({ type: ['string', 'number'] }, { $number: digits }), digits)
  }
})

test('any other object with a member $number is data', () => {
  for (const given of [{ $number: '5' }, { $number: 'many' }, { $number: '1e20', unit: 'm' }])
    assert.equal(sent({}, given), JSON.stringify(given))
  assert.equal(sent({ type: 'object' }, { $number: '1e20' }), '{"$number":"1e20"}')
})

test('a long integer in quotes or in JSON text keeps its digits', () => {
  assert.equal(sent(INTEGER, '1234567890123456789'), '1234567890123456789')
  assert.equal(sent(STRING, '1234567890123456789'), '"1234567890123456789"')
  assert.equal(sent({ type: 'object' }, '{"id": -1234567890123456789}'), '{"id":-1234567890123456789}')
})
