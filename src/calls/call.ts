// The loop of one call: wait for its turn, get a connection, send, and after a failure do what `decideRetry` says.
// A call that may have run is sent again only if that does no harm. If it fails, its error says that it may have run.
import { Fault, timedOut } from '../fault/fault.ts'
import type { JsonObject } from '../platform/json/json.ts'
import { sleep } from '../platform/time.ts'
import type { Connection, SendOptions } from '../connection/transport/connection.ts'
import { CallClock } from './call-clock.ts'
import type { Turn } from './call-queue.ts'
import type { CallTarget } from './call-target.ts'
import type { Caller } from './caller.ts'
import { ReplyWatch } from './lost-replies.ts'
import { canRepeat, decideRetry, type Retry, type RetryState } from './retry.ts'

export interface Call {
  send(connection: Connection, options: SendOptions): Promise<JsonObject>
  /** Whether running it twice does no harm. */
  isRepeatable(): boolean
  /** The server asked a question that may have been for this call, and nobody could tell whose it was. */
  onQuestionCancelled?(): void
}

const MAY_HAVE_RUN = 'The outcome is unknown: the call may have run, so check before repeating it'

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
    const turn = this.#target.queue.tryStart(this.#watch.goesAlone) ?? (await this.#waitForTurn())
    try {
      const force = this.#retries.some(({ action }) => action === 'resend')
      const connection = await this.#target.acquire(this.#caller.signal, { force, limitMs: this.#clock.leftMs })
      await this.#watch.aboutToSend()
      const result = await this.#send(connection)
      return connection.modern && result.resultType === 'task' ? await this.#followTask(result) : result
    } finally {
      turn.end()
    }
  }

  async #followTask(handle: JsonObject): Promise<JsonObject> {
    this.#isTask = this.#mayHaveRun = true
    const { TaskFollower } = await import('./task.ts')
    return new TaskFollower(handle, this.#caller, this.#target, this.#clock).run()
  }

  async #waitForTurn(): Promise<Turn> {
    const { queue, spec } = this.#target
    const signal = AbortSignal.any([this.#caller.signal, AbortSignal.timeout(Math.floor(this.#clock.leftMs))])
    return queue.waitForTurn(this.#watch.goesAlone, signal).catch(() => {
      throw timedOut("the server's earlier calls did not end", spec.maxToolCallMs, 'maxToolCallMs').with({
        didNotRun: true,
      })
    })
  }

  async #send(connection: Connection): Promise<JsonObject> {
    const [clock, watch] = [this.#clock, this.#watch]
    const open = this.#target.questions.open(this.#caller, clock, () => this.#call.onQuestionCancelled?.())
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
      if (signal?.aborted) this.#target.questions.abandoned(this.#caller)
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
      case 'open-links':
        return this.#clock.pausedFor(this.#target.questions.askToOpen(retry.links, this.#caller))
    }
  }

  /** The error that ends the call. The caller's reason for stopping can be any value, so it is never passed on. */
  #explain(error: unknown): unknown {
    if (this.#caller.signal.aborted) {
      return new Error(`The call was stopped. ${this.#mayHaveRun ? MAY_HAVE_RUN : 'It did not run'}.`)
    }
    if (!(error instanceof Fault) || !this.#mayHaveRun) return error
    const message = `${error.message.replace(/\.$/, '')}. ${MAY_HAVE_RUN}`
    return new Fault(error.cause, message, error.fix, { ...error.details, didNotRun: false })
  }
}
