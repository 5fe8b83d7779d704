import type { ReactNode } from 'react'
import type { ServerSummary } from '../../protocol.ts'
import { useWords } from '../words/words.ts'

const DOTS = {
  connecting: 'busy',
  connected: 'good',
  idle: undefined,
  reconnecting: 'warning',
  'needs-auth': 'warning',
  failed: 'bad',
  disabled: undefined,
} as const

interface Props {
  server: Pick<ServerSummary, 'state'>
}

export function Dot({ server: { state } }: Props): ReactNode {
  return <span className="mcpp-dot" data-state={DOTS[state]} />
}

export function StateLabel({ server }: Props): ReactNode {
  const t = useWords()
  return (
    <span className="mcpp-state">
      <Dot server={server} />
      {t(`state.${server.state}`)}
    </span>
  )
}
