import { fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'

/** Starts worker.js. `bus` is the D-Bus address at which it finds a keyring. */
export async function startWorker(t, config, home, bus) {
  const env = { ...process.env, TEST_KEYRING_BUS: bus }
  const child = fork(join(import.meta.dirname, 'worker.js'), [JSON.stringify({ config, home })], { env, execArgv: [] })
  t.after(() => child.kill('SIGKILL'))
  await once(child, 'message')
  const ask = async message => child.send(message) && (await once(child, 'message'))[0]
  return { child, calls: ask, state: () => ask('state') }
}
