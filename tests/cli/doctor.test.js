import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { makeCertificates } from '../support/certificates.js'
import { profileWith } from '../support/cli.js'
import { BUILT_IN, PACKAGE } from '../support/dsh.js'
import { startHttp } from '../support/http-server.js'
import { startProvider } from '../support/provider.js'
import { stdioServer } from '../support/stdio-server.js'
import { printedCommand } from '../support/systems.js'
import { freePort, sendJson, serve } from '../support/util.js'

test('doctor names the stage, cause and fix of a fault planted at each stage', async t => {
  const http = async options => (await startHttp(t, options)).config
  const page = await serve(t, (_req, res) => res.writeHead(200, { 'content-type': 'text/html' }).end('<html>'))
  const noMetadata = await startProvider(t, {
    routes: { '/.well-known/oauth-authorization-server': (_request, res) => sendJson(res, 503, {}) },
  })
  const { url } = (await startProvider(t)).config
  const silent = await http({ intercept: () => true })
  const planted = [
    { config: { comand: 'x' }, stage: 'config', cause: 'invalid-config', fix: /use command/ },
    { config: { url, tokenEnv: 'NOT_SET' }, stage: 'config', cause: 'missing-secret', fix: /NOT_SET/ },
    { config: { command: 'no-such-server' }, stage: 'spawn', cause: 'command-not-found', fix: /install it/ },
    // No resolver is asked about a label this long.
    { config: { url: `https://${'x'.repeat(70)}.invalid/mcp` }, stage: 'dns', cause: 'dns', fix: /url/ },
    { config: { url: `http://127.0.0.1:${await freePort()}/mcp` }, stage: 'connect', cause: 'refused', fix: /url/ },
    { config: await http({ tls: (await makeCertificates()).server }), stage: 'tls', cause: 'tls', fix: /tls\.caFile/ },
    { config: { ...silent, connectTimeoutMs: 300 }, stage: 'challenge', cause: 'timeout', fix: /connectTimeoutMs/ },
    { config: noMetadata.config, stage: 'metadata', cause: 'auth-server-unavailable', fix: /./ },
    { config: { url }, stage: 'token', cause: 'sign-in-required', fix: printedCommand('web', 'login') },
    {
      config: { url, headers: { Authorization: 'Bearer wrong' } },
      stage: 'token',
      cause: 'token-rejected',
      fix: /Authorization|headers/,
    },
    { config: { url: page.origin }, stage: 'handshake', cause: 'not-mcp', fix: /url/ },
    { config: stdioServer({ exit: 3 }).config, stage: 'handshake', cause: 'exited', fix: /./ },
    {
      config: { ...stdioServer({ ignores: ['tools/list'] }).config, discoveryTimeoutMs: 200 },
      stage: 'list',
      cause: 'timeout',
      fix: /discoveryTimeoutMs/,
    },
  ]
  const configs = planted.map(({ config }, n) => ({ serverName: `s${n}`, ...config }))
  const { servers } = await profileWith(t, configs).json('doctor')
  const lastSteps = servers.map(({ steps }) => steps.at(-1))
  assert.deepEqual(
    lastSteps.map(({ stage, fault }) => ({ stage, cause: fault?.cause })),
    planted.map(({ stage, cause }) => ({ stage, cause })),
  )
  planted.forEach(({ fix }, n) => assert.match(lastSteps[n].fault.fix, fix))
})

test('doctor takes a bare URL, and shows each stage that passed', async t => {
  const { code, stdout } = await profileWith(t, '[]').run('doctor', (await startProvider(t)).config.url)
  assert.equal(code, 1)
  assert.deepEqual(stdout.match(/[✓✗] \w+/g), [
    '✓ config',
    '✓ dns',
    '✓ connect',
    '✓ challenge',
    '✓ metadata',
    '✗ token',
  ])
  assert.match(stdout, /Fix: add it, then sign in/)
})

const rowOf = (name, disabled = true) =>
  `{ id: a, name: '${name}', config: { serverName: db, command: no-such-server, disabled: ${disabled} } }`

for (const [trap, text, pattern] of [
  [
    'a row outside insert',
    `# Mine.\n- ${rowOf(PACKAGE)}\n`,
    /dsh ignores the row at .*line 2\. Fix: indent it under a line "- insert:"/,
  ],
  [
    'both bridges on one name',
    `- insert:\n  - ${rowOf(PACKAGE, false)}\n  - ${rowOf(BUILT_IN, false)}\n`,
    /built-in bridge also serves db, in the row at .*line 3/,
  ],
  ['a misspelled package', `- insert: [${rowOf(`${PACKAGE}s`)}]`, /line 1 misspells its package/],
  ['a file of nothing but comments', '# Nothing.\n', /holds no list/],
  ['a file that cannot be parsed', '- a\n b: [\n', /line \d: not valid YAML/],
]) {
  test(`doctor finds ${trap}`, async t => {
    const { code, stdout } = await profileWith(t, text).run('doctor', 'db')
    assert.match(stdout, pattern)
    assert.equal(code, 1)
  })
}

test('doctor finds another profile that loads a row without having the package', async t => {
  const { home, json } = profileWith(t, '[]')
  profileWith(t, '[]', { home, name: 'headless', linked: false })
  writeFileSync(join(home, 'cordis.patch.yml'), `- insert: [${rowOf(PACKAGE)}]`)
  const { setup } = await json('doctor')
  assert.equal(setup.length, 1)
  assert.match(setup[0].fix, printedCommand('web', 'setup headless'))
})

test("doctor sends a gateway's headers, and does not pass a profile that is not there", async t => {
  const { url } = await startHttp(t, { intercept: (req, res) => !req.headers['x-gate'] && res.destroy() })
  const { run } = profileWith(t, [{ serverName: 'fx', url, headers: { 'X-Gate': 'open' } }])
  assert.equal((await run('doctor')).code, 0)
  assert.equal((await run('doctor', '--dsh-profile', 'typo')).code, 1)
})

test('list says which rows it does not show', async t => {
  const { stdout } = await profileWith(t, `- insert: [${rowOf(BUILT_IN)}]\n- { name: ${PACKAGE} }`).run('list')
  assert.match(stdout, /1 row of the built-in bridge.*migrate\n.*1 row that dsh ignores.*doctor/)
})
