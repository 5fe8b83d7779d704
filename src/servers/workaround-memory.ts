// The workarounds that one server needs. Each ends after a week, with another version of the server, or at `reconnect`.
import type { Negotiated } from '../connection/transport/connection.ts'
import type { Workaround } from '../connection/transport/workarounds.ts'
import type { Habits, LearnedWorkaround } from './habits.ts'

const KEPT_MS = 7 * 86_400_000

/** One from the future was learned under a wrong clock. */
const isFresh = ({ at }: LearnedWorkaround): boolean => Math.abs(Date.now() - at) < KEPT_MS

/** The others shape a connection, so they last until the next one is made. */
const isInUse = (learned: LearnedWorkaround): boolean =>
  !learned.isSuspected && (!learned.name.endsWith('AtATime') || isFresh(learned))

export class WorkaroundMemory {
  readonly #habits: Habits
  #forgottenAt = -Infinity

  constructor(habits: Habits) {
    this.#habits = habits
  }

  get names(): Workaround[] {
    return this.#all.filter(isInUse).map(({ name }) => name)
  }

  has(name: Workaround): boolean {
    return this.#all.some(learned => learned.name === name && isInUse(learned))
  }

  add(name: Workaround, version?: string): void {
    if (!this.has(name)) this.#set([...this.#otherThan(name), { name, at: Date.now(), version }])
  }

  delete(name: Workaround): void {
    this.#set(this.#otherThan(name))
  }

  /** This also covers those that are not read from the disk yet. */
  forget(): void {
    this.#forgottenAt = Date.now()
    this.#set([])
  }

  forNewConnection(): ReadonlySet<Workaround> {
    this.#set(this.#all.filter(learned => isFresh(learned) && learned.at > this.#forgottenAt))
    return new Set(this.names)
  }

  connected({ serverVersion: version, newWorkarounds, suspected }: Negotiated): void {
    const own = this.#all.filter(learned => (learned.version ?? version) === version)
    const kept = own.filter(({ isSuspected }) => !isSuspected).map(learned => ({ ...learned, version }))
    const learned = (name: Workaround): LearnedWorkaround => ({ name, at: Date.now(), version })
    const guess = suspected && { ...learned(suspected), isSuspected: !own.some(({ name }) => name === suspected) }
    this.#set([...kept, ...newWorkarounds.map(learned), ...(guess ? [guess] : [])])
  }

  get #all(): readonly LearnedWorkaround[] {
    return this.#habits.known.workarounds ?? []
  }

  #otherThan(name: Workaround): LearnedWorkaround[] {
    return this.#all.filter(learned => learned.name !== name)
  }

  #set(workarounds: LearnedWorkaround[]): void {
    this.#habits.set({ workarounds: workarounds.length > 0 ? workarounds : undefined })
  }
}
