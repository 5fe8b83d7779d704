import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { classifyWords } from '../../src/settings/secrets/classify.ts'
import { extractSecrets } from '../../src/settings/secrets/extract-secrets.ts'
import { ORDINARY, unmarked, WITH_SECRETS } from '../support/secret-forms.js'
import { SEEDED } from '../support/util.js'

const keysAmong = words =>
  classifyWords(words).flatMap(({ secrets }, at) => secrets.map(({ start, end }) => words[at].slice(start, end)))

const findsIn = (forms, keys) =>
  fc.assert(
    fc.property(fc.stringMatching(keys), key => {
      for (const form of forms(key)) assert.ok(keysAmong(['run', ...form, '--verbose']).includes(key), form.join(' '))
    }),
    SEEDED,
  )

test('a key is found in each way that people put one into arguments', () => {
  const forms = key => [
    ['--api-key', key],
    ['--oauth2Bearer', key],
    [`--accessToken=${key}`],
    ['-e', `GITHUB_PAT=${key}`],
    ['--header', `Authorization: Bearer ${key}`],
    ['--config', JSON.stringify({ region: 'eu-central', apiKey: key, user: 'somebody-else' })],
    ['--config', JSON.stringify(JSON.stringify({ apiKey: key }))],
    ['-c', `API_KEY=${key} exec server`],
    ['-c', `TOKEN=other API_KEY="${key}" exec server`],
    [`https://mcp.example.test/?api_key=${key}&profile=work`],
    [`Host=db;Password=${key};Database=shop`],
  ]
  findsIn(forms, /^[\w/][\w=:+/.-]{7,40}$/)
})

test('a password that is an argument of its own may hold spaces and signs', () => {
  findsIn(key => [['--password', key]], /^\w[\w &;!]{7,20}\w$/)
})

test('after a name that is only sometimes a secret, a long and opaque value is one', () => {
  findsIn(key => [['--key', key], ['--auth', key], [`--credentials=${key}`]], /^\w{15,40}\d$/)
})

test('each form loses its secret, and filling it in again gives the form back', () => {
  for (const { settings: given, secrets: marked } of WITH_SECRETS.map(unmarked)) {
    const { settings, secrets } = extractSecrets('fx', given)
    const text = JSON.stringify(settings)
    for (const secret of marked)
      assert.ok(
        Object.values(secrets).some(value => value.includes(secret)),
        text,
      )
    const filled = text.replace(/\$\{secret:(\w+)\}/g, (_, name) => JSON.stringify(secrets[name]).slice(1, -1))
    assert.deepEqual(JSON.parse(filled), given)
    assert.deepEqual(extractSecrets('fx', settings).secrets, {}, text)
  }
})

test('ordinary values stay readable', () => {
  for (const settings of ORDINARY) assert.deepEqual(extractSecrets('fx', settings).settings, settings)
})
