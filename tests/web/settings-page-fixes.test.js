// Each fault that a setting can mend: from its button in the list to a server that works, in a real browser.
// Where dsh has no login, the page gives lines for a terminal instead, and those are run.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { delimiter } from 'node:path'
import { after, test } from 'node:test'
import { REMEDIES } from '../../src/fault/fault.ts'
import { serversFilePath } from '../../src/inventory/sources/servers-file.ts'
import { consentIn, NEEDS_BROWSER } from '../support/browser.js'
import { makeCertificates } from '../support/certificates.js'
import { PACKAGE, row, writeRows } from '../support/dsh.js'
import { startHttp } from '../support/http-server.js'
import { TEST_PATH } from '../support/launch.js'
import { nativeClient, startOidc } from '../support/oidc.js'
import { tool } from '../support/protocol.js'
import { readServers, startWithPage, writeServers } from '../support/settings-page.js'
import { stdioServer } from '../support/stdio-server.js'
import { LINUX, writeProgram } from '../support/systems.js'
import { freePort, lifetime, serve, tempDir } from '../support/util.js'

const [OLD_KEY, KEY] = ['3f9a8b7c6d5e4f', 'made-up-9fK2mQ7xLp4Zr8Tw']
const SECRETS = new RegExp(`${KEY}|${OLD_KEY}`)
const BEARER = `Bearer ${KEY}`

const refusing = (t, status, isRight = req => req.headers.authorization === BEARER) =>
  startHttp(t, {
    intercept: (req, res) => !req.url.startsWith('/.well-known/') && !isRight(req) && res.writeHead(status).end(),
  })

const wrongUrl = (cause, urlOf) => ({
  cause,
  what: 'a wrong URL',
  setUp: async t => {
    const { url } = await startHttp(t)
    return { settings: { url: await urlOf(t) }, focus: 'URL', typed: url, saved: { url } }
  },
})

/**
 * `focus` is the control that the fix's button leads to. `typed` goes into it, unless `mend` does something else.
 * `secret` is a new secret for the box that has the focus. `saved` is what the file has afterwards.
 */
const CASES = [
  {
    cause: 'invalid-config',
    what: 'a misspelt key',
    setUp: async t => {
      const { url } = await startHttp(t)
      const mend = ui => ui.page.keyboard.press('Enter')
      return {
        settings: { url, toolLoadng: 'eager' },
        focus: 'Change to toolLoading',
        mend,
        saved: { url, toolLoading: 'eager' },
      }
    },
  },
  {
    cause: 'invalid-config',
    what: 'a key too many',
    setUp: async t => {
      const { url } = await startHttp(t)
      const mend = ui => ui.press('Remove Command')
      return { settings: { url, command: 'node' }, focus: 'Command', mend, saved: { url } }
    },
  },
  {
    cause: 'invalid-config',
    what: 'a wrong value',
    setUp: async t => {
      const { url } = await startHttp(t)
      return {
        settings: { url, connectTimeoutMs: '20s' },
        focus: 'Time to connect (ms)',
        typed: '20000',
        saved: { url, connectTimeoutMs: 20_000 },
      }
    },
  },
  {
    cause: 'missing-secret',
    what: "VS Code's input",
    button: 'Enter the secret',
    setUp: async t => {
      const { url } = await refusing(t, 401)
      return {
        settings: { url, headers: { Authorization: 'Bearer ${input:pat}' } },
        focus: 'New secret for Authorization',
        secret: KEY,
      }
    },
  },
  {
    cause: 'missing-secret',
    what: 'tokenEnv',
    button: 'Enter the secret',
    setUp: async (t, name) => {
      const { url } = await refusing(t, 401)
      const saved = { url, headers: { Authorization: `Bearer \${secret:${name.toUpperCase()}_NOT_SET}` } }
      return {
        settings: { url, tokenEnv: 'NOT_SET' },
        focus: 'New secret for Variable with the token',
        secret: KEY,
        saved,
      }
    },
  },
  {
    cause: 'missing-secret',
    what: 'a secret of another machine',
    button: 'Enter the secret',
    setUp: async t => {
      const settings = { url: (await refusing(t, 401)).url, headers: { Authorization: 'Bearer ${secret:SHARED}' } }
      return { settings, focus: 'New secret for Authorization', secret: KEY, saved: settings }
    },
  },
  {
    cause: 'command-not-found',
    what: 'a wrong program',
    setUp: () => {
      const { config } = stdioServer()
      return {
        settings: { ...config, command: 'no-such-program' },
        focus: 'Command',
        typed: config.command,
        saved: config,
      }
    },
  },
  {
    cause: 'exited',
    what: 'one wrong argument',
    setUp: () => {
      const { config } = stdioServer()
      const settings = { ...config, args: ['no-such-script.js', config.args[1]] }
      return { settings, focus: 'Arguments 1', typed: config.args[0], saved: config }
    },
  },
  // No resolver is asked about a label this long.
  wrongUrl('dns', () => `https://${'x'.repeat(70)}.invalid/mcp`),
  wrongUrl('refused', async () => `http://127.0.0.1:${await freePort()}/mcp`),
  wrongUrl('http-error', async t => (await serve(t, (_req, res) => res.writeHead(410).end())).origin),
  wrongUrl(
    'not-mcp',
    async t => (await serve(t, (_req, res) => res.setHeader('content-type', 'text/html').end('<p>Hello'))).origin,
  ),
  {
    cause: 'tls',
    what: 'a private CA',
    setUp: async t => {
      const { server, caFile } = await makeCertificates()
      const { url } = await startHttp(t, { tls: server })
      return {
        settings: { url },
        focus: 'File of a private certificate authority',
        typed: caFile,
        saved: { url, tls: { caFile } },
      }
    },
  },
  {
    cause: 'proxy',
    what: 'a proxy that is gone',
    setUp: async t => {
      const { url } = await startHttp(t)
      const settings = { url, proxy: `http://127.0.0.1:${await freePort()}` }
      return { settings, focus: 'Proxy, or false for none', typed: 'false', saved: { url, proxy: false } }
    },
  },
  {
    cause: 'timeout',
    what: 'a slow start',
    setUp: () => {
      const { config } = stdioServer({ delay: 1000 })
      const settings = { ...config, connectTimeoutMs: 100 }
      return { settings, focus: 'Time to connect (ms)', typed: '60000', saved: { ...config, connectTimeoutMs: 60_000 } }
    },
  },
  {
    cause: 'protocol',
    what: 'a revision that the server lacks',
    setUp: async t => {
      const { url } = await startHttp(t)
      const mend = ui => ui.focused().selectOption('')
      return { settings: { url, protocolVersion: '2026-07-28' }, focus: 'Protocol revision', mend, saved: { url } }
    },
  },
  {
    cause: 'too-large',
    what: 'a long list of tools',
    setUp: async t => {
      const { url } = await startHttp(t, { tools: [tool('long', { description: 'word '.repeat(1000) })] })
      return { settings: { url, maxMessageBytes: 1024 }, focus: 'Largest message (bytes)', typed: '100000' }
    },
  },
  {
    cause: 'token-rejected',
    what: 'an expired token that is written in the file',
    button: 'Replace the key',
    setUp: async t => {
      const settings = { url: (await refusing(t, 401)).url, headers: { Authorization: `Bearer ${OLD_KEY}` } }
      return { settings, focus: 'New secret for Authorization', secret: KEY }
    },
  },
  {
    cause: 'token-rejected',
    what: "an expired key in the URL's path",
    button: 'Replace the key',
    setUp: async (t, name) => {
      const { url } = await refusing(t, 401, req => req.url.includes(KEY))
      const saved = { url: `${url}/\${secret:${name.toUpperCase()}_URL}` }
      return { settings: { url: `${url}/${OLD_KEY}` }, focus: 'New secret for URL', secret: KEY, saved }
    },
  },
  {
    cause: 'forbidden',
    what: 'a key that may not use the server',
    button: 'Replace the key',
    setUp: async t => {
      const { url } = await refusing(t, 403, req => req.headers['x-api-key'] === KEY)
      return {
        settings: { url, auth: 'none', headers: { 'X-Api-Key': OLD_KEY } },
        focus: 'New secret for X-Api-Key',
        secret: KEY,
      }
    },
  },
]

/** No setting mends these. Their buttons sign in, try again, or lead to the log or the permissions. */
const NOT_SETTINGS = [
  'untrusted-folder',
  'not-approved',
  'connection-lost',
  'rate-limited',
  'refused-by-policy',
  'sign-in-required',
  'sign-in-failed',
  'auth-server-unavailable',
  'store-unavailable',
  'out-of-resources',
  'plugin-replaced',
]
const TESTED_BELOW = [
  'sandbox-unavailable',
  'registration-refused',
  'name-conflict',
  'insufficient-scope',
  'proof-rejected',
]

test('each cause has a case here, or needs none', () => {
  const known = new Set([...CASES.map(({ cause }) => cause), ...NOT_SETTINGS, ...TESTED_BELOW])
  assert.deepEqual(
    Object.keys(REMEDIES).filter(cause => !known.has(cause)),
    [],
  )
})

const file = lifetime()
after(() => file.end())
let started
/** It comes first on dsh's PATH. */
const programs = tempDir()

/** The list with just this server. All the tests share one dsh. */
async function showing(t, name, settings) {
  const ui = await (started ??= startWithPage(file, {
    servers: {},
    env: { PATH: programs + delimiter + TEST_PATH },
  }).then(one => one.open().then(() => one)))
  writeServers(ui.home, { [name]: settings })
  t.after(() => ui.toList())
  return ui
}

const causeOf = (ui, name) => ui.lastOverview().servers.find(server => server.name === name).fault.cause

for (const [at, { cause, what, button = 'Fix the settings', setUp }] of CASES.entries()) {
  test(`${cause}: ${what}`, NEEDS_BROWSER, async t => {
    const name = `fx${at}`
    const { settings, focus, typed, secret, mend, saved } = await setUp(t, name)
    const ui = await showing(t, name, settings)
    await ui.press(button, ui.item(name))
    if (secret) await ui.typeSecret(focus, secret)
    else await ui.hasFocus(focus)
    assert.equal(causeOf(ui, name), cause)
    if (typed) await ui.focused().fill(typed)
    await mend?.(ui)
    await ui.save(secret)
    await ui.sees(/^Connected$/)
    await ui.section.getByRole('button', { name: 'Save' }).waitFor({ state: 'detached' })
    if (saved) assert.deepEqual(readServers(ui.home)[name], saved)
    assert.doesNotMatch(readFileSync(serversFilePath(ui.home), 'utf8'), SECRETS)
    assert.doesNotMatch(ui.received.join(), SECRETS, 'the page got no secret')
  })
}

test('registration-refused: a server that wants a key, and has no OAuth', NEEDS_BROWSER, async t => {
  const ui = await showing(t, 'keyed', { url: (await refusing(t, 401)).url })
  await ui.press('Enter a key', ui.item('keyed'))
  if (!ui.hasLogin) await ui.press('Add an API key')
  await ui.typeSecret('New secret for Authorization', KEY)
  await ui.save(KEY)
  await ui.sees(/^Connected$/)
})

test('registration-refused: a provider that wants an app of your own', NEEDS_BROWSER, async t => {
  const clients = [nativeClient('my-app', { token_endpoint_auth_method: 'none' })]
  const oidc = await startOidc(t, { clients, features: { registration: { enabled: false } } })
  const ui = await showing(t, 'own-app', { url: oidc.mcp.url })
  await ui.press('Enter a key', ui.item('own-app'))
  await ui.field('Client ID of your own app').fill('my-app')
  await ui.save()
  await ui.sees('A sign-in is needed')
  await ui.press('Sign in')
  await consentIn(await ui.chat.follow(/^Continue at 127/))
  await ui.sees(/^Connected$/)
  assert.deepEqual(readServers(ui.home)['own-app'], { url: oidc.mcp.url, oauth: { clientId: 'my-app' } })
})

const machine = nativeClient('machine', { client_secret: 'machine' })
const oauth = { grant: 'client_credentials', clientId: 'machine', clientSecret: 'machine' }

test('insufficient-scope: a scope that the settings do not ask for', NEEDS_BROWSER, async t => {
  const oidc = await startOidc(t, { clients: [machine] })
  oidc.needsScope = () => 'mcp:admin'
  const ui = await showing(t, 'scoped', { url: oidc.mcp.url, oauth: { ...oauth, scopes: ['mcp:tools'] } })
  await ui.press('Fix the settings', ui.item('scoped'))
  await ui.hasFocus('Scopes to ask for 1')
  assert.equal(causeOf(ui, 'scoped'), 'insufficient-scope')
  await ui.press('Add', ui.setting('Scopes to ask for'))
  await ui.page.keyboard.type('mcp:admin')
  await ui.save()
  await ui.sees(/^Connected$/)
})

test('proof-rejected: a server that refuses every proof, and needs none', NEEDS_BROWSER, async t => {
  const oidc = await startOidc(t, { clients: [machine], dpop: 'offered' })
  const challenge = { 'www-authenticate': 'DPoP error="invalid_dpop_proof"' }
  oidc.interceptMcp = (req, res) => req.headers.dpop && res.writeHead(401, challenge).end()
  const ui = await showing(t, 'proved', { url: oidc.mcp.url, oauth: { ...oauth, dpop: true } })
  await ui.press('Fix the settings', ui.item('proved'))
  assert.equal(causeOf(ui, 'proved'), 'proof-rejected')
  await ui.field('Bind tokens to a key (DPoP)').selectOption('false')
  await ui.save()
  await ui.sees(/^Connected$/)
})

test('name-conflict: two rows with one name', NEEDS_BROWSER, async t => {
  const [first, second] = [await startHttp(t), await startHttp(t, { tools: [tool('only')] })]
  const ui = await showing(t, 'other', { url: first.url, disabled: true })
  writeRows(
    ui.home,
    'web',
    [first, second].map(({ url }, at) => ({ ...row({ serverName: 'twin', url }, PACKAGE), id: `twin-${at}` })),
  )
  await ui.press('Rename', ui.item('twin'))
  await ui.hasFocus('Name')
  await ui.focused().fill('renamed')
  await ui.save()
  await ui.toList()
  await ui.sees('Connected · 1 tool', ui.item('twin'))
  await ui.sees('Connected', ui.item('renamed'))
})

test(
  'sandbox-unavailable: a system that makes no sandbox',
  { skip: NEEDS_BROWSER.skip || (!LINUX && 'needs Linux') },
  async t => {
    const { config } = stdioServer()
    // A stand-in for a bubblewrap that the system gives no namespace.
    writeProgram(programs, 'bwrap', "console.error('bwrap: No permissions to create new namespace'); process.exit(1)")
    const ui = await showing(t, 'boxed', { ...config, sandbox: true })
    await ui.press('Fix the settings', ui.item('boxed'))
    await ui.hasFocus('Sandbox')
    assert.equal(causeOf(ui, 'boxed'), 'sandbox-unavailable')
    await ui.page.keyboard.press('Space')
    await ui.save()
    await ui.sees(/^Connected$/)
  },
)
