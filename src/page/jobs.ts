// The actions that are under way. They belong to dsh and not to a browser tab, so closing Settings ends no sign-in.
import { randomUUID } from 'node:crypto'
import type { Question, UserPrompter } from '../platform/host.ts'
import { abortable, settlesWithin } from '../platform/time.ts'
import type { Caller } from '../calls/caller.ts'
import { problemOf, Refused } from './problem.ts'
import { type Action, type Outcome, type Progress, type SignInStep, type Subject, subjectOf } from './protocol.ts'

/** Most actions end within this time, and their outcome then needs no second request. */
const FIRST_WAIT_MS = 250
const MAX_ENDED_JOBS = 100

type PromptResult = Awaited<ReturnType<UserPrompter['ask']>>

export class Job implements UserPrompter {
  readonly id = randomUUID()
  readonly action: Action
  outcome: Outcome | undefined
  #question: { step: SignInStep; resolve(answer: PromptResult): void } | undefined
  #cancelled = false

  constructor(action: Action) {
    this.action = action
  }

  get signInStep(): SignInStep | undefined {
    return this.#question?.step
  }

  /** The page can show a sign-in, and no other question. */
  async ask({ link, signIn }: Question, signal: AbortSignal): Promise<PromptResult> {
    if (!link || !signIn) return 'absent'
    const { promise, resolve } = Promise.withResolvers<PromptResult>()
    const question = { step: { url: link.url, ...signIn }, resolve }
    this.#question = question
    try {
      return await abortable(promise, signal)
    } finally {
      if (this.#question === question) this.#question = undefined
    }
  }

  answer(address: string | undefined): void {
    if (!this.#question) return
    this.#cancelled = !address
    this.#question.resolve(address ? { selected: [], typed: address } : 'dismissed')
  }

  async run(work: Promise<Outcome>): Promise<void> {
    this.outcome = await work.catch((error: unknown): Outcome =>
      this.#cancelled ? { done: 'cancelled' } : { problem: problemOf(error) },
    )
  }
}

export class Jobs {
  /** Oldest first. */
  #jobs: Job[] = []
  readonly #signal: AbortSignal

  /** `signal` ends every job. */
  constructor(signal: AbortSignal) {
    this.#signal = signal
  }

  runningFor(target: Subject): Job | undefined {
    return this.#jobs.find(({ action, outcome }) => !outcome && subjectOf(action) === subjectOf(target))
  }

  async start(action: Action, perform: (caller: Caller) => Promise<Outcome>): Promise<Progress> {
    if (this.runningFor(action)) throw new Refused('busy')
    const forgotten = this.#jobs.filter(({ outcome }) => outcome).slice(0, -MAX_ENDED_JOBS)
    const job = new Job(action)
    this.#jobs = [...this.#jobs.filter(other => !forgotten.includes(other)), job]
    await settlesWithin(FIRST_WAIT_MS, job.run(perform({ signal: this.#signal, prompter: job })))
    return { id: job.id, outcome: job.outcome }
  }

  progress(id: string): Progress {
    const job = this.#jobs.find(other => other.id === id)
    if (!job) throw new Refused('outcome-lost')
    return { id, outcome: job.outcome }
  }
}
