// Settings → MCP: the list of servers, or one of the views that take its place.
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { Overview, ServerSummary } from '../protocol.ts'
import { type ActionRunner, ActionsContext, useActionRunner, useActions } from './actions.ts'
import { AddView } from './add/add-view.tsx'
import { ImportView } from './add/import-view.tsx'
import { useFocusKeeper } from './focus.ts'
import { ServerList } from './list/server-list.tsx'
import { useLive } from './live.ts'
import { OverviewContext, useOverview } from './overview.ts'
import css from './page.css'
import { Notices } from './parts/notices.tsx'
import { ProblemText } from './parts/problem-text.tsx'
import { PermissionsView } from './permissions/permissions-view.tsx'
import type { Go, Place, ServerPlace } from './place.ts'
import { ServerView } from './server/server-view.tsx'
import { useWords } from './words/words.ts'

/** During an edit the server may be gone for a moment. If it stays away, the list takes its place. */
function ServerOrList({ place, go }: { place: ServerPlace; go: Go }): ReactNode {
  const current = useOverview().servers.find(({ name, shadowed }) => name === place.name && !shadowed)
  const isEdited = useActions().pending.some(({ name }) => name === place.name)
  const [last, setLast] = useState<ServerSummary>()
  if (current && current !== last) setLast(current)
  const server = current ?? (isEdited ? last : undefined)
  return server ? <ServerView server={server} place={place} go={go} /> : <ServerList go={go} />
}

const viewOf = (place: Place): string => (place.view === 'server' ? `server ${place.name}` : place.view)

function Content(): ReactNode {
  const { dismiss } = useActions()
  const [place, setPlace] = useState<Place>({ view: 'list' })
  const view = viewOf(place)
  const go: Go = next => {
    // A notice is about the view in which it came. Within that view the page also moves by itself, at any moment.
    if (viewOf(next) !== view) dismiss(() => true)
    setPlace(next)
  }
  return (
    <div key={view} className="mcpp-body">
      {place.view === 'list' && <ServerList cameFrom={place.cameFrom} go={go} />}
      {place.view === 'server' && <ServerOrList place={place} go={go} />}
      {place.view === 'add' && <AddView go={go} />}
      {place.view === 'import' && <ImportView go={go} />}
      {place.view === 'permissions' && <PermissionsView go={go} />}
    </div>
  )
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
        {!overview && !problem && <p className="mcpp-hint">{t('loading')}</p>}
        {overview && (
          <OverviewContext.Provider value={overview}>
            <Content />
            <Notices />
          </OverviewContext.Provider>
        )}
        {problem && (
          <div className="mcpp-notice mcpp-error" role="alert">
            <ProblemText problem={problem} />
          </div>
        )}
      </section>
    </ActionsContext.Provider>
  )
}
