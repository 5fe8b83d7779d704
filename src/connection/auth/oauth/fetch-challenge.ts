// Sends a request without a token, to get the server's WWW-Authenticate challenge.
// @see https://www.rfc-editor.org/rfc/rfc9728#section-5.1
import { type Fault, timedOut } from '../../../fault/fault.ts'
import { t } from '../../../language/text.ts'
import { PACKAGE } from '../../../platform/package.ts'
import { withDeadline } from '../../../platform/time.ts'
import { type Challenge, readChallenge } from '../challenge.ts'
import type { OAuthContext } from './provider.ts'

const INITIALIZE = JSON.stringify({
  jsonrpc: '2.0',
  id: 0,
  method: 'initialize',
  params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: PACKAGE },
})

/** The challenge, if the answer is a 401. `key` is the setting that holds the limit `ms`. */
export async function fetchChallenge(
  { target, network }: OAuthContext,
  key: string,
  ms: number,
  signal: AbortSignal,
): Promise<Challenge | undefined> {
  const url = new URL(target.url)
  // The other headers go along, since a gateway in front of the server may want them.
  const { authorization: _, ...others } = target.headers
  const headers = { ...others, 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
  const late = (): Fault => timedOut(t`${url.host} did not answer`, ms, key)
  const response = await withDeadline(ms, late, signal, bounded =>
    network.fetch(url, { method: 'POST', headers, body: INITIALIZE, signal: bounded }),
  )
  response.discard()
  return response.status === 401 ? (readChallenge(response.headers) ?? {}) : undefined
}

/** The challenge that the server last gave. */
export class LastChallenge {
  /** Set by the first 401, even one with no challenge in it. */
  value: Challenge | undefined
  readonly #context: OAuthContext

  constructor(context: OAuthContext) {
    this.#context = context
  }

  /** If there was none yet, the server is asked without a token. */
  async get(signal: AbortSignal): Promise<Challenge | undefined> {
    const { requestTimeoutMs } = this.#context.target.oauth
    return (this.value ??= await fetchChallenge(this.#context, 'oauth.requestTimeoutMs', requestTimeoutMs, signal))
  }
}
