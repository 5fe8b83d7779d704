// The loop of one call: get a connection, send, and after a failure do what `decideRetry` says.
import type { Spec } from '../config/schema.ts'
import { Fault } from '../fault/fault.ts'
import type { JsonObject } from '../platform/json.ts'
import { sleep } from '../platform/time.ts'
import type { Connection, SendOptions } from '../transport/connection.ts'
import { CallClock } from './call-clock.ts'
import type { Caller } from './caller.ts'
import type { Questions } from './questions.ts'
import { decideRetry, type Retry } from './retry.ts'

export interface Call {
  send(connection: Connection, options: SendOptions): Promise<JsonObject>
}

export interface AcquireOptions {
  /** Try even where the settings turn retrying off. */
  readonly force: boolean
  readonly limitMs: number
}

/** All that a call needs of its server. */
export interface CallTarget {
  readonly spec: Spec
  readonly questions: Questions
  /** Rejects with the reason why there is no connection. */
  acquire(signal: AbortSignal, options: AcquireOptions): Promise<Connection>
  reportFault(connection: Connection, fault: Fault): void
  reconnect(): void
  /** False if there was no user to ask. */
  signIn(): Promise<boolean>
}

function withUnknownOutcome({ cause, message, fix, details }: Fault): Fault {
  const warning = 'The outcome is unknown: the call may have run, so check before repeating it'
  return new Fault(cause, `${message.replace(/\.$/, '')}. ${warning}`, fix, { ...details, didNotRun: false })
}

export async function runCall(call: Call, caller: Caller, target: CallTarget): Promise<JsonObject> {
  const { signal } = caller
  const clock = new CallClock(target.spec, signal)
  const earlier: Retry[] = []
  try {
    for (;;) {
      try {
        const force = earlier.some(({ action }) => action === 'resend')
        const connection = await target.acquire(signal, { force, limitMs: clock.leftMs })
        return await sendOnce(call, connection, caller, clock, target)
      } catch (error) {
        signal.throwIfAborted()
        const retry = decideRetry(error, {
          earlier,
          canAskUser: caller.person !== undefined,
          leftMs: clock.leftMs,
          maxWaitMs: target.spec.toolCallTimeoutMs,
        })
        if (!retry || !(await prepareRetry(retry, caller, clock, target))) throw error
        earlier.push(retry)
      }
    }
  } finally {
    clock.stop()
  }
}

async function sendOnce(
  call: Call,
  connection: Connection,
  caller: Caller,
  clock: CallClock,
  target: CallTarget,
): Promise<JsonObject> {
  const open = target.questions.open(caller, clock)
  let showedProgress = false
  const onProgress = (): void => {
    showedProgress = true
    if (open.heardOf()) clock.awaitReply()
  }
  clock.awaitReply()
  try {
    return await call.send(connection, { signal: clock.signal, onProgress })
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    target.reportFault(connection, error)
    // A call of several rounds has run in part, whatever became of its last request.
    throw error.details.didNotRun && !showedProgress ? error : withUnknownOutcome(error)
  } finally {
    clock.requestEnded()
    open.close()
  }
}

/** False if the user did not do their part. */
async function prepareRetry(retry: Retry, caller: Caller, clock: CallClock, target: CallTarget): Promise<boolean> {
  switch (retry.action) {
    case 'resend':
      return true
    case 'reconnect':
      target.reconnect()
      return true
    case 'wait':
      await sleep(retry.ms, caller.signal)
      return true
    case 'sign-in':
      return clock.pausedFor(target.signIn())
    case 'open-links':
      return clock.pausedFor(target.questions.askToOpen(retry.links, caller))
  }
}
