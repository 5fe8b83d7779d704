// Reading a reply, never holding more than a limit.
import { createParser, type EventSourceMessage } from 'eventsource-parser'
import { tooLarge } from '../fault/fault.ts'
import { networkFault } from './classify.ts'

/** Hands each chunk to `take`. When that throws or returns false, the rest is never fetched. */
async function pump(response: Response, take: (chunk: Uint8Array) => boolean): Promise<void> {
  try {
    for await (const chunk of response.body ?? []) if (!take(chunk)) return
  } catch (error) {
    throw networkFault(error, new URL(response.url))
  }
}

export function mediaType(response: Response): string {
  return (response.headers.get('content-type') ?? '').split(';')[0]!.trim().toLowerCase()
}

/** The body up to about `limit` bytes, and whether that is all of it. */
async function readUpTo(response: Response, limit: number): Promise<{ chunks: Uint8Array[]; whole: boolean }> {
  const chunks: Uint8Array[] = []
  let size = 0
  await pump(response, chunk => chunks.push(chunk) > 0 && (size += chunk.length) <= limit)
  return { chunks, whole: size <= limit }
}

const decode = (chunks: Uint8Array[]): string => new TextDecoder().decode(Buffer.concat(chunks))

export async function readBody(response: Response, limit: number): Promise<string> {
  const { chunks, whole } = await readUpTo(response, limit)
  if (!whole) throw tooLarge(limit)
  return decode(chunks)
}

/** Enough of an error's body to quote and classify. The status stands even if the body cannot be read. */
export async function readErrorBody(response: Response): Promise<string> {
  return readUpTo(response, 65_536).then(
    ({ chunks }) => decode(chunks),
    () => '',
  )
}

export interface EventHandlers {
  onEvent(event: EventSourceMessage): void
  onId?(id: string): void
  onRetry?(ms: number): void
}

/** Reads an event stream to its end. The limit holds for each event. */
export async function readEvents(response: Response, limit: number, handlers: EventHandlers): Promise<void> {
  const decoder = new TextDecoder()
  const parser = createParser({
    ...handlers,
    maxBufferSize: limit,
    onEvent(event) {
      if (Buffer.byteLength(event.data) > limit) throw tooLarge(limit)
      handlers.onEvent(event)
    },
    onError(error) {
      if (error.type === 'max-buffer-size-exceeded') throw tooLarge(limit)
    },
  })
  await pump(response, chunk => {
    parser.feed(decoder.decode(chunk, { stream: true }))
    return true
  })
}
