import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useRef } from 'react'
import type { ServerSummary } from '../../protocol.ts'
import { StateLabel } from '../parts/state-label.tsx'
import type { Go } from '../place.ts'
import { ServerSwitch } from '../server/server-switch.tsx'
import { Trouble } from '../server/trouble.tsx'
import { toolCount, useWords } from '../words/words.ts'

interface Props {
  server: ServerSummary
  /** The user has just come back from this server. */
  takesFocus: boolean
  go: Go
}

export function ServerCard({ server, takesFocus, go }: Props): ReactNode {
  const t = useWords()
  const { name, target, shadowed, hasHeldChanges } = server
  const isInert = shadowed || server.isFileFault
  const opener = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (takesFocus) opener.current?.focus()
  }, [takesFocus])
  const facts = [shadowed && t('list.shadowed'), server.toolCount > 0 && toolCount(t, server.toolCount), target]
  return (
    <li className="mcpp-card" aria-label={name} tabIndex={-1}>
      <div className="mcpp-card-head">
        <div className="mcpp-grow">
          {isInert ? (
            <strong>{name}</strong>
          ) : (
            <button ref={opener} type="button" className="mcpp-opener" onClick={() => go({ view: 'server', name })}>
              {name}
            </button>
          )}
          <p className="mcpp-hint mcpp-one-line">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <StateLabel server={server} />
        {!isInert && <ServerSwitch server={server} />}
      </div>
      <Trouble server={server} go={go} />
      {hasHeldChanges && (
        <div className="mcpp-box">
          <p>{t('changes.held')}</p>
          <div className="mcpp-row">
            <Button size="sm" variant="primary" onClick={() => go({ view: 'server', name, part: 'changes' })}>
              {t('goTo.changes')}
            </Button>
          </div>
        </div>
      )}
    </li>
  )
}
