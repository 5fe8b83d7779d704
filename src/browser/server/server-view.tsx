import type { ReactNode } from 'react'
import type { ServerDetail, ServerSummary } from '../../page/protocol.ts'
import { useActions } from '../actions.ts'
import { useLive } from '../live.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { StateLabel } from '../parts/state-label.tsx'
import { Part, Subpage } from '../parts/subpage.tsx'
import type { Go } from '../place.ts'
import { useWords } from '../words/words.ts'
import { ToolList } from './tool-list.tsx'
import { Trouble } from './trouble.tsx'

function Facts({ detail }: { detail: ServerDetail }): ReactNode {
  const t = useWords()
  const facts = [
    [t('server.transport'), detail.transport],
    [t('server.protocol'), detail.protocolVersion],
    [t('server.scopes'), detail.scopes.join(' ')],
  ].filter(([, value]) => value)
  return (
    <dl className="mcpp-facts">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

function Warnings({ detail: { warnings } }: { detail: ServerDetail }): ReactNode {
  const t = useWords()
  if (warnings.length === 0) return null
  return (
    <Part title={t('server.warnings')}>
      <p className="mcpp-quote">{warnings.join('\n')}</p>
    </Part>
  )
}

export function ServerView({ server, go }: { server: ServerSummary; go: Go }): ReactNode {
  const { name, state, target, fault, signedIn } = server
  const { value: detail } = useLive(useActions().poller, 'server', { name })
  return (
    <Subpage title={name} aside={<StateLabel server={server} />} onBack={() => go({ view: 'list', cameFrom: name })}>
      {target && <p className="mcpp-quote">{target}</p>}
      <Trouble server={server} />
      <div className="mcpp-row">
        {!fault && state !== 'disabled' && <ActionButton server={server} type="reconnect" />}
        {signedIn === false && !fault?.needsSignIn && <ActionButton server={server} type="login" />}
        {signedIn && <ActionButton server={server} type="logout" />}
      </div>
      {detail && (
        <>
          <Facts detail={detail} />
          <Warnings detail={detail} />
          <ToolList detail={detail} />
        </>
      )}
    </Subpage>
  )
}
