// An authorized request to an MCP endpoint. Configured headers and tokens are added here and nowhere else.
import type { EventSourceMessage } from 'eventsource-parser'
import type { HttpAccess } from '../auth/access.ts'
import { parseChallenge } from '../auth/challenge.ts'
import { secretsAmong } from '../config/target.ts'
import { connectionLost, Fault } from '../fault/fault.ts'
import { maskEchoes } from '../fault/redact.ts'
import { readErrorBody } from '../net/body.ts'
import { describeReply, statusFault } from '../net/classify.ts'
import { isObject, type Json, parseJson } from '../platform/json.ts'
import { abortable } from '../platform/time.ts'
import type { RequestId } from './channel.ts'

const UNSUPPORTED_PROTOCOL_VERSION = -32022
const SESSION_GONE =
  /(invalid|unknown|expired|no valid|missing|no such|bad)[\w\s-]{0,16}session|session[\w\s'"-]{0,60}(not found|expired|invalid|unknown|terminated)|server not initialized/i

export interface EndpointRequest {
  readonly method: 'GET' | 'POST' | 'DELETE'
  readonly url?: URL
  readonly headers: Record<string, string>
  readonly body?: string
  readonly signal: AbortSignal
  /** The JSON-RPC request that the body holds. */
  readonly id?: RequestId
  readonly inSession: boolean
}

export interface Accepted {
  readonly response: Response
  /** Reads one message of the response, without any credential that it echoes. */
  readonly parse: (text: string) => Json | undefined
}

/** The spec says 404. Servers also say 400, 410 or 503, and name the session. */
export function isSessionGone(status: number, body: string): boolean {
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
      const credentials = secretsAmong(headers)
      return { response, parse: text => parseJson(maskEchoes(text, credentials)) }
    }
    const text = await readErrorBody(response)
    const challenge = parseChallenge(response.headers.get('www-authenticate'))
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

/** A successful response, or the JSON-RPC error that an unsuccessful one answers the request with. Else a fault. */
export async function callEndpoint(access: HttpAccess, request: EndpointRequest): Promise<Accepted | { answer: Json }> {
  const accepted = await authorized(access, request)
  const { ok, status, headers } = accepted.response
  if (ok) return accepted
  const text = await readErrorBody(accepted.response)
  if (request.inSession && isSessionGone(status, text)) {
    throw connectionLost(`the server no longer knows the session (HTTP ${status})`, {
      didNotRun: true,
      fatal: true,
      status,
    })
  }
  const answer = accepted.parse(text)
  if (request.id !== undefined && status !== 429 && status <= 500 && isObject(answer) && isObject(answer.error)) {
    if (answer.id === request.id || answer.error.code === UNSUPPORTED_PROTOCOL_VERSION) return { answer }
  }
  throw statusFault(status, headers, text)
}
