import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { Action } from '../../protocol.ts'
import { useActions, useRunning } from '../actions.ts'
import { useWords } from '../words/words.ts'

interface Props {
  action: Action & {
    type:
      | 'login'
      | 'logout'
      | 'reconnect'
      | 'remove'
      | 'approve'
      | 'disallow'
      | 'trust'
      | 'untrust'
      | 'approve-entry'
      | 'withdraw-entry'
  }
  primary?: boolean
}

/** While it waits it is only marked as disabled: a disabled button would lose the keyboard's focus. */
export function ActionButton({ action, primary }: Props): ReactNode {
  const t = useWords()
  const { run } = useActions()
  const { busy, isRunning } = useRunning(action)
  return (
    <Button
      size="sm"
      variant={primary ? 'primary' : 'outline'}
      aria-disabled={busy}
      onClick={() => busy || run(action)}
    >
      {t(isRunning ? `running.${action.type}` : `action.${action.type}`)}
    </Button>
  )
}
