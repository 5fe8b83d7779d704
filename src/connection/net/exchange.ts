// One HTTP request and its response. `fetch` would do the same on the same dispatcher, in about twice the time.
import { Readable, type Transform } from 'node:stream'
import { constants, createBrotliDecompress, createUnzip, createZstdDecompress } from 'node:zlib'
import type { Dispatcher } from 'undici'
import { ignore, onAbort } from '../../platform/time.ts'

export interface HttpResponse {
  readonly url: URL
  readonly status: number
  readonly ok: boolean
  readonly headers: Headers
  /** Decompressed. Leaving the loop over it ends the request. */
  readonly body: AsyncIterable<Buffer>
  /** For a body that will not be read. */
  discard(): void
}

export interface PlainRequest {
  readonly method: string
  /** Names are in lower case. */
  readonly headers: Record<string, string>
  readonly body?: string
  readonly signal: AbortSignal
}

const LEFT_UNREAD = new Error('the response was left unread')
/**
 * undici's own time limits would end a quiet call or stream after 300 s. Callers have theirs.
 * A host's dispatcher that followed a redirect would take our headers to any origin.
 */
const NOTHING_BY_ITSELF = { headersTimeout: 0, bodyTimeout: 0, maxRedirections: 0 }

/** As browsers do, we take a compressed body whose last bytes are missing. */
function decoderFor(encoding: string): Transform | undefined {
  if (/gzip|deflate/i.test(encoding)) return createUnzip({ finishFlush: constants.Z_SYNC_FLUSH })
  if (/^br$/i.test(encoding)) return createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH })
  return /^zstd$/i.test(encoding) ? createZstdDecompress({ finishFlush: constants.ZSTD_e_flush }) : undefined
}

function headersOf(raw: readonly Buffer[]): Headers {
  const headers = new Headers()
  for (let at = 0; at < raw.length; at += 2)
    headers.append(raw[at]!.toString('latin1'), raw[at + 1]!.toString('latin1'))
  return headers
}

/** Its handler has the older form, which is the one that the host's dispatcher takes on every version of Node. */
export function exchange(dispatcher: Dispatcher, url: URL, request: PlainRequest): Promise<HttpResponse> {
  const { promise, resolve, reject } = Promise.withResolvers<HttpResponse>()
  let abortRequest: ((reason: unknown) => void) | undefined
  let received: Readable | undefined
  let bytesToCome = Infinity
  let ending: { error?: unknown } | undefined
  const end = (how: NonNullable<typeof ending>): void => {
    if (ending) return
    ending = how
    stopListening()
    if (!received) reject(how.error)
    // Not `destroy`, which would drop what has arrived and is still unread.
    else received.push(null)
    if ('error' in how) abortRequest?.(how.error)
  }
  const discard = (): void => end({ error: LEFT_UNREAD })
  async function* read(stream: Readable): AsyncIterable<Buffer> {
    try {
      yield* stream
      if (ending && 'error' in ending) throw ending.error
    } finally {
      discard()
    }
  }

  const handler = {
    onConnect(abort: (reason: unknown) => void): void {
      abortRequest = abort
      if (ending) abort(ending.error)
    },
    onHeaders(status: number, raw: Buffer[], resume: () => void): boolean {
      if (status < 200) return true
      const headers = headersOf(raw)
      received = new Readable({ read: resume })
      bytesToCome = Number(headers.get('content-length') ?? Infinity)
      const decoder = decoderFor(headers.get('content-encoding') ?? '')
      const body = read(decoder ? received.pipe(decoder.on('error', ignore)) : received)
      resolve({ url, status, ok: status < 300, headers, body, discard })
      return true
    },
    onData(chunk: Buffer): boolean {
      bytesToCome -= chunk.length
      // If it is paused at the last byte, undici takes the end of the connection for a break.
      return !ending && (received!.push(chunk) || bytesToCome === 0)
    },
    onComplete: (): void => end({}),
    onError: (error: unknown): void => end({ error }),
  }
  const { method, body, signal } = request
  // These two come with headers that were copied from a browser. `host` would also change whose certificate is accepted.
  const { host: _host, 'content-length': _length, ...headers } = request.headers
  signal.throwIfAborted()
  const stopListening = onAbort(signal, handler.onError)
  const options = { origin: url.origin, path: url.pathname + url.search, method, headers, body, ...NOTHING_BY_ITSELF }
  dispatcher.dispatch(options, handler as Dispatcher.DispatchHandler)
  return promise
}
