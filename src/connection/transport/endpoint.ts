// An authorized HTTP request to an MCP endpoint, and what its failure says about whether it ran.
import type { JSONRPCRequest } from '@modelcontextprotocol/client'
import { mapText, t } from '../../language/text.ts'
import type { HttpAccess } from '../auth/access.ts'
import { readChallenge } from '../auth/challenge.ts'
import { connectionLost, Fault, type FaultDetails, RPC_CODES } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { type ErrorBody, readErrorBody } from '../net/body.ts'
import { describeReply, statusFault } from '../net/classify.ts'
import type { HttpResponse } from '../net/exchange.ts'
import { isObject, type Json, parseJson, stringOr } from '../../platform/json/json.ts'
import { abortable } from '../../platform/time.ts'
import { parseExactly } from './messages.ts'

/** One new nonce is the rule. Requests that run side by side can use up each other's. */
const MAX_NONCE_REPEATS = 8
const PING = JSON.stringify({ jsonrpc: '2.0', id: 'session-check', method: 'ping' })
const SESSION_GONE =
  /(invalid|unknown|expired|no valid|missing|no such|bad)[\w\s-]{0,16}session|session[\w\s'"-]{0,60}(not found|expired|invalid|unknown|terminated)|server not initialized/i
/** Methods that change nothing on the server. */
const ONLY_READS = /^(initialize|ping|server\/discover|subscriptions\/listen|resources\/read|prompts\/get)$|\/list$/

/** For events, and for JSON that is not valid. */
const ID_MEMBER = /"id"\s*:\s*"?([\w-]+)/g

export interface EndpointRequest {
  readonly method: 'GET' | 'POST' | 'DELETE'
  readonly url?: URL
  readonly headers: Record<string, string>
  readonly body?: string
  readonly signal: AbortSignal
  readonly inSession: boolean
  /** The JSON-RPC request in the body, if it holds one. */
  readonly rpc?: JSONRPCRequest
  /** The request may be of the wrong kind for this server, so its refusal says nothing about our credentials. */
  readonly isGuess?: boolean
}

export type RpcRequest = EndpointRequest & { readonly rpc: JSONRPCRequest }

/**
 * The spec says 404. Servers also answer 400, 410 or 503, with words about the session.
 * @see https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#session-management
 */
function isSessionGone(status: number, body: string): boolean {
  return status === 404 || ([400, 410, 503].includes(status) && SESSION_GONE.test(body))
}

/**
 * A tool that has run may pass on the status that it got from another service. So a reply with the call's own id,
 * as JSON or as an event, means that the status is no proof that nothing ran.
 */
function mayHaveRun({ rpc }: EndpointRequest, { text, isWhole }: ErrorBody): boolean {
  if (!rpc || ONLY_READS.test(rpc.method) || /^\s*</.test(text)) return false
  // The id may be in the part that was not read.
  if (!isWhole) return true
  const json = parseJson(text)
  const ids =
    json === undefined
      ? Array.from(text.matchAll(ID_MEMBER), ([, id]) => id)
      : [json].flat().map(message => isObject(message) && message.id)
  return ids.includes(rpc.id) || ids.includes(String(rpc.id))
}

async function authorized(access: HttpAccess, request: EndpointRequest): Promise<HttpResponse> {
  const { target, network, authorizer } = access
  const { method, body, signal } = request
  let [repeats, nonceRepeats] = [0, 0]
  for (;;) {
    const sent = await abortable(authorizer.credentials(), signal).catch((error: unknown) =>
      rethrow(error, { didNotRun: true }),
    )
    const headers = { ...target.headers, ...sent.headers, ...request.headers }
    const { signer } = sent
    const response = await network.fetch(request.url ?? new URL(target.url), { method, headers, body, signal, signer })
    const { status } = response
    if (status !== 401 && status !== 403) return response
    const challenge = readChallenge(response.headers)
    // The token is good, and the signer has taken the nonce for the next proof (RFC 9449, section 9).
    if (signer && challenge?.error === 'use_dpop_nonce' && nonceRepeats++ < MAX_NONCE_REPEATS) {
      response.discard()
      continue
    }
    if (request.isGuess) return response
    const errorBody = await readErrorBody(response)
    const { text } = errorBody
    const reply = describeReply(status, target.secrets.maskFault(challenge?.description ?? text))
    const refusal = { sent, challenge, repeats: repeats++, reply }
    const didNotRun = challenge !== undefined || !mayHaveRun(request, errorBody)
    const fail = (error: unknown): never => rethrow(error, { didNotRun, hadNoChallenge: !challenge })
    // The token is renewed even if this request is not sent again, because the next one may need that.
    const renewal = status === 401 ? authorizer.unauthorized(refusal).then(() => true) : authorizer.forbidden?.(refusal)
    const isRenewed = renewal && (await abortable(renewal, signal).catch(fail))
    if (!isRenewed || !didNotRun) fail(statusFault(status, response.headers, target.secrets.maskFault(text)))
  }
}

/** A fault of the credentials does not end the connection. */
function rethrow(error: unknown, details: FaultDetails): never {
  throw error instanceof Fault ? error.with({ ...details, fatal: false }) : error
}

function failure(
  { target }: HttpAccess,
  request: EndpointRequest,
  { status, headers }: HttpResponse,
  body: ErrorBody,
): Fault {
  const { text } = body
  const answered = mayHaveRun(request, body)
  const masked = target.secrets.maskFault(text)
  if (!request.inSession || !isSessionGone(status, text)) {
    const fault = statusFault(status, headers, masked)
    return answered ? fault.with({ didNotRun: false }) : fault
  }
  const message = t`the server no longer knows the session (${describeReply(status, masked)})`
  return connectionLost(message, { didNotRun: !answered, fatal: true, status })
}

/** A successful response, or a fault. */
export async function callEndpoint(access: HttpAccess, request: EndpointRequest): Promise<HttpResponse> {
  const response = await authorized(access, request)
  if (response.ok) return response
  throw failure(access, request, response, await readErrorBody(response))
}

async function sessionIsGone(access: HttpAccess, request: EndpointRequest): Promise<boolean> {
  const response = await authorized(access, { ...request, body: PING, rpc: undefined })
  const { text } = await readErrorBody(response)
  const reply = parseJson(text)
  const hasNoPing = isObject(reply) && isObject(reply.error) && reply.error.code === RPC_CODES.methodNotFound
  return !hasNoPing && isSessionGone(response.status, text)
}

/** A modern server checks the headers before it runs anything. They follow the tool list, which may be out of date. */
function headersRefused(words: string): Fault {
  return new Fault(
    'protocol',
    t`the server refused the call's headers: ${mapText(words, excerpt)}`,
    t`check that no proxy or gateway drops or alters the Mcp-* headers, or set protocolVersion: legacy`,
    { didNotRun: true, retryOnNewConnection: true },
  )
}

/** For a JSON-RPC request, which a server may also answer with an error under an unsuccessful status. */
export async function askEndpoint(access: HttpAccess, request: RpcRequest): Promise<HttpResponse | { answer: Json }> {
  const { id, method } = request.rpc
  const response = await authorized(access, request)
  if (response.ok) return response
  const body = await readErrorBody(response)
  const { text } = body
  const fault = failure(access, request, response, body)
  const answer = parseExactly(text)
  if (!isObject(answer) || !isObject(answer.error)) throw fault
  const { code, message } = answer.error
  if (code === RPC_CODES.headerMismatch && response.status === 400 && request.headers['mcp-method']) {
    if (method === 'server/discover') return { answer }
    throw headersRefused(access.target.secrets.maskFault(stringOr(message, '')))
  }
  if (answer.id !== id && code !== RPC_CODES.unsupportedProtocolVersion) throw fault
  // A tool that ran can say "not found" or "session expired" too, so a ping decides whether our session is meant.
  if (fault.details.fatal) {
    if (await sessionIsGone(access, request).catch(() => false)) throw fault.with({ didNotRun: true })
  } else if (response.status === 429 || response.status > 500) throw fault
  return { answer }
}
