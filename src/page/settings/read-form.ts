// A server's settings as the rows of its form, whether they are valid or not. All pure.
import { excerpt } from '../../fault/redact.ts'
import { digest, isObject, type Json, type JsonObject, stringOr, valueAt } from '../../platform/json/json.ts'
import type { Provenance } from '../../servers/snapshot.ts'
import { normalize, type Raw, respelled } from '../../settings/keys.ts'
import { placeholdersIn } from '../../settings/placeholders.ts'
import { classifyValue, classifyWords } from '../../settings/secrets/classify.ts'
import { isSecretName } from '../../settings/secrets/secret-references.ts'
import type { Span } from '../../settings/secrets/spans.ts'
import type { Stray } from '../protocol.ts'
import { accepts, type Field, fieldOf, FIELDS, namesVariable } from './fields.ts'
import { type Hidden, hide } from './hidden-text.ts'

/** A row of a profile fills in placeholders only here, unless it says otherwise. */
const EXPANDED_IN_ROWS = ['url', 'headers', 'env', 'args', 'oauth.clientSecret']
const COMMAND_OR_ADDRESS = ['url', 'proxy', 'command', 'args', 'headersHelper']

/** A variable that a value names. */
export interface Variable {
  /** How the value names it. */
  readonly label: string
  readonly variable: string
}

export interface ReadRow {
  /** In a map. */
  readonly name?: string
  readonly value: Json
  /** With its secrets hidden. */
  readonly text: string
  readonly hidden: readonly Hidden[]
  readonly variables: readonly Variable[]
}

export interface ReadField {
  readonly field: Field
  /** None if it is not set. */
  readonly rows: readonly ReadRow[]
  readonly isInvalid: boolean
  /** Whether `${…}` is filled in here. */
  readonly expands: boolean
  /** Changes when what is shown of it does. */
  readonly stamp: string
}

export interface ReadForm {
  /** Those that have a field, in our own spelling. */
  readonly known: JsonObject
  readonly fields: readonly ReadField[]
  readonly strays: readonly (Stray & { readonly value: Json })[]
}

const isGroup = (key: string): boolean => FIELDS.some(field => field.key.startsWith(`${key}.`))

/** A group comes empty, and then its keys one by one, as `oauth.clientId`. */
function entriesOf(settings: JsonObject, prefix = ''): [key: string, value: Json][] {
  return Object.entries(settings).flatMap(([name, value]): [string, Json][] => {
    const key = prefix + name
    if (!isObject(value) || !isGroup(key)) return value === null ? [] : [[key, value]]
    return [[key, {}], ...entriesOf(value, `${key}.`)]
  })
}

/** `fault` and `ignored`: no field can show it. */
function inOwnSpelling(key: string, value: Json): Raw | 'fault' | 'ignored' {
  const field = fieldOf(key)
  if ((field ? field.kind === 'map' : isGroup(key)) && !isObject(value)) return 'fault'
  if ((field ?? isGroup(key)) && key !== 'transport')
    return key.split('.').reduceRight((inner, name) => ({ [name]: inner }), value) as Raw
  const unknown: string[] = []
  try {
    const read = normalize({ [key]: value }, unknown)
    return unknown.length > 0 ? 'ignored' : read
  } catch {
    return 'fault'
  }
}

function textOf(value: Json): string {
  return value === null ? '' : stringOr(value, JSON.stringify(value))
}

function literalSecrets(field: Field, entries: readonly [string | undefined, Json][]): (readonly Span[])[] {
  const texts = entries.map(([, value]) => textOf(value))
  if (COMMAND_OR_ADDRESS.includes(field.key)) return classifyWords(texts).map(({ secrets }) => secrets)
  return entries.map(([name = field.key.split('.').at(-1)], at) => {
    const text = texts[at]!
    // People paste a token where the name of its variable belongs.
    if (namesVariable(field))
      return /^[A-Z_][A-Z\d_]*$/.test(text) ? [] : classifyValue(text, /^\w*$/.test(text) ? '' : 'token').secrets
    return field.kind === 'map' || field.key === 'oauth.clientSecret' || text.includes('://')
      ? classifyValue(text, name).secrets
      : []
  })
}

function variablesIn(text: string, field: Field, expands: boolean, { env }: JsonObject): Variable[] {
  if (namesVariable(field)) return /^\w+$/.test(text) ? [{ label: text, variable: text }] : []
  // One with a default is never missing, and a command fills in those that its own `env` defines.
  const isOurs = (name: string): boolean =>
    !isSecretName(name) &&
    !name.startsWith('workspaceFolder') &&
    (field.key !== 'args' || valueAt(env, [name]) === undefined)
  const found = expands ? placeholdersIn(text).filter(({ name, fallback }) => !fallback && isOurs(name)) : []
  const byLabel = new Map(found.map(({ name, start, end }) => [text.slice(start, end), name]))
  return Array.from(byLabel, ([label, variable]) => ({ label, variable }))
}

function readField(field: Field, known: JsonObject, { origin }: Provenance): ReadField {
  const written = valueAt(known, field.key.split('.'))
  // Rules switch a sandbox on. Rules for its network mean that the network is not open.
  const value = field.kind === 'flag' && isGroup(field.key) && isObject(written) ? field.key === 'sandbox' : written
  const expands = Boolean(known.expandTemplates ?? (origin.kind !== 'row' || EXPANDED_IN_ROWS.includes(field.key)))
  const entries: [string | undefined, Json][] =
    field.kind === 'map'
      ? Object.entries(value ?? {})
      : (field.kind === 'list' ? [value ?? []].flat() : value === undefined ? [] : [value]).map(item => [
          undefined,
          item,
        ])
  const secrets = literalSecrets(field, entries)
  const rows = entries.map(([name, item], at): ReadRow => {
    const { text, hidden } = hide(textOf(item), secrets[at]!)
    return { name, value: item, text, hidden, variables: variablesIn(text, field, expands, known) }
  })
  const isInvalid = value !== undefined && !accepts(field, value)
  return { field, rows, isInvalid, expands, stamp: digest(rows.map(({ name, text }) => [name, text])).slice(0, 12) }
}

export function readForm(name: string, listed: Provenance): ReadForm {
  let known: Raw = {}
  const strays: ReadForm['strays'][number][] = []
  for (const [key, value] of entriesOf(listed.settings)) {
    const read = inOwnSpelling(key, value)
    if (typeof read === 'object') {
      known = mergedDeeply(known, read)
      continue
    }
    const meant = respelled(key)
    const isUsable = meant !== key && (fieldOf(meant) ?? isGroup(meant ?? ''))
    strays.push({ key, label: excerpt(key, 60), value, meant: isUsable ? meant : undefined, isFault: read === 'fault' })
  }
  const named = { ...known, serverName: name } as JsonObject
  return { known: known as JsonObject, fields: FIELDS.map(field => readField(field, named, listed)), strays }
}

function mergedDeeply(under: Raw, over: Raw): Raw {
  const merged = Object.entries(over).map(([key, value]) => {
    const old = under[key]
    return [key, isObject(old) && isObject(value) ? mergedDeeply(old, value) : value]
  })
  return { ...under, ...Object.fromEntries(merged) }
}
