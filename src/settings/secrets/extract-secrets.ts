// Takes the literal secrets out of a server's settings, and leaves `${secret:NAME}` in their place. All pure.
import { withoutScheme } from '../../fault/recognize.ts'
import { merged, type Span, splice } from './spans.ts'
import { isObject, type Json, type JsonObject, mapValues, stringOr } from '../../platform/json/json.ts'
import { classifyValue, classifyWords } from './classify.ts'
import { secretReference, secretsNamedIn } from './secret-references.ts'

const URL_KEYS = ['url', 'serverUrl', 'httpUrl']
/** The keys that hold a URL or a command line. */
const WORD_KEYS = [...URL_KEYS, 'proxy', 'command', 'args', 'headersHelper']
const NAMED_KEYS = ['headers', 'env']

export interface ExtractedSecrets {
  readonly settings: JsonObject
  /** The values by their names. */
  readonly secrets: Record<string, string>
  /** The settings that held them, such as `env.TOKEN` and `args`. */
  readonly keys: readonly string[]
}

/** For a server that is there already. */
export interface Change {
  readonly before: JsonObject
  /** The keys that the user has just given. Any other value stays as it is written. */
  readonly keys: readonly string[]
  /** The secrets of `before` that nothing names after the change. */
  readonly released: ReadonlySet<string>
}

/** One value that may hold secrets. */
interface Field {
  readonly key: string
  /** What a new secret is named after. */
  readonly stem: string
  readonly text: string
  readonly secrets: readonly Span[]
  /** Of an argument: the option that it belongs to. */
  readonly option?: string
}

function textOf(value: Json): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : ''
}

/** The settings with the text that `change` gives for each field. */
function mapFields(settings: JsonObject, change: (field: Field) => string): JsonObject {
  const changed = (value: Json, field: Field): Json => {
    const text = change(field)
    return text === field.text ? value : text
  }
  const named = (value: Json, key: string, stem: string): Json =>
    changed(value, { key, stem, text: textOf(value), secrets: classifyValue(textOf(value), stem).secrets })
  const clientSecret = (value: Json): Json => named(value, 'oauth.clientSecret', 'client_secret')

  return mapValues(settings, (value, key): Json => {
    if (NAMED_KEYS.includes(key) && isObject(value))
      return mapValues(value, (item, name) => named(item, `${key}.${name}`, name))
    if (key === 'oauth.clientSecret') return clientSecret(value)
    if (key === 'oauth' && isObject(value) && value.clientSecret)
      return { ...value, clientSecret: clientSecret(value.clientSecret) }
    if (!WORD_KEYS.includes(key)) return value
    const items = Array.isArray(value) ? value : [value]
    const words = items.map(textOf)
    const list = classifyWords(words).map(({ secrets }, at) => {
      const text = words[at]!
      const option = /^[\w.-]+(?==|: )/.exec(text)?.[0] ?? /^-[\w.-]+$/.exec(words[at - 1] ?? '')?.[0] ?? ''
      return changed(items[at]!, { key, stem: key, text, secrets, option })
    })
    return Array.isArray(value) ? list : list[0]!
  })
}

function hostIn(text: string): string | undefined {
  return /^.*(?:@|:\/\/)([\w.-]*)/s.exec(text)?.[1]
}

/** A secret in the same place is the same secret, unless it goes to another host: the old value must not go there. */
function placeOf({ key, option }: Field, text: string, settings: JsonObject): string {
  const url = URL_KEYS.map(urlKey => stringOr(settings[urlKey], '')).join('')
  return JSON.stringify([key, option, hostIn(text), URL_KEYS.includes(key) || URL.parse(url)?.hostname])
}

/** What the settings had before a change. */
function earlierSecrets({ before, released }: Change): { namesByPlace: Map<string, string[]>; wholeKeys: Set<string> } {
  const [namesByPlace, wholeKeys, unused] = [new Map<string, string[]>(), new Set<string>(), new Set(released)]
  mapFields(before, field => {
    const names = secretsNamedIn(field.text)
    if (field.option === undefined && names[0] && withoutScheme(field.text) === secretReference(names[0]))
      wholeKeys.add(field.key)
    const place = placeOf(field, field.text, before)
    if (!namesByPlace.has(place)) namesByPlace.set(place, [])
    for (const name of names) if (unused.delete(name)) namesByPlace.get(place)!.push(name)
    return field.text
  })
  return { namesByPlace, wholeKeys }
}

function isAmong(key: string, keys: readonly string[]): boolean {
  return keys.some(given => `${key}.`.toLowerCase().startsWith(`${given}.`.toLowerCase()))
}

/** All of a literal value, after any scheme. */
function wholeOf(text: string): Span[] | undefined {
  const [value, end] = [withoutScheme(text.trim()), text.trimEnd().length]
  return value && !text.includes('${') ? [{ start: end - value.length, end }] : undefined
}

/**
 * A new secret gets none of `takenNames`, so one that is in use is never overwritten. A new value for a secret of
 * `change` keeps its name, whatever the value looks like, so the file stays the same for every machine that shares it.
 */
export function extractSecrets(
  server: string,
  given: JsonObject,
  takenNames: ReadonlySet<string> = new Set(),
  change?: Change,
): ExtractedSecrets {
  const earlier = change && earlierSecrets(change)
  const [taken, keys] = [new Set<string>(), new Set<string>()]
  const secrets: Record<string, string> = {}
  const lastNumbers = new Map<string, number>()
  const newName = (field: Field): string => {
    const stem = `${server}_${field.stem}`.replace(/\W+/g, '_').toUpperCase()
    let [name, number] = [stem, lastNumbers.get(stem) ?? 1]
    while (takenNames.has(name) || taken.has(name)) name = `${stem}_${++number}`
    lastNumbers.set(stem, number)
    taken.add(name)
    return name
  }

  const settings = mapFields(given, field => {
    const { key, text } = field
    if (change && !isAmong(key, change.keys)) return text
    const spans = (earlier?.wholeKeys.has(key) && wholeOf(text)) || merged(field.secrets)
    if (spans.length === 0) return text
    keys.add(key)
    const blanks = spans.map(span => ({ ...span, text: secretReference('') }))
    const oldNames = earlier?.namesByPlace.get(placeOf(field, splice(text, blanks), given))
    const references = spans.map(span => {
      const name = oldNames?.shift() ?? newName(field)
      secrets[name] = text.slice(span.start, span.end)
      return { ...span, text: secretReference(name) }
    })
    return splice(text, references)
  })
  return { settings, secrets, keys: [...keys] }
}
