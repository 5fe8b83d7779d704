// The host for dsh-mcp, which runs without dsh. It looks for each name where dsh would.
import { lookUpSecret } from '../connection/auth/store/look-up-secret.ts'
import type { Words } from '../language/text.ts'
import { readDotEnv } from '../settings/dot-env.ts'
import { lookUpInDshCredentials } from '../settings/secrets/dsh-credentials.ts'
import { isSecretName } from '../settings/secrets/secret-references.ts'
import type { Host } from '../platform/host.ts'
import { stringOr } from '../platform/json/json.ts'
import { mergeVariables, readVariable } from '../platform/system.ts'
import { terminalDictionary } from './terminal-language.ts'
import { terminalPlace } from './terminal-place.ts'

export interface TerminalHost extends Host {
  /** Filled when the profile is read. */
  readonly credentialVariables: Set<string>
}

export async function createTerminalHost(
  named: string | undefined,
  warn: (line: Words) => void,
): Promise<TerminalHost> {
  const place = terminalPlace(named)
  const { home, cwd } = place
  const [user, project] = await Promise.all([readDotEnv(home), cwd === home ? {} : readDotEnv(cwd)])
  const fromFiles = (name: string, trusted: boolean): string | undefined =>
    stringOr(trusted ? undefined : readVariable(project, name), undefined) ??
    stringOr(readVariable(user, name), undefined)
  const host: TerminalHost = {
    ...place,
    credentialVariables: new Set(),
    environment: () => mergeVariables(user, process.env),
    variable: (name, trusted) => process.env[name] ?? fromFiles(name, trusted),
    lookUp: (name, trusted) =>
      isSecretName(name)
        ? lookUpSecret(name, host)
        : lookUpInDshCredentials(home, name, { inherited: process.env[name], dotEnv: fromFiles(name, trusted) }),
    warn,
    dictionary: terminalDictionary,
  }
  return host
}
