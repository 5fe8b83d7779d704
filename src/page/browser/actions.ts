// Sends the user's actions, follows each to its end, and keeps the notices that tell how they ended.
import { createContext, useContext, useSyncExternalStore } from 'react'
import { type Action, type Done, isAboutConnection, type Outcome, type Subject, subjectOf } from '../protocol.ts'
import type { ChannelReply, PageProblem } from './channel.ts'
import { pause, type Poller } from './live.ts'
import { useOverview } from './overview.ts'

const PROGRESS_MS = 300
const SUCCESS_SHOWN_MS = 6000
const MAX_NOTICES = 2
/** These need the user to do something, so they stay until they are dismissed. */
const HALF_DONE: readonly Done[] = ['not-revoked', 'only-saved']
/** The switch itself shows these. */
const SWITCHED: readonly Done[] = ['enabled', 'disabled', 'switched']

export type Ending = Outcome | { problem: PageProblem }

export interface Notice {
  action: Action
  ending: Ending
}

export interface Actions {
  poller: Poller
  /** Those that this page has sent, and that have not ended, oldest first. */
  pending: readonly Action[]
  notices: readonly Notice[]
  /** Shows the ending as a notice, unless `onEnd` says that it has shown it. */
  run: (action: Action, onEnd?: (ending: Ending) => boolean) => void
  dismiss: (isMeant: (notice: Notice) => boolean) => void
}

async function follow(poller: Poller, started: Promise<ChannelReply<'start'>>): Promise<Ending> {
  let answer = await started
  // A sign-in has its link by now.
  if ('result' in answer && !answer.result.outcome) await poller.refresh()
  while ('result' in answer && !answer.result.outcome) {
    await pause(PROGRESS_MS)
    answer = await poller.channel.send('progress', { id: answer.result.id })
  }
  await poller.refresh()
  return 'problem' in answer ? answer : answer.result.outcome!
}

function needsReading({ ending }: Notice): boolean {
  return 'problem' in ending || HALF_DONE.includes(ending.done) || Boolean(ending.notes?.length)
}

/** It outlives the page, so an action that ends while Settings is closed still gets its notice. */
export class ActionRunner {
  readonly #listeners = new Set<() => void>()
  #actions: Actions
  /** Each waits for the one before it to arrive, so that the last press of a switch is the one that counts. */
  #lastSent: Promise<unknown> = Promise.resolve()

  constructor(poller: Poller) {
    this.#actions = {
      poller,
      pending: [],
      notices: [],
      run: (action, onEnd) => this.#run(action, onEnd),
      dismiss: isMeant => this.#dismiss(isMeant),
    }
  }

  readonly current = (): Actions => this.#actions

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  #run(action: Action, onEnd?: (ending: Ending) => boolean): void {
    const { poller, pending } = this.#actions
    this.#dismiss(notice => subjectOf(notice.action) === subjectOf(action))
    this.#update({ pending: [...pending, action] })
    const end = (ending: Ending): void => {
      this.#update({ pending: this.#actions.pending.filter(other => other !== action) })
      if (!onEnd?.(ending)) this.#notify({ action, ending })
    }
    const started = this.#lastSent.then(() => poller.channel.send('start', { action }))
    this.#lastSent = started
    follow(poller, started).then(end, (error: unknown) => end({ problem: { message: String(error) } }))
  }

  #notify(notice: Notice): void {
    if (!needsReading(notice)) {
      if ('done' in notice.ending && SWITCHED.includes(notice.ending.done)) return
      setTimeout(() => this.#dismiss(other => other === notice), SUCCESS_SHOWN_MS)
    }
    const others = this.#actions.notices.filter(other => subjectOf(other.action) !== subjectOf(notice.action))
    this.#update({ notices: [...others.filter(needsReading), notice].slice(-MAX_NOTICES) })
  }

  #dismiss(isMeant: (notice: Notice) => boolean): void {
    const { notices } = this.#actions
    if (notices.some(isMeant)) this.#update({ notices: notices.filter(notice => !isMeant(notice)) })
  }

  #update(changes: Partial<Actions>): void {
    this.#actions = { ...this.#actions, ...changes }
    for (const listener of this.#listeners) listener()
  }
}

export function useActionRunner({ subscribe, current }: ActionRunner): Actions {
  return useSyncExternalStore(subscribe, current)
}

export const ActionsContext = createContext<Actions | undefined>(undefined)

export function useActions(): Actions {
  return useContext(ActionsContext)!
}

/** The action on a server's connection that is under way, from this page or another. */
export function useConnecting(subject: Subject): Action['type'] | undefined {
  const own = useActions().pending.find(other => isAboutConnection(other) && subjectOf(other) === subjectOf(subject))
  const { servers } = useOverview()
  const listed = subject.folder ? undefined : servers.find(({ name, shadowed }) => name === subject.name && !shadowed)
  return own?.type ?? listed?.running
}
