import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { ServerDetail, ServerSummary } from '../../protocol.ts'
import { useActions } from '../actions.ts'
import { useLive } from '../live.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { StateLabel } from '../parts/state-label.tsx'
import { Subpage } from '../parts/subpage.tsx'
import type { Go, ServerPart } from '../place.ts'
import { useWords } from '../words/words.ts'
import { Allowed } from './allowed-tools.tsx'
import { ChangeSetting } from './change-setting.tsx'
import { HeldChanges } from './changes.tsx'
import { ConfirmRemoval } from './confirm-removal.tsx'
import { Facts } from './facts.tsx'
import { Log } from './log.tsx'
import { ServerSwitch } from './server-switch.tsx'
import { ToolList } from './tool-list.tsx'
import { Trouble } from './trouble.tsx'

interface Props {
  server: ServerSummary
  /** A new object each time that the user asks for a part. */
  place: { part?: ServerPart }
  go: Go
}

function Buttons({ server }: { server: ServerSummary }): ReactNode {
  const t = useWords()
  const { name, active, fault, signedIn } = server
  const [asksToRemove, setAsksToRemove] = useState(false)
  return (
    <div className="mcpp-form" tabIndex={-1}>
      <div className="mcpp-row">
        {active && !fault && <ActionButton action={{ type: 'reconnect', name }} />}
        {signedIn === false && !fault?.needsSignIn && <ActionButton action={{ type: 'login', name }} />}
        {signedIn && <ActionButton action={{ type: 'logout', name }} />}
        <Button size="sm" variant="outline" className="mcpp-danger" onClick={() => setAsksToRemove(true)}>
          {t('remove.start')}
        </Button>
      </div>
      {asksToRemove && <ConfirmRemoval server={server} onCancel={() => setAsksToRemove(false)} />}
    </div>
  )
}

function Parts({ server, detail, place }: Omit<Props, 'go'> & { detail: ServerDetail }): ReactNode {
  const { name, active } = server
  const parts = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const wanted = parts.current?.querySelector<HTMLElement>(`[data-part="${place.part}"]`)
    wanted?.scrollIntoView({ block: 'nearest' })
    wanted?.focus({ preventScroll: true })
  }, [place])
  return (
    <div ref={parts} className="mcpp-form">
      <Facts detail={detail} />
      {detail.changes?.held && <HeldChanges name={name} changes={detail.changes} />}
      {active && <ToolList name={name} detail={detail} />}
      <Allowed name={name} allowed={detail.allowed} />
      <ChangeSetting server={server} />
      <Log name={name} wanted={place.part === 'log'} />
    </div>
  )
}

export function ServerView({ server, place, go }: Props): ReactNode {
  const t = useWords()
  const { name, target } = server
  const { value: detail } = useLive(useActions().poller, 'server', { name })
  const aside = (
    <>
      <StateLabel server={server} />
      <ServerSwitch server={server} />
    </>
  )
  return (
    <Subpage title={name} aside={aside} onBack={() => go({ view: 'list', cameFrom: name })}>
      {target && <p className="mcpp-quote">{target}</p>}
      <Trouble server={server} go={go} />
      {server.inEmptyFolder && (
        <div className="mcpp-row">
          <p className="mcpp-hint mcpp-grow">{t('server.inEmptyFolder')}</p>
          <Button size="sm" variant="outline" onClick={() => go({ view: 'folders' })}>
            {t('goTo.folders')}
          </Button>
        </div>
      )}
      <Buttons server={server} />
      {detail && <Parts server={server} detail={detail} place={place} />}
    </Subpage>
  )
}
