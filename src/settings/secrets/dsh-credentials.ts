// The secrets in dsh's `.credentials.yaml`, for wherever dsh's credentials service is not running.
import { join } from 'node:path'
import { readText } from '../../platform/files/files.ts'
import { isObject, type JsonObject, stringOr } from '../../platform/json/json.ts'
import { ignore } from '../../platform/time.ts'

export interface DshCredentials {
  /** dsh 0.1.0 has the names at the top level. Later versions write `version: 1`, with the names under `refs`. */
  readonly layout: 'flat' | 'versioned'
  readonly values: JsonObject
  /** The secrets at the top level of a versioned file, where dsh does not read them. */
  readonly ignoredNames: readonly string[]
}

export function dshCredentialsPath(home: string): string {
  return join(home, '.credentials.yaml')
}

/** Undefined if the text has neither layout. The parser's errors are dropped, since they quote the text. */
export async function parseDshCredentials(text: string): Promise<DshCredentials | undefined> {
  const { parse } = await import('yaml')
  let root: unknown
  try {
    root = parse(text.replace(/\r(?!\n)/g, '\n'), { logLevel: 'error' }) ?? {}
  } catch {
    return undefined
  }
  if (!isObject(root)) return undefined
  if (typeof root.version !== 'number') return { layout: 'flat', values: root, ignoredNames: [] }
  const values = root.refs ?? {}
  const ignoredNames = Object.keys(root).filter(key => typeof root[key] === 'string')
  return isObject(values) ? { layout: 'versioned', values, ignoredNames } : undefined
}

/** The values that a name has outside the file. */
export interface OtherSources {
  /** In the environment that dsh was started with. */
  readonly inherited: string | undefined
  /** In a `.env` file. */
  readonly dotEnv: string | undefined
}

/** Finds a name in the order of the dsh that writes the file's layout: 0.1 prefers the environment, and 0.2 the file. */
export async function lookUpInDshCredentials(
  home: string,
  name: string,
  others: OtherSources,
): Promise<string | undefined> {
  const text = await readText(dshCredentialsPath(home)).catch(ignore)
  const file = text ? await parseDshCredentials(text) : undefined
  const stored = stringOr(file?.values[name], undefined)
  const inherited = stringOr(others.inherited, undefined)
  return (file?.layout === 'versioned' ? (stored ?? inherited) : (inherited ?? stored)) ?? others.dotEnv
}
