// JSON-RPC messages to and from bytes.
import { isUtf8 } from 'node:buffer'
import type { JSONRPCMessage, JSONRPCRequest } from '@modelcontextprotocol/client'
import { Fault, messageOf, tooLarge } from '../../fault/fault.ts'
import { excerpt, unicodeEscapes } from '../../fault/redact.ts'
import { t } from '../../language/text.ts'
import type { Secrets } from '../../settings/secrets/secrets.ts'
import { isObject, type Json, type JsonObject, parseJson } from '../../platform/json/json.ts'
import { quoteLongIntegers } from '../../platform/json/json-text.ts'
import { hasTooManyValues, MAX_JSON_VALUES } from '../../platform/json/json-size.ts'
import type { Incoming } from './transport.ts'

/** How much of each end of a message is needed to find its `id` and `method`. */
export const ENVELOPE_LENGTH = 256
const QUOTED_CHARS = 60
const MASKED_CHARS = 16_384
/** A user who raises `maxMessageBytes` raises the limit on values with it. */
const BYTES_PER_VALUE = 16

const UTF8 = new TextDecoder()

const SCHEMA_LIMIT = /"(?:min[a-zA-Z]+|max[a-zA-Z]+|exclusiveM[a-z]+|multipleOf)"\s*:\s*$/
const SMALL_MEMBER = String.raw`\s*"(?:jsonrpc|id|method|error)"\s*:\s*(?:"[^"\\]*"|\d+|null)\s*`
const MEMBERS_BEFORE = new RegExp(String.raw`^\s*\{((?:${SMALL_MEMBER},)*)\s*("(?:result|error|params)")`)
const MEMBERS_AFTER = new RegExp(String.raw`((?:,${SMALL_MEMBER})+)\}\s*$`)

export function isRequest(message: JSONRPCMessage): message is JSONRPCRequest {
  return 'method' in message && 'id' in message
}

/** JSON in plain ASCII. It means the same to every server, including those that read their input as Latin-1 or GBK. */
export function serialize(message: JSONRPCMessage): string {
  return JSON.stringify(message).replace(/[\u0080-\uFFFF]/g, unicodeEscapes)
}

/** A message that cannot be parsed, read from its two ends, with `null` as its `result`, `error` or `params`. */
export function readMessageOutline(head: string, tail: string = head): JsonObject | undefined {
  const [, before, body] = MEMBERS_BEFORE.exec(head.slice(0, ENVELOPE_LENGTH)) ?? []
  if (!body) return undefined
  const after = MEMBERS_AFTER.exec(tail.slice(-ENVELOPE_LENGTH))?.[1] ?? ''
  const outline = parseJson(`{${before}${body}:null${after}}`)
  return isObject(outline) ? outline : undefined
}

/** The text around `index`. Much more than that is masked first, so that the cut leaves no half of a secret. */
function quoteAround(text: string, index: number, secrets: Secrets): string {
  const from = Math.max(0, index - MASKED_CHARS)
  const masked = secrets.maskFault(text.slice(from, index + MASKED_CHARS))
  const middle = Math.min(secrets.maskFault(text.slice(from, index)).length, masked.length)
  const [start, end] = [Math.max(0, middle - QUOTED_CHARS), middle + QUOTED_CHARS]
  return excerpt(`${start > 0 ? '…' : ''}${masked.slice(start, end)}${end < masked.length ? '…' : ''}`)
}

/** V8 gives the position of a syntax error, or else quotes the text around it. */
function syntaxErrorIndex(text: string): number {
  try {
    JSON.parse(text)
    return 0
  } catch (error) {
    const quoted = /^Unexpected token '.+?', (?:\.\.\.)?"(.*)"/s.exec(messageOf(error))?.[1]
    if (quoted !== undefined) return text.indexOf(quoted)
    return Number(/at position (\d+)/.exec(messageOf(error))?.[1] ?? text.length)
  }
}

function notJson(text: string, secrets: Secrets): Fault {
  return new Fault(
    'protocol',
    t`the server sent a message that is not valid JSON: ${quoteAround(text, syntaxErrorIndex(text), secrets)}`,
    t`update the server, or report this to its author (JSON has no NaN or Infinity, for example)`,
  )
}

function notUtf8(text: string, secrets: Secrets): Fault {
  return new Fault(
    'protocol',
    t`the server sent a message that is not UTF-8: ${quoteAround(text, text.indexOf('\uFFFD'), secrets)}`,
    t`make the server write UTF-8, as MCP requires (for Java, start it with -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8)`,
  )
}

function isToolList(message: Json): boolean {
  return isObject(message) && isObject(message.result) && 'tools' in message.result
}

/** An integer that JavaScript cannot hold becomes a string of its digits. Only a limit in a tool's schema must stay a number. */
export function parseExactly(text: string): Json | undefined {
  const value = parseJson(text)
  if (value === undefined) return undefined
  const quoted = quoteLongIntegers(text, [value].flat().some(isToolList) ? SCHEMA_LIMIT : undefined)
  return quoted === text ? value : parseJson(quoted)
}

/** Undefined if the bytes are not JSON and do not look like a JSON-RPC message either. */
export function parseMessage(bytes: Uint8Array, secrets: Secrets, maxMessageBytes: number): Incoming | undefined {
  const text = UTF8.decode(bytes)
  const maxValues = Math.max(MAX_JSON_VALUES, Math.floor(maxMessageBytes / BYTES_PER_VALUE))
  if (hasTooManyValues(text, maxValues))
    return { value: readMessageOutline(text) ?? {}, fault: tooLarge(maxValues, t`JSON values`) }
  const value = parseExactly(text)
  const fault = isUtf8(bytes) ? undefined : notUtf8(text, secrets)
  if (value !== undefined) return { value, fault }
  const outline = readMessageOutline(text)
  return outline?.jsonrpc ? { value: outline, fault: fault ?? notJson(text, secrets) } : undefined
}
