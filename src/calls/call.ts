// The loop of one call: wait for its turn, get a connection, send, and after a failure do what `decideRetry` says.
// A call that may have run is sent again only if that does no harm. If it fails, its error says that it may have run.
import { Fault, RPC_CODES, RpcError, timedOut } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { mapText, t } from '../language/text.ts'
import type { JsonObject } from '../platform/json/json.ts'
import { sleep } from '../platform/time.ts'
import type { Connection, SendOptions } from '../connection/transport/connection.ts'
import { CallClock } from './call-clock.ts'
import type { Turn, Waiter } from './call-queue.ts'
import type { CallTarget } from './call-target.ts'
import type { Caller } from './caller.ts'
import { ReplyWatch } from './lost-replies.ts'
import { canRepeat, decideRetry, type Retry, type RetryState } from './retry.ts'

export interface Call {
  send(connection: Connection, options: SendOptions): Promise<JsonObject>
  /** Whether running it twice does no harm. */
  isRepeatable(): boolean
  /** Adds a line for the model to the result. */
  note?(line: string): void
}

const MAY_HAVE_RUN = t`The outcome is unknown: the call may have run, so check before repeating it`
const STARTED_AGAIN =
  "[The server's session was started again before this call, because a call that another conversation had stopped might still have asked a question. What the server held only in memory is gone.]"
const NOT_FINISHED =
  'The server first needs a step in a browser. The user was shown its link, and has not finished that step. The call did not run: do not try it again unless the user asks.'

export function runCall(call: Call, caller: Caller, target: CallTarget): Promise<JsonObject> {
  return new CallLoop(call, caller, target).run()
}

class CallLoop {
  readonly #call: Call
  readonly #caller: Caller
  readonly #target: CallTarget
  readonly #clock: CallClock
  readonly #watch: ReplyWatch
  readonly #retries: Retry[] = []
  /** Whether any request of this call may have reached the tool. */
  #mayHaveRun = false
  /** Set once the server runs this call as a task. From then on it is never sent again. */
  #isTask = false
  #hasShownLinks = false

  constructor(call: Call, caller: Caller, target: CallTarget) {
    this.#call = call
    this.#caller = caller
    this.#target = target
    this.#clock = new CallClock(target.spec, caller.signal)
    this.#watch = new ReplyWatch(target.lostReplies, caller.signal)
  }

  async run(): Promise<JsonObject> {
    try {
      for (;;) {
        try {
          return await this.#tryOnce()
        } catch (error) {
          if (this.#caller.signal.aborted || this.#isTask) throw error
          const retry = decideRetry(error, this.#retryState)
          if (!retry || !(await this.#beforeRetry(retry))) throw error
          this.#retries.push(retry)
        }
      }
    } catch (error) {
      throw this.#explain(error)
    } finally {
      this.#clock.stop()
    }
  }

  get #retryState(): RetryState {
    return {
      earlier: this.#retries,
      repeatable: this.#call.isRepeatable(),
      mayHaveCollided: this.#watch.mayHaveCollided,
      canAskUser: this.#caller.prompter !== undefined,
      leftMs: this.#clock.leftMs,
      maxWaitMs: this.#target.spec.toolCallTimeoutMs,
    }
  }

  async #tryOnce(): Promise<JsonObject> {
    const waiter = { alone: this.#watch.goesAlone, conversation: this.#caller.conversation }
    const turn = this.#target.queue.tryStart(waiter) ?? (await this.#waitForTurn(waiter))
    try {
      let connection = await this.#acquire()
      if (this.#target.makeRoomFor(this.#caller, connection)) {
        this.#call.note?.(STARTED_AGAIN)
        connection = await this.#acquire()
      }
      await this.#watch.aboutToSend()
      const result = await this.#send(connection)
      return connection.modern && result.resultType === 'task' ? await this.#followTask(result) : result
    } finally {
      turn.end()
    }
  }

  #acquire(): Promise<Connection> {
    const force = this.#retries.some(({ action }) => action === 'resend')
    return this.#target.acquire(this.#caller.signal, { force, limitMs: this.#clock.leftMs })
  }

  async #followTask(handle: JsonObject): Promise<JsonObject> {
    this.#isTask = this.#mayHaveRun = true
    const { TaskFollower } = await import('./task.ts')
    return new TaskFollower(handle, this.#caller, this.#target, this.#clock).run()
  }

  async #waitForTurn(waiter: Waiter): Promise<Turn> {
    const { queue, spec } = this.#target
    const signal = AbortSignal.any([this.#caller.signal, AbortSignal.timeout(Math.floor(this.#clock.leftMs))])
    return queue.waitForTurn(waiter, signal).catch(() => {
      throw timedOut(t`the server's earlier calls did not end`, spec.maxToolCallMs, 'maxToolCallMs').with({
        didNotRun: true,
      })
    })
  }

  async #send(connection: Connection): Promise<JsonObject> {
    const [clock, watch] = [this.#clock, this.#watch]
    const open = this.#target.questions.open(this.#caller, clock, line => this.#call.note?.(line))
    let hasStarted = false
    const onProgress = (): void => {
      hasStarted = true
      clock.progressed()
    }
    let signal: AbortSignal | undefined
    try {
      // Asking after a silent call can break a fragile server. That risk is worth taking only if it can be sent again.
      signal = clock.startRequest(() => canRepeat(this.#retryState) && watch.heardNothing())
      const reply = this.#call.send(connection, { signal, onProgress, onQuestion: open.ask })
      watch.sent(connection)
      const result = await reply
      watch.answered()
      return result
    } catch (error) {
      watch.failed(error, hasStarted)
      if (signal?.aborted) this.#target.questions.abandoned(this.#caller, connection)
      this.#mayHaveRun ||= this.#caller.signal.aborted
      if (!(error instanceof Fault)) throw error
      this.#target.reportFault(connection, error)
      // A call of several rounds has run in part, whatever became of its last request.
      if (error.details.didNotRun && !hasStarted) throw error
      this.#mayHaveRun = true
      throw error.with({ didNotRun: false })
    } finally {
      clock.endRequest()
      open.close()
    }
  }

  /** False if the user did not do their part. */
  async #beforeRetry(retry: Retry): Promise<boolean> {
    const { signal } = this.#caller
    switch (retry.action) {
      case 'resend':
        return true
      case 'repeat':
        // If the server has died, the repeat must go to its next connection.
        await this.#target.checkHealth(signal)
        return true
      case 'reconnect':
        this.#target.reconnect()
        return true
      case 'wait':
        await sleep(retry.ms, signal)
        return true
      case 'sign-in':
        return this.#clock.pausedFor(this.#target.signIn())
      case 'open-links': {
        const asked = this.#target.questions.askToOpen(retry.links, this.#caller, this.#hasShownLinks)
        const outcome = await this.#clock.pausedFor(asked)
        this.#hasShownLinks = outcome !== 'absent'
        return outcome === 'accepted'
      }
    }
  }

  /** The error that ends the call. The caller's reason for stopping can be any value, so it is never passed on. */
  #explain(error: unknown): unknown {
    if (this.#caller.signal.aborted) {
      return new Error(`The call was stopped. ${this.#mayHaveRun ? MAY_HAVE_RUN.english : 'It did not run'}.`)
    }
    if (error instanceof RpcError && error.code === RPC_CODES.urlElicitationRequired && this.#hasShownLinks)
      return new Error(`${excerpt(error.message)}\n${NOT_FINISHED}`)
    if (!(error instanceof Fault) || !this.#mayHaveRun) return error
    const message = t`${mapText(error.words.message, text => text.replace(/[.。]$/, ''))}. ${MAY_HAVE_RUN}`
    return new Fault(error.cause, message, error.words.fix, { ...error.details, didNotRun: false })
  }
}
