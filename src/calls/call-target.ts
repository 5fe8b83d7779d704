// All that a call needs of its server.
import type { Spec } from '../settings/schema.ts'
import type { Fault } from '../fault/fault.ts'
import type { Connection } from '../connection/transport/connection.ts'
import type { Burst, CallQueue } from './call-queue.ts'
import type { Questions } from './questions.ts'

export interface AcquireOptions {
  /** Try even where the settings turn retrying off. */
  readonly force: boolean
  readonly limitMs: number
}

export interface CallTarget {
  readonly spec: Spec
  readonly queue: CallQueue
  readonly questions: Questions
  /** Rejects with the reason why there is no connection. */
  acquire(signal: AbortSignal, options: AcquireOptions): Promise<Connection>
  reportFault(connection: Connection, fault: Fault): void
  /** A call that was lost beside others has now been sent alone. */
  reportSentAlone(connection: Connection, lostIn: Burst, answered: boolean): void
  /** A call has heard nothing for a while. `stopped` aborts if the user stops that call. */
  reportQuiet(stopped: AbortSignal): void
  /** Whether it is known to lose replies, and so gets one call at a time. */
  losesReplies(): boolean
  checkHealth(signal: AbortSignal): Promise<void>
  reconnect(): void
  /** Whether it will never connect again. */
  isRemoved(): boolean
  /** False if there was no user to ask. */
  readonly signIn: () => Promise<boolean>
}
