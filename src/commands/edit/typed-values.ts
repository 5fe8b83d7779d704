// Reads the KEY=VALUE words of `set` and `add --set`. All pure.
import { parse } from 'yaml'
import type { Json } from '../../platform/json/json.ts'
import { splitPair, UsageError } from '../command.ts'
import type { ListChange, SettingChanges } from '../../inventory/edit/setting-changes.ts'

/** Keys whose value is a string even where it looks like a number or a list. */
const STRING_KEYS = /^((env|headers|oauth\.authorizationParams)\.|oauth\.client(Id|Secret)$|protocolVersion$)/
/** Lists and maps that hold only strings, so that `1.10` and `007` stay as they were typed. */
const STRING_COLLECTIONS = /^(args|headersHelper|env|headers|oauth\.(scopes|authorizationParams))$|Tools$/
const LOOKS_LIKE_YAML = /^([[{]|true$|false$|(0|[1-9]\d{0,14})$)/

/** Divides at each comma that is not inside a glob's own brackets, as in `{get,list}_*`. */
function splitGlobs(text: string): string[] {
  const globs = ['']
  let depth = 0
  for (const char of text) {
    if ('{[('.includes(char)) depth++
    if ('}])'.includes(char)) depth--
    if (char === ',' && depth === 0) globs.push('')
    else globs[globs.length - 1] += char
  }
  return globs.map(glob => glob.trim()).filter(Boolean)
}

/** YAML would take the glob `*_delete` for an alias, and `a,b` for one name. */
function globsFrom(text: string): Json {
  const listed = /^\[(.*)\]$/s.exec(text)?.[1]
  const globs = splitGlobs(listed ?? text)
  return listed === undefined && globs.length <= 1 ? text : globs
}

function parseValue(key: string, text: string): Json {
  if (STRING_KEYS.test(key)) return text
  if (key.endsWith('Tools') && !/["']/.test(text)) return globsFrom(text)
  if (!LOOKS_LIKE_YAML.test(text)) return text
  const isCollection = STRING_COLLECTIONS.test(key)
  try {
    return parse(text, { schema: isCollection ? 'failsafe' : 'core', logLevel: 'error' })
  } catch {
    if (isCollection) throw new UsageError(`the value of ${key} cannot be read; write it as JSON, such as ["a", "b"]`)
    return text
  }
}

/** A value that looks like a number, true, false, a list or a map is read as one. */
export function changesFrom(pairs: readonly string[]): SettingChanges {
  return Object.fromEntries(pairs.map(splitPair).map(([key, text]) => [key, parseValue(key, text)]))
}

/** Divides the words of `set` into new values, and changes to lists: `KEY+=VALUE` and `KEY-=VALUE`. */
export function editsFrom(pairs: readonly string[]): { changes: SettingChanges; listChanges: ListChange[] } {
  const [changing, setting] = [true, false].map(is => pairs.filter(pair => /^[^=]+[+-]=/.test(pair) === is))
  const listChanges = changing!.map(splitPair).map(([word, text]): ListChange => {
    const [key, operator] = [word.slice(0, -1), word.at(-1) as '+' | '-']
    const isSeveral = key.endsWith('Tools') || text.startsWith('[')
    return {
      key,
      operator,
      items: isSeveral ? [parseValue(key.endsWith('Tools') ? key : 'args', text)].flat().map(String) : [text],
    }
  })
  return { changes: changesFrom(setting!), listChanges }
}
