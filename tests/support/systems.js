// What tests do differently on each system.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export const WINDOWS = process.platform === 'win32'
export const LINUX = process.platform === 'linux'
export const WINE = Boolean(process.env.TEST_UNDER_WINE)

/** Options for a test of something that only some systems have. */
export const ONLY_WINDOWS = { skip: !WINDOWS && 'only Windows behaves in this way' }
export const notOnWindows = feature => ({ skip: WINDOWS && `Windows has no ${feature}` })
export const onlyOnLinux = feature => ({ skip: !LINUX && `only Linux has ${feature}` })
export const notUnderWine = gap => ({ skip: WINE && `Wine has no ${gap}` })
export const NEEDS_SIGHUP = notOnWindows('way to send SIGHUP')
/** On real Windows, a link to a file needs Developer Mode or an administrator. */
export const NEEDS_LINKS = notUnderWine('symbolic links or junctions')

/** Windows has no file modes, so there it only checks that `path` exists. */
export function assertOwnerOnly(path) {
  const stats = statSync(path)
  if (!WINDOWS) assert.equal(stats.mode & 0o777, stats.isDirectory() ? 0o700 : 0o600, `the mode of ${path}`)
}

/** Variables that keep the plugin away from the user's own browser and keyring. On Linux a test may start a keyring of its own. */
export const HARMLESS = {
  BROWSER: 'none',
  ...(LINUX ? { DBUS_SESSION_BUS_ADDRESS: 'unix:path=/nonexistent' } : { DSH_MCP_KEYRING: 'off' }),
}

export const programPath = (folder, name) => join(folder, WINDOWS ? `${name}.cmd` : name)

/** Writes a program that runs this CommonJS source, as npm would install it. Returns its path. */
export function writeProgram(folder, name, source) {
  const script = join(folder, `${name}-script.cjs`)
  const program = programPath(folder, name)
  writeFileSync(script, source)
  const start = `"${process.execPath}" "${script}"`
  writeFileSync(program, WINDOWS ? `@${start} %*\r\n` : `#!/bin/sh\nexec ${start} "$@"\n`, { mode: 0o755 })
  return program
}

/** Resolves once another process has the file open, as a virus scanner would, for `ms`. */
export async function holdOpen(t, path, ms) {
  const hold = `require('fs').openSync(process.argv[1]); console.log('open'); setTimeout(() => {}, ${ms})`
  const scanner = spawn(process.execPath, ['-e', hold, path])
  t.after(() => scanner.kill())
  await once(scanner.stdout, 'data')
}

/** Matches `words` as a fix prints them for a user who has no global `dsh-mcp`. */
export function printedCommand(profile, words) {
  const start = WINDOWS ? String.raw`\\${profile}\\node_modules\\\S+` : `dsh plugin --profile ${profile} exec dsh-mcp`
  return new RegExp(`${start} ${words}`)
}
