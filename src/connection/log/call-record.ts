// The line that a call of a tool leaves in its server's log. Besides the tool's name it has only our own words, since
// an error's text can hold arguments or results.
import { Fault, RpcError } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import type { ServerLog } from './server-log.ts'

const PERMITS = {
  unneeded: 'no question needed',
  allowTools: 'the setting allowTools',
  toolApproval: 'the setting toolApproval: never',
  fullAccess: "dsh's setting Full access",
  always: 'an "always"',
  conversation: 'this conversation',
  once: 'once',
  terminal: 'typed in a terminal',
} as const

/** What allowed a call. */
export type Permit = keyof typeof PERMITS

/** Ends a call that was not allowed. The message is for the model, and `why` for the log. */
export class CallRefused extends Error {
  readonly why: string

  constructor(message: string, why: string) {
    super(message)
    this.why = why
  }
}

export const callLine = (tool: string, text: string): string => `call ${excerpt(tool, 128)}: ${text}`

export class CallRecord {
  /** Set when the call is sent. */
  permit: Permit | undefined
  readonly #log: ServerLog
  readonly #tool: string
  #startedAt = performance.now()

  constructor(log: ServerLog, tool: string) {
    this.#log = log
    this.#tool = tool
  }

  /** The time that the user took to answer is not the call's. */
  restartClock(): void {
    this.#startedAt = performance.now()
  }

  /** Passes on the outcome of `call`, and logs it. */
  async of<T>(call: Promise<T>, stopped: AbortSignal): Promise<T> {
    try {
      const result = await call
      this.#add('ok', 'info')
      return result
    } catch (error) {
      if (error instanceof CallRefused) this.#add('refused', 'warning', `not allowed: ${error.why}`)
      else this.#add(stopped.aborted ? 'stopped' : this.#failure(error), 'warning')
      throw error
    }
  }

  #failure(error: unknown): string {
    if (error instanceof Fault) return `failed (${error.cause})`
    if (error instanceof RpcError) return `failed (JSON-RPC error ${error.code})`
    return this.permit ? 'the tool reported an error' : 'failed'
  }

  #add(outcome: string, level: string, why = this.permit ? `allowed: ${PERMITS[this.permit]}` : 'not sent'): void {
    const ms = Math.round(performance.now() - this.#startedAt)
    this.#log.addEvent(callLine(this.#tool, `${outcome}, ${ms} ms, ${why}`), level)
  }
}
