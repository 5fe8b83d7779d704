// Follows a call that the server has turned into a task, until it ends. A task lives on the server, not on a
// connection, so each request here uses whichever connection there is. Loaded with the first task.
import { connectionLost, Fault, RPC_CODES, RpcError, timedOut } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { t } from '../language/text.ts'
import type { JsonObject } from '../platform/json/json.ts'
import { backoff, ignore, settlesWithin, sleep } from '../platform/time.ts'
import { keepsAsking, MAX_REPEATED_QUESTIONS } from '../connection/transport/normalize.ts'
import { readTask, taskIdOf } from '../connection/transport/tasks.ts'
import { type CallClock, outageWaitMs } from './call-clock.ts'
import type { CallTarget } from './call-target.ts'
import type { Caller } from './caller.ts'

const MIN_POLL_MS = 50
/** A young task is polled sooner than its server suggests, or a job of a moment would take FastMCP's 5 s. */
const FIRST_POLL_MS = 500
const RETRY_BACKOFF = { initialDelayMs: 100, maxDelayMs: 5000 }
/** How long the end of a call waits for its cancellation to go out, and how long that goes on trying. */
const CANCEL_WAIT_MS = 1000
const CANCEL_LIMIT_MS = 30_000

/** Whether the same request may work a little later. */
function isTemporary(error: unknown): boolean {
  if (error instanceof RpcError) return error.code === RPC_CODES.internalError
  if (!(error instanceof Fault) || error.cause === 'too-large' || error.cause === 'protocol') return false
  return error.remedy === 'time' || error.details.retryOnNewConnection === true
}

export class TaskFollower {
  readonly #taskId: string
  readonly #caller: Caller
  readonly #target: CallTarget
  readonly #clock: CallClock
  /** A server may list a question again after it was answered. */
  readonly #answered = new Set<string>()
  #declined = 0

  /** `handle` is the result of the `tools/call` that started the task. */
  constructor(handle: JsonObject, caller: Caller, target: CallTarget, clock: CallClock) {
    this.#taskId = taskIdOf(handle)
    this.#caller = caller
    this.#target = target
    this.#clock = clock
  }

  /** The tool's result. If we stop waiting for any reason, the task is cancelled. */
  async run(): Promise<JsonObject> {
    const end = await this.#pollUntilEnd().catch(async (error: unknown) => {
      await settlesWithin(CANCEL_WAIT_MS, this.#cancel())
      if (!(error instanceof RpcError)) throw error
      throw connectionLost(t`the server no longer reports on its task: ${excerpt(error.message)}`)
    })
    if (end instanceof Error) throw end
    return end
  }

  async #pollUntilEnd(): Promise<JsonObject | Error> {
    const startedAt = performance.now()
    for (;;) {
      const task = readTask(await this.#request('tasks/get'))
      if (task.status !== 'running') return task.status === 'completed' ? task.result : task.error
      for (const [key, question] of task.questions) if (!this.#answered.has(key)) await this.#answer(key, question)
      const intervalMs = Math.min(task.pollIntervalMs, Math.max(FIRST_POLL_MS, performance.now() - startedAt))
      await this.#wait(Math.max(MIN_POLL_MS, intervalMs))
    }
  }

  async #answer(key: string, question: JsonObject): Promise<void> {
    if (this.#declined >= MAX_REPEATED_QUESTIONS) throw keepsAsking()
    const open = this.#target.questions.open(this.#caller, this.#clock, ignore)
    const answer = await open.ask(question, this.#caller.signal).finally(open.close)
    this.#declined = answer.action === 'accept' ? 0 : this.#declined + 1
    this.#answered.add(key)
    await this.#request('tasks/update', { inputResponses: { [key]: answer as JsonObject } })
  }

  /** Each of these requests is safe to repeat, so it is tried until the server has been away for too long. */
  async #request(method: string, params?: JsonObject): Promise<JsonObject> {
    let giveUpAt: number | undefined
    let maySignIn = true
    for (let failures = 1; ; failures++) {
      try {
        return await this.#send(method, params)
      } catch (error) {
        this.#caller.signal.throwIfAborted()
        if (error instanceof Fault && error.remedy === 'sign-in' && maySignIn) {
          maySignIn = false
          if (await this.#clock.pausedFor(this.#target.signIn())) continue
        }
        giveUpAt ??= performance.now() + outageWaitMs(this.#target.spec)
        if (!isTemporary(error) || this.#target.isRemoved() || performance.now() > giveUpAt) throw error
        const { retryAfterMs = 0, retryOnNewConnection } = error instanceof Fault ? error.details : {}
        if (retryOnNewConnection && failures === 1) this.#target.reconnect()
        await this.#wait(Math.max(retryAfterMs, backoff(failures, RETRY_BACKOFF, Math.random())))
      }
    }
  }

  async #send(method: string, params?: JsonObject): Promise<JsonObject> {
    const clock = this.#clock
    const connection = await this.#target.acquire(this.#caller.signal, { force: true, limitMs: clock.leftMs })
    try {
      return await connection.request(method, { ...params, taskId: this.#taskId }, { signal: clock.startRequest() })
    } catch (error) {
      if (error instanceof Fault) this.#target.reportFault(connection, error)
      throw error
    } finally {
      clock.endRequest()
    }
  }

  async #wait(ms: number): Promise<void> {
    const { leftMs } = this.#clock
    await sleep(Math.min(ms, leftMs), this.#caller.signal)
    if (ms >= leftMs) throw timedOut(t`the task did not finish`, this.#target.spec.maxToolCallMs, 'maxToolCallMs')
  }

  async #cancel(): Promise<void> {
    const signal = AbortSignal.timeout(CANCEL_LIMIT_MS)
    const connection = await this.#target.acquire(signal, { force: false, limitMs: CANCEL_LIMIT_MS })
    await connection.request('tasks/cancel', { taskId: this.#taskId }, { signal })
  }
}
