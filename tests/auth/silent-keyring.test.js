import assert from 'node:assert/strict'
import { once } from 'node:events'
import { copyFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { test } from 'node:test'
import { hostWith } from '../support/host.js'
import { grantFile, signIn, startProvider } from '../support/provider.js'
import { ROOT, tempDir } from '../support/util.js'

test('a keyring that never answers is named, and the server is not blamed', async t => {
  const provider = await startProvider(t)
  const first = await signIn(t, provider)
  await first.dispose()
  copyFileSync(join(ROOT, 'tests', 'samples', 'credential-v1-sealed.json'), grantFile(first.home))
  const bus = createServer(socket => socket.on('error', () => {}).resume())
  await once(bus.listen(join(tempDir(), 'bus')), 'listening')
  t.after(() => bus.close())
  process.env.DBUS_SESSION_BUS_ADDRESS = `unix:path=${bus.address()}`
  const { fault } = (await hostWith(t, { ...provider.config, connectTimeoutMs: 1000 }, first)).status()
  assert.match(`${fault.cause}: ${fault.message}`, /^store-unavailable: .*the OS keyring did not answer/)
})
