import { StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { ServerSummary } from '../../protocol.ts'
import { useWords } from '../words/words.ts'

const DOTS = {
  connecting: 'ongoing',
  connected: 'done',
  idle: undefined,
  reconnecting: 'warning',
  'needs-auth': 'warning',
  failed: 'error',
  disabled: undefined,
} as const

export function StateLabel({ server: { state } }: { server: Pick<ServerSummary, 'state'> }): ReactNode {
  const t = useWords()
  const dot = DOTS[state]
  return (
    <span className="mcpp-state">
      {dot ? <StateDot state={dot} /> : <span className="mcpp-quiet-dot" />}
      {t(`state.${state}`)}
    </span>
  )
}
