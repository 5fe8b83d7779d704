// The one classifier of settings: it says which parts of a value or a command line are secrets, or may be.
// A part is left out only if it is plainly no secret. All pure.
import { classifyName, looksRandom, type NameClass, withoutScheme } from '../../fault/recognize.ts'
import { splice } from './spans.ts'
import { outerPlaceholdersIn, type Placeholder } from '../placeholders.ts'
import { BLANK, type Secret, secretsInText, SHELL_VARIABLE } from './in-text.ts'

const MAX_DEFAULT_DEPTH = 8
const NAME_FOR = { credential: classifyName('password'), 'possible-key': classifyName('key') }
/** The placeholders of other programs too, such as `${input:id}` and `${NAME-}`. */
const ANY_PLACEHOLDER = /\$\{[^{}]*\}/g

export interface Findings {
  /** The literal ones. They may overlap, as a DSN and its password do. */
  readonly secrets: readonly Secret[]
  /** For each secret that placeholders fill in, their names. */
  readonly variables: readonly (readonly string[])[]
}

function blanked(text: string, placeholders: readonly Placeholder[]): string {
  const blanks = placeholders.map(({ start, end }) => ({ start, end, text: BLANK.repeat(end - start) }))
  return splice(text, blanks).replace(ANY_PLACEHOLDER, ({ length }) => BLANK.repeat(length))
}

/** Where a variable gives the secret, what is written around it is judged by its shape alone. */
function literalParts(found: Secret, value: string): Secret[] {
  if (!value.includes(BLANK)) return [found]
  return [...value.matchAll(/[\w+=-]+/g)].flatMap(({ 0: part, index }) =>
    looksRandom(part) ? { ...found, start: found.start + index, end: found.start + index + part.length } : [],
  )
}

/** A default is judged as if it stood in the place of its placeholder, and by the name of its variable too. */
function nameOfDefault({ name }: Placeholder, ofPlace: NameClass | undefined): NameClass {
  const own = classifyName(name)
  return own.kind === 'credential' || !ofPlace || ofPlace.kind === 'unknown' ? own : ofPlace
}

function classify(text: string, name: NameClass, isScript: boolean, depth: number): Findings {
  const placeholders = outerPlaceholdersIn(text)
  const literal = blanked(text, placeholders)
  const byStart = new Map(placeholders.map(placeholder => [placeholder.start, placeholder]))
  const places = new Map<Placeholder, NameClass>()

  const findings = secretsInText(literal, name, isScript).map((found): Findings => {
    const value = literal.slice(found.start, found.end)
    const held = [...value.matchAll(/\uFFFC/g)].flatMap(({ index }) => byStart.get(found.start + index) ?? [])
    // One that a path continues is a folder.
    const keys = held.filter(({ end }) => !/[\\/]/.test(text.charAt(end)))
    for (const key of keys)
      if (keys.length === 1 || classifyName(key.name).kind !== 'identifier') places.set(key, NAME_FOR[found.certainty])
    return { secrets: literalParts(found, value), variables: keys.length > 0 ? [keys.map(key => key.name)] : [] }
  })

  for (const placeholder of depth < MAX_DEFAULT_DEPTH ? placeholders : []) {
    if (!placeholder.fallback) continue
    const { start, end } = placeholder.fallback
    const place = placeholder.end - placeholder.start === text.length ? name : places.get(placeholder)
    const { secrets, variables } = classify(text.slice(start, end), nameOfDefault(placeholder, place), false, depth + 1)
    const moved = secrets.map(found => ({ ...found, start: start + found.start, end: start + found.end }))
    findings.push({ secrets: moved, variables })
  }
  return {
    secrets: findings.flatMap(({ secrets }) => secrets),
    variables: findings.flatMap(({ variables }) => variables),
  }
}

/** For the value of a variable or a header, or for a text that has no name. */
export function classifyValue(value: string, name = ''): Findings {
  return classify(value, classifyName(name), false, 0)
}

/** The name that the words before an argument give to it. */
function nameOfArgument(words: readonly string[], at: number, hasUser: boolean): string {
  const [word = '', before = '', earlier = ''] = [words[at], words[at - 1], words[at - 2]]
  if (/^-([a-z]|-?[a-z][a-z-]+|-\w+)(=|$)/i.test(word) || SHELL_VARIABLE.test(withoutScheme(word))) return ''
  // As curl and the clients of databases have them. With numbers, these are the user and the ports of a container.
  const isNumbers = /^[\d:.]+$/.test(word)
  if (/^(-u|--user)$/.test(before) && /^[\w.@-]+:[^/]/.test(word) && !isNumbers) return 'credentials'
  if (before === '-p' && hasUser && !isNumbers) return 'credentials'
  if (/^-[\w.-]+$/.test(before)) return before
  return /^--headers?$/.test(earlier) && /^[\w-]+$/.test(before) ? before : ''
}

/** For a command line, or a list of one URL. Gives the findings of each word. */
export function classifyWords(words: readonly string[]): Findings[] {
  const hasUser = words.some((word, at) => word === '-u' && /^\w/.test(words[at + 1] ?? ''))
  return words.map((word, at) => {
    const isScript = /^(-[a-z]?c|\/c|-command)$/i.test(words[at - 1] ?? '')
    return classify(word, classifyName(nameOfArgument(words, at, hasUser)), isScript, 0)
  })
}
