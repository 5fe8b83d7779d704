// A stand-in for a keyring that waits for the user: a session bus that accepts connections and never answers.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { copyFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { test } from 'node:test'
import { findKey } from '../../../src/connection/auth/store/keyring.ts'
import { hostWith } from '../../support/host.js'
import { grantFile, signIn, startProvider } from '../../support/provider.js'
import { onlyOnLinux } from '../../support/systems.js'
import { ROOT, tempDir, until } from '../../support/util.js'

const NEEDS_DBUS = onlyOnLinux('its keyring behind D-Bus')

async function startSilentBus(t) {
  const sockets = []
  const server = createServer(socket => sockets.push(socket.on('error', () => {}).resume()))
  await once(server.listen(join(tempDir(), 'bus')), 'listening')
  t.after(() => server.close())
  return { address: `unix:path=${server.address()}`, sockets, server }
}

/** Two servers that wait for one key. */
async function startTwoLookups(t) {
  const bus = await startSilentBus(t)
  const host = { environment: () => ({ DBUS_SESSION_BUS_ADDRESS: bus.address }) }
  const [first, second] = [1, 2].map(() => {
    const controller = new AbortController()
    return {
      failure: findKey('shared', host, controller.signal).catch(error => error.message),
      remove: () => controller.abort(new Error('the server was removed')),
    }
  })
  await until(() => bus.sockets.length > 0)
  return { bus, first, second }
}

test('when one of two servers that wait for the keyring is removed, the other gets the answer', NEEDS_DBUS, async t => {
  const { bus, first, second } = await startTwoLookups(t)
  first.remove()
  assert.equal(await first.failure, 'the server was removed')
  bus.server.close()
  for (const socket of bus.sockets) socket.destroy()
  assert.match(await second.failure, /keyring is locked or absent/)
})

test('the call to the keyring ends when the last server that waits for it is removed', NEEDS_DBUS, async t => {
  const { bus, first, second } = await startTwoLookups(t)
  first.remove()
  second.remove()
  // Less than the call's own deadline, which would end it too.
  await until(() => bus.sockets[0].closed, 15_000)
  assert.equal(bus.sockets.length, 1, 'both servers shared one call')
})

test('a keyring that never answers is named, and the server is not blamed', NEEDS_DBUS, async t => {
  const provider = await startProvider(t)
  const first = await signIn(t, provider)
  await first.dispose()
  copyFileSync(join(ROOT, 'tests', 'samples', 'credential-v1-sealed.json'), grantFile(first.home))
  process.env.DBUS_SESSION_BUS_ADDRESS = (await startSilentBus(t)).address
  const { fault } = (await hostWith(t, { ...provider.config, connectTimeoutMs: 1000 }, first)).status()
  assert.equal(fault.cause, 'store-unavailable')
  assert.match(fault.message, /the OS keyring did not answer/)
})
