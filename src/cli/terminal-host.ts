// The host for dsh-mcp, which runs without dsh. It looks for each name where dsh would.
import { resolve, sep } from 'node:path'
import { lookUpSecret } from '../connection/auth/store/look-up-secret.ts'
import { readDotEnv } from '../settings/dot-env.ts'
import { lookUpInDshCredentials } from '../settings/secrets/dsh-credentials.ts'
import { isSecretName } from '../settings/secrets/secret-references.ts'
import { printable } from '../fault/redact.ts'
import type { Host } from '../platform/host.ts'
import { stringOr } from '../platform/json/json.ts'
import { dshHome, profileIn } from '../platform/paths.ts'
import { mergeVariables, readVariable } from '../platform/system.ts'

export interface TerminalHost extends Host {
  /** Filled when the profile is read. */
  readonly credentialVariables: Set<string>
}

/** The profile that this command is installed in, if it is not a global one. */
function owningProfile(): string | undefined {
  return profileIn(import.meta.dirname.split(`${sep}node_modules${sep}`)[0]!)
}

export async function createTerminalHost(
  named: string | undefined,
  warn: (line: string) => void,
): Promise<TerminalHost> {
  const runsIn = profileIn(process.cwd())
  const profile = named ?? runsIn ?? owningProfile()
  // `dsh plugin exec` starts us in the profile's folder, and only PWD still names the user's own folder.
  const cwd = runsIn && process.env.PWD ? resolve(process.env.PWD) : process.cwd()
  const home = dshHome(cwd)
  const [user, project] = await Promise.all([readDotEnv(home), cwd === home ? {} : readDotEnv(cwd)])
  const fromFiles = (name: string, trusted: boolean): string | undefined =>
    stringOr(trusted ? undefined : readVariable(project, name), undefined) ??
    stringOr(readVariable(user, name), undefined)
  const host: TerminalHost = {
    home,
    cwd,
    cwdIsUnknown: runsIn !== undefined && !process.env.PWD,
    profile: profile ?? 'web',
    spansProfiles: profile === undefined,
    credentialVariables: new Set(),
    environment: () => mergeVariables(user, process.env),
    variable: (name, trusted) => process.env[name] ?? fromFiles(name, trusted),
    lookUp: (name, trusted) =>
      isSecretName(name)
        ? lookUpSecret(name, host)
        : lookUpInDshCredentials(home, name, { inherited: process.env[name], dotEnv: fromFiles(name, trusted) }),
    warn: line => warn(printable(line)),
  }
  return host
}
