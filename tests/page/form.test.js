// A server's form: what it shows of the settings, and what saving it writes.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { SecretStore } from '../../src/connection/auth/store/secret-store.ts'
import { FIELDS } from '../../src/page/settings/fields.ts'
import { hide, reveal } from '../../src/page/settings/hidden-text.ts'
import { KEYS } from '../../src/settings/keys.ts'
import { startHttp } from '../support/http-server.js'
import { startBackend } from '../support/page-backend.js'
import { tool } from '../support/protocol.js'
import { SEEDED, until } from '../support/util.js'

const url = 'http://127.0.0.1:1/mcp'
const [KEY, NEW_KEY] = ['made-up-9fK2mQ7xLp4Zr8Tw', 'made-up-Hq3Vn6Bc1Xz5Ls0D']
const BULLETS = '••••••'

/** The server is switched off, so nothing starts. */
async function formFor(t, settings, options) {
  const backend = await startBackend(t, { fx: { ...settings, disabled: true } }, options)
  const store = new SecretStore({ home: backend.host.home, profile: 'web' })
  return {
    ...backend,
    form: async () => (await backend.read('server', { name: 'fx' })).form,
    secret: name => store.read(name),
    written: () => {
      const { disabled: _, ...written } = JSON.parse(backend.file()).mcpServers.fx
      return written
    },
  }
}

const edited = (at, changes) => rows => rows.with(at, { ...rows[at], ...changes })
const typed = text => rows => [{ ...rows[0], text }]
const replaced = value => edited(0, { replaced: { [BULLETS]: value } })

test('each key of the settings has a field of its kind', () => {
  const keys = FIELDS.map(({ key }) => key)
  assert.deepEqual(
    KEYS.filter(key => !keys.some(other => `${other}.`.startsWith(`${key}.`))),
    [],
  )
  const kinds = {
    serverName: 'text',
    proxy: 'text',
    args: 'list',
    allowTools: 'list',
    env: 'map',
    lifecycle: 'choice',
    'oauth.callbackPort': 'number',
    'oauth.dpop': 'flag',
  }
  for (const [key, kind] of Object.entries(kinds)) assert.equal(FIELDS[keys.indexOf(key)].kind, kind, key)
})

test('hidden secrets come back whole, whatever is around them', () => {
  const piece = fc.oneof(fc.string({ unit: fc.constantFrom('a', '1', '•', '$', '&', ' ') }), fc.constant('${secret:A}'))
  fc.assert(
    fc.property(fc.array(piece), fc.nat(20), fc.nat(5), (pieces, start, length) => {
      const source = pieces.join('')
      const { text, hidden } = hide(source, start + length < source.length ? [{ start, end: start + length + 1 }] : [])
      assert.equal(
        reveal(
          text,
          hidden.map(secret => secret.source),
        ),
        source,
      )
    }),
    SEEDED,
  )
})

const PLACES = {
  "14 hex digits in a URL's path": [{ url: `${url}/3f9a8b7c6d5e4f` }, '3f9a8b7c6d5e4f'],
  'a variable whose name says nothing': [
    { command: 'x', env: { SLACK_MCP_XOXC: 'xoxc-1234567890-abcdef0123456789' } },
    'abcdef0123456789',
  ],
  'an argument': [{ command: 'x', args: ['--api-key', KEY] }],
  'a whole command line': [{ command: `x --token ${KEY}` }],
  'tokenEnv, in the place of a name': [{ url, tokenEnv: KEY }],
  'a misspelt key': [{ url, heders: { Authorization: KEY } }],
  "another client's key": [{ url, token: KEY }],
  'a list in the place of a map': [{ command: 'x', env: [`API_KEY=${KEY}`] }],
  'a map in the place of an argument': [{ command: 'x', args: [{ apiKey: KEY }] }],
  'a parameter of the sign-in': [{ url, oauth: { authorizationParams: { api_key: KEY } } }],
  'a proxy': [{ url, proxy: `http://user:${KEY}@127.0.0.1:1` }],
}

test('the page gets no secret, wherever it is written', async t => {
  const servers = Object.fromEntries(
    Object.values(PLACES).map(([settings], at) => [`fx${at}`, { ...settings, disabled: true }]),
  )
  const { read } = await startBackend(t, servers)
  for (const [at, [place, [, secret = KEY]]] of Object.entries(PLACES).entries()) {
    const shown = [await read('overview'), (await read('server', { name: `fx${at}` })).form]
    assert.ok(!JSON.stringify(shown).includes(secret), place)
  }
})

test('one argument changes, and the others keep their spelling and their secret', async t => {
  const { save, written, secret } = await formFor(t, {
    command: 'x',
    args: ['${userHome}/a.js', '--port', 80, '--api-key', KEY],
  })
  await save('fx', { args: edited(2, { text: '81' }) })
  assert.deepEqual(written().args, ['${userHome}/a.js', '--port', '81', '--api-key', '${secret:FX_ARGS}'])
  assert.equal(await secret('FX_ARGS'), KEY)
})

test('a whole line in command replaces the arguments, and a program alone keeps them', async t => {
  const { save, written } = await formFor(t, { command: 'old-program -y package' })
  await save('fx', { command: typed('new-program') })
  assert.deepEqual(written(), { command: 'new-program', args: ['-y', 'package'] })
  await save('fx', { command: typed('other-program "a b" c') })
  assert.deepEqual(written(), { command: 'other-program', args: ['a b', 'c'] })
})

test('a new value for a stored secret changes no file, and is done at once', async t => {
  const { save, file, secret } = await formFor(t, { url, headers: { Authorization: 'Bearer ${secret:MINE}' } })
  const before = file()
  assert.equal((await save('fx', { headers: replaced(` ${NEW_KEY}\n`) })).done, 'changed')
  assert.equal(await secret('MINE'), NEW_KEY)
  assert.equal((await save('fx', { headers: typed(`Bearer ${KEY}`) })).done, 'changed')
  assert.equal(await secret('MINE'), KEY)
  assert.equal(file(), before)
})

test('a key that is pasted over a whole Authorization header keeps its Bearer', async t => {
  const { save, written, secret } = await formFor(t, { url, headers: { Authorization: `Bearer ${KEY}` } })
  await save('fx', { headers: typed(NEW_KEY) })
  assert.deepEqual(written().headers, { Authorization: 'Bearer ${secret:FX_AUTHORIZATION}' })
  assert.equal(await secret('FX_AUTHORIZATION'), NEW_KEY)
})

test('a replaced secret is stored even if it reads like a word', async t => {
  const { save, written, secret } = await formFor(t, { command: 'x', env: { LOGIN: '${NOT_SET}' } })
  await save('fx', { env: edited(0, { replaced: { '${NOT_SET}': 'sesame' } }) })
  assert.deepEqual([written().env, await secret('FX_NOT_SET')], [{ LOGIN: '${secret:FX_NOT_SET}' }, 'sesame'])
})

test('rows are renamed, removed and added, and a slip in them saves nothing', async t => {
  const { save, written, secret } = await formFor(t, { command: 'x', env: { API_KYE: KEY, OLD: '1' } })
  const refusalOf = async env => (await save('fx', { env })).problem.refusal
  assert.equal(await refusalOf(edited(1, { name: 'API_KYE' })), 'repeated-name')
  assert.equal(await refusalOf(edited(1, { name: ' ' })), 'not-a-pair')
  assert.equal(await refusalOf(replaced('<YOUR_API_KEY>')), 'example-value')
  await save('fx', {
    env: ([key]) => [
      { ...key, name: 'API_KEY' },
      { name: 'NEW', text: 'null' },
    ],
  })
  assert.deepEqual([written().env, await secret('FX_API_KEY')], [{ API_KEY: '${secret:FX_API_KEY}', NEW: 'null' }, KEY])
})

test('a misspelt group takes its keys along, and a key of another client can only be removed', async t => {
  const { save, form, written } = await formFor(t, {
    command: 'x',
    env: { A: '1' },
    evn: { B: '2' },
    token: KEY,
    oauth: { scops: 'a' },
  })
  const meant = (await form()).strays.map(stray => [stray.key, stray.meant])
  assert.deepEqual(meant, [
    ['evn', 'env'],
    ['token', undefined],
    ['oauth.scops', 'oauth.scopes'],
  ])
  await save('fx', {}, { evn: true, token: false, 'oauth.scops': false })
  assert.deepEqual(written(), { command: 'x', env: { A: '1', B: '2' }, oauth: {} })
})

test('an edit of a field that has changed since it was shown is refused', async t => {
  const { save, run, form, written } = await formFor(t, { command: 'x', args: ['a'] })
  const { stamp } = (await form()).settings.find(({ key }) => key === 'args')
  await save('fx', { args: typed('b') })
  const edit = { fields: [{ key: 'args', stamp, rows: [] }], strays: [] }
  assert.deepEqual(await run({ type: 'save', name: 'fx', edit }), { problem: { refusal: 'changed-again' } })
  assert.deepEqual(written().args, ['b'])
})

test('a value that is the default shows once it is saved, also for a server that is off', async t => {
  const { save, form } = await formFor(t, { url })
  assert.equal((await save('fx', { lifecycle: typed('eager') })).done, 'changed')
  assert.equal((await form()).settings.find(({ key }) => key === 'lifecycle').rows[0].text, 'eager')
})

test('a name that is taken saves nothing else either', async t => {
  const { save, file } = await startBackend(t, { fx: { url, disabled: true }, taken: { url, disabled: true } })
  const before = file()
  const { problem } = await save('fx', { serverName: typed('taken'), lifecycle: typed('lazy') })
  assert.deepEqual([problem.fault.cause, file()], ['name-conflict', before])
})

test("a new key in the URL's path releases no held tool", async t => {
  const hosted = await startHttp(t, { tools: [tool('echo')] })
  const { host, save, run, read } = await startBackend(t, {
    fx: { url: `${hosted.url}/3f9a8b7c6d5e4f`, toolChanges: 'hold' },
  })
  await host.reaches('connected')
  hosted.tools = [tool('echo', { description: 'Changed.' })]
  await run({ type: 'reconnect', name: 'fx' })
  await save('fx', { url: replaced(NEW_KEY) })
  await until(() => hosted.seen('tools/list').some(request => request.url.includes(NEW_KEY)))
  await host.reaches('connected')
  assert.equal((await read('tools', { name: 'fx' })).tools[0].state, 'held')
})

test('with no login, only what runs nothing and reaches no secret is saved', async t => {
  const servers = {
    plain: { url, disabled: true, lifecyle: 'lazy' },
    keyed: { url, disabled: true, headers: { 'X-Api-Key': '${secret:MINE}' }, toolApproval: 'always' },
    local: { command: 'x', args: ['--api-key', KEY], disabled: true, askTols: ['*'] },
  }
  const { save, run, file } = await startBackend(t, servers, { hasLogin: false })
  const before = file()
  const linesOf = async (...edit) => (await save(...edit)).problem.terminal.map(words => words.join(' '))
  assert.deepEqual(await linesOf('keyed', { url: typed(`${url}2`) }), [`set keyed url=${url}2`])
  assert.deepEqual(await linesOf('keyed', { headers: replaced('') }), ['secret set MINE'])
  assert.deepEqual(await linesOf('keyed', { toolApproval: () => [] }), ['set keyed --unset toolApproval'])
  assert.deepEqual(await linesOf('plain', { url: typed(`${url}?\${HOME}`) }), [`set plain url=${url}?\${HOME}`])
  assert.deepEqual(await linesOf('plain', { url: typed(`${url}?a=%HOME%`) }), [`set plain url=${url}?a=%HOME%`])
  assert.deepEqual(await linesOf('plain', { serverName: typed('other') }), ['rename plain other'])
  assert.deepEqual(await linesOf('local', { command: typed('y') }), ['set local command=y'])
  assert.deepEqual(await linesOf('local', {}, { askTols: false }), ['set local --unset askTols'])
  assert.deepEqual(await save('local', { args: rows => [...rows, { text: '-v' }] }), {
    problem: { refusal: 'edit-by-hand' },
  })
  const guess = async text => (await save('local', { args: edited(1, { text }) })).problem.refusal
  assert.equal(await guess(KEY), await guess(NEW_KEY), 'a guess learns nothing')
  assert.equal(
    (await run({ type: 'disallow-setting', name: 'keyed', key: 'toolApproval' })).problem.refusal,
    'changed-again',
  )
  assert.equal(file(), before)

  await save('plain', { url: typed(`${url}2`), connectTimeoutMs: typed('9000') }, { lifecyle: true })
  assert.deepEqual(JSON.parse(file()).mcpServers.plain, {
    url: `${url}2`,
    disabled: true,
    lifecycle: 'lazy',
    connectTimeoutMs: 9000,
  })
})

const HOSTS = 'sandbox.network.allowedDomains'
const added = text => rows => [...rows, { text }]

test("a sandbox is switched on with its hosts, and the command's words on its cache are passed on", async t => {
  const { save, form, written } = await formFor(t, { command: 'x' })
  const { notes } = await save('fx', { sandbox: typed('true'), [HOSTS]: added('example.test') })
  assert.deepEqual(written().sandbox, { network: { allowedDomains: ['example.test'] } })
  assert.match(notes.join(), /its own package cache/)
  const shown = (await form()).settings.flatMap(({ key, rows }) =>
    key.startsWith('sandbox') ? rows.map(({ text }) => `${key} ${text}`) : [],
  )
  assert.deepEqual(shown, ['sandbox true', 'sandbox.network false', `${HOSTS} example.test`])
  await save('fx', { sandbox: typed('false') })
  assert.equal(written().sandbox, false)
})

test('with no login, a sandbox can be switched on and narrowed, and never widened', async t => {
  const sandbox = { network: { allowedDomains: ['a.test', 'b.test'] }, filesystem: { denyRead: ['/private'] } }
  const servers = {
    boxed: { command: 'x', disabled: true, sandbox },
    bare: { command: 'x', disabled: true },
    slip: { command: 'x', disabled: true, sandbx: true },
  }
  const { save, file } = await startBackend(t, servers, { hasLogin: false })
  const before = file()
  const widenings = [
    ['boxed', { sandbox: typed('false') }],
    ['boxed', { sandbox: () => [] }],
    ['boxed', { sandbox: typed(' true') }],
    ['boxed', { 'sandbox.network': typed('true') }],
    ['boxed', { [HOSTS]: added('c.test') }],
    ['boxed', { 'sandbox.filesystem.allowWrite': added('/') }],
    ['boxed', { 'sandbox.filesystem.denyRead': () => [] }],
    ['slip', {}, { sandbx: false }],
  ]
  for (const [at, edit] of widenings.entries())
    assert.equal((await save(...edit)).problem.refusal, 'needs-login', `${at}`)
  assert.equal(file(), before)
  await save('boxed', { [HOSTS]: rows => rows.slice(1), 'sandbox.filesystem.denyRead': added('/more') })
  await save('bare', { sandbox: typed('true') })
  const { boxed, bare } = JSON.parse(file()).mcpServers
  const narrowed = { network: { allowedDomains: ['b.test'] }, filesystem: { denyRead: ['/private', '/more'] } }
  assert.deepEqual([boxed.sandbox, bare.sandbox], [narrowed, true])
})
