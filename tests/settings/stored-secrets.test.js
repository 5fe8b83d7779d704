// dsh's .credentials.yaml, in the flat layout of dsh 0.1.0 and the versioned one of dsh 0.2.
import assert from 'node:assert/strict'
import { chmodSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import fc from 'fast-check'
import { lookUpInDshCredentials } from '../../src/settings/secrets/dsh-credentials.ts'
import { profileWith } from '../support/cli.js'
import { NEWER_DSH, row, runTurn, startWeb } from '../support/dsh.js'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { notOnWindows } from '../support/systems.js'
import { SEEDED, tempDir, until } from '../support/util.js'

const linesOf = (secrets, indent = '') =>
  Object.entries(secrets)
    .map(([name, value]) => `${indent}${name}: ${JSON.stringify(value)}\n`)
    .join('')
const LAYOUTS = { flat: linesOf, versioned: secrets => `version: 1\nrefs:\n${linesOf(secrets, '  ')}` }
/** The layout that the dsh under test writes. */
const hostLayout = NEWER_DSH ? LAYOUTS.versioned : LAYOUTS.flat

function store(home, text, mode = 0o600) {
  writeFileSync(join(home, '.credentials.yaml'), text, { mode })
  chmodSync(join(home, '.credentials.yaml'), mode)
  return home
}

const lastHeaders = server => server.seen('tools/list').at(-1)?.headers ?? {}

for (const [layout, render] of Object.entries(LAYOUTS)) {
  test(`a ${layout} file gives back each value, with any line ends and a byte order mark`, async () => {
    const home = tempDir()
    const saved = fc.record({
      value: fc.string({ minLength: 1 }),
      lineEnd: fc.constantFrom('\n', '\r\n'),
      mark: fc.constantFrom('', '\uFEFF'),
    })
    const holds = async ({ value, lineEnd, mark }) => {
      store(home, mark + render({ A: value }).replaceAll('\n', lineEnd))
      assert.equal(await lookUpInDshCredentials(home, 'A', {}), value)
    }
    await fc.assert(fc.asyncProperty(saved, holds), SEEDED)
  })

  test(`with no credentials service, a server comes up when a ${layout} file gets its secret`, async t => {
    const server = await startHttp(t)
    const host = await hostWith(t, { ...server.config, tokenEnv: 'STORED_TOKEN' })
    assert.equal(host.status().fault.cause, 'missing-secret')
    for (const token of ['first-token', 'the-second-token']) {
      store(host.home, render({ STORED_TOKEN: token }))
      await until(() => lastHeaders(server).authorization === `Bearer ${token}`)
    }
    await host.reaches('connected')
  })
}

test('a file that cannot be parsed, and a name that dsh would not read, leave the other sources', async () => {
  for (const text of ['A: [', 'A=stored', 'A: *alias', 'version: 1\nA: stored\n', 'version: 1\nrefs: [A]\n']) {
    assert.equal(
      await lookUpInDshCredentials(store(tempDir(), text), 'A', { dotEnv: 'from-dot-env' }),
      'from-dot-env',
      text,
    )
  }
})

test('dsh web, a headless dsh and dsh-mcp take each secret from the same source', async t => {
  const [home, cwd] = [store(tempDir(), hostLayout({ A: 'file', B: 'file', C: 'file' })), tempDir()]
  writeFileSync(join(home, '.env'), 'C=home-env\nD=home-env\nE=home-env\n')
  writeFileSync(join(cwd, '.env'), 'C=project-env\nD=project-env\n')
  const options = { home, cwd, env: { B: 'environment' } }
  const headerEnv = { 'X-A': 'A', 'X-B': 'B', 'X-C': 'C', 'X-D': 'D', 'X-E': 'E' }
  const front = {
    web: config => startWeb(t, { ...options, rows: [row(config)] }),
    headless: config => runTurn(t, { ...options, rows: [row(config)] }),
    'dsh-mcp': config => profileWith(t, [config], { home, name: 'work' }).start(['list'], options).done,
  }
  for (const [name, run] of Object.entries(front)) {
    const server = await startHttp(t)
    await run({ serverName: 'fx', url: server.url, headerEnv })
    const sent = await until(() => server.seen('tools/list')[0]?.headers)
    assert.deepEqual(
      Object.fromEntries(Object.entries(headerEnv).map(([header, variable]) => [variable, sent[header.toLowerCase()]])),
      { A: 'file', B: NEWER_DSH ? 'file' : 'environment', C: 'file', D: 'project-env', E: 'home-env' },
      name,
    )
  }
})

test('a running dsh web notices a new secret, and doctor accepts the file as dsh leaves it', async t => {
  const server = await startHttp(t)
  const home = store(tempDir(), LAYOUTS.flat({ OTHER: 'value' }))
  const web = await startWeb(t, { home, rows: [row({ serverName: 'fx', url: server.url, tokenEnv: 'NEW_TOKEN' })] })
  await until(() => web.stderr.includes('missing-secret'))
  assert.deepEqual((await profileWith(t, '[]', { home, name: 'work' }).json('doctor')).setup, [])
  store(home, hostLayout({ NEW_TOKEN: 'stored-later' }))
  await until(() => lastHeaders(server).authorization === 'Bearer stored-later')
})

test("a running dsh web notices a new and a replaced line in the home's .env", async t => {
  const [added, replaced, home] = [await startHttp(t), await startHttp(t), tempDir()]
  writeFileSync(join(home, '.env'), 'OLD_TOKEN=expired-token\n')
  const rows = [
    row({ serverName: 'added', url: added.url, tokenEnv: 'NEW_TOKEN' }),
    row({ serverName: 'replaced', url: replaced.url, tokenEnv: 'OLD_TOKEN' }),
  ]
  const web = await startWeb(t, { home, rows })
  await until(() => web.stderr.includes('missing-secret') && replaced.seen('tools/list').length)
  writeFileSync(join(home, '.env'), 'OLD_TOKEN=fresh-token\r\nNEW_TOKEN="added-later"\r\n')
  await until(() => lastHeaders(added).authorization === 'Bearer added-later')
  await until(() => lastHeaders(replaced).authorization === 'Bearer fresh-token')
})

for (const { problem, text, mode, expected, options = {} } of [
  {
    problem: 'that others can read',
    text: 'A: secret\n',
    mode: 0o644,
    expected: /other users.*mode 600/,
    options: notOnWindows('file modes'),
  },
  { problem: 'written like .env', text: 'A=secret\n', expected: /refuses it.*NAME: "value"/ },
  { problem: 'that is not YAML', text: 'A: "secret\n', expected: /refuses it/ },
  { problem: 'with a number', text: 'A: 123\n', expected: /refuses it/ },
  { problem: 'with a name that dsh does not take', text: 'my-key: secret\n', expected: /refuses it/ },
  { problem: 'with an empty value under refs', text: 'version: 1\nrefs:\n  A:\n', expected: /refuses it/ },
  { problem: 'with a name outside refs', text: 'version: 1\nA: secret\n', expected: /does not read A.*"refs:"/ },
]) {
  test(`doctor reports a file ${problem}, and shows no value`, options, async t => {
    const { code, stdout } = await profileWith(t, '[]', { home: store(tempDir(), text, mode) }).run('doctor')
    assert.match(stdout, expected)
    assert.doesNotMatch(stdout, /[:="] ?secret/)
    assert.equal(code, 1)
  })
}
