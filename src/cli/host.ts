// The host, as dsh-mcp has to piece it together: it finds each name where dsh would.
import { join, resolve } from 'node:path'
import { parseEnv } from 'node:util'
import { parseDocument } from 'yaml'
import { printable } from '../fault/redact.ts'
import { readText } from '../platform/files.ts'
import type { Host } from '../platform/host.ts'
import { isObject, stringOr } from '../platform/json.ts'
import { dshHome, profileIn } from '../platform/paths.ts'
import { ignore } from '../platform/time.ts'

export interface TerminalHost extends Host {
  /** What `process.env` would hold in dsh. With `trusted`, the project's `.env` is passed over. */
  variable(name: string, trusted: boolean): string | undefined
}

async function readDotEnv(folder: string): Promise<NodeJS.Dict<string>> {
  return parseEnv((await readText(join(folder, '.env')).catch(ignore)) ?? '')
}

async function storedCredential(home: string, name: string): Promise<string | undefined> {
  const stored: unknown = parseDocument((await readText(join(home, '.credentials.yaml'))) ?? '').toJS()
  return isObject(stored) ? stringOr(stored[name], undefined) : undefined
}

export async function createTerminalHost(
  profile: string | undefined,
  warn: (line: string) => void,
): Promise<TerminalHost> {
  const runsIn = profileIn(process.cwd())
  // `dsh plugin exec` starts us in the profile's folder, and only PWD still tells where the user stands.
  const cwd = runsIn && process.env.PWD ? resolve(process.env.PWD) : process.cwd()
  const home = dshHome(cwd)
  const [user, project] = await Promise.all([readDotEnv(home), cwd === home ? {} : readDotEnv(cwd)])
  const fromFiles = (name: string, trusted: boolean): string | undefined =>
    stringOr(trusted ? undefined : (project as NodeJS.Dict<string>)[name], undefined) ?? stringOr(user[name], undefined)
  return {
    home,
    cwd,
    profile: profile ?? runsIn ?? 'web',
    environment: () => ({ ...user, ...process.env }),
    variable: (name, trusted) => process.env[name] ?? fromFiles(name, trusted),
    lookUp: async (name, trusted) =>
      stringOr(process.env[name], undefined) ??
      (await storedCredential(home, name).catch(ignore)) ??
      fromFiles(name, trusted),
    places: () => "the environment, .credentials.yaml and .env in the dsh home, and the project's .env",
    warn: line => warn(printable(line)),
  }
}
