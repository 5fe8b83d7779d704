// Sends the user's actions, follows each to its end, and keeps the notices that tell how they ended.
import { createContext, useContext, useState } from 'react'
import type { Action, Done, Outcome } from '../page/protocol.ts'
import type { PageProblem } from './channel.ts'
import type { Poller } from './live.ts'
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
  const dismiss = (notice: Notice): void => setNotices(all => all.filter(other => other !== notice))

  function notify(notice: Notice): void {
    setNotices(all => [...all, notice].slice(-MAX_NOTICES))
    const { ending } = notice
    if ('done' in ending && !HALF_DONE.includes(ending.done)) setTimeout(dismiss, SUCCESS_SHOWN_MS, notice)
  }

  function run(action: Action, onEnd?: (ending: Ending) => boolean): void {
    setPending(all => [...all, action])
    setNotices(all => all.filter(notice => notice.action.name !== action.name))
    const end = (ending: Ending): void => {
      setPending(all => all.filter(other => other !== action))
      if (!onEnd?.(ending)) notify({ action, ending })
    }
    follow(poller, action).then(end, (error: unknown) => end({ problem: { message: String(error) } }))
  }

  return { poller, pending, notices, run, dismiss }
}

export const ActionsContext = createContext<Actions | undefined>(undefined)

export function useActions(): Actions {
  return useContext(ActionsContext)!
}

/** What tells apart the actions of one type for one name. */
function subjectOf(action: Action): string | undefined {
  if ('tool' in action) return action.tool
  return 'folder' in action ? action.folder : undefined
}

/** What is under way for this name, from this page or another. */
export function useRunning(name: string): { busy: boolean; isRunning: (action: Action) => boolean } {
  const own = useActions().pending.find(action => action.name === name)
  const { running } = useOverview().servers.find(server => server.name === name && !server.shadowed) ?? {}
  return {
    busy: own !== undefined || running !== undefined,
    isRunning: action => action.type === (own?.type ?? running) && subjectOf(action) === (own && subjectOf(own)),
  }
}
