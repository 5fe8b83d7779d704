import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { ServerDetail, ServerSummary } from '../../protocol.ts'
import { useActions } from '../actions.ts'
import { SettingsForm } from '../form/settings-form.tsx'
import { useLive } from '../live.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { ProblemText } from '../parts/problem-text.tsx'
import { StateLabel } from '../parts/state-label.tsx'
import { Subpage } from '../parts/subpage.tsx'
import { Tabs } from '../parts/tabs.tsx'
import type { Go, ServerPlace, ServerTab } from '../place.ts'
import { ToolList } from '../tools/tool-list.tsx'
import { useWords } from '../words/words.ts'
import { ConfirmRemoval } from './confirm-removal.tsx'
import { Facts, Notes } from './facts.tsx'
import { Log } from './log.tsx'
import { ServerSwitch } from './server-switch.tsx'
import { Trouble } from './trouble.tsx'

const TABS: readonly ServerTab[] = ['settings', 'tools', 'log']

interface Props {
  server: ServerSummary
  /** A new object each time that the user asks for something. */
  place: ServerPlace
  go: Go
}

export function ServerView({ server, place, go }: Props): ReactNode {
  const t = useWords()
  const { name, active, fault, signedIn, toolCount, hasHeldChanges } = server
  const { tab = 'settings' } = place
  const { value: current, problem } = useLive(useActions().poller, 'server', { name })
  const [detail, setDetail] = useState<ServerDetail>()
  if (current && current !== detail) setDetail(current)
  const [asksToRemove, setAsksToRemove] = useState(false)
  const aside = (
    <>
      <StateLabel server={server} />
      <ServerSwitch server={server} />
    </>
  )
  const labelOf = (one: ServerTab): string =>
    t(`tab.${one}`) + (one === 'tools' && toolCount > 0 ? ` ${toolCount}` : '')
  return (
    <Subpage title={name} aside={aside} onBack={() => go({ view: 'list', cameFrom: name })}>
      <Trouble server={server} isMending={place.mend !== undefined} go={go} />
      {hasHeldChanges && tab !== 'tools' && (
        <div className="mcpp-box mcpp-row">
          <p className="mcpp-grow">{t('changes.held')}</p>
          <Button size="sm" variant="primary" onClick={() => go({ view: 'server', name, tab: 'tools' })}>
            {t('goTo.changes')}
          </Button>
        </div>
      )}
      <div className="mcpp-row mcpp-toolbar" tabIndex={-1}>
        <Tabs tabs={TABS} current={tab} labelOf={labelOf} onChange={next => go({ view: 'server', name, tab: next })} />
        <div className="mcpp-row">
          {active && !fault && <ActionButton action={{ type: 'reconnect', name }} />}
          {signedIn === false && !fault && <ActionButton action={{ type: 'login', name }} />}
          {detail?.hasSignIn && !asksToRemove && <ActionButton action={{ type: 'logout', name }} />}
          <Button size="sm" variant="outline" className="mcpp-danger" onClick={() => setAsksToRemove(true)}>
            {t('remove.start')}
          </Button>
        </div>
      </div>
      {asksToRemove && (
        <ConfirmRemoval name={name} hasSignIn={detail?.hasSignIn === true} onCancel={() => setAsksToRemove(false)} />
      )}
      {problem && !('unreachable' in problem) && <ProblemText problem={problem} />}
      {tab === 'settings' && detail && (
        <>
          <SettingsForm server={server} detail={detail} place={place} go={go} />
          <Notes detail={detail} go={go} />
          <Facts detail={detail} />
        </>
      )}
      {tab === 'tools' && <ToolList name={name} isActive={active} />}
      {tab === 'log' && <Log name={name} />}
    </Subpage>
  )
}
