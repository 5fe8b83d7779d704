import { fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'

/** Starts worker.js. It has a keyring only if `env` gives it one. `CLOCK_AHEAD_MS` there sets its clock wrong. */
export async function startWorker(t, config, home, env) {
  const child = fork(join(import.meta.dirname, 'worker.js'), [JSON.stringify({ config, home, env })], { execArgv: [] })
  t.after(() => child.kill('SIGKILL'))
  await once(child, 'message')
  const ask = async message => child.send(message) && (await once(child, 'message'))[0]
  return { child, calls: ask, state: () => ask('state') }
}
