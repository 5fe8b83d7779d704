// From the keys that users write to the keys of the schema: aliases, typos and unknown keys.
import { isDeepStrictEqual } from 'node:util'
import { excerpt } from '../fault/redact.ts'
import { Fault } from '../fault/fault.ts'
import { t } from '../language/text.ts'
import { isObject } from '../platform/json/json.ts'
import { closestWord, foldWord } from '../platform/typos.ts'
import { mergeSandbox, SANDBOX_KEYS, sandboxFrom } from './sandbox.ts'
import { KEY_GROUPS, Settings } from './schema.ts'

export type Raw = Record<string, unknown>

/** What newer built-in bridges and other clients call our keys and our transport. */
export const ALIASES = new Map([
  ['startupTimeoutMs', 'connectTimeoutMs'],
  ['callTimeoutMs', 'toolCallTimeoutMs'],
  ['type', 'transport'],
  ['serverUrl', 'url'],
  ['name', 'serverName'],
  ['oauth.scope', 'oauth.scopes'],
])
const STREAMABLE_HTTP = /^(streamable_?)?http$/i

const MAPS = ['env', 'headers', 'headerEnv', ...Object.keys(KEY_GROUPS)]

/** Every key of a server, those of groups as `group.key`. */
export const KEYS: readonly string[] = [
  ...Object.keys(Settings.entries),
  ...Object.entries(KEY_GROUPS).flatMap(([group, { entries }]) => Object.keys(entries).map(key => `${group}.${key}`)),
  ...SANDBOX_KEYS,
]

/** Keys of other clients, each with ours to use instead. Ignoring one would drop a secret or a restriction, so it is an error. */
const REPLACED = new Map([
  ['token', 'tokenEnv'],
  ['bearerToken', 'tokenEnv'],
  ['mcpServers', 'servers'],
  ['disabledTools', 'excludeTools'],
  ['enabled', 'disabled'],
  ['sandboxEnabled', 'sandbox'],
])

/** Other clients write these default values into their files. They have no effect, so they are accepted. */
const NO_EFFECT: Raw = { enabled: true, disabledTools: [], sandboxEnabled: false }

/** A key that we do not know, but whose name says that it may switch off or confine something. */
const SWITCH = /^(is_?)?(enabled?|active)$/i
const RESTRICTION =
  /disable|exclude|include|block|deny|denied|allowed|(allow|white|black)_?list|sandbox|read_?only|permission|restrict/i

export function isEmpty(value: unknown): boolean {
  return !value || (typeof value === 'object' && Object.keys(value).length === 0)
}

/** The keys that these settings have, with those under `oauth` one by one, as `oauth.scopes`. */
export function keysWithOAuth(settings: Raw): string[] {
  return Object.entries(settings).flatMap(([key, value]) =>
    key === 'oauth' && isObject(value) ? Object.keys(value).map(inner => `oauth.${inner}`) : key,
  )
}

const lastPart = (key: string): string => key.slice(key.indexOf('.') + 1)

function suggestKey(key: string): string | undefined {
  const name = foldWord(lastPart(key))
  const nearest = closestWord(key, [...KEYS, ...ALIASES.keys(), 'servers', 'configFile'], name.length > 5 ? 2 : 1)
  const misplaced = KEYS.find(known => foldWord(lastPart(known)) === name)
  const meant = REPLACED.get(key) ?? nearest ?? misplaced
  return meant && (ALIASES.get(meant) ?? meant)
}

/** The key that this one is a slip for, if the same value is right there. */
export function respelled(key: string): string | undefined {
  return REPLACED.has(key) ? undefined : suggestKey(key)
}

/** Renames aliases and drops empty keys. Throws for a likely typo, and adds any other unknown key to `unknown`. */
export function normalize(raw: Raw, unknown: string[], prefix = ''): Raw {
  const result: Raw = {}
  // The docs spell a group's keys with a dot, so users write them that way too.
  const dotted: [string, Raw][] = []
  for (const [written, value] of Object.entries(raw)) {
    if (value === undefined || value === null || isDeepStrictEqual(value, NO_EFFECT[prefix + written])) continue
    const path = ALIASES.get(prefix + written) ?? prefix + written
    if (path.split('.')[0] === 'sandbox') {
      result.sandbox = mergeSandbox(result.sandbox, sandboxFrom(path, value))
      continue
    }
    if (!KEYS.includes(path)) {
      const meant = suggestKey(path)
      if (meant) throw new Fault('invalid-config', t`unknown setting "${excerpt(path, 60)}"`, t`use ${meant}`)
      if (SWITCH.test(path) ? value !== true : RESTRICTION.test(path) && !isEmpty(value)) {
        const message = t`unknown setting "${excerpt(path, 60)}" may be meant to switch off or confine the server`
        throw new Fault('invalid-config', message, t`use disabled, includeTools, excludeTools or sandbox, or remove it`)
      }
      unknown.push(excerpt(path, 60))
      continue
    }
    const key = path.slice(prefix.length)
    const [group, inner] = key.split('.') as [string, string?]
    if (inner) dotted.push([group, { [inner]: value }])
    else if (key in result && key !== written) continue
    else result[key] = key in KEY_GROUPS && isObject(value) ? normalize(value, unknown, `${key}.`) : value
  }
  if (typeof result.transport === 'string')
    result.transport = result.transport.trim().replace(STREAMABLE_HTTP, 'streamable-http')
  return dotted.reduce((merged, [group, keys]) => withDefaults(merged, { [group]: keys }), result)
}

/** Merges `own` over `defaults`. Maps such as `env` and `headers` are merged key by key. */
export function withDefaults(defaults: Raw, own: Raw): Raw {
  const merged = { ...defaults, ...own }
  for (const key of MAPS) {
    if (isObject(defaults[key]) && isObject(own[key])) merged[key] = { ...defaults[key], ...own[key] }
  }
  if ('sandbox' in merged) merged.sandbox = mergeSandbox(defaults.sandbox, own.sandbox)
  return merged
}
