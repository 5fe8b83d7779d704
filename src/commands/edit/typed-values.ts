// Reads the KEY=VALUE words of `set` and `add --set`. A list or a map is JSON in which quotes may be left out. All pure.
import { excerpt } from '../../fault/redact.ts'
import type { ListChange, SettingChanges } from '../../inventory/edit/setting-changes.ts'
import { t } from '../../language/text.ts'
import { splitWords } from '../../platform/command-line.ts'
import { type Json, parseJson, stringOr } from '../../platform/json/json.ts'
import { splitPair, UsageError } from '../command.ts'

/** Keys whose value is a string even where it looks like a number or a list. */
const STRING_KEYS = /^((env|headers|oauth\.authorizationParams)\.|oauth\.client(Id|Secret)$|protocolVersion$)/
/** Lists of names or patterns. They need no brackets, and a pattern may have its own. */
const NAME_LISTS = /(Tools|Domains)$|^(unsetEnv|oauth\.scopes)$/
/** Lists of paths. They need no brackets either, but a path may have a space. */
const PATH_LISTS = /^workspaces$|\.(allow|deny)(Read|Write)$/
const SCALAR = /^(true|false|0|[1-9]\d{0,14})$/
const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'/
/** A quote opens only at the start of an item or a value. Elsewhere it is an apostrophe. */
const MARK = new RegExp(String.raw`(?=["'])(?<=(?:^|[[{,，:])\s*)(?:${QUOTED.source}|["'])|[[\]{}(),，]`, 'g')
const ENTRY = new RegExp(String.raw`^(${QUOTED.source}|[^:="']+)\s*[:=](.*)$`, 's')
const MAX_DEPTH = 8

const isPlainList = (key: string): boolean => NAME_LISTS.test(key) || PATH_LISTS.test(key)

function unreadable(key: string): UsageError {
  return new UsageError(
    t`the value of ${excerpt(key, 60)} cannot be read: a bracket, a quote or a comma is missing. Put quotes around all of it, as in "args=[a, b]"`,
  )
}

/** Divides at each comma that is outside quotes and inner brackets, such as those of `{get,list}_*`. */
function splitItems(key: string, text: string): string[] {
  const items: string[] = []
  let [start, depth] = [0, 0]
  for (const { 0: mark, index } of text.matchAll(MARK)) {
    if ('[{('.includes(mark)) depth++
    if (']})'.includes(mark)) depth--
    if (mark === '"' || mark === "'" || depth < 0 || depth > MAX_DEPTH) throw unreadable(key)
    if (depth > 0 || !',，'.includes(mark)) continue
    items.push(text.slice(start, index))
    start = index + 1
  }
  if (depth > 0) throw unreadable(key)
  return [...items, text.slice(start)].map(item => item.trim()).filter(Boolean)
}

/** Undefined if the text has no quotes around it. */
function unquoted(key: string, text: string): string | undefined {
  if (!/^["']/.test(text)) return undefined
  if (QUOTED.exec(text)?.[0] !== text) throw unreadable(key)
  const inner = text.slice(1, -1)
  if (text.startsWith("'")) return inner.replaceAll("''", "'")
  // In "C:\temp", the \t is no tab.
  return /(^|=)(\w:|\.\.?|~)\\[^\\"]/.test(inner) ? inner : stringOr(parseJson(text), inner)
}

/** `--port 3000` is two arguments. Two names may have only a space between them, as when PowerShell has read `a,b`. */
function itemsOf(key: string, text: string): string[] {
  if (NAME_LISTS.test(key)) return text.split(/\s+(?![^[{(]*[\]})])/)
  return key === 'args' && /^-[\w-]+\s/.test(text) ? splitWords(text) : [text]
}

function listFrom(key: string, text: string): string[] {
  return splitItems(key, text).flatMap(item => unquoted(key, item) ?? itemsOf(key, item))
}

function mapFrom(key: string, text: string): Json {
  const entries = splitItems(key, text).map(entry => {
    const [, written, value] = ENTRY.exec(entry)?.map(part => part.trim()) ?? []
    if (written === undefined) throw unreadable(key)
    const name = unquoted(key, written) ?? written
    return [name, value === 'null' ? null : (unquoted(key, value!) ?? parseValue(`${key}.${name}`, value!))]
  })
  return Object.fromEntries(entries)
}

function parseValue(key: string, text: string): Json {
  if (STRING_KEYS.test(key)) return text
  // These take a variable's bare name.
  if (/^headerEnv\.|(token|Secret|assertion)Env$/.test(key))
    return /^[$%]\{?(?:env:)?(\w+)[}%]?$/.exec(text)?.[1] ?? text
  const listed = /^\s*\[(.*)\]\s*$/s.exec(text)?.[1]
  if (listed !== undefined) return listFrom(key, listed)
  if (isPlainList(key)) {
    const names = listFrom(key, text)
    return names.length > 1 || key === 'unsetEnv' ? names : (names[0] ?? text)
  }
  const mapped = /^\s*\{(.*)\}\s*$/s.exec(text)?.[1]
  if (mapped !== undefined) return mapFrom(key, mapped)
  if (/^\s*[[{]/.test(text)) throw unreadable(key)
  return SCALAR.test(text) ? JSON.parse(text) : text
}

function listChangeFrom(key: string, operator: ListChange['operator'], text: string): ListChange {
  const isSeveral = isPlainList(key) || text.startsWith('[')
  return { key, operator, items: isSeveral ? [parseValue(key, text)].flat().map(String) : itemsOf(key, text) }
}

/** Divides the words of `set` into new values, and changes to lists: `KEY+=VALUE` and `KEY-=VALUE`. */
export function editsFrom(pairs: readonly string[]): { changes: SettingChanges; listChanges: ListChange[] } {
  const changes = new Map<string, Json>()
  const listChanges: ListChange[] = []
  // One by one: where a shell has split a list, its first word shows the cause.
  for (const pair of pairs) {
    const [left, text] = splitPair(pair)
    const [, key = '', operator] = /^(.*?) ?([+-]?)$/s.exec(left)!
    if (key.endsWith('.')) throw new UsageError(t`a name is missing after "${excerpt(key, 60)}"`)
    if (text.trim() === '' && (operator || isPlainList(key)))
      throw new UsageError(t`${excerpt(key, 60)} has no value, as when the shell fills in a variable that is not set`)
    if (!operator && changes.has(key) && (key === 'args' || isPlainList(key)))
      throw new UsageError(t`${excerpt(key, 60)} is given twice; write one list, as in "args=[a, b]"`)
    if (operator === '+' || operator === '-') listChanges.push(listChangeFrom(key, operator, text))
    else changes.set(key, parseValue(key, text))
  }
  return { changes: Object.fromEntries(changes), listChanges }
}

/** A value that looks like a number, true, false, a list or a map is read as one. */
export function changesFrom(pairs: readonly string[]): SettingChanges {
  const { changes, listChanges } = editsFrom(pairs)
  if (listChanges.length > 0) throw new UsageError(t`only set takes += and -=; here, write KEY=VALUE`)
  return changes
}
