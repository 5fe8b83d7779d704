// The calls of one instance: what each of them is given of its server, and how it gets a connection.
import { t } from '../language/text.ts'
import type { Spec } from '../settings/schema.ts'
import { connectionLost, type Fault, timedOut } from '../fault/fault.ts'
import type { JsonObject } from '../platform/json/json.ts'
import { detach, NEVER_ABORTED, withDeadline } from '../platform/time.ts'
import type { Connection } from '../connection/transport/connection.ts'
import { outageWaitMs } from '../calls/call-clock.ts'
import { CallQueue } from '../calls/call-queue.ts'
import type { AcquireOptions, CallTarget } from '../calls/call-target.ts'
import { type Call, runCall } from '../calls/call.ts'
import type { Caller } from '../calls/caller.ts'
import { LostReplies } from '../calls/lost-replies.ts'
import type { Instance } from './instance.ts'
import { faultOf } from './state.ts'

const UNSENT = { didNotRun: true, fatal: false, retryOnNewConnection: false }

export interface CallOptions extends Pick<CallTarget, 'signIn'> {
  readonly caller: Caller
}

export class InstanceCalls {
  readonly #instance: Instance
  readonly #spec: Spec
  readonly #target: Omit<CallTarget, 'signIn'>

  constructor(instance: Instance, spec: Spec) {
    const { workarounds, questions } = instance
    const takesTurns = (): boolean => workarounds.has('oneConversationAtATime')
    this.#instance = instance
    this.#spec = spec
    this.#target = {
      spec,
      questions,
      queue: new CallQueue({
        maxCalls: () => (workarounds.has('oneCallAtATime') ? 1 : spec.maxConcurrentCalls || Infinity),
        takesTurns,
      }),
      lostReplies: new LostReplies({
        isKnownToLoseReplies: () => workarounds.has('oneCallAtATime'),
        setLosesReplies: (losesReplies, { negotiated }) =>
          losesReplies
            ? workarounds.add('oneCallAtATime', negotiated.serverVersion)
            : workarounds.delete('oneCallAtATime'),
        probe: stopped => detach(instance.checkHealth(NEVER_ABORTED, stopped)),
      }),
      acquire: (signal, options) => this.acquire(signal, options),
      reportFault: (connection, fault) => instance.callFailed(connection, fault),
      checkHealth: signal => instance.checkHealth(signal),
      isRemoved: () => instance.state.tag === 'removed',
      // Calls that fail together share one attempt.
      reconnect: () => instance.state.tag !== 'connecting' && instance.restart(),
      makeRoomFor(caller, connection) {
        if (!takesTurns() || !questions.mayAskForAnother(caller, connection)) return false
        if (instance.connection === connection) instance.restartAfterOpenCalls()
        return true
      },
    }
  }

  run(call: Call, { caller, signIn }: CallOptions): Promise<JsonObject> {
    const target = { ...this.#target, signIn }
    const instance = this.#instance
    return instance.whileInUse(() => instance.localSignIn.watch(call, watched => runCall(watched, caller, target)))
  }

  /** The connection for a call. A call does not wait for the next retry: it tries at once. */
  async acquire(signal: AbortSignal, { force, limitMs }: AcquireOptions): Promise<Connection> {
    const instance = this.#instance
    const { state } = instance
    const { serverName, maxToolCallMs } = this.#spec
    const retryingIsOff = state.tag === 'failed' && state.fault.remedy === 'time'
    if (state.tag !== 'connected' && (force || !retryingIsOff)) {
      // In an outage, the known fault helps the caller more than a long wait does. The attempt goes on.
      const known = faultOf(state)
      const waitMs = Math.min(limitMs, known ? outageWaitMs(this.#spec) : Infinity)
      const late = (): Fault =>
        (known ?? timedOut(t`the server did not connect`, maxToolCallMs, 'maxToolCallMs')).with(UNSENT)
      await withDeadline(waitMs, late, signal, bounded => instance.connect(bounded))
    }
    if (instance.connection) return instance.connection
    throw (faultOf(instance.state) ?? connectionLost(t`${serverName} was closed or removed`)).with(UNSENT)
  }

  /**
   * Connects again with a revision before 2026-07-28, once the open calls have ended. False if that is no option,
   * because the user chose the revision, or the server speaks only the new one.
   */
  async useLegacyRevision(signal: AbortSignal): Promise<boolean> {
    const { workarounds } = this.#instance
    if (this.#spec.protocolVersion !== 'auto') return false
    if (!workarounds.has('legacyRevision')) {
      workarounds.add('legacyRevision')
      this.#instance.restartAfterOpenCalls()
    }
    await this.#instance.connect(signal)
    return workarounds.has('legacyRevision')
  }

  /** Also forgets the evidence for a workaround that has not begun yet. */
  forgetWorkarounds(): void {
    this.#instance.workarounds.forget()
    this.#target.lostReplies.forget()
  }
}
