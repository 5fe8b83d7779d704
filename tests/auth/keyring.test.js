// Against a real gnome-keyring on a private session bus.
import assert from 'node:assert/strict'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { hostWith } from '../support/host.js'
import { grantFile, signIn, startProvider } from '../support/provider.js'
import { tempDir, until } from '../support/util.js'
import { startWorker } from '../support/workers.js'

const installed = ['gnome-keyring-daemon', 'dbus-daemon', 'dbus-send'].every(name => !spawnSync(name, ['--help']).error)
const options = { skip: !installed && !process.env.CI && 'gnome-keyring and dbus are not installed' }
const isSealed = home => 'sealed' in JSON.parse(readFileSync(grantFile(home), 'utf8'))

async function startKeyring(t) {
  const home = tempDir()
  const address = `unix:path=${join(home, 'bus')}`
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, DBUS_SESSION_BUS_ADDRESS: address }
  const bus = spawn('dbus-daemon', ['--session', '--nofork', `--address=${address}`, '--print-address'], { env })
  await once(bus.stdout, 'data')
  const daemon = spawn('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets'], {
    env,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  daemon.stdin.end('test-password')
  const absent = process.env.DBUS_SESSION_BUS_ADDRESS
  const leave = () => (process.env.DBUS_SESSION_BUS_ADDRESS = absent)
  t.after(() => leave() && daemon.kill('SIGKILL') && bus.kill())
  const send = (...args) =>
    execFileSync('dbus-send', ['--session', '--print-reply', ...args], { env, encoding: 'utf8' })
  await until(() =>
    send(
      '--dest=org.freedesktop.DBus',
      '/',
      'org.freedesktop.DBus.NameHasOwner',
      'string:org.freedesktop.secrets',
    ).includes('true'),
  )
  process.env.DBUS_SESSION_BUS_ADDRESS = address
  const collection = 'array:objpath:/org/freedesktop/secrets/collection/login'
  return {
    address,
    leave,
    lock: () =>
      send(
        '--dest=org.freedesktop.secrets',
        '/org/freedesktop/secrets',
        'org.freedesktop.Secret.Service.Lock',
        collection,
      ),
  }
}

test(
  'unlocked: the file is encrypted, other processes open it, and calls no longer need the keyring',
  options,
  async t => {
    const [keyring, provider] = await Promise.all([startKeyring(t), startProvider(t)])
    const home = tempDir()
    const [host] = await Promise.all([
      signIn(t, provider, {}, { home }),
      signIn(t, provider, { credentialKey: 'second' }, { home }),
    ])
    assert.deepEqual([isSealed(home), host.status().signIn.store], [true, 'keyring'])
    assert.doesNotMatch(readFileSync(grantFile(home), 'utf8'), /access-|refresh-/)
    const workers = await Promise.all(
      [{}, { credentialKey: 'second' }].map(oauth =>
        startWorker(t, { ...provider.config, oauth }, home, keyring.address),
      ),
    )
    for (const worker of workers) assert.deepEqual(await worker.calls(1), ['echo:hi'])
    keyring.lock()
    provider.grants.clear()
    for (const worker of workers) assert.deepEqual(await worker.calls(1), ['echo:hi'])
    assert.equal(isSealed(home), true)
  },
)

test('locked or absent: the grant is unreadable, not signed out, and the fix covers SSH and cron', options, async t => {
  const [keyring, provider] = await Promise.all([startKeyring(t), startProvider(t)])
  const { home, dispose } = await signIn(t, provider)
  await dispose()
  const before = readFileSync(grantFile(home), 'utf8')
  keyring.lock()
  for (const bus of [keyring.address, undefined]) {
    const [text] = await (await startWorker(t, provider.config, home, bus)).calls(1)
    assert.match(text, /store-unavailable.*keyring is locked or absent.*SSH and cron, set oauth\.store: file/)
  }
  assert.equal(readFileSync(grantFile(home), 'utf8'), before)
  assert.equal(isSealed((await signIn(t, provider)).home), false)
})

test('oauth.store: file converts a grant while it can be read, after which it needs no keyring', options, async t => {
  const [keyring, provider] = await Promise.all([startKeyring(t), startProvider(t)])
  const { home } = await signIn(t, provider)
  const config = { ...provider.config, oauth: { store: 'file' } }
  await (await hostWith(t, config, { home })).echo()
  keyring.leave()
  assert.deepEqual([isSealed(home), await (await startWorker(t, config, home)).calls(1)], [false, ['echo:hi']])
})

test('absent: a sign-in falls back to the file, unless oauth.store insists on the keyring', async t => {
  const provider = await startProvider(t)
  assert.equal((await signIn(t, provider)).status().signIn.store, 'file')
  assert.match((await signIn(t, provider, { store: 'keyring' })).outcome, /store-unavailable: oauth\.store is keyring/)
})
