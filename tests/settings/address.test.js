import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { addressIn } from '../../src/settings/secrets/address.ts'
import { SEEDED } from '../support/util.js'

const FORMS = [
  'postgres://USER:PW@HOST:5432/DB?sslmode=require',
  'postgres://USER@srv:PW@HOST/DB',
  'mongodb+srv://USER:PW@HOST/DB',
  'https://HOST/DB?user=USER&api_key=PW',
  'USER:PW@tcp(HOST:3306)/DB',
  'USER/PW@HOST:1521/DB',
  'jdbc:oracle:thin:USER/PW@//HOST:1521/DB',
  'jdbc:sqlserver://HOST:1433;databaseName=DB;user=USER;password=PW',
  'Server=HOST;Database=DB;Uid=USER;Pwd=PW;Encrypt=yes',
  'Pwd=PW;Data Source=HOST;Initial Catalog=DB;User ID=USER',
  'host=HOST password=PW user=USER dbname=DB',
  'AccountName=USER;AccountKey=PW;BlobEndpoint=https://HOST/DB',
]
const PARTS = { USER: 'app', HOST: 'staging.example.com', DB: 'shop', PW: 'hunter2' }
const addressOf = (form, parts) => addressIn(form.replace(/USER|HOST|DB|PW/g, part => ({ ...PARTS, ...parts })[part]))

test('a new password gives the same address, which does not hold it', () => {
  fc.assert(
    fc.property(fc.constantFrom(...FORMS), fc.stringMatching(/^Z[\w+!@%:*-]{3,30}Q$/), (form, PW) => {
      assert.equal(
        addressOf(form, { PW }),
        form.replace(/USER|HOST|DB|PW/g, part => ({ ...PARTS, PW: '' })[part]),
      )
    }),
    SEEDED,
  )
})

test('another host, database or user gives another address', () => {
  for (const form of FORMS) {
    for (const other of [{ HOST: 'prod.example.com' }, { DB: 'orders' }, { USER: 'admin' }])
      assert.notEqual(addressOf(form, other), addressOf(form), form)
  }
})

test('a generated user and database stay, and a key in the path of a web address goes', () => {
  assert.equal(addressIn('postgres://u8f7g6h5j4k3:pw@db/d8f7g6h5j4k3'), 'postgres://u8f7g6h5j4k3:@db/d8f7g6h5j4k3')
  assert.equal(addressIn('https://mcp.example.com/a1b2c3d4e5f6a7/sse'), 'https://mcp.example.com//sse')
})

test('a token or a password is no address', () => {
  for (const value of ['', 'hunter2', 'P@ssw0rd!', 'sk-x7Kq2mZ9vB4nT8wL3pR6', 'x7Kq/2mZ9+vB4==', 'a=1; sid=2', 'me:pw'])
    assert.equal(addressIn(value), undefined, value)
})
