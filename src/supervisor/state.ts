// A server's state, and every way in which it changes. All pure.
import type { ReconnectPolicy } from '../config/schema.ts'
import { Fault } from '../fault/fault.ts'
import { backoff } from '../platform/time.ts'

/** `failures` counts those in a row, and carries over a connection too short to prove anything. */
export type State =
  | { readonly tag: 'disabled' }
  | { readonly tag: 'idle' }
  | { readonly tag: 'connecting' }
  | { readonly tag: 'connected'; readonly failures: number; readonly since: number }
  /** Without `retryAt`, the next attempt is under way. */
  | { readonly tag: 'reconnecting'; readonly failures: number; readonly fault: Fault; readonly retryAt?: number }
  | { readonly tag: 'needs-auth'; readonly fault: Fault; readonly failures?: number }
  | { readonly tag: 'failed'; readonly fault: Fault; readonly gaveUp?: boolean }

export type Event =
  | { readonly type: 'attempt' }
  | { readonly type: 'listed'; readonly now: number }
  /** `random` is in [0, 1). */
  | { readonly type: 'fail'; readonly fault: Fault; readonly now: number; readonly random: number }
  | { readonly type: 'rest' }
  | { readonly type: 'dispose' }

export function faultOf(state: State): Fault | undefined {
  return 'fault' in state ? state.fault : undefined
}

function failuresOf(state: State): number {
  return ('failures' in state && state.failures) || 0
}

function afterFailure(state: State, { fault, now, random }: Event & { type: 'fail' }, policy: ReconnectPolicy): State {
  const stable = state.tag === 'connected' && now - state.since >= policy.maxDelayMs
  const earlier = stable ? 0 : failuresOf(state)
  if (fault.remedy === 'sign-in') return { tag: 'needs-auth', fault, failures: earlier }
  if (fault.remedy === 'person') return { tag: 'failed', fault }
  const failures = earlier + 1
  const stopped = (why: string): Fault =>
    new Fault(
      fault.cause,
      fault.message,
      `${fault.fix}; then call mcp_connect or run /mcp reconnect (${why})`,
      fault.details,
    )
  if (!policy.enabled) return { tag: 'failed', fault: stopped('reconnect.enabled is false') }
  if (policy.maxAttempts > 0 && failures > policy.maxAttempts) {
    return { tag: 'failed', fault: stopped('reconnect.maxAttempts was reached'), gaveUp: true }
  }
  const wait = Math.max(backoff(failures, policy, random), fault.details.retryAfterMs ?? 0)
  return { tag: 'reconnecting', failures, fault, retryAt: now + wait }
}

export function transition(state: State, event: Event, policy: ReconnectPolicy): State {
  if (state.tag === 'disabled') return state
  switch (event.type) {
    case 'attempt':
      return state.tag === 'reconnecting' ? { ...state, retryAt: undefined } : { tag: 'connecting' }
    case 'listed':
      return { tag: 'connected', failures: failuresOf(state), since: event.now }
    case 'fail':
      return afterFailure(state, event, policy)
    case 'rest':
      return { tag: 'idle' }
    case 'dispose':
      return { tag: 'disabled' }
  }
}
