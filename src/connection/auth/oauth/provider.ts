// Requests to an authorization server: to safe addresses only, with limits on time and size.
import { mapText, t, type Text, type Words } from '../../../language/text.ts'
import type { HttpTarget } from '../../../settings/target.ts'
import { type Cause, Fault } from '../../../fault/fault.ts'
import { excerpt } from '../../../fault/redact.ts'
import { unsafeUrlReason } from '../../net/address.ts'
import { describeReply, retryAfterMs } from '../../net/classify.ts'
import type { Network, RequestSigner } from '../../net/network.ts'
import { withAwakeDeadline } from '../../../platform/awake.ts'
import { signInFix } from '../../../platform/fix-commands.ts'
import type { Host } from '../../../platform/host.ts'
import { isObject, type JsonObject, parseJson, stringsIn } from '../../../platform/json/json.ts'

const MAX_REPLY_BYTES = 1 << 20
const NO_OUTAGE: readonly Cause[] = ['tls', 'proxy', 'invalid-config', 'store-unavailable']

/** What each step of OAuth needs to know. */
export interface OAuthContext {
  /** The server's name, for fixes. */
  readonly name: string
  readonly target: HttpTarget
  readonly network: Network
  readonly host: Host
  /** `target` stands for the company's identity provider, and not for the MCP server. */
  readonly isIdentityProvider?: boolean
  /** The limit for each request, if it is not oauth.requestTimeoutMs. */
  readonly timeoutMs?: number
}

export interface AuthServerReply {
  readonly status: number
  readonly ok: boolean
  /** The JSON or form fields, without the null ones. Undefined for any other body. */
  readonly fields: JsonObject | undefined
  /** The reply in a few words. A success's body is never quoted: it may hold a token. */
  readonly summary: Text
  readonly retryAfterMs: number | undefined
}

/** The default fix is to sign in again. */
export function signInFailed({ host, name, target }: OAuthContext, message: Text, fix?: Text): Fault {
  const masked = mapText(message, text => target.secrets.maskFault(text))
  return new Fault('sign-in-failed', masked, fix ?? signInFix(host, name))
}

export function unavailable(step: Words, reason: Words, retryAfter?: number): Fault {
  const fix = t`wait for the authorization server to recover; a saved sign-in is kept`
  return new Fault('auth-server-unavailable', t`${step} failed: ${reason}`, fix, { retryAfterMs: retryAfter })
}

export function noAnswer(step: Words, ms: number): Fault {
  return unavailable(step, t`no answer within ${ms} ms (oauth.requestTimeoutMs)`)
}

/** The server refuses no request of ours in the way that OAuth does, and publishes none of its metadata. */
export class NoSignOfOAuth extends Fault {}

/** Issuers are compared as written, but for a final slash, which providers add and drop freely. */
export function sameIssuer(a: string, b: string): boolean {
  return a.replace(/\/$/, '') === b.replace(/\/$/, '')
}

/** @see https://www.rfc-editor.org/rfc/rfc8414#section-2 */
export function advertisesPkce(metadata: JsonObject): boolean {
  return stringsIn(metadata.code_challenge_methods_supported).includes('S256')
}

export function isOutage({ status }: AuthServerReply): boolean {
  return status >= 500 || status === 429 || status === 408
}

/** Returns the URL, once it is known to be safe to fetch or open. */
export function assertSafeUrl(context: OAuthContext, url: string): URL {
  const reason = unsafeUrlReason(url, context.target.url)
  if (reason === undefined) return new URL(url)
  const fix = t`use an https url, or tell the server's operator`
  throw signInFailed(
    context,
    t`the sign-in would use ${excerpt(context.target.secrets.maskFault(url), 120)}, but ${reason}`,
    fix,
  )
}

function fieldsOf(body: string): JsonObject | undefined {
  const form = /^\w+=\S*$/.test(body.trim())
  const value = form ? Object.fromEntries(new URLSearchParams(body.trim())) : parseJson(body)
  return isObject(value) ? Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null)) : undefined
}

export interface PostRequest {
  readonly headers: Record<string, string>
  readonly body: string
  readonly signer?: RequestSigner
}

/** A GET, or a POST if `post` is given. `step` names the request in a fault. */
export async function authServerRequest(
  context: OAuthContext,
  step: Words,
  url: string,
  signal: AbortSignal,
  post?: PostRequest,
): Promise<AuthServerReply> {
  const address = assertSafeUrl(context, url)
  const { secrets } = context.target
  const { readBody } = await import('../../net/body.ts')
  const { timeoutMs = context.target.oauth.requestTimeoutMs } = context
  const late = (): Fault => noAnswer(step, timeoutMs)
  return withAwakeDeadline(timeoutMs, late, signal, async bounded => {
    try {
      const response = await context.network.fetch(address, {
        method: post ? 'POST' : 'GET',
        headers: { accept: 'application/json', ...post?.headers },
        body: post?.body,
        signal: bounded,
        signer: post?.signer,
        public: !post,
      })
      const { status, ok, headers } = response
      const body = await readBody(response, MAX_REPLY_BYTES)
      const fields = fieldsOf(body)
      if (typeof fields?.error_description === 'string')
        fields.error_description = secrets.maskFault(fields.error_description)
      if (typeof fields?.error === 'string') fields.error = secrets.mask(fields.error)
      const summary = describeReply(status, ok && !/^\s*</.test(body) ? '' : secrets.maskFault(body))
      return { status, ok, fields, summary, retryAfterMs: retryAfterMs(headers.get('retry-after'), Date.now()) }
    } catch (error) {
      if (!(error instanceof Fault) || NO_OUTAGE.includes(error.cause)) throw error
      // A redirect that we do not follow is still an answer, so it is not an outage.
      const { status } = error.details
      if (status) return { status, ok: false, fields: undefined, summary: error.words.message, retryAfterMs: undefined }
      throw unavailable(step, error.words.message)
    }
  })
}
