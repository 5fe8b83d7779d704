import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import { useOverview } from '../overview.ts'
import { useFilter } from '../parts/filter.tsx'
import type { Go } from '../place.ts'
import { size, useWords } from '../words/words.ts'
import { ServerCard } from './server-card.tsx'
import { WaitingProjects } from './waiting-projects.tsx'

export function ServerList({ cameFrom, go }: { cameFrom: string | undefined; go: Go }): ReactNode {
  const t = useWords()
  const { servers, promptBytes } = useOverview()
  const { box, matches } = useFilter(servers, t('list.filter'), ({ name, target = '' }) => `${name} ${target}`)
  return (
    <>
      <h2>{t('page.title')}</h2>
      <p className="mcpp-intro">{promptBytes > 0 ? t('page.cost', { size: size(promptBytes) }) : t('page.intro')}</p>
      <div className="mcpp-row">
        <Button size="sm" variant="primary" onClick={() => go({ view: 'add' })}>
          {t('add.title')}
        </Button>
        <Button size="sm" variant="outline" onClick={() => go({ view: 'import' })}>
          {t('import.open')}
        </Button>
        <Button size="sm" variant="outline" onClick={() => go({ view: 'folders' })}>
          {t('folders.open')}
        </Button>
      </div>
      <WaitingProjects go={go} />
      {box}
      {matches.length === 0 && <p className="mcpp-empty">{t(servers.length === 0 ? 'list.empty' : 'noMatch')}</p>}
      <ul className="mcpp-cards">
        {matches.map((server, at) => (
          <ServerCard
            key={server.shadowed ? at : `server ${server.name}`}
            server={server}
            takesFocus={server.name === cameFrom}
            go={go}
          />
        ))}
      </ul>
    </>
  )
}
