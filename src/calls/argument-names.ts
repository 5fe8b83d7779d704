// Names in a call's arguments that the tool's schema lacks. Most servers ignore one, so a misspelled `dryRun` would write.
import { excerpt, truncate } from '../fault/redact.ts'
import type { Json, JsonObject } from '../platform/json/json.ts'
import { closestWord, foldWord } from '../platform/typos.ts'
import type { Tool } from '../catalog/catalog.ts'
import { DeclaredNames } from '../catalog/schema/declared-names.ts'

const MAX_REPORTED_NAMES = 10
const MAX_NAME_CHARS = 128
const MAX_LIST_CHARS = 2000
const MAX_MISTAKES = 2

const fold = (name: string): string => foldWord(name.replace(/[\s.]/g, ''))
const quoted = (name: string): string => `"${excerpt(name, MAX_NAME_CHARS)}"`

const ofSchemas = new WeakMap<JsonObject, DeclaredNames>()
const foldedNames = new WeakMap<DeclaredNames, Map<string, string[]>>()

export function declaredNamesOf(tool: Pick<Tool, 'inputSchema' | 'listedSchema' | 'aliases'>): DeclaredNames {
  const { inputSchema, listedSchema = inputSchema, aliases } = tool
  if (!ofSchemas.has(inputSchema)) ofSchemas.set(inputSchema, DeclaredNames.of(listedSchema, aliases))
  return ofSchemas.get(inputSchema)!
}

/** The declared name that differs from `name` only in case and separators, if there is exactly one. */
function respelled(name: string, declared: DeclaredNames): string | undefined {
  if (!foldedNames.has(declared)) foldedNames.set(declared, Map.groupBy(declared.names, fold))
  const matches = foldedNames.get(declared)!.get(fold(name))
  return matches?.length === 1 ? matches[0] : undefined
}

interface UnknownNames {
  /** The first object of its kind that has one. */
  readonly path: string
  readonly names: Set<string>
}

function describeUnknown({ names: known }: DeclaredNames, { path, names }: UnknownNames): string {
  const withGuess = (name: string): string => {
    const guess = closestWord(name.slice(0, MAX_NAME_CHARS), known, MAX_MISTAKES)
    return quoted(name) + (guess ? ` (did you mean ${quoted(guess)}?)` : '')
  }
  const list = truncate(known.map(name => excerpt(name, MAX_NAME_CHARS)).join(', '), MAX_LIST_CHARS)
  const lack = path ? `The argument ${quoted(path)} has no member` : 'This tool has no argument'
  return `${lack} ${[...names].map(withGuess).join(' or ')}. It takes only: ${list}.`
}

/** The names of one call. */
export class NameCheck {
  readonly #unknown = new Map<DeclaredNames, UnknownNames>()
  #count = 0

  /** Sentences that give each unknown name, and the right ones. Undefined if there is none. */
  get problem(): string | undefined {
    return [...this.#unknown].map(([declared, unknown]) => describeUnknown(declared, unknown)).join(' ') || undefined
  }

  /** The members of `object`, under the names that the schema has for them. `null` loses nothing, so it may have any name. */
  entriesOf(object: JsonObject, declared: DeclaredNames, path: string): [string, Json][] {
    const entries = Object.entries(object)
    if (declared.takesAnyName) return entries
    const taken = new Set(Object.keys(object))
    return entries.map(([name, value]) => {
      if (declared.has(name)) return [name, value]
      const meant = respelled(name, declared)
      if (meant !== undefined && !taken.has(meant)) {
        taken.add(meant)
        return [meant, value]
      }
      if (value !== null) this.#report(name, declared, path)
      return [name, value]
    })
  }

  #report(name: string, declared: DeclaredNames, path: string): void {
    const unknown = this.#unknown.get(declared) ?? { path, names: new Set() }
    if (unknown.names.has(name) || this.#count++ >= MAX_REPORTED_NAMES) return
    unknown.names.add(name)
    this.#unknown.set(declared, unknown)
  }
}
