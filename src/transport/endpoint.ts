// An authorized request to an MCP endpoint. Configured headers and tokens are added here and nowhere else.
import type { EventSourceMessage } from 'eventsource-parser'
import type { HttpAccess } from '../auth/access.ts'
import { readChallenge } from '../auth/challenge.ts'
import { secretsAmong } from '../config/target.ts'
import { connectionLost, Fault, RPC_CODES } from '../fault/fault.ts'
import { excerpt, maskEchoes } from '../fault/redact.ts'
import { readErrorBody } from '../net/body.ts'
import { describeReply, statusFault } from '../net/classify.ts'
import { isObject, type Json, parseJson, stringOr } from '../platform/json.ts'
import { abortable } from '../platform/time.ts'
import type { RequestId } from './transport.ts'

const PING = JSON.stringify({ jsonrpc: '2.0', id: 'session-check', method: 'ping' })
const SESSION_GONE =
  /(invalid|unknown|expired|no valid|missing|no such|bad)[\w\s-]{0,16}session|session[\w\s'"-]{0,60}(not found|expired|invalid|unknown|terminated)|server not initialized/i

export interface EndpointRequest {
  readonly method: 'GET' | 'POST' | 'DELETE'
  readonly url?: URL
  readonly headers: Record<string, string>
  readonly body?: string
  readonly signal: AbortSignal

  readonly inSession: boolean
}

export interface Accepted {
  readonly response: Response
  /** Reads one message of the response, without any credential that it echoes. */
  readonly parse: (text: string) => Json | undefined
}

/** The spec says 404. Servers also say 400, 410 or 503, and name the session. */
function isSessionGone(status: number, body: string): boolean {
  return status === 404 || ([400, 410, 503].includes(status) && SESSION_GONE.test(body))
}

export function carriesMessage({ event = 'message', data }: EventSourceMessage): boolean {
  return event === 'message' && data !== ''
}

async function authorized(access: HttpAccess, request: EndpointRequest): Promise<Accepted> {
  const { target, network, authorizer } = access
  const { method, body, signal } = request
  for (let repeats = 0; ; repeats++) {
    const sent = await abortable(authorizer.headers(), signal).catch(beforeRunning)
    const headers = { ...target.headers, ...sent, ...request.headers }
    const response = await network.fetch(request.url ?? new URL(target.url), { method, headers, body, signal })
    const { status } = response
    if (status !== 401 && status !== 403) {
      const credentials = [...secretsAmong(headers), ...network.cookies.secrets]
      return { response, parse: text => parseJson(maskEchoes(text, credentials)) }
    }
    const text = await readErrorBody(response)
    const challenge = readChallenge(response.headers)
    const refusal = { sent, challenge, repeats, reply: describeReply(status, challenge?.description ?? text) }
    if (status === 403) {
      await authorizer.forbidden?.(refusal).catch(beforeRunning)
      throw statusFault(status, response.headers, text)
    }
    await abortable(authorizer.unauthorized(refusal), signal).catch(beforeRunning)
  }
}

function beforeRunning(error: unknown): never {
  throw error instanceof Fault ? error.with({ didNotRun: true, fatal: false }) : error
}

function failure({ inSession }: EndpointRequest, { status, headers }: Response, text: string): Fault {
  if (!inSession || !isSessionGone(status, text)) return statusFault(status, headers, text)
  const message = `the server no longer knows the session (${describeReply(status, text)})`
  return connectionLost(message, { didNotRun: true, fatal: true, status })
}

/** A successful response, or a fault. */
export async function callEndpoint(access: HttpAccess, request: EndpointRequest): Promise<Accepted> {
  const accepted = await authorized(access, request)
  if (accepted.response.ok) return accepted
  throw failure(request, accepted.response, await readErrorBody(accepted.response))
}

async function sessionIsGone(access: HttpAccess, request: EndpointRequest): Promise<boolean> {
  const { response } = await authorized(access, { ...request, body: PING })
  const text = await readErrorBody(response)
  const reply = parseJson(text)
  const hasNoPing = isObject(reply) && isObject(reply.error) && reply.error.code === RPC_CODES.methodNotFound
  return !hasNoPing && isSessionGone(response.status, text)
}

/** A modern server checks the headers before it runs anything. A new connection brings the list that they follow. */
function headersRefused(words: string): Fault {
  return new Fault(
    'protocol',
    `the server refused the call's headers: ${excerpt(words)}`,
    'check that no proxy or gateway drops or alters the Mcp-* headers, or set protocolVersion: legacy',
    { didNotRun: true, mayPass: true },
  )
}

/** For the JSON-RPC request `id`, which a server may also answer with an error under an unsuccessful status. */
export async function askEndpoint(
  access: HttpAccess,
  request: EndpointRequest,
  id: RequestId,
): Promise<Accepted | { answer: Json }> {
  const accepted = await authorized(access, request)
  const { response } = accepted
  if (response.ok) return accepted
  const text = await readErrorBody(response)
  const fault = failure(request, response, text)
  const answer = accepted.parse(text)
  if (!isObject(answer) || !isObject(answer.error)) throw fault
  const isModernCall = request.headers['mcp-method'] === 'tools/call'
  if (isModernCall && response.status === 400 && answer.error.code === RPC_CODES.headerMismatch)
    throw headersRefused(stringOr(answer.error.message, ''))
  if (answer.id !== id && answer.error.code !== RPC_CODES.unsupportedProtocolVersion) throw fault
  // A tool that ran can say "not found" or "session expired" too, so a ping decides whether it is our session.
  const ofTransport = fault.details.fatal
    ? await sessionIsGone(access, request).catch(() => false)
    : response.status === 429 || response.status > 500
  if (ofTransport) throw fault
  return { answer }
}
