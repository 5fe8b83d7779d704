// The actions that are under way. They belong to dsh and not to a browser tab, so closing Settings ends no sign-in.
import { randomUUID } from 'node:crypto'
import type { Dictionary } from '../language/text.ts'
import type { Question, UserPrompter } from '../platform/host.ts'
import { SerialQueue } from '../platform/serial-queue.ts'
import { abortable, settlesWithin } from '../platform/time.ts'
import type { Caller } from '../calls/caller.ts'
import { problemOf, Refused } from './problem.ts'
import {
  type Action,
  isAboutConnection,
  type Outcome,
  type Progress,
  type SignInStep,
  type Subject,
  subjectOf,
} from './protocol.ts'

/** Most actions end within this time, and their outcome then needs no second request. */
const FIRST_WAIT_MS = 250
const MAX_ENDED_JOBS = 100

type Perform = (caller: Caller) => Promise<Outcome>
type PromptResult = Awaited<ReturnType<UserPrompter['ask']>>

export class Job implements UserPrompter {
  readonly id = randomUUID()
  readonly action: Action
  outcome: Outcome | undefined
  #question: { step: SignInStep; resolve(answer: PromptResult): void } | undefined
  readonly #stop = new AbortController()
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

  /** With no address, it cancels the action, also while that still waits for the provider. */
  answer(address: string | undefined): void {
    this.#cancelled = !address
    if (this.#question) this.#question.resolve(address ? { selected: [], typed: address } : 'dismissed')
    else if (!address) this.#stop.abort()
  }

  /** Never rejects. */
  async run(perform: Perform, signal: AbortSignal, dictionary: Dictionary): Promise<void> {
    const work = perform({ signal: AbortSignal.any([signal, this.#stop.signal]), prompter: this })
    this.outcome = await abortable(work, this.#stop.signal).catch((error: unknown): Outcome =>
      this.#cancelled ? { done: 'cancelled' } : { problem: problemOf(error, dictionary) },
    )
  }
}

export class Jobs {
  /** Oldest first. */
  #jobs: Job[] = []
  readonly #queues = new Map<string, SerialQueue>()
  readonly #signal: AbortSignal

  /** `signal` ends every job. */
  constructor(signal: AbortSignal) {
    this.#signal = signal
  }

  /** The action on this server's connection that is under way. */
  runningFor(target: Subject): Job | undefined {
    return this.#jobs.find(
      ({ action, outcome }) => !outcome && isAboutConnection(action) && subjectOf(action) === subjectOf(target),
    )
  }

  /** Any other action waits for the earlier ones of its subject, since it starts from what they have written. */
  async start(action: Action, perform: Perform, dictionary: Dictionary): Promise<Progress> {
    if (isAboutConnection(action) && this.runningFor(action)) throw new Refused('busy')
    // These replace the server, whose connection is then of no more use.
    if (['disable', 'remove', 'save'].includes(action.type)) this.runningFor(action)?.answer(undefined)
    const forgotten = this.#jobs.filter(({ outcome }) => outcome).slice(0, -MAX_ENDED_JOBS)
    const job = new Job(action)
    this.#jobs = [...this.#jobs.filter(other => !forgotten.includes(other)), job]
    const run = (): Promise<void> => job.run(perform, this.#signal, dictionary)
    await settlesWithin(FIRST_WAIT_MS, isAboutConnection(action) ? run() : this.#queueOf(action).run(run))
    return { id: job.id, outcome: job.outcome }
  }

  #queueOf(target: Subject): SerialQueue {
    const subject = subjectOf(target)
    if (!this.#queues.has(subject)) this.#queues.set(subject, new SerialQueue())
    return this.#queues.get(subject)!
  }

  progress(id: string): Progress {
    const job = this.#jobs.find(other => other.id === id)
    if (!job) throw new Refused('outcome-lost')
    return { id, outcome: job.outcome }
  }
}
