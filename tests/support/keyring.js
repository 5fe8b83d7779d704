// A real keyring. On Linux it is a gnome-keyring on a private session bus. Windows and macOS have only the user's own,
// which is used only with TEST_SYSTEM_KEYRING=1, as on a throwaway machine.
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { HARMLESS, LINUX } from './systems.js'
import { tempDir, until } from './util.js'

function whyNoKeyring() {
  if (!LINUX) return !process.env.TEST_SYSTEM_KEYRING && 'set TEST_SYSTEM_KEYRING=1 to let tests write to your keyring'
  const isMissing = name => spawnSync(name, ['--help']).error
  const isInstalled = !['gnome-keyring-daemon', 'dbus-daemon', 'dbus-send'].some(isMissing)
  return !isInstalled && !process.env.CI && 'gnome-keyring and dbus are not installed'
}

export const NEEDS_KEYRING = { skip: whyNoKeyring() }

async function startGnomeKeyring(t) {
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
  t.after(() => daemon.kill('SIGKILL') && bus.kill())
  const send = (destination, ...args) =>
    execFileSync('dbus-send', ['--session', '--print-reply', `--dest=${destination}`, ...args], { env }).toString()
  const [dbus, secrets] = ['org.freedesktop.DBus', 'org.freedesktop.secrets']
  await until(() => send(dbus, '/', `${dbus}.NameHasOwner`, `string:${secrets}`).includes('true'))
  const collection = 'array:objpath:/org/freedesktop/secrets/collection/login'
  return {
    env: { DBUS_SESSION_BUS_ADDRESS: address },
    lock: () => send(secrets, '/org/freedesktop/secrets', 'org.freedesktop.Secret.Service.Lock', collection),
  }
}

/** macOS finds the login keychain by HOME. */
const systemKeyring = () => ({ env: { DSH_MCP_KEYRING: 'on', HOME: process.env.HOME } })

/** This process uses the keyring until `leave`, and another does with `env`. On Linux it also has `lock`. */
export async function useKeyring(t) {
  const keyring = LINUX ? await startGnomeKeyring(t) : systemKeyring()
  const leave = () => Object.assign(process.env, HARMLESS)
  t.after(leave)
  if (LINUX) Object.assign(process.env, keyring.env)
  else delete process.env.DSH_MCP_KEYRING
  return { ...keyring, leave }
}
