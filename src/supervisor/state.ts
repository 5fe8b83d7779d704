// A server's state, and every way in which it changes. All pure: times and random numbers come in with the events.
import type { ReconnectPolicy } from '../config/schema.ts'
import { Fault } from '../fault/fault.ts'
import { backoff } from '../platform/time.ts'
import type { Negotiated } from '../transport/connection.ts'

/**
 * Times are those of `performance.now()`. `failures` counts the failures in a row. A connection that ends soon does
 * not reset it, so a server that keeps crashing is started less and less often.
 */
export type State =
  /** The settings switch it off. */
  | { readonly tag: 'disabled' }
  /** `dsh-mcp` cannot work out its settings. */
  | { readonly tag: 'unchecked' }
  /** Its row is gone. This is final. */
  | { readonly tag: 'removed' }
  /** The first attempt has not begun. Outside the supervisor this shows as `connecting`. */
  | { readonly tag: 'not-started' }
  /** A lazy server that is not in use. */
  | { readonly tag: 'idle' }
  | { readonly tag: 'connecting' }
  | {
      readonly tag: 'connected'
      readonly failures: number
      readonly since: number
      readonly negotiated: Negotiated
      /** A call was refused because it needs a sign-in, or more scopes. */
      readonly signInFault?: Fault
      /** Why the last change to the tool list could not be read. */
      readonly listFault?: Fault
    }
  /** Without `retryAt`, the next attempt is under way. */
  | { readonly tag: 'reconnecting'; readonly failures: number; readonly fault: Fault; readonly retryAt?: number }
  | { readonly tag: 'needs-auth'; readonly failures: number; readonly fault: Fault }
  /** `gaveUp`: `reconnect.maxAttempts` was reached. */
  | { readonly tag: 'failed'; readonly fault: Fault; readonly gaveUp?: boolean }

export type Event =
  | { readonly type: 'attempt' }
  | { readonly type: 'connected'; readonly now: number; readonly negotiated: Negotiated }
  /** `random` is in [0, 1). */
  | { readonly type: 'fail'; readonly fault: Fault; readonly now: number; readonly random: number }
  | { readonly type: 'call-needs-sign-in'; readonly fault: Fault }
  /** The tools were listed again, or that failed. */
  | { readonly type: 'relisted'; readonly fault: Fault | undefined }
  | { readonly type: 'idle' }
  | { readonly type: 'remove' }

export function faultOf(state: State): Fault | undefined {
  return 'fault' in state ? state.fault : undefined
}

function failuresOf(state: State): number {
  return 'failures' in state ? state.failures : 0
}

function withRetryingOff(fault: Fault, why: string): Fault {
  const fix = `${fault.fix}; then call mcp_connect or run /mcp reconnect (${why})`
  return new Fault(fault.cause, fault.message, fix, fault.details)
}

function afterFailure(state: State, { fault, now, random }: Event & { type: 'fail' }, policy: ReconnectPolicy): State {
  const wasStable = state.tag === 'connected' && now - state.since >= policy.maxDelayMs
  const earlierFailures = wasStable ? 0 : failuresOf(state)
  if (fault.remedy === 'sign-in') return { tag: 'needs-auth', fault, failures: earlierFailures }
  if (fault.remedy === 'person') return { tag: 'failed', fault }

  const failures = earlierFailures + 1
  if (!policy.enabled) return { tag: 'failed', fault: withRetryingOff(fault, 'reconnect.enabled is false') }
  if (policy.maxAttempts > 0 && failures > policy.maxAttempts) {
    return { tag: 'failed', fault: withRetryingOff(fault, 'reconnect.maxAttempts was reached'), gaveUp: true }
  }
  const waitMs = Math.max(backoff(failures, policy, random), fault.details.retryAfterMs ?? 0)
  return { tag: 'reconnecting', failures, fault, retryAt: now + waitMs }
}

/** Returns the same object if nothing changes. */
export function transition(state: State, event: Event, policy: ReconnectPolicy): State {
  if (state.tag === 'removed') return state
  switch (event.type) {
    case 'attempt':
      return state.tag === 'reconnecting' ? { ...state, retryAt: undefined } : { tag: 'connecting' }
    case 'connected':
      return { tag: 'connected', failures: failuresOf(state), since: event.now, negotiated: event.negotiated }
    case 'fail':
      return afterFailure(state, event, policy)
    case 'call-needs-sign-in':
      return state.tag === 'connected' ? { ...state, signInFault: event.fault } : state
    case 'relisted':
      return state.tag === 'connected' && state.listFault !== event.fault ? { ...state, listFault: event.fault } : state
    case 'idle':
      return { tag: 'idle' }
    case 'remove':
      return { tag: 'removed' }
  }
}
