// Finds the secrets in one text, by the names that they stand under, their place in an address, and their shape.
// All pure, and the time grows with the text and no faster.
import {
  classifyName,
  isKeyLike,
  isPath,
  isReadableName,
  isWordOrNumber,
  looksLikePassword,
  looksLikeToken,
  looksLikeWholeSecret,
  looksRandom,
  type NameClass,
  withoutPaths,
  withoutScheme,
} from '../../fault/recognize.ts'
import { merged, type Span } from './spans.ts'
import { type Label, labelsIn } from './labels.ts'
import { loginsIn, WEB_SCHEME } from './logins.ts'

/** Both are stored, and withheld from other servers. Only a credential is sure enough to be masked in a result. */
export type Certainty = 'credential' | 'possible-key'

export interface Secret extends Span {
  readonly certainty: Certainty
}

/** Stands for each character of a placeholder, so that its name is not judged and all else keeps its place. */
export const BLANK = '\uFFFC'
/** Ids that have a prefix, such as `org-…` and `proj_…`, are shorter. */
const MAX_ID_LENGTH = 39
const NO_NAME = classifyName('')

const SWITCH = /^(true|false|yes|no|on|off|none|null|(en|dis)abled|[01]|)$/i
const FILE_NAME = /^[\w./-]+\.(json|txt|pem|crt|p8|p12|pub|ya?ml|toml|env|csv)$/
/** What a shell fills in. */
export const SHELL_VARIABLE = /^(\$[A-Z][A-Z_]*[A-Z]$|\$\(|`|%\w+%$)/
const PEM = /-----BEGIN ([A-Z ]+)-----[^]*?(?:-----END [A-Z ]+-----|$)/g
const AFTER_SCHEME = /\b(Bearer|Basic) +([\w.~+/=|:-]{8,})/g
/** A commit or a digest, after the repository or the image that it pins. */
const REVISION = /(?:[@#](?:sha\d+:)?|(?<=\/[\w.-]{1,64}):(?:sha-)?)[\da-f]{7,128}\b/g
/** The parts of a word that has names or a URL in it. A URL is one part up to its query, and Base64 may end in `=`. */
const PART =
  /(?<![\w+])(?:http|ws)s?:\/\/[^"'`,;&?#()<>|\\]*(?:#[\da-f]+\b)?|(?:[^"'`,;&?=(){}[\]<>|\\]|\\(?![\\"']))+(?:=+(?![^"'`,;&)}\]\\]))?/g

/** The name of the value that starts at this place. */
type NameAt = (start: number) => NameClass

function secret(start: number, value: string, certainty: Certainty | undefined): Secret[] {
  return certainty && value ? [{ start, end: start + value.length, certainty }] : []
}

function isDoubtful(word: string): boolean {
  if (isPath(word.replace(/^-\w/, ''))) return false
  return looksLikePassword(word) || looksRandom(withoutPaths(word.replace(REVISION, '')).replace(/%[\dA-F]{2}/g, ' '))
}

/** For a value whose name does not decide. */
function byShape(word: string, { kind, mentionsSecret }: NameClass): Certainty | undefined {
  if (kind === 'identifier') return looksLikeToken(word) && word.length > MAX_ID_LENGTH ? 'possible-key' : undefined
  if (!isDoubtful(word)) return undefined
  return looksLikeToken(word) || (kind === 'setting' && mentionsSecret) ? 'credential' : 'possible-key'
}

/** For a value under a key-like name. */
function byName(value: string, { kind }: NameClass): Certainty | undefined {
  if (SWITCH.test(value) || isPath(value) || (FILE_NAME.test(value) && !looksRandom(value.slice(0, -5))))
    return undefined
  if (kind === 'credential') return 'credential'
  // A URL that has no password, as under the name DSN, is judged by its parts.
  if (/^[\w+:]+:\/\//.test(value) && !loginsIn(value)[0]?.password) return undefined
  if (kind === 'key' && /^[\w.+/=-]+$/.test(value) && looksRandom(value)) return 'credential'
  const isSetting =
    kind === 'key' ? /^\d{1,3}$/.test(value) : /^\w{1,6}$/.test(value) || isWordOrNumber(value) || isReadableName(value)
  return isSetting ? undefined : 'possible-key'
}

function underName(text: string, { start, end }: Span, name: NameClass): Secret[] {
  const written = text.slice(start, end).trimEnd()
  const value = withoutScheme(written.trimStart())
  return secret(start + written.length - value.length, value, byName(value, name))
}

function underLabels(text: string, labels: readonly Label[]): Secret[] {
  let readTo = 0
  return labels.flatMap(({ name, at, start, end }) => {
    // A group of fields, whose own names decide.
    if (at < readTo || !isKeyLike(name) || /^[{[]\s*\\*["'{]/.test(text.slice(start, start + 16))) return []
    readTo = end()
    const isLeftToShell = SHELL_VARIABLE.test(withoutScheme(text.slice(start, readTo)))
    return isLeftToShell ? [] : underName(text, { start, end: readTo }, name)
  })
}

function inLogins(text: string, nameAt: NameAt): Secret[] {
  return loginsIn(text).flatMap(({ user, password, isWeb, isSure }) => {
    const name = text.slice(user.start, user.end)
    // Oracle's `user/password@host` has the form of `owner/repository@branch`, but no hyphen in its user.
    if (!isSure && text[user.end] === '/' && (nameAt(user.start).namesCode || name.includes('-'))) return []
    const isKey = (isWeb || !password || password.start === password.end) && looksRandom(name)
    const word = password ? text.slice(password.start, password.end) : ''
    const certainty = isSure || !isReadableName(word) ? 'credential' : 'possible-key'
    return [
      ...secret(user.start, name, isKey ? 'credential' : undefined),
      ...secret(password?.start ?? 0, word, SHELL_VARIABLE.test(word) ? undefined : certainty),
    ]
  })
}

/** On the web, a path may be all that a caller must know. Elsewhere it names a database or a file. */
function inUrlPath(url: string, offset: number): Secret[] {
  const schemeEnd = url.indexOf('://')
  const pathStart = url.indexOf('/', schemeEnd + 3)
  if (pathStart === -1 || !WEB_SCHEME.test(url.slice(0, schemeEnd))) return []
  const path = url.slice(pathStart).replace(REVISION, revision => '/'.repeat(revision.length))
  return [...path.matchAll(/[^/#]+/g)].flatMap(({ 0: segment, index }) => {
    const stem = segment.replace(/\.[a-z]{1,5}$/, '')
    return secret(offset + pathStart + index, stem, byShape(stem, NO_NAME) && 'possible-key')
  })
}

/** Judges each word by its shape, and by the name that it has, if any. */
function inWords(text: string, nameAt: NameAt, labels: readonly Label[]): Secret[] {
  const byPlace = new Map(labels.map(label => [label.at, label]))
  const judge = (word: string, start: number): Secret[] => {
    if (word.includes('://')) return inUrlPath(word, start)
    const valueStart = byPlace.get(start)?.start ?? start
    const value = word.slice(valueStart - start)
    const name = nameAt(valueStart)
    return [...value.matchAll(/[^\uFFFC]+/g)].flatMap(({ 0: piece, index }) =>
      secret(valueStart + index, piece, byShape(piece, name)),
    )
  }
  let next = 0
  return [...text.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
    const first = next
    while (next < labels.length && labels[next]!.at < index + word.length) next++
    // Without a name or a URL in it, its signs may all belong to one password.
    const hasParts = next > first || /:\/\/|^\\*["'[{]|["'][,}\]]*$/.test(word)
    return hasParts ? [...word.matchAll(PART)].flatMap(part => judge(part[0], index + part.index)) : judge(word, index)
  })
}

/** The spans that no span of `others` touches. Both are in order. */
function apartFrom<T extends Span>(spans: readonly T[], others: readonly Span[]): T[] {
  let at = 0
  return spans.filter(({ start, end }) => {
    while (at < others.length && others[at]!.end <= start) at++
    return at === others.length || others[at]!.start >= end
  })
}

/** A secret may hold `BLANK`s, or be made of them. */
export function secretsInText(text: string, name: NameClass, isScript: boolean): Secret[] {
  const labels = labelsIn(text, isScript)
  const byStart = new Map(labels.map(label => [label.start, label]))
  const nameAt: NameAt = start => byStart.get(start)?.name ?? name
  const inside = [
    ...underLabels(text, labels),
    ...inLogins(text, nameAt),
    ...[...text.matchAll(PEM)].flatMap(({ 0: block, 1: title, index }) =>
      secret(index, block, title!.includes('PRIVATE') ? 'credential' : 'possible-key'),
    ),
    ...[...text.matchAll(AFTER_SCHEME)].flatMap(({ 0: whole, 1: scheme, 2: token = '', index }) => {
      const isProse = scheme === 'Basic' ? isReadableName(token) : isWordOrNumber(token)
      return secret(index + whole.length - token.length, token, isProse ? undefined : 'credential')
    }),
  ]
  const whole = isKeyLike(name) ? underName(text, { start: 0, end: text.length }, name) : []
  const sure = merged([...inside, ...whole.filter(({ certainty }) => certainty === 'credential')])
  const isOneSecret =
    name.kind === 'unknown' && sure.length === 0 && !text.includes('://') && looksLikeWholeSecret(text)
  const asOne = secret(0, text, isOneSecret ? 'possible-key' : undefined)
  return [...whole, ...inside, ...asOne, ...apartFrom(inWords(text, nameAt, labels), sure)]
}
