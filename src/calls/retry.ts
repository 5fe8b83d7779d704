// Whether a request that failed is sent again, and what must happen first. This is the whole rule, and it is pure.
import { Fault, RPC_CODES, RpcError } from '../fault/fault.ts'
import { isObject, type JsonObject } from '../platform/json/json.ts'

const MAX_RESENDS = 2
/** The call itself may be what ends the server. */
const MAX_REPEATS = 1
const MAX_RATE_LIMIT_WAITS = 3
/** A user may choose Continue before they have finished in the browser. */
const MAX_LINK_CARDS = 5
const FIRST_RATE_LIMIT_WAIT_MS = 500

export type Retry =
  /** The connection ended before the request ran. */
  | { readonly action: 'resend' }
  /** The request may have run, but its reply was lost, and running it again does no harm. */
  | { readonly action: 'repeat' }
  /** The server refused something that a new connection may do differently. */
  | { readonly action: 'reconnect' }
  | { readonly action: 'wait'; readonly ms: number }
  | { readonly action: 'sign-in' }
  /** The server wants the user to visit these pages first. */
  | { readonly action: 'open-links'; readonly links: readonly JsonObject[] }

export interface RetryState {
  /** What has been done for this call so far. */
  readonly earlier: readonly Retry[]
  /** Whether it only reads, or the server has marked it as idempotent. */
  readonly repeatable: boolean
  /** Whether its reply may have collided with another one. */
  readonly mayHaveCollided: boolean
  readonly canAskUser: boolean
  /** What remains of the time for the whole call. */
  readonly leftMs: number
  /** The most that all waits for a rate limit may add up to. */
  readonly maxWaitMs: number
}

function timesDone({ earlier }: RetryState, action: Retry['action']): number {
  return earlier.filter(retry => retry.action === action).length
}

/** @see https://modelcontextprotocol.io/specification/2025-11-25/client/elicitation#url-elicitation-required-error */
function afterRpcError({ code, data }: RpcError, state: RetryState): Retry | undefined {
  if (
    code !== RPC_CODES.urlElicitationRequired ||
    !state.canAskUser ||
    timesDone(state, 'open-links') >= MAX_LINK_CARDS
  )
    return
  const links = isObject(data) ? [data.elicitations].flat().filter(isObject) : []
  return links.length > 0 ? { action: 'open-links', links } : undefined
}

function afterRateLimit({ details }: Fault, state: RetryState): Retry | undefined {
  const waits = state.earlier.flatMap(retry => (retry.action === 'wait' ? retry.ms : []))
  const ms = details.retryAfterMs ?? FIRST_RATE_LIMIT_WAIT_MS * 2 ** waits.length
  const totalMs = waits.reduce((sum, waited) => sum + waited, ms)
  const allowed = waits.length < MAX_RATE_LIMIT_WAITS && totalMs <= state.maxWaitMs && ms <= state.leftMs
  return allowed ? { action: 'wait', ms } : undefined
}

function wasReplyLost({ cause, details }: Fault, { mayHaveCollided }: RetryState): boolean {
  if (cause === 'exited' || cause === 'connection-lost') return true
  // A reply with status 401 may be the tool's own, or may mean that the token has expired. It has been renewed by now.
  if (details.status === 401) return true
  // A time-out or a garbled reply is usually the tool's own doing, and would only happen again.
  return mayHaveCollided && (cause === 'timeout' || cause === 'protocol')
}

/** Whether the call would be sent again if its reply were lost. */
export function canRepeat(state: RetryState): boolean {
  return state.repeatable && timesDone(state, 'repeat') < MAX_REPEATS && state.leftMs > 0
}

/** Undefined means that the call fails with this error. */
export function decideRetry(error: unknown, state: RetryState): Retry | undefined {
  if (error instanceof RpcError) return afterRpcError(error, state)
  if (!(error instanceof Fault)) return undefined
  const { didNotRun, retryOnNewConnection, fatal } = error.details
  if (!didNotRun && !state.repeatable) return undefined
  if (retryOnNewConnection && timesDone(state, 'reconnect') === 0) return { action: 'reconnect' }
  if (error.remedy === 'sign-in') {
    return state.canAskUser && timesDone(state, 'sign-in') === 0 ? { action: 'sign-in' } : undefined
  }
  if (error.cause === 'rate-limited') return afterRateLimit(error, state)
  if (didNotRun) return fatal && timesDone(state, 'resend') < MAX_RESENDS ? { action: 'resend' } : undefined
  return canRepeat(state) && wasReplyLost(error, state) ? { action: 'repeat' } : undefined
}
