// Sends the user's actions, follows each to its end, and keeps the notices that tell how they ended.
import { createContext, useContext, useRef, useState } from 'react'
import type { Action, Done, ServerSummary } from '../page/protocol.ts'
import type { PageProblem } from './channel.ts'
import type { Poller } from './live.ts'

const PROGRESS_MS = 400
const SUCCESS_SHOWN_MS = 6000
const MAX_NOTICES = 3

export type Ending = { done: Done } | { problem: PageProblem }

export interface Notice {
  action: Action
  ending: Ending
}

export interface Actions {
  poller: Poller
  /** Those that this page has sent, and that have not ended. */
  pending: readonly Action[]
  notices: readonly Notice[]
  /** Shows the ending as a notice. With `onEnd`, a problem is left to the caller to show. */
  run: (action: Action, onEnd?: (ending: Ending) => void) => void
  dismiss: (notice: Notice) => void
}

const pause = (ms: number): Promise<void> => new Promise(resolve => setTimeout(resolve, ms))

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

export function useActionRunner(poller: Poller): Actions {
  const [pending, setPending] = useState<readonly Action[]>([])
  const [notices, setNotices] = useState<readonly Notice[]>([])
  // State would be too late for a second click that comes before the next render.
  const busyNames = useRef(new Set<string>())
  const dismiss = (notice: Notice): void => setNotices(all => all.filter(other => other !== notice))

  function notify(notice: Notice): void {
    setNotices(all => [...all, notice].slice(-MAX_NOTICES))
    const { ending } = notice
    if ('done' in ending && ending.done !== 'not-revoked') setTimeout(dismiss, SUCCESS_SHOWN_MS, notice)
  }

  function run(action: Action, onEnd?: (ending: Ending) => void): void {
    if (busyNames.current.has(action.name)) return
    busyNames.current.add(action.name)
    setPending(all => [...all, action])
    setNotices(all => all.filter(notice => notice.action.name !== action.name))
    const end = (ending: Ending): void => {
      busyNames.current.delete(action.name)
      setPending(all => all.filter(other => other !== action))
      if (!onEnd || 'done' in ending) notify({ action, ending })
      onEnd?.(ending)
    }
    follow(poller, action).then(end, (error: unknown) => end({ problem: { message: String(error) } }))
  }

  return { poller, pending, notices, run, dismiss }
}

export const ActionsContext = createContext<Actions | undefined>(undefined)

export function useActions(): Actions {
  return useContext(ActionsContext)!
}

/** The action that is under way for a server, from this page or another. */
export function useRunning({ name, running }: ServerSummary): Action['type'] | undefined {
  return useActions().pending.find(action => action.name === name)?.type ?? running
}
