// Changes to one server's settings, as data. All pure.
import { t } from '../../language/text.ts'
import { OTHER_SPELLINGS } from '../dialects/spellings.ts'
import { ALIASES, normalize } from '../../settings/keys.ts'
import { Fault } from '../../fault/fault.ts'
import { isObject, type Json, type JsonObject, valueAt } from '../../platform/json/json.ts'

/** New values by key, with a dot inside a group or a map: `oauth.scopes`, `env.TOKEN`. `null` removes a key. */
export type SettingChanges = Readonly<Record<string, Json>>

/** The name of a header or a variable may hold a dot, so inside such a map the dots do not divide. */
function pathOf(key: string): string[] {
  const [, map, name] = /^(env|environment|headers|headerEnv|oauth\.authorizationParams)\.(.+)$/s.exec(key) ?? []
  return map ? [...map.split('.'), name!] : key.split('.')
}

/** Where `key` is in these settings, or would be put. A file may spell it with its dot, and a header in any case. */
export function pathIn(settings: JsonObject, key: string): string[] {
  if (Object.hasOwn(settings, key)) return [key]
  const path = pathOf(key)
  if (path[0] !== 'headers' || path.length === 1 || !isObject(settings.headers)) return path
  return [
    'headers',
    Object.keys(settings.headers).find(name => name.toLowerCase() === path[1]!.toLowerCase()) ?? path[1]!,
  ]
}

function withValue(settings: JsonObject, [key, ...rest]: string[], value: Json): JsonObject {
  const old = Object.hasOwn(settings, key!) ? settings[key!] : undefined
  if (value === null && (rest.length === 0 || !isObject(old))) {
    return Object.fromEntries(Object.entries(settings).filter(([other]) => rest.length > 0 || other !== key))
  }
  return { ...settings, [key!]: rest.length === 0 ? value : withValue(isObject(old) ? old : {}, rest, value) }
}

export function withChanges(settings: JsonObject, changes: SettingChanges): JsonObject {
  return Object.entries(changes).reduce((next, [key, value]) => withValue(next, pathIn(next, key), value), settings)
}

/** Every other way to write this key. For `env.A`, that is `environment.A`. */
function otherSpellings(key: string): string[] {
  const [first, ...rest] = pathOf(key)
  const ofClients = Object.entries(OTHER_SPELLINGS).flatMap(([ours, theirs]) => (ours === first ? theirs : []))
  const aliases = [...ALIASES].flatMap(([theirs, ours]) => (ours === key ? theirs : []))
  return [...ofClients.map(theirs => [theirs, ...rest].join('.')), ...aliases]
}

/** Adds the removal of each changed key's other spellings, which would win over the new value or add to it. */
export function replacingOtherSpellings(changes: SettingChanges): SettingChanges {
  const others = Object.keys(changes).flatMap(otherSpellings)
  return { ...Object.fromEntries(others.map(key => [key, null])), ...changes }
}

/** A file may hold a key of another client, which is then ignored. A key that the user types to us is a mistake. */
export function refuseUnknownKeys(settings: JsonObject): void {
  const unknown: string[] = []
  normalize(settings, unknown)
  if (unknown[0])
    throw new Fault('invalid-config', t`unknown setting "${unknown[0]}"`, t`see docs/configuration.md for the keys`)
}

/** What to add to a list, and what to take out of it. */
export interface ListChange {
  readonly key: string
  readonly operator: '+' | '-'
  readonly items: readonly string[]
}

/** The value of `key`, if no other spelling of it adds to that. */
export function wholeValueOf(settings: JsonObject, key: string): Json | undefined {
  return otherSpellings(key).some(other => valueOf(settings, other) !== undefined) ? undefined : valueOf(settings, key)
}

/** A file may have a number where the user types text. */
const isItem = (written: Json | undefined, typed: string): boolean =>
  typeof written !== 'object' && String(written) === typed

/** Arguments go as the run that was typed: `-e A` must not take the `-e` of `-e B` with it. */
function withoutArguments(args: readonly Json[], run: readonly string[]): Json[] {
  const starts = [...args.keys()].filter(start => run.every((word, at) => isItem(args[start + at], word)))
  if (starts.length === 1) return args.toSpliced(starts[0]!, run.length)
  const these = run.length > 1 ? t`those items, one after the other` : t`that item`
  throw starts.length === 0
    ? new Fault('invalid-config', t`args does not have ${these}`, t`see the list with get`)
    : new Fault(
        'invalid-config',
        t`args has ${these} ${starts.length} times`,
        t`give the item beside it too, or all args`,
      )
}

/** Throws if an item that is to go is not there: that is most likely a slip, and the user would think it gone. */
export function changedList(before: Json | undefined, { key, operator, items }: ListChange): Json[] {
  const list = key === 'oauth.scopes' && typeof before === 'string' ? before.split(/[\s,]+/) : [before ?? []].flat()
  if (key === 'args') return operator === '+' ? [...list, ...items] : withoutArguments(list, items)
  if (operator === '+') return [...new Set([...list, ...items])]
  const missing = items.findIndex(item => !list.includes(item))
  if (missing === -1) return list.filter(item => !items.includes(item as string))
  throw new Fault(
    'invalid-config',
    t`${key} does not have ${items.length > 1 ? t`item ${missing + 1} of those given` : t`that item`}`,
    t`see the list with get`,
  )
}

export function valueOf(settings: JsonObject, key: string): Json | undefined {
  return valueAt(settings, pathIn(settings, key))
}
