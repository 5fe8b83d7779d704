// Which of the values in a server's settings are secrets, and how sure that is. All pure.
import { unescape } from 'node:querystring'
import {
  isCredentialName,
  isKeyLikeName,
  isPath,
  isReadableName,
  isWordOrNumber,
  looksRandom,
  mentionsCredential,
} from '../../fault/recognize.ts'
import { type FoundSecrets, Secrets } from '../../fault/secrets.ts'
import type { Spec } from '../schema.ts'
import { keysAmong } from './argument-keys.ts'
import { credentialVariables } from './credential-variables.ts'
import { isSecretName } from './secret-references.ts'

/** Settings as they are written, or with their placeholders filled in. */
export interface SettingValues {
  /** Headers, or a local server's variables. */
  readonly named: Readonly<Record<string, string | null | undefined>>
  /** A command line, or a URL. */
  readonly words: readonly string[]
}

const URL_IN_TEXT = /:\/\/(?:([^\s/?#:@]*)(?::([^\s/?#]*))?@)?[^\s/?#]*([^\s?#"']*)(?:\?([^\s#"']*))?/g

const credential = (value: string): FoundSecrets => ({ credentials: [value], possibleKeys: [] })
const possibleKey = (value: string): FoundSecrets => ({ credentials: [], possibleKeys: [value] })

function combine(found: readonly FoundSecrets[]): FoundSecrets {
  return {
    credentials: found.flatMap(({ credentials }) => credentials),
    possibleKeys: found.flatMap(({ possibleKeys }) => possibleKeys),
  }
}

function canBeKey(value: string): boolean {
  return !isWordOrNumber(value) && !isPath(value)
}

/** @see https://www.rfc-editor.org/rfc/rfc7617#section-2 */
function inBasicAuthorization(value: string): FoundSecrets[] {
  const pair = Buffer.from(/^Basic\s+(\S+)$/i.exec(value)?.[1] ?? '', 'base64').toString()
  const [, user, password] = /^([^:]*):(.*)$/.exec(pair) ?? []
  return user === undefined ? [] : inUserinfo(user, password)
}

/** Some services take the key as the user name. */
function inUserinfo(user: string, password: string | undefined): FoundSecrets[] {
  return [...(looksRandom(user) ? [credential(user)] : []), ...(password ? [credential(password)] : [])]
}

function underName(name: string, value: string): FoundSecrets[] {
  // SLACK_TOKEN_USER and AUTH_HEADER read like settings, so there the value decides.
  const isPlainlyToken = (mentionsCredential(name) && looksRandom(value)) || /^(Bearer|Basic) \S{8,}$/.test(value)
  if (isPlainlyToken || (isCredentialName(name) && !isPath(value)))
    return [credential(value), ...inBasicAuthorization(value)]
  return isKeyLikeName(name) && canBeKey(value) ? [possibleKey(value)] : []
}

function inUrls(text: string): FoundSecrets[] {
  return [...text.matchAll(URL_IN_TEXT)].flatMap(([, user = '', password = '', path = '', query = '']) => {
    // A server may read `+` in a query as a space, or not.
    const params = [query, query.replaceAll('+', '%2B')].flatMap(text => [...new URLSearchParams(text)])
    const unnamed = [...path.split('/').map(segment => unescape(segment)), ...params.map(([, value]) => value)]
    return [
      ...inUserinfo(unescape(user), unescape(password)),
      ...params.flatMap(([name, value]) => underName(name, value)),
      ...unnamed.filter(looksRandom).map(possibleKey),
    ]
  })
}

function inWords(words: readonly string[]): FoundSecrets[] {
  return [
    ...keysAmong(words).map(({ value, isCredential }) => (isCredential ? credential : possibleKey)(value)),
    ...words.flatMap(inUrls),
  ]
}

function literalSecrets({ named, words }: SettingValues): FoundSecrets {
  const entries = Object.entries(named).map(([name, value]) => [name, value ?? ''] as const)
  const bareWords = words.flatMap(word => word.split(/\s/)).map(word => word.replace(/^-[\w-]+=/, ''))
  const { credentials, possibleKeys } = combine([
    ...entries.flatMap(([name, value]) => [...underName(name, value), ...inWords([value])]),
    ...inWords(words),
    ...bareWords.filter(looksRandom).map(possibleKey),
  ])
  // If the user and the password are both `postgres`, masking that word would hide the user and reveal the password.
  const settings = [
    ...entries.flatMap(([name, value]) => (isKeyLikeName(name) ? [] : value)),
    ...[...words, ...entries.map(([, value]) => value)].flatMap(text => /:\/\/(\w+):/.exec(text)?.[1] ?? []),
  ]
  const isSecret = (value: string): boolean =>
    !value.includes('${') && !(isWordOrNumber(value) && settings.includes(value))
  return { credentials: credentials.filter(isSecret), possibleKeys: possibleKeys.filter(isSecret) }
}

/** `lookedUp` has the value of each variable that was read to fill in `values`. */
export function configuredSecrets(
  spec: Spec,
  values: SettingValues,
  lookedUp: ReadonlyMap<string, string>,
  environment: NodeJS.ProcessEnv,
): Secrets {
  const named = credentialVariables(spec)
  // A local server may fill in a placeholder in its arguments by itself, as mcp-remote does.
  const leftToServer = named.map(name => [name, values.named[name] ?? environment[name] ?? ''] as const)
  const byReference = [...new Map([...leftToServer, ...lookedUp])].flatMap(([name, value]) => {
    // `add` also stores what only may be a key. A result must not change because its value has moved to the store.
    if (isSecretName(name))
      return named.includes(name) && !isReadableName(value) ? credential(value) : possibleKey(value)
    if (name === spec.oauth.clientSecretEnv || (named.includes(name) && canBeKey(value))) return credential(value)
    return looksRandom(value) || (isKeyLikeName(name) && canBeKey(value)) ? possibleKey(value) : []
  })
  return new Secrets(combine([literalSecrets(values), ...byReference]))
}

/** The secrets that are written into the settings themselves, for showing those. */
export function writtenSecrets({ headers, env, url, proxy, command, args, headersHelper = [], oauth }: Spec): Secrets {
  const words = [url, proxy, command, ...args, ...headersHelper].filter(word => typeof word === 'string')
  return new Secrets(literalSecrets({ named: { ...headers, ...env, clientSecret: oauth.clientSecret }, words }))
}

/** All that is, or may be, a secret among these values. */
export function secretsAmong(values: SettingValues): string[] {
  const { credentials, possibleKeys } = literalSecrets(values)
  return [...credentials, ...possibleKeys]
}

/** The credentials among the headers that a `headersHelper` printed. */
export function credentialsAmong(headers: Readonly<Record<string, string>>): string[] {
  return secretsAmong({ named: headers, words: [] })
}
