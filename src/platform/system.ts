// Small facts that differ between Windows, macOS and Linux.
import { t, type Text } from '../language/text.ts'

export const WINDOWS = process.platform === 'win32'
export const MACOS = process.platform === 'darwin'

/** Long enough for the user to answer the keyring's prompt. macOS asks for the login password after each update of Node. */
export const KEYRING_TIMEOUT_MS = MACOS ? 120_000 : 20_000

export const UNLOCK_KEYRING = MACOS
  ? t`unlock the keychain, and choose Always Allow when it asks`
  : t`unlock the keyring`

/** Windows has no file modes. There a new file gets the permissions of its folder. */
export const PRIVATE_FILE = WINDOWS
  ? t`a file that has the permissions of its folder`
  : t`a file that only you can read`

/** Equal for two names of the same variable. On Windows, case does not matter. */
export function variableKey(name: string): string {
  return WINDOWS ? name.toUpperCase() : name
}

export function readVariable(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return Object.entries(env).findLast(([other]) => variableKey(other) === variableKey(name))?.[1]
}

/** Like a spread, but a later variable replaces every spelling of its name. */
export function mergeVariables(...layers: NodeJS.ProcessEnv[]): NodeJS.ProcessEnv {
  const byKey = new Map(layers.flatMap(Object.entries).map(entry => [variableKey(entry[0]), entry]))
  return Object.fromEntries(byKey.values())
}

/** Windows documents its large codes in hexadecimal, such as 0xC0000135 for a missing DLL. */
export function describeExitCode(code: number): Text {
  return code > 0xffff ? t`code 0x${code.toString(16).toUpperCase()}` : t`code ${code}`
}
