import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { ServerSummary } from '../../page/protocol.ts'
import { useActions, useRunning } from '../actions.ts'
import { useWords } from '../words/words.ts'

interface Props {
  server: ServerSummary
  type: 'login' | 'logout' | 'reconnect'
  primary?: boolean
}

/** While it waits it is only marked as disabled: a disabled button would lose the keyboard's focus. */
export function ActionButton({ server, type, primary }: Props): ReactNode {
  const t = useWords()
  const { run } = useActions()
  const running = useRunning(server)
  return (
    <Button
      size="sm"
      variant={primary ? 'primary' : 'outline'}
      aria-disabled={running !== undefined}
      onClick={() => running ?? run({ type, name: server.name })}
    >
      {t(running === type ? `running.${type}` : `action.${type}`)}
    </Button>
  )
}
