import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import { bestMatches } from '../../search.ts'
import { useActions } from '../actions.ts'
import { useKept } from '../kept.ts'
import { useLive } from '../live.ts'
import { useOverview } from '../overview.ts'
import { SearchBox } from '../parts/search-box.tsx'
import { Part } from '../parts/subpage.tsx'
import type { Go } from '../place.ts'
import { needsUser } from '../server/fixes.ts'
import { ToolItem } from '../tools/tool-item.tsx'
import { size, useWords } from '../words/words.ts'
import { ServerRow } from './server-row.tsx'

function FoundTools({ query, isAlone, go }: { query: string; isAlone: boolean; go: Go }): ReactNode {
  const t = useWords()
  const { value } = useLive(useActions().poller, 'search', { query })
  if (!value) return null
  const { hits, count } = value
  if (count === 0) return isAlone && <p className="mcpp-empty">{t('noMatch')}</p>
  return (
    <Part title={t('tools.title')}>
      <ul className="mcpp-table">
        {hits.map(({ server, tool }) => (
          <ToolItem
            key={`${server} ${tool.name}`}
            server={server}
            tool={tool}
            onOpen={() => go({ view: 'server', name: server, tab: 'tools' })}
          />
        ))}
      </ul>
      {count > hits.length && <p className="mcpp-hint">{t('list.moreTools', { count: count - hits.length })}</p>}
    </Part>
  )
}

function Buttons({ go }: { go: Go }): ReactNode {
  const t = useWords()
  return (
    <div className="mcpp-row">
      <Button size="sm" variant="outline" onClick={() => go({ view: 'permissions' })}>
        {t('permissions.title')}
      </Button>
      <Button size="sm" variant="outline" onClick={() => go({ view: 'import' })}>
        {t('import.open')}
      </Button>
      <Button size="sm" variant="primary" onClick={() => go({ view: 'add' })}>
        {t('add.title')}
      </Button>
    </div>
  )
}

export function ServerList({ cameFrom, go }: { cameFrom?: string; go: Go }): ReactNode {
  const t = useWords()
  const { servers, promptBytes } = useOverview()
  const { value: waitingProjects = 0 } = useLive(useActions().poller, 'waitingProjects', {})
  const [query, setQuery] = useKept('search', '')
  /** Those that were in trouble when the user asked for just these. One that is mended meanwhile keeps its row. */
  const [only, setOnly] = useState<readonly string[]>()
  const troubled = servers.filter(needsUser).map(({ name }) => name)
  const listed = only ? servers.filter(({ name }) => only.includes(name)) : servers
  const matches = bestMatches(listed, query, ({ name, target = '' }) => [name, target])
  return (
    <>
      <header className="mcpp-row">
        <h2 className="mcpp-grow">{t('page.title')}</h2>
        <Buttons go={go} />
      </header>
      {servers.length > 0 && <SearchBox label={t('list.search')} query={query} onChange={setQuery} />}
      <div className="mcpp-row mcpp-counts">
        <p className="mcpp-hint mcpp-grow mcpp-one-line">
          {servers.length === 0
            ? t('page.intro')
            : t(servers.length === 1 ? 'list.one' : 'list.many', { count: servers.length })}
          {promptBytes > 0 && ` · ${t('page.cost', { size: size(promptBytes) })}`}
        </p>
        {waitingProjects > 0 && (
          <button type="button" className="mcpp-count" onClick={() => go({ view: 'permissions' })}>
            {t('list.projects', { count: waitingProjects })}
          </button>
        )}
        {(only ?? troubled).length > 0 && (
          <button
            type="button"
            className="mcpp-count"
            aria-pressed={only !== undefined}
            onClick={() => setOnly(only ? undefined : troubled)}
          >
            {t(troubled.length === 1 ? 'list.oneTroubled' : 'list.troubled', { count: troubled.length })}
          </button>
        )}
      </div>
      {servers.length === 0 && <p className="mcpp-empty">{t('list.empty')}</p>}
      <ul className="mcpp-cards">
        {matches.map((server, at) => (
          <ServerRow
            key={server.shadowed ? at : `server ${server.name}`}
            server={server}
            takesFocus={server.name === cameFrom}
            go={go}
          />
        ))}
      </ul>
      {servers.length > 0 && query.trim() !== '' && <FoundTools query={query} isAlone={matches.length === 0} go={go} />}
    </>
  )
}
