// Parses a client's JSON or TOML, and says on which line each key stands.
import { stat } from 'node:fs/promises'
import { type ParseError, printParseErrorCode, visit } from 'jsonc-parser'
import { codeOf, Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { t, type Text, type Words } from '../../language/text.ts'
import { readText } from '../../platform/files/files.ts'
import { NestedTooDeeply } from '../../platform/json/json-skim.ts'
import { JsonSource, type KeyPath } from '../../platform/json/json-source.ts'
import type { Json } from '../../platform/json/json.ts'

/** Claude Code keeps its history beside its servers, so that file can be large. */
const MAX_DOCUMENT_BYTES = 64 << 20
/** There a long id, or a version such as 1.10, must reach the server as it is written. */
const PASSED_ON = ['args', 'env', 'environment', 'headers']
const SYNTAX_FIX = t`correct that line, and save the file as UTF-8`

export type { KeyPath }

export interface Document {
  readonly root: Json
  /** The keys written twice on the way to `path`, and the first below it. As in every client, the last one counts. */
  repeatedKeys(path: KeyPath): KeyPath[]
  lineOf(path: KeyPath): number | undefined
}

/** For a value that does not come from a text. */
export function documentOf(root: Json): Document {
  return { root, repeatedKeys: () => [], lineOf: () => undefined }
}

function syntaxFault(source: Words, format: string, line: number, reason: Words, fix = SYNTAX_FIX): Fault {
  const message = t`${source} is not valid ${format} at line ${line} (${reason})`
  return new Fault('invalid-config', message, fix)
}

/** The two slips that are hard to see in the line itself. */
function jsonFix(text: string, { error, offset, length }: ParseError): Text {
  if (/^Invalid(EscapeCharacter|Unicode)$/.test(printParseErrorCode(error))) return t`write each backslash twice`
  const lookalike = /[“”‘’，：｛｝［］\u00a0\u3000]/.exec(text.slice(offset, offset + length))?.[0]
  const isOutsideString = text[offset] !== '"'
  return lookalike && isOutsideString ? t`replace the character "${lookalike}" with its ASCII form` : SYNTAX_FIX
}

/** `JSON.parse` does not always say where it stopped, so a text that it refuses is read again. */
function throwFirstError(text: string, source: Words): never {
  const onError = (error: ParseError['error'], offset: number, length: number, line: number): never => {
    throw syntaxFault(source, 'JSON', line + 1, printParseErrorCode(error), jsonFix(text, { error, offset, length }))
  }
  visit(text, { onError }, { allowTrailingComma: true })
  throw syntaxFault(source, 'JSON', 1, t`a character that JSON does not allow`)
}

/** `source` names the text in a fault. Comments and trailing commas are allowed. */
export function parseJsonDocument(text: string, source: Words): Document {
  let json: JsonSource
  try {
    json = new JsonSource(text, PASSED_ON)
  } catch (error) {
    throw error instanceof NestedTooDeeply ? syntaxFault(source, 'JSON', error.line, error.message) : error
  }
  return {
    root: json.value === undefined ? throwFirstError(text, source) : json.value,
    repeatedKeys: path => json.repeatedKeys(path),
    lineOf: path => json.lineOf(path),
  }
}

export async function parseTomlDocument(text: string, source: Words): Promise<Document> {
  const { parse, TomlError } = await import('smol-toml')
  let root: Json
  try {
    const table = parse(text, { integersAsBigInt: 'asNeeded' })
    root = JSON.parse(JSON.stringify(table, (_, value) => (typeof value === 'bigint' ? String(value) : value)))
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    // The rest of its message quotes the file, which may hold secrets.
    const reason = error.message.split('\n')[0]!.replace('Invalid TOML document: ', '')
    throw syntaxFault(source, 'TOML', error.line, excerpt(reason, 80))
  }
  // The parser gives no positions. A server's table starts with a header, which is easy to find.
  const headers = new Map<string, number>()
  for (const [at, line] of text.split('\n').entries()) {
    const header = /^\s*\[([^\]]*)\]/.exec(line)?.[1]
    if (header) headers.set(header.replace(/["'\s]/g, ''), at + 1)
  }
  return { root, repeatedKeys: () => [], lineOf: path => headers.get(path.join('.').replace(/\s/g, '')) }
}

/** Undefined if there is no such file. */
export async function readDocument(path: string): Promise<Document | undefined> {
  const unreadable = (reason: Words | undefined): Fault =>
    new Fault('invalid-config', t`${path} cannot be read (${reason})`, t`check the path, and who may read the file`)
  const stats = await stat(path).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR') throw unreadable(codeOf(error))
  })
  if (!stats) return undefined
  if (!stats.isFile()) throw unreadable(t`it is not a file`)
  if (stats.size > MAX_DOCUMENT_BYTES) throw unreadable(t`it is larger than ${MAX_DOCUMENT_BYTES >> 20} MiB`)
  const text = await readText(path).catch((error: unknown) => {
    throw unreadable(codeOf(error))
  })
  if (text === undefined) return undefined
  return /\.toml$/i.test(path) ? parseTomlDocument(text, path) : parseJsonDocument(text, path)
}
