import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { keysAmong } from '../../lib/config/secrets/argument-keys.js'
import { SEEDED } from '../support/util.js'

const findsIn = (forms, keys) =>
  fc.assert(
    fc.property(fc.stringMatching(keys), key => {
      for (const form of forms(key))
        assert.ok(
          keysAmong(['run', ...form, '--verbose']).some(({ value }) => value === key),
          form.join(' '),
        )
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
  findsIn(key => [['--password', key]], /^\w[\w &;!]{7,20}$/)
})

test('after a name that is only sometimes a secret, a long and opaque value is one', () => {
  findsIn(key => [['--key', key], ['--auth', key], [`--credentials=${key}`]], /^\w{15,40}\d$/)
})

test('settings, paths and placeholders are not taken for keys', () => {
  const lines = [
    '-e GITHUB_TOKEN ghcr.io/org/server',
    '--key-file /etc/server.pem --key /home/me/.ssh/id_ed25519',
    '--no-token /home/me/project --password --read-only',
    '--max-tokens 10000000 --auth interactive-browser',
    '--project-key PLATFORM --partition-key customer_identifier',
    'valkey://localhost:6379 valkey/valkey:8.1-alpine',
    '--header Authorization:${AUTH_HEADER} --token',
  ]
  assert.deepEqual(
    lines.flatMap(line => keysAmong(line.split(' '))),
    [],
  )
})
