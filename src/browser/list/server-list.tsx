import type { ReactNode } from 'react'
import type { Overview } from '../../page/protocol.ts'
import { useFilter } from '../parts/filter.tsx'
import type { Go } from '../place.ts'
import { useWords } from '../words/words.ts'
import { ServerCard } from './server-card.tsx'

interface Props {
  overview: Overview
  cameFrom: string | undefined
  go: Go
}

export function ServerList({ overview: { servers }, cameFrom, go }: Props): ReactNode {
  const t = useWords()
  const { box, matches } = useFilter(servers, t('list.filter'), ({ name, target = '' }) => `${name} ${target}`)
  return (
    <>
      <h2>{t('page.title')}</h2>
      <p className="mcpp-intro">{t('page.intro')}</p>
      {box}
      {matches.length === 0 && <p className="mcpp-empty">{t(servers.length === 0 ? 'list.empty' : 'noMatch')}</p>}
      <ul className="mcpp-cards">
        {matches.map(server => (
          <ServerCard key={server.name} server={server} takesFocus={server.name === cameFrom} go={go} />
        ))}
      </ul>
    </>
  )
}
