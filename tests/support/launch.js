// Starts processes for tests, dsh among them, with a clean environment and telemetry off.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { delimiter, dirname, join } from 'node:path'
import spawn from 'cross-spawn'
import { HARMLESS, WINDOWS } from './systems.js'
import { ROOT, tempDir } from './util.js'

function windowsVariables(home) {
  const { SystemRoot, ComSpec, PATHEXT, NODE_OPTIONS } = process.env
  const folders = {
    USERPROFILE: home,
    APPDATA: join(home, 'AppData', 'Roaming'),
    LOCALAPPDATA: join(home, 'AppData', 'Local'),
  }
  return { SystemRoot, ComSpec, PATHEXT, NODE_OPTIONS, TEMP: tempDir(), ...folders }
}

const DSH = join(ROOT, 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js')
/** DSH_BIN names the executable of dsh 0.2, to run in the place of the dsh 0.1 in node_modules. */
export const NEWER_DSH = Boolean(process.env.DSH_BIN)

export const TEST_PATH = [dirname(process.execPath), join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(
  delimiter,
)

/** A process that inherits nothing but PATH. `done` resolves to the same object, with its `code`. */
export function launch(t, command, args, { home, env, cwd = tempDir(), shell } = {}) {
  const child = spawn(command, args, {
    cwd,
    shell,
    env: {
      PATH: TEST_PATH,
      HOME: home,
      PWD: cwd,
      TMPDIR: tempDir(),
      DSH_HOME: home,
      DSH_TELEMETRY_DISABLED: '1',
      ...HARMLESS,
      ...(WINDOWS && windowsVariables(home ?? tempDir())),
      pnpm_config_update_notifier: 'false',
      // Only an install has any business with a registry, and it is given one.
      pnpm_config_registry: 'http://127.0.0.1:1',
      ...env,
    },
  })
  const run = { child, stdout: '', stderr: '', stop: () => (child.kill(), run.done) }
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', text => (run[name] += text))
  child.stdin.on('error', () => {})
  run.done = once(child, 'close').then(([code]) => Object.assign(run, { code, endedAt: Date.now() }))
  // dsh prints this as it dies of an unhandled rejection. Leaving one unhandled here too makes the test runner fail the test.
  void run.done.then(() => assert.doesNotMatch(run.stderr, /^dsh: fatal /m))
  t.after(run.stop)
  return run
}

export const dsh = (t, args, options) =>
  NEWER_DSH ? launch(t, process.env.DSH_BIN, args, options) : launch(t, process.execPath, [DSH, ...args], options)
