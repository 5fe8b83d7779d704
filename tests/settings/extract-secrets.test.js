import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { extractSecrets } from '../../src/settings/secrets/extract-secrets.ts'
import { SEEDED } from '../support/util.js'

const PLACES = {
  'a bearer header': secret => ({ headers: { Authorization: `Bearer ${secret}` } }),
  'a key header': secret => ({ headers: { 'X-Api-Key': secret } }),
  'a variable': secret => ({ env: { DB_PASSWORD: secret } }),
  'a URL in a variable': secret => ({ env: { DATABASE_URL: `postgres://me:${encodeURIComponent(secret)}@db/main` } }),
  'a query': secret => ({ url: `https://example.test/mcp?api_key=${encodeURIComponent(secret)}&page=2` }),
  'an argument after its option': secret => ({ args: ['--port', '8080', '--api-key', secret] }),
  'an argument with its option': secret => ({ args: [`--token=${secret}`] }),
  'a client secret': secret => ({ oauth: { clientId: 'app', clientSecret: secret } }),
}
const RECOGNIZABLE = 'k3yAb9Zq7Lm2Xw5R'

for (const [place, settingsWith] of Object.entries(PLACES)) {
  test(`a secret in ${place} leaves the settings, and filling it in again gives them back`, () => {
    const tail = fc.string({ unit: fc.constantFrom(...'aZ09+/=.*?()[]|%$#@&密') })
    fc.assert(
      fc.property(tail, end => {
        const given = settingsWith(RECOGNIZABLE + end)
        const { settings, secrets } = extractSecrets('fx', given)
        const text = JSON.stringify(settings)
        assert.ok(!text.includes(RECOGNIZABLE), text)
        assert.deepEqual(JSON.parse(text.replace(/\$\{secret:(\w+)\}/g, (_, name) => secrets[name])), given)
      }),
      SEEDED,
    )
  })
}

test('settings that are no secrets, and names of variables, stay as they are', () => {
  const given = {
    command: 'npx',
    args: ['-y', '@scope/server@1.2.0', '--port', 8080, '--api-key', '${KEY}'],
    env: { MAX_TOKENS: 4096, TOKEN_FILE: '/etc/token', API_KEY: '${API_KEY}', DEBUG: true },
  }
  assert.deepEqual(extractSecrets('fx', given), { settings: given, secrets: {}, keys: [] })
})

test('a name that is in use is not given again', () => {
  const { secrets } = extractSecrets('my-db', { env: { TOKEN: RECOGNIZABLE } }, new Set(['MY_DB_TOKEN']))
  assert.deepEqual(secrets, { MY_DB_TOKEN_2: RECOGNIZABLE })
})

test('a secret as long as a chain of certificates is taken out too', () => {
  const secret = RECOGNIZABLE.repeat(4000)
  assert.deepEqual(extractSecrets('fx', { env: { TOKEN: secret } }), {
    settings: { env: { TOKEN: '${secret:FX_TOKEN}' } },
    secrets: { FX_TOKEN: secret },
    keys: ['env.TOKEN'],
  })
})

/** What becomes of `before` when the user gives the keys of `changes`. */
function afterChange(before, changes, released = ['A', 'B']) {
  const change = { before, keys: Object.keys(changes), released: new Set(released) }
  return extractSecrets('fx', { ...before, ...changes }, new Set(['A', 'B']), change)
}

test('a secret keeps its name when its value changes', () => {
  const cases = [
    [{ headers: { Authorization: 'Bearer ${secret:A}' } }, { headers: { Authorization: 'Bearer new' } }],
    [{ env: { UNTELLING: '${secret:A}' } }, { env: { UNTELLING: 'new' } }],
    [{ env: { DB: 'postgres://app:${secret:A}@db/shop' } }, { env: { DB: 'postgres://app:new@db/shop' } }],
    [{ url: 'https://example.test/?key=${secret:A}' }, { url: 'https://example.test/?key=new' }],
  ]
  for (const [before, changes] of cases) {
    const { settings, secrets } = afterChange(before, changes)
    assert.deepEqual({ settings, secrets }, { settings: before, secrets: { A: 'new' } })
  }
})

test('among arguments, a name stays with its option', () => {
  const before = { args: ['--token', '${secret:A}', '--password=${secret:B}'] }
  const { secrets } = afterChange(before, { args: ['--api-key', 'k', '--password=p', '--token', 't'] })
  assert.deepEqual(secrets, { FX_ARGS: 'k', B: 'p', A: 't' })
})

test('a secret for another host, or one that is named elsewhere too, is not overwritten', () => {
  const before = { url: 'https://one.test/mcp', headers: { 'X-Api-Key': '${secret:A}' } }
  const headers = { 'X-Api-Key': 'new' }
  assert.deepEqual(afterChange(before, { url: 'https://two.test/mcp', headers }).secrets, { FX_X_API_KEY: 'new' })
  assert.deepEqual(afterChange(before, { headers }, []).secrets, { FX_X_API_KEY: 'new' })
  const database = { env: { DB: 'postgres://app:${secret:A}@staging/shop' } }
  assert.deepEqual(afterChange(database, { env: { DB: 'postgres://app:new@prod/shop' } }).secrets, { FX_DB: 'new' })
})

test('a change leaves the other values as they are written', () => {
  const before = { env: { PAGE: RECOGNIZABLE } }
  assert.deepEqual(afterChange(before, { disabled: true }).settings, { ...before, disabled: true })
})
