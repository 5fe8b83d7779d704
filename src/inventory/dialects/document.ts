// Parses a client's JSON or TOML, and remembers on which line each key stands.
import { stat } from 'node:fs/promises'
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'
import { codeOf, Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { readText } from '../../platform/files/files.ts'
import { type Json, valueAt } from '../../platform/json/json.ts'

/** Claude Code keeps its history beside its servers, so that file can be large. */
const MAX_DOCUMENT_BYTES = 64 << 20
const MAX_DEPTH = 200
const SYNTAX_FIX = 'correct that line, and save the file as UTF-8'

export type KeyPath = readonly (string | number)[]

export interface Document {
  readonly root: Json
  /** The keys that are written twice in one object. As in every client, the last one counts. */
  readonly repeatedKeys: readonly KeyPath[]
  lineOf(path: KeyPath): number | undefined
}

/** For a value that does not come from a text. */
export function documentOf(root: Json): Document {
  return { root, repeatedKeys: [], lineOf: () => undefined }
}

function syntaxFault(source: string, format: string, line: number, reason: string, fix = SYNTAX_FIX): Fault {
  const message = `${source} is not valid ${format} at line ${line} (${reason})`
  return new Fault('invalid-config', message, fix)
}

/** The two slips that are hard to see in the line itself. */
function jsonFix(text: string, { error, offset, length }: ParseError): string {
  if (/^Invalid(EscapeCharacter|Unicode)$/.test(printParseErrorCode(error))) return 'write each backslash twice'
  const lookalike = /[“”‘’，：｛｝［］\u00a0\u3000]/.exec(text.slice(offset, offset + length))?.[0]
  const isOutsideString = text[offset] !== '"'
  return lookalike && isOutsideString ? `replace the character "${lookalike}" with its ASCII form` : SYNTAX_FIX
}

function lineFinder(text: string): (offset: number) => number {
  let [at, line] = [0, 1]
  // Offsets mostly come in order, so counting goes on from the last one.
  return offset => {
    if (offset < at) [at, line] = [0, 1]
    for (; at < offset; at++) if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) line++
    return line
  }
}

/** `source` names the text in a fault. Comments and trailing commas are allowed. */
export function parseJsonDocument(text: string, source: string): Document {
  const lineAt = lineFinder(text)
  const offsets = new WeakMap<object, Map<string | number, number>>()
  const repeatedKeys: KeyPath[] = []

  function toJson(node: Node, path: KeyPath): Json {
    if (path.length > MAX_DEPTH) throw syntaxFault(source, 'JSON', lineAt(node.offset), 'nested too deeply')
    if (node.type === 'number') {
      // A long id, or a version such as 1.10, must reach the server as it is written.
      const written = text.slice(node.offset, node.offset + node.length)
      const isPassedOn = /^(args|env|environment|headers)$/.test(String(path.at(-2)))
      return isPassedOn && String(node.value) !== written ? written : node.value
    }
    if (!node.children) return node.value
    const own = new Map<string | number, number>()
    const pairs = node.children.map((child, at): [string | number, Json] => {
      const key = node.type === 'array' ? at : child.children![0]!.value
      if (own.has(key)) repeatedKeys.push([...path, key])
      own.set(key, child.offset)
      return [key, toJson(node.type === 'array' ? child : child.children![1]!, [...path, key])]
    })
    const value = node.type === 'array' ? pairs.map(([, item]) => item) : Object.fromEntries(pairs)
    offsets.set(value, own)
    return value
  }

  const errors: ParseError[] = []
  let tree: Node | undefined
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  } catch {
    // The parser recurses, and throws only when the stack is full.
    throw syntaxFault(source, 'JSON', 1, 'nested too deeply')
  }
  const [first] = errors
  if (first)
    throw syntaxFault(source, 'JSON', lineAt(first.offset), printParseErrorCode(first.error), jsonFix(text, first))
  const root = tree ? toJson(tree, []) : null
  return {
    root,
    repeatedKeys,
    lineOf(path) {
      const offset = offsets.get(valueAt(root, path.slice(0, -1)) as object)?.get(path.at(-1)!)
      return offset === undefined ? undefined : lineAt(offset)
    },
  }
}

export async function parseTomlDocument(text: string, source: string): Promise<Document> {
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
  return { root, repeatedKeys: [], lineOf: path => headers.get(path.join('.').replace(/\s/g, '')) }
}

/** Undefined if there is no such file. */
export async function readDocument(path: string): Promise<Document | undefined> {
  const unreadable = (reason: string | undefined): Fault =>
    new Fault('invalid-config', `${path} cannot be read (${reason})`, 'check the path, and who may read the file')
  const stats = await stat(path).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR') throw unreadable(codeOf(error))
  })
  if (!stats) return undefined
  if (!stats.isFile()) throw unreadable('it is not a file')
  if (stats.size > MAX_DOCUMENT_BYTES) throw unreadable(`it is larger than ${MAX_DOCUMENT_BYTES >> 20} MiB`)
  const text = await readText(path).catch((error: unknown) => {
    throw unreadable(codeOf(error))
  })
  if (text === undefined) return undefined
  return /\.toml$/i.test(path) ? parseTomlDocument(text, path) : parseJsonDocument(text, path)
}
