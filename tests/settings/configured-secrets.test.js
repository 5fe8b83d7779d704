import assert from 'node:assert/strict'
import { test } from 'node:test'
import { credentialVariables } from '../../src/settings/secrets/credential-variables.ts'
import { toSpec } from '../../src/settings/spec.ts'
import { resolveTarget } from '../../src/settings/target.ts'

const RANDOM = 'x7Kq2mZ9vB4nT8wL3pR6'
const NAME = 'payments-platform-eu'
const URL = 'https://mcp.example.com/mcp'

/** Where `value` is masked, for a server with these settings, when every variable holds it. */
async function maskedIn(settings, value) {
  const host = {
    home: '/home',
    cwd: '/',
    credentialVariables: new Set(),
    environment: () => ({}),
    lookUp: async () => value,
  }
  const base = settings.env || settings.args ? { command: 'server' } : { url: URL }
  const { secrets } = await resolveTarget(
    toSpec({ serverName: 'fx', expandTemplates: true, ...base, ...settings }),
    host,
  )
  const text = `it is ${value} here`
  return secrets.mask(text) !== text ? 'everywhere' : secrets.maskFault(text) !== text ? 'in faults' : 'nowhere'
}

const CASES = {
  everywhere: [
    [{ tokenEnv: 'V' }],
    [{ headers: { 'X-Project-Key': '${secret:V}' } }, RANDOM],
    [{ headers: { 'X-Api-Key': '${secret:V}' } }],
    [{ headerEnv: { 'X-Project-Key': 'V' } }],
    [{ headers: { Authorization: 'Custom id=1, proof=${V}' } }],
    [{ headers: { 'X-Api-Key': NAME } }],
    [{ headers: { Authorization: `Basic ${btoa(`me:${NAME}`)}` } }],
    [{ url: `${URL}?key=\${V}` }],
    [{ url: `${URL}?api_key=ab+cd%2Fef-123` }, 'ab+cd/ef-123'],
    [{ url: `${URL}/\${MY_TOKEN}` }],
    [{ url: 'https://me:${V}@mcp.example.com' }],
    [{ proxy: `http://me:${NAME}@proxy.example.com` }],
    [{ oauth: { clientId: 'app', clientSecretEnv: 'V' } }],
    [{ env: { GITHUB_PAT: '${V}' } }],
    [{ env: { DB_PASSWORD: 'hunter2' } }, 'hunter2'],
    [{ env: { DATABASE_URL: `postgres://app:${NAME}@db/shop` } }],
    [{ env: { HEADERS: JSON.stringify({ Authorization: `Bearer ${NAME}` }) } }],
    [{ args: ['--key', '${V}'] }],
    [{ args: ['--header', 'Authorization:${HEADER}'], env: { HEADER: NAME }, expandTemplates: false }],
    [{ env: { AUTH_HEADER: `Bearer ${NAME}` } }],
    [{ env: { SLACK_TOKEN_USER: RANDOM } }, RANDOM],
    [{ args: ['--token', NAME] }],
    [{ args: [`postgresql://app:${NAME}@db/shop`] }],
    [{ args: [`postgresql://app@srv:${NAME}/x@db/shop`] }, `${NAME}/x`],
    [{ args: [`root:${NAME}@tcp(db)/shop`] }],
    [{ env: { ODBC: `Server=db;Pwd=${NAME};Database=shop` } }],
    [{ env: { OPENAI: `sk-proj-${RANDOM}${RANDOM}` } }, `sk-proj-${RANDOM}${RANDOM}`],
    [{ headers: { Authorization: 'Bearer ${A:-${V}}' } }],
  ],
  'in faults': [
    [{ env: { ENCRYPTION_KEY: NAME } }],
    [{ env: { PAGE: RANDOM } }, RANDOM],
    [{ args: [`owner/${NAME}@feature`] }],
    [{ headers: { 'X-Project-Key': '${secret:V}' } }],
    [{ url: `${URL}?key=${NAME}` }],
    [{ url: `${URL}/s/${RANDOM}` }, RANDOM],
    [{ headerEnv: { 'X-Team': 'V' } }, RANDOM],
    [{ args: [RANDOM] }, RANDOM],
    [{ args: [`--license=${RANDOM}`] }, RANDOM],
    [{ args: [`https://hooks.example.com/${RANDOM}`] }, RANDOM],
    [{ env: { DB_PASSWORD: 'swordfish' } }, 'swordfish'],
  ],
  nowhere: [
    [{ headers: { 'X-Project-Key': NAME } }],
    [{ env: { TENANT_ID: RANDOM } }, RANDOM],
    [{ headerEnv: { 'X-Team': 'V' } }],
    [{ url: `${URL}/${NAME}?project=${NAME}` }],
    [{ env: { PGPORT: '${V}' } }, '5432'],
    [{ env: { PGUSER: '${V}', AUTH_USER: '${V}' } }, 'report_reader1'],
    [{ env: { PGUSER: 'postgres', PGPASSWORD: 'postgres' } }, 'postgres'],
    [{ args: ['postgres://postgres:postgres@db'] }, 'postgres'],
    [{ env: { MAX_TOKENS: 128000 } }, '128000'],
    [{ env: { JIRA_PROJECT_KEY: '${V}' } }, 'PLATFORM'],
    [{ env: { ROOT: '${V}', GOOGLE_APPLICATION_CREDENTIALS: '${V}', MY_TOKEN: '${V}' } }, '/srv/notes/key.json'],
    [{ args: ['--project', '${V}', NAME] }],
  ],
}

for (const [where, cases] of Object.entries(CASES)) {
  test(`these values are masked ${where}`, async () => {
    for (const [settings, value = NAME] of cases) {
      assert.equal(await maskedIn(settings, value), where, JSON.stringify(settings))
    }
  })
}

test('a variable is a credential wherever a row uses it as one', () => {
  for (const settings of [
    { tokenEnv: 'V' },
    { oauth: { clientSecretEnv: 'V' } },
    { headerEnv: { 'X-Key': 'V', 'X-Team': 'TEAM' } },
    { headers: { Authorization: 'Basic ${SERVICE_USER}:${env:V}' } },
    { headers: { Authorization: { __jsExpr: '`Bearer ${process.env.V}`' } } },
    { env: { DB_PASS: { __jsExpr: "process.env['V']" }, PGPORT: '${PORT}' } },
    { env: { DATABASE_URL: 'postgres://${OWNER}:${V}@${SERVER}/shop' } },
    { url: 'https://${SERVER}/mcp?team=${TEAM}&key=${V}' },
    { args: ['--header', 'Authorization:${V}', '${FOLDER}'] },
  ]) {
    assert.deepEqual(credentialVariables(settings), ['V'], JSON.stringify(settings))
  }
})

test('the variables that every program needs are never credentials', () => {
  const env = {
    SSH_KEY: '${CONFIG}/id_ed25519',
    CACHE_KEY: '${PWD}-${USER}-${HOME}-${PATH}',
    SSH_AUTH_SOCK: '${SSH_AUTH_SOCK}',
  }
  assert.deepEqual(credentialVariables({ env }), [])
})
