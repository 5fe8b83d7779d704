// The values to mask for one server, from its settings and the variables that they name. All pure.
import { unescape } from 'node:querystring'
import { isPath, isReadableName, isWordOrNumber } from '../../fault/recognize.ts'
import { type FoundSecrets, Secrets } from './secrets.ts'
import { parseJson, stringOr } from '../../platform/json/json.ts'
import type { Spec } from '../schema.ts'
import { classifyValue, classifyWords, type Findings } from './classify.ts'
import { credentialVariables } from './credential-variables.ts'
import type { Certainty } from './in-text.ts'
import { isSecretName } from './secret-references.ts'

/** Settings as they are written, or with their placeholders filled in. */
export interface SettingValues {
  /** Headers, or a local server's variables. */
  readonly named: Readonly<Record<string, string | null | undefined>>
  /** A command line, or a URL. */
  readonly words: readonly string[]
}

interface SecretValue {
  readonly value: string
  readonly certainty: Certainty
}

/** A server may quote a secret as it reads it: without the escapes of JSON or of a URL, where `+` may be a space. */
function valuesOf(text: string, { secrets }: Findings): SecretValue[] {
  return secrets.flatMap(({ start, end, certainty }) => {
    const written = text.slice(start, end)
    const forms = text.includes('://') ? [unescape(written), unescape(written.replaceAll('+', ' '))] : []
    const inJson = written.includes('\\') ? stringOr(parseJson(`"${written}"`), written) : written
    return [...new Set([written, inJson, ...forms])].map(value => ({ value, certainty }))
  })
}

/** @see https://www.rfc-editor.org/rfc/rfc7617#section-2 */
function inBasicAuthorization(value: string): SecretValue[] {
  const pair = Buffer.from(/^Basic\s+(\S+)$/i.exec(value)?.[1] ?? '', 'base64').toString()
  const [, user, password = ''] = /^([^:]*):(.*)$/.exec(pair) ?? []
  // Some services take the key as the user name.
  const parts = user === undefined ? [] : [password, ...(classifyValue(user).secrets.length > 0 ? [user] : [])]
  return parts.map(part => ({ value: part, certainty: 'credential' }))
}

function secretsOf({ named, words }: SettingValues, others: readonly SecretValue[] = []): FoundSecrets {
  const entries = Object.entries(named).map(([name, written]) => {
    const value = written ?? ''
    return { value, found: [...valuesOf(value, classifyValue(value, name)), ...inBasicAuthorization(value)] }
  })
  const inWords = classifyWords(words).flatMap((findings, at) => valuesOf(words[at]!, findings))
  // If the user and the password are both `postgres`, masking that word would hide the user and reveal the password.
  const settings = new Set([
    ...entries.flatMap(({ value, found }) => (found.length === 0 ? value : [])),
    ...[...words, ...entries.map(({ value }) => value)].flatMap(text => /:\/\/(\w+):/.exec(text)?.[1] ?? []),
  ])
  const all = [...entries.flatMap(({ found }) => found), ...inWords, ...others].filter(
    ({ value }) => !(isWordOrNumber(value) && settings.has(value)),
  )
  const thatAre = (wanted: Certainty): string[] =>
    all.flatMap(({ value, certainty }) => (certainty === wanted ? value : []))
  return { credentials: thatAre('credential'), possibleKeys: thatAre('possible-key') }
}

/** `lookedUp` has the value of each variable that was read to fill in `values`. */
export function configuredSecrets(
  spec: Spec,
  values: SettingValues,
  lookedUp: ReadonlyMap<string, string>,
  environment: NodeJS.ProcessEnv,
): Secrets {
  const named = new Set(credentialVariables(spec))
  // A local server may fill in a placeholder in its arguments by itself, as mcp-remote does.
  const leftToServer = [...named].map(name => [name, values.named[name] ?? environment[name] ?? ''] as const)
  const byReference = [...new Map([...leftToServer, ...lookedUp])].flatMap(([name, value]): SecretValue[] => {
    // `add` also stores what only may be a key. A result must not change because its value has moved to the store.
    if (isSecretName(name))
      return [{ value, certainty: named.has(name) && !isReadableName(value) ? 'credential' : 'possible-key' }]
    if (name === spec.oauth.clientSecretEnv || (named.has(name) && !isWordOrNumber(value) && !isPath(value)))
      return [{ value, certainty: 'credential' }]
    return valuesOf(value, classifyValue(value, name)).map(found => ({ ...found, certainty: 'possible-key' }))
  })
  return new Secrets(secretsOf(values, byReference))
}

/** The secrets that are written into the settings themselves, for showing those. */
export function writtenSecrets({ headers, env, url, proxy, command, args, headersHelper = [], oauth }: Spec): Secrets {
  const words = [url, proxy, command, ...args, ...headersHelper].filter(word => typeof word === 'string')
  return new Secrets(secretsOf({ named: { ...headers, ...env, clientSecret: oauth.clientSecret }, words }))
}

/** The credentials among the headers that a `headersHelper` printed. */
export function credentialsAmong(headers: Readonly<Record<string, string>>): string[] {
  const { credentials, possibleKeys } = secretsOf({ named: headers, words: [] })
  return [...credentials, ...possibleKeys]
}
