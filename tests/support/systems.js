// What tests do differently on each system.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'

export const WINDOWS = process.platform === 'win32'
const LINUX = process.platform === 'linux'

/** Options for a test of something that only some systems have. */
export const ONLY_WINDOWS = { skip: !WINDOWS && 'only Windows behaves in this way' }
export const notOnWindows = feature => ({ skip: WINDOWS && `Windows has no ${feature}` })
export const onlyOnLinux = feature => ({ skip: !LINUX && `only Linux has ${feature}` })
export const notUnderWine = gap => ({ skip: Boolean(process.env.TEST_UNDER_WINE) && `Wine has no ${gap}` })

/** Variables that keep the plugin away from the user's own browser and keyring. On Linux a test may start a keyring of its own. */
export const HARMLESS = {
  BROWSER: 'none',
  ...(LINUX ? { DBUS_SESSION_BUS_ADDRESS: 'unix:path=/nonexistent' } : { DSH_MCP_KEYRING: 'off' }),
}

/** Writes a program that runs this CommonJS source, as npm would install it. Returns its path. */
export function writeProgram(folder, name, source) {
  const script = join(folder, `${name}-script.cjs`)
  const program = join(folder, WINDOWS ? `${name}.cmd` : name)
  writeFileSync(script, source)
  const start = `"${process.execPath}" "${script}"`
  writeFileSync(program, WINDOWS ? `@${start} %*\r\n` : `#!/bin/sh\nexec ${start} "$@"\n`, { mode: 0o755 })
  return program
}
