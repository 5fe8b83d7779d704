// The user and the password in an address: a URL, or a DSN such as `user:password@tcp(host)/db` and `user/password@host`.
// People seldom escape either of them, so a URL parser would cut them in the wrong place. All pure.
import type { Span } from './spans.ts'

export interface Login {
  readonly user: Span
  readonly password?: Span
  /** Whether it is part of an address on the web, where a key often stands in the place of the user. */
  readonly isWeb: boolean
  /** If not, it may be something else, as `owner/repository@branch` is. */
  readonly isSure: boolean
}

export const WEB_SCHEME = /(https?|wss?|sse)$/i
const URL_START = /(?<![\w+.-])([A-Za-z][\w+.-]*):\/\//g
/** As in `host:8080/path@v1`. A placeholder may stand for the number. */
const PORT = /^(\d{1,5}|\uFFFC+)([/?#,;\s"']|$)/
const FULL_HOST = /^([\w-]+(\.[\w-]+)+|localhost|[\w-]+:\d+)(:\d+)?([/?#;]|$)/
const DSN = /(?<=^|[\s="']|jdbc:oracle:\w{1,8}:)(?!jdbc:)([\w.$-]+(?:@[\w.-]+(?=:))?|\uFFFC+)([:/])(?!\/\/)/g
const NOT_A_USER = /^(npm|jsr|github|gitlab|mailto|sips?|git@.*)$/
/** What follows the `@` of a package, an image or a repository. An IP address has four numbers. */
const VERSION =
  /^([v^~<>=]*\d+(\.[\dx]+){0,2}(?![.\d])|(latest|next|main|master|stable|beta|alpha|canary|nightly|HEAD|[\da-f]{7,40})([/#]|$)|sha256:)/

/** Where the `@` before the host is. The password may hold one too, and so may the path and the query. */
function hostMark(rest: string): number | undefined {
  const first = rest.indexOf('@')
  if (first === -1) return undefined
  const candidates = rest
    .slice(first)
    .split(/\s|["'](?![^\s/]{0,64}@)|[?&;]\w{2,}=/, 1)[0]!
    .split('@')
    .slice(1)
  const full = candidates.findIndex(candidate => FULL_HOST.test(candidate))
  const passed = candidates.slice(0, full)
  return first + passed.reduce((length, candidate) => length + candidate.length + 1, 0)
}

/** `rest` is what follows `://`, which ends at `offset`. */
function loginOfUrl(scheme: string, rest: string, offset: number): Login | undefined {
  const isWeb = WEB_SCHEME.test(scheme)
  const name = /^[^\s:/?#"'[]*/.exec(rest)![0]
  const afterColon = rest[name.length] === ':' ? rest.slice(name.length + 1) : undefined
  const isPort = PORT.test(afterColon ?? '') && (isWeb || /[.@]|^localhost$/.test(name) || /[?;]\w+=/.test(rest))
  const mark = afterColon && !isPort && scheme !== 'file' && !NOT_A_USER.test(name) ? hostMark(afterColon) : undefined
  if (mark === undefined)
    return name.includes('@')
      ? { user: { start: offset, end: offset + name.lastIndexOf('@') }, isWeb, isSure: true }
      : undefined
  const start = offset + name.length + 1
  return { user: { start: offset, end: start - 1 }, password: { start, end: start + mark }, isWeb, isSure: true }
}

function loginsOfUrls(text: string): Login[] {
  return [...text.matchAll(URL_START)].flatMap(({ 0: start, 1: scheme, index }, at, all) => {
    const offset = index + start.length
    const rest = text.slice(offset, all[at + 1]?.index)
    // Only an address that is a value of its own can have a space or a quote in its password.
    return loginOfUrl(scheme!, index === 0 ? rest : rest.split(/[\s"']/, 1)[0]!, offset) ?? []
  })
}

function loginOfDsn({ 0: word, index: offset }: RegExpExecArray): Login[] {
  if (!word.includes('@') || word.includes('://')) return []
  const match = [...word.matchAll(DSN)][0]
  if (!match) return []
  const [lead, user = '', separator] = match
  const rest = word.slice(match.index + lead.length)
  const mark = hostMark(rest)
  if (!mark || NOT_A_USER.test(user) || VERSION.test(rest.slice(mark + 1))) return []
  // A folder, or the scope of a package.
  if (separator === '/' ? /\./.test(user) || rest.slice(0, mark).includes('/') : /^[\\/]/.test(rest)) return []
  const start = offset + match.index + lead.length
  return [
    {
      user: { start: start - lead.length, end: start - 1 },
      password: { start, end: start + mark },
      isWeb: false,
      isSure: /[(:/]/.test(rest.slice(mark)),
    },
  ]
}

export function loginsIn(text: string): Login[] {
  return text.includes('@') ? [...loginsOfUrls(text), ...[...text.matchAll(/\S+/g)].flatMap(loginOfDsn)] : []
}
