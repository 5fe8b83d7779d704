import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { test } from 'node:test'
import fc from 'fast-check'
import { classifyName, looksRandom } from '../../src/fault/recognize.ts'
import { SEEDED } from '../support/util.js'

const NAMES = {
  credential: `Authorization X-Api-Key apiKey APIKEY API_KEY_2 GITHUB_TOKEN_WORK PGPASSWORD DB_PASS MYSQL_PWD SSHPASS
    AWS_SECRET_ACCESS_KEY VAULT_SECRET_ID client_secret Cookie GITHUB_PAT --oauth2Bearer`,
  key: 'key X-Auth SENTRY_DSN AWS_ACCESS_KEY_ID sig ENCRYPTION_KEY MAIL_AUTH_CODE',
  'key-or-setting': 'X-Project-Key --auth THINKING_TOKENS AUTH_REALM',
  identifier: 'PGUSER X-Auth-User OAUTH_CLIENT_ID --project-ref GITHUB_SHA',
  setting: 'PGPORT MAX_TOKENS TOKEN_LIMIT TOKEN_FILE SSH_KEY_PATH AUTH_URL SSH_AUTH_SOCK PATH --no-token',
  unknown: 'GIT_AUTHOR TOKENIZER KEYCLOAK_REALM KEYSPACE BYPASS SSH_ASKPASS valkey X-Session-Id',
}

for (const [kind, names] of Object.entries(NAMES)) {
  test(`these names are of the kind ${kind}`, () => {
    for (const name of names.split(/\s+/)) assert.equal(classifyName(name).kind, kind, name)
  })
}

test('a generated key looks random in each usual spelling', () => {
  const spellings = bytes => [
    bytes.toString('hex'),
    bytes.toString('base64'),
    `sk-${bytes.toString('base64url')}`,
    bytes.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5'),
  ]
  fc.assert(
    fc.property(fc.nat(), seed => {
      for (const key of spellings(createHash('sha256').update(String(seed)).digest())) assert.ok(looksRandom(key), key)
    }),
    SEEDED,
  )
})

test('names, versions, folders, numbers and addresses do not look random', () => {
  const ordinary = `@modelcontextprotocol/server-filesystem payments-platform-eu-2024 ProductionDatabase2024
    text-embedding-3-small Qwen2.5-72B-Instruct /tmp/9f8e7d6c5b4a39281706 C:\\Users\\me\\a1b2c3d4e5f6a7b8
    build/9f8e7d6c5b4a39281706/index.js 12345678901234567890 2026-07-28T10:00:00Z ghcr.io/github/github-mcp-server
    --enable-experimental-features https://a1b2c3d4e5f6a7b8.example.com/mcp`
  for (const value of ordinary.split(/\s+/)) assert.equal(looksRandom(value), false, value)
})
