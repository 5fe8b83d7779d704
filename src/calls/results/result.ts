// A tool's result: the value that programs get, and the text that a model or a user reads. All pure.
import { isDeepStrictEqual } from 'node:util'
import { Fault, type RpcError } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { t } from '../../language/text.ts'
import { clean } from '../../platform/json/json-clean.ts'
import { parseJsonWithinLimit } from '../../platform/json/json-size.ts'
import { quoteLongIntegers } from '../../platform/json/json-text.ts'
import { isObject, type Json, type JsonObject, stringOr } from '../../platform/json/json.ts'
import { readableParts } from './readable.ts'

/** dsh copies each block several times, so millions of tiny ones would exhaust its memory. */
const MAX_BLOCKS = 200_000
const PROTOCOL_MEMBERS = new Set(['_meta', 'resultType', 'isError', 'ttlMs', 'cacheScope'])

export type ToolValue = { content: Json[]; structuredContent?: Json }

const noteBlocks = new WeakMap<object, string>()

/** Adds what we have to say about a call, after the server's own blocks. */
export function withNotes(value: ToolValue, notes: Iterable<string>): ToolValue {
  const blocks = Array.from(notes, text => ({ type: 'text', text }))
  for (const block of blocks) noteBlocks.set(block, block.text)
  return { ...value, content: [...value.content, ...blocks] }
}

/** What `withNotes` has added. A server's text is never among it. */
export function notesIn({ content }: ToolValue): string[] {
  return content.flatMap(block => (isObject(block) && noteBlocks.get(block)) || [])
}

/** Revision 2024-10-07 had `toolResult`, and hand-written servers return their data as the result itself. */
function dataOutsideContent({ toolResult, ...members }: JsonObject): string | undefined {
  if (toolResult !== undefined) return JSON.stringify(toolResult)
  const data = Object.entries(members).filter(([name, value]) => value !== null && !PROTOCOL_MEMBERS.has(name))
  return data.length > 0 ? JSON.stringify(Object.fromEntries(data)) : undefined
}

/** @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool-result */
export function toolValue(result: JsonObject): ToolValue {
  const { content, structuredContent, ...others } = clean(result)
  // Some servers send one block or bare text in the place of a list.
  const loose = content ?? dataOutsideContent(others) ?? []
  const blocks = typeof loose === 'string' ? [{ type: 'text', text: loose }] : [loose].flat()
  if (blocks.length > MAX_BLOCKS) {
    const message = t`the tool ran, but its result has more than ${MAX_BLOCKS} content blocks`
    throw new Fault('too-large', message, t`ask for less at a time`)
  }
  return structuredContent === undefined ? { content: blocks } : { content: blocks, structuredContent }
}

/** Servers in loosely typed languages also write the flag as a string or a number. */
export function isToolError({ isError }: JsonObject): boolean {
  return isError === true || isError === 'true' || isError === 1
}

/** Some servers give an image or a sound by its address, in the place of `data`. */
function sizeOrAddress({ data, url, uri }: JsonObject): string {
  const address = data ? undefined : stringOr(url ?? uri, undefined)
  return address ? `at ${excerpt(address, 2000)}` : sizeOf(data)
}

function sizeOf(base64: Json | undefined): string {
  return `${Buffer.byteLength(stringOr(base64, ''), 'base64')} bytes`
}

const label = (value: Json | undefined, fallback: string): string => excerpt(stringOr(value, fallback), 80)

/** What became of a binary part that went through `withSavedFiles`. */
function whereSaved({ savedTo, notSaved }: JsonObject): string {
  if (typeof savedTo === 'string') return `; saved to ${savedTo} (open it with the shell)`
  return typeof notSaved === 'string' ? `; not saved: ${notSaved}` : ''
}

function linkText({ name, uri, mimeType, description }: JsonObject): string {
  const type = mimeType && typeof mimeType === 'string' ? `, ${excerpt(mimeType, 80)}` : ''
  const about = description && typeof description === 'string' ? `: ${description}` : ''
  return `Resource link: ${stringOr(name, '(no name)')} (${stringOr(uri, 'no URI')}${type})${about}`
}

export function resourceText(resource: Json | undefined): string {
  const part: JsonObject = isObject(resource) ? resource : {}
  const { uri, mimeType, text, blob } = part
  const name = stringOr(uri, '(no URI)')
  if (typeof text === 'string' && (text || !blob)) return `Resource ${name}:\n${text}`
  return `[resource ${name}: ${label(mimeType, 'binary data')}, ${sizeOf(blob)}, not shown${whereSaved(part)}]`
}

export function unshownImage(image: JsonObject, reason: string): string {
  return `[image: ${label(image.mimeType, 'unknown type')}, ${sizeOrAddress(image)}, not shown: ${reason}${whereSaved(image)}]`
}

/** Its text, or else its members. Base64 is of no use to a reader, so it gives only its size. */
function unknownBlockText({ type, annotations: _annotations, _meta, ...members }: JsonObject): string {
  const shown = Object.entries(members).map(([name, value]) => {
    const isBinary = typeof value === 'string' && (name === 'blob' || (name === 'data' && 'mimeType' in members))
    return [name, isBinary ? sizeOf(value) : value]
  })
  const body = stringOr(members.text, shown.length > 0 ? JSON.stringify(Object.fromEntries(shown)) : '')
  return `[a block of the unknown type "${label(type, '')}"${body && `: ${body}`}]`
}

export function blockText(block: Json): string {
  if (!isObject(block)) return typeof block === 'string' ? block : JSON.stringify(block)
  switch (block.type) {
    case 'text':
      return typeof block.text === 'string' ? block.text : JSON.stringify(block.text ?? null)
    case 'resource':
      return resourceText(block.resource ?? block)
    case 'resource_link':
      return linkText(block)
    case 'image':
      return unshownImage(block, 'only text is passed on here')
    case 'audio':
      return `[audio: ${label(block.mimeType, 'unknown type')}, ${sizeOrAddress(block)}, not played${whereSaved(block)}]`
    default:
      return unknownBlockText(block)
  }
}

/** How many values a JSON value holds, counting itself. Its text has at least as many characters. */
function countValues(value: Json): number {
  if (typeof value !== 'object' || value === null) return 1
  return Object.values(value).reduce((count: number, item) => count + countValues(item), 1)
}

/** A block without what `withSavedFiles` has added. */
function asSent(block: Json): Json {
  if (!isObject(block)) return block
  const { savedTo: _savedTo, notSaved: _notSaved, ...sent } = block
  return isObject(sent.resource) ? { ...sent, resource: asSent(sent.resource) } : sent
}

/** Our notes may follow the server's blocks. */
function repeatsBlocks(value: Json, content: Json[]): boolean {
  if (!Array.isArray(value) || (value.length === 0 && content.length > 0)) return false
  return isDeepStrictEqual(value, content.slice(0, value.length).map(asSent))
}

function isInBlocks(value: Json, content: Json[]): boolean {
  const texts = content.flatMap(block => (isObject(block) && typeof block.text === 'string' ? block.text : []))
  if (repeatsBlocks(value, content) || texts.includes(value as string)) return true
  // A comparison can cost as much as the value is large, so the many blocks that are too short to match are left out.
  const minLength = countValues(value)
  return texts.some(
    text => text.length >= minLength && isDeepStrictEqual(value, parseJsonWithinLimit(quoteLongIntegers(text))),
  )
}

/** The structured part as JSON, unless the blocks already have it. Servers often wrap a plain value in an object of one key. */
export function structuredText({ content, structuredContent }: ToolValue): string[] {
  // Some servers write `null` for every member that they leave out.
  if (structuredContent === undefined || (structuredContent === null && content.length > 0)) return []
  const values = isObject(structuredContent) ? Object.values(structuredContent) : []
  const forms = values.length === 1 ? [structuredContent, values[0]] : [structuredContent]
  return forms.some(form => isInBlocks(form!, content)) ? [] : [JSON.stringify(structuredContent)]
}

/** `layOut` is given the parts. By default it makes a large result readable in dsh. */
export function resultText(value: ToolValue, layOut = readableParts): string {
  const parts = layOut([...value.content.map(blockText), ...structuredText(value)])
  return parts.length > 0 ? parts.join('\n') : '(the tool returned nothing)'
}

/** A JSON-RPC error with its `data`, which often holds the only reason. */
export function rpcErrorText({ code, message, data }: RpcError): string {
  const hasDetails = data !== undefined && data !== null && data !== message
  const details = hasDetails ? [`Data: ${JSON.stringify(clean(data as Json))}`] : []
  return readableParts([`MCP error ${code}: ${message}`, ...details]).join('\n')
}
