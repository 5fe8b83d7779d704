// A server's state, and every way in which it changes. All pure: times and random numbers come in with the events.
import { t, type Text } from '../language/text.ts'
import type { ReconnectPolicy } from '../settings/schema.ts'
import { type Cause, Fault } from '../fault/fault.ts'
import { FOR_MODEL } from '../fault/model-steps.ts'
import { backoff } from '../platform/time.ts'
import type { Negotiated } from '../connection/transport/connection.ts'

/** For a fault that costs nothing to check, such as a missing command. */
const LOCAL_RECHECK = { initialDelayMs: 2000, maxDelayMs: 30_000 }
const LOCAL_CAUSES: readonly Cause[] = ['missing-secret', 'command-not-found', 'sandbox-unavailable', 'invalid-config']
/** For a server that has worked and now refuses us. Gateways do that for a while, as during a deploy. */
const REFUSAL_RECHECK = { initialDelayMs: 5000, maxDelayMs: 300_000 }
/** These cannot end by themselves, or checking them could ask the user to unlock the keyring again and again. */
const NEVER_RECHECKED: readonly Cause[] = ['name-conflict', 'plugin-replaced', 'store-unavailable']

/** A slow retry in the background, of a fault that the user must fix if it lasts. The state stays while it runs. */
interface Recheck {
  readonly count: number
  /** Absent while it is under way. */
  readonly at?: number
}

/**
 * Times are those of `performance.now()`. `failures` counts the failures in a row. A connection that ends soon does
 * not reset it, so a server that keeps crashing is started less and less often.
 */
export type State =
  /** It is switched off: by its settings, by the user's "no" to it, or because another entry wins its name. */
  | { readonly tag: 'disabled' }
  /** `dsh-mcp` cannot work out its settings. */
  | { readonly tag: 'unchecked' }
  /** Its row or its entry is gone. This is final. */
  | { readonly tag: 'removed' }
  /** The first attempt has not begun. Outside the supervisor this shows as `connecting`. */
  | { readonly tag: 'not-started' }
  /** It is not in use, and connects at the next call. */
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
  | { readonly tag: 'needs-auth'; readonly failures: number; readonly fault: Fault; readonly recheck?: Recheck }
  | { readonly tag: 'failed'; readonly fault: Fault; readonly recheck?: Recheck }

export type Event =
  | { readonly type: 'attempt' }
  | { readonly type: 'recheck' }
  | { readonly type: 'connected'; readonly now: number; readonly negotiated: Negotiated }
  /** `hasWorked`: it was connected before, with these settings and this account. `random` is in [0, 1). */
  | {
      readonly type: 'fail'
      readonly fault: Fault
      readonly hasWorked: boolean
      readonly now: number
      readonly random: number
    }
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

function withRetryingOff(fault: Fault, why: Text): Fault {
  const fix = t`${fault.words.fix}; then ${FOR_MODEL.connect}run /mcp reconnect (${why})`
  return new Fault(fault.cause, fault.words.message, fix, fault.details)
}

type FailEvent = Event & { type: 'fail' }

function recheckOf(state: State): Recheck | undefined {
  return 'recheck' in state ? state.recheck : undefined
}

/** When the next attempt in the background is due, if one is. */
export function nextAttemptAt(state: State): number | undefined {
  return state.tag === 'reconnecting' ? state.retryAt : recheckOf(state)?.at
}

function nextRecheck(state: State, { fault, hasWorked, now, random }: FailEvent): Recheck | undefined {
  const isLocal = LOCAL_CAUSES.includes(fault.cause)
  if (!isLocal && (!hasWorked || NEVER_RECHECKED.includes(fault.cause))) return undefined
  const count = (recheckOf(state)?.count ?? 0) + 1
  return { count, at: now + backoff(count, isLocal ? LOCAL_RECHECK : REFUSAL_RECHECK, random) }
}

function afterFailure(state: State, event: FailEvent, policy: ReconnectPolicy): State {
  const { fault, now, random } = event
  const wasStable = state.tag === 'connected' && now - state.since >= policy.maxDelayMs
  const earlierFailures = wasStable ? 0 : failuresOf(state)
  if (fault.remedy !== 'time') {
    const recheck = policy.enabled ? nextRecheck(state, event) : undefined
    // Why the last sign-in failed tells the user more than that one is still needed.
    const signInFailed = state.tag === 'needs-auth' && state.fault.cause === 'sign-in-failed'
    if (signInFailed && fault.cause === 'sign-in-required') return { ...state, recheck }
    if (fault.remedy === 'sign-in') return { tag: 'needs-auth', fault, failures: earlierFailures, recheck }
    return { tag: 'failed', fault, recheck }
  }

  const failures = earlierFailures + 1
  if (!policy.enabled) return { tag: 'failed', fault: withRetryingOff(fault, t`reconnect.enabled is false`) }
  if (policy.maxAttempts > 0 && failures > policy.maxAttempts) {
    return { tag: 'failed', fault: withRetryingOff(fault, t`reconnect.maxAttempts was reached`) }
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
    case 'recheck':
      return 'recheck' in state && state.recheck ? { ...state, recheck: { count: state.recheck.count } } : state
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
