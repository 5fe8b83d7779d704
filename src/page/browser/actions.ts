// Sends the user's actions, follows each to its end, and keeps the notices that tell how they ended.
import { createContext, useContext, useSyncExternalStore } from 'react'
import { type Action, type Done, type Outcome, subjectOf } from '../protocol.ts'
import type { PageProblem } from './channel.ts'
import { pause, type Poller } from './live.ts'
import { useOverview } from './overview.ts'

const PROGRESS_MS = 400
const SUCCESS_SHOWN_MS = 6000
const MAX_NOTICES = 3
/** These need the user to do something, so they stay until they are dismissed. */
const HALF_DONE: readonly Done[] = ['not-revoked', 'only-saved']

export type Ending = Outcome | { problem: PageProblem }

export interface Notice {
  action: Action
  ending: Ending
}

export interface Actions {
  poller: Poller
  /** Those that this page has sent, and that have not ended. */
  pending: readonly Action[]
  notices: readonly Notice[]
  /** Shows the ending as a notice, unless `onEnd` says that it has shown it. */
  run: (action: Action, onEnd?: (ending: Ending) => boolean) => void
  dismiss: (notice: Notice) => void
}

async function follow(poller: Poller, action: Action): Promise<Ending> {
  let answer = await poller.channel.send('start', { action })
  for (;;) {
    await poller.refresh()
    if ('problem' in answer) return answer
    const { id, outcome } = answer.result
    if (outcome) return outcome
    await pause(PROGRESS_MS)
    answer = await poller.channel.send('progress', { id })
  }
}

/** It outlives the page, so an action that ends while Settings is closed still gets its notice. */
export class ActionRunner {
  readonly #listeners = new Set<() => void>()
  #actions: Actions

  constructor(poller: Poller) {
    this.#actions = {
      poller,
      pending: [],
      notices: [],
      run: (action, onEnd) => this.#run(action, onEnd),
      dismiss: notice => this.#dismiss(notice),
    }
  }

  readonly current = (): Actions => this.#actions

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  #run(action: Action, onEnd?: (ending: Ending) => boolean): void {
    const { poller, pending, notices } = this.#actions
    this.#update({
      pending: [...pending, action],
      notices: notices.filter(notice => subjectOf(notice.action) !== subjectOf(action)),
    })
    const end = (ending: Ending): void => {
      this.#update({ pending: this.#actions.pending.filter(other => other !== action) })
      if (!onEnd?.(ending)) this.#notify({ action, ending })
    }
    follow(poller, action).then(end, (error: unknown) => end({ problem: { message: String(error) } }))
  }

  #notify(notice: Notice): void {
    this.#update({ notices: [...this.#actions.notices, notice].slice(-MAX_NOTICES) })
    const { ending } = notice
    if ('done' in ending && !HALF_DONE.includes(ending.done)) setTimeout(() => this.#dismiss(notice), SUCCESS_SHOWN_MS)
  }

  #dismiss(notice: Notice): void {
    this.#update({ notices: this.#actions.notices.filter(other => other !== notice) })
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

function toolOf(action: Action | undefined): string | undefined {
  return action && 'tool' in action ? action.tool : undefined
}

/** Whether anything is under way for the target of this action, from this page or another, and whether it is this action. */
export function useRunning(action: Action): { busy: boolean; isRunning: boolean } {
  const target = subjectOf(action)
  const own = useActions().pending.find(other => subjectOf(other) === target)
  const { running } = useOverview().servers.find(server => subjectOf(server) === target && !server.shadowed) ?? {}
  return {
    busy: own !== undefined || running !== undefined,
    isRunning: action.type === (own?.type ?? running) && toolOf(action) === toolOf(own),
  }
}
