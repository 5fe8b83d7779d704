// Reading a reply, never holding more than a limit.
import { createParser } from 'eventsource-parser'
import { tooLarge } from '../../fault/fault.ts'
import { hasTooManyValues, MAX_JSON_VALUES } from '../../platform/json/json-size.ts'
import { isObject, parseJson } from '../../platform/json/json.ts'
import { networkFault } from './classify.ts'
import type { HttpResponse } from './exchange.ts'

const MAX_ERROR_BYTES = 65_536

/** Hands each chunk to `take`. When that throws or returns false, the rest is never fetched. */
async function pump(response: HttpResponse, take: (chunk: Buffer) => boolean): Promise<void> {
  try {
    for await (const chunk of response.body) if (!take(chunk)) return
  } catch (error) {
    throw networkFault(error, response.url)
  }
}

export function mediaType(response: HttpResponse): string {
  return (response.headers.get('content-type') ?? '').split(';')[0]!.trim().toLowerCase()
}

/** The body up to about `limit` bytes. If it has more than `limit`, it may be incomplete. */
async function readUpTo(response: HttpResponse, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  await pump(response, chunk => {
    chunks.push(chunk)
    size += chunk.length
    return size <= limit
  })
  return Buffer.concat(chunks)
}

export async function readBytes(response: HttpResponse, limit: number): Promise<Buffer> {
  const bytes = await readUpTo(response, limit)
  if (bytes.length > limit) throw tooLarge(limit)
  return bytes
}

export async function readBody(response: HttpResponse, limit: number): Promise<string> {
  return new TextDecoder().decode(await readBytes(response, limit))
}

export interface ErrorBody {
  readonly text: string
  /** False if it was too long, or broke off. */
  readonly isWhole: boolean
}

/** Enough of an error's body to quote and classify. Never rejects, since the status says enough. */
export function readErrorBody(response: HttpResponse): Promise<ErrorBody> {
  return readUpTo(response, MAX_ERROR_BYTES).then(
    bytes => ({ text: new TextDecoder().decode(bytes), isWhole: bytes.length <= MAX_ERROR_BYTES }),
    () => ({ text: '', isWhole: false }),
  )
}

export interface ServerSentEvent {
  readonly type: string
  /** Not yet decoded, so that an event which is not UTF-8 spoils no other. */
  readonly data: Buffer
}

export interface EventHandlers {
  onEvent(event: ServerSentEvent): void
  onId?(id: string): void
  onRetry?(ms: number): void
}

function isWholeMessage(line: string): boolean {
  if (!line.startsWith('data:')) return false
  // Parsing such a line could exhaust the memory. Its reader refuses it, unless the user has raised the limit.
  if (hasTooManyValues(line, MAX_JSON_VALUES)) return line.trimEnd().endsWith('}')
  const value = parseJson(line.slice('data:'.length))
  return isObject(value) && 'jsonrpc' in value
}

/**
 * Reads an event stream to its end. The limit holds for each event.
 * Some servers leave out the blank line after their last event, so a line that holds a whole message needs none.
 * @see https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
 */
export async function readEvents(response: HttpResponse, limit: number, handlers: EventHandlers): Promise<void> {
  const parser = createParser({
    ...handlers,
    maxBufferSize: limit,
    onEvent({ event = 'message', data }) {
      if (data.length > limit) throw tooLarge(limit)
      if (data) handlers.onEvent({ type: event, data: Buffer.from(data, 'latin1') })
    },
    onError(error) {
      if (error.type === 'max-buffer-size-exceeded') throw tooLarge(limit)
    },
  })
  let lastLine = ''
  await pump(response, chunk => {
    // In Latin-1 each byte is one character, so the parser passes the bytes through.
    const text = chunk.toString('latin1')
    parser.feed(text)
    const lineStart = text.slice(0, -1).lastIndexOf('\n') + 1
    // The parser skips a comment without holding it, so a line may be longer than the limit.
    lastLine = lineStart > 0 ? text.slice(lineStart) : lastLine.length > limit ? lastLine : lastLine + text
    if (!text.endsWith('\n')) return true
    if (isWholeMessage(lastLine)) parser.feed('\n')
    lastLine = ''
    return true
  })
  if (isWholeMessage(lastLine)) parser.feed('\n\n')
}
