// Settings → MCP: the list of servers, or one of them.
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { Overview } from '../protocol.ts'
import { type ActionRunner, ActionsContext, useActionRunner } from './actions.ts'
import { AddView } from './add/add-view.tsx'
import { ImportView } from './add/import-view.tsx'
import { useFocusKeeper } from './focus.ts'
import { FoldersView } from './folders/folders-view.tsx'
import { ServerList } from './list/server-list.tsx'
import { useLive } from './live.ts'
import { OverviewContext, useOverview } from './overview.ts'
import css from './page.css'
import { Notices } from './parts/notices.tsx'
import { ProblemText } from './parts/problem-text.tsx'
import { ServerView } from './server/server-view.tsx'
import type { Place } from './place.ts'
import { useWords } from './words/words.ts'

function Content(): ReactNode {
  const { servers } = useOverview()
  const [place, go] = useState<Place>({ view: 'list' })
  if (place.view === 'add') return <AddView go={go} />
  if (place.view === 'import') return <ImportView go={go} />
  if (place.view === 'folders') return <FoldersView go={go} />
  if (place.view === 'list') return <ServerList cameFrom={place.cameFrom} go={go} />
  const server = servers.find(({ name, shadowed }) => name === place.name && !shadowed)
  if (server) return <ServerView key={server.name} server={server} place={place} go={go} />
  // The server was removed.
  return <ServerList cameFrom={undefined} go={go} />
}

/** dsh unmounts the page whenever it is out of sight. It comes back with what it showed, and not with "Loading…". */
let lastOverview: Overview | undefined

export function Page({ runner }: { runner: ActionRunner }): ReactNode {
  const t = useWords()
  const actions = useActionRunner(runner)
  const { value: overview, problem } = useLive(actions.poller, 'overview', {}, lastOverview)
  useEffect(() => {
    lastOverview = overview
  }, [overview])
  const root = useRef<HTMLElement>(null)
  useFocusKeeper(root)
  return (
    <ActionsContext.Provider value={actions}>
      <section ref={root} className="mcpp" aria-label={t('page.title')} tabIndex={-1}>
        <style>{css}</style>
        {problem && (
          <div className="mcpp-box mcpp-error" role="alert">
            <ProblemText problem={problem} />
          </div>
        )}
        {!overview && !problem && <p className="mcpp-hint">{t('loading')}</p>}
        {overview && (
          <OverviewContext.Provider value={overview}>
            <Content />
            <Notices />
          </OverviewContext.Provider>
        )}
      </section>
    </ActionsContext.Provider>
  )
}
