import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useLayoutEffect } from 'react'
import { type Action, isAboutConnection } from '../../protocol.ts'
import { useActions, useConnecting } from '../actions.ts'
import { useWords } from '../words/words.ts'

type WithoutButton = `add-${string}` | 'import' | 'save' | 'enable' | 'disable' | 'switch-tools'

interface Props {
  action: Action & { type: Exclude<Action['type'], WithoutButton> }
  primary?: boolean
  /** Instead of the action's usual one. */
  label?: string
  onPress?: () => void
}

/** While it waits it is only marked as disabled: a disabled button would lose the keyboard's focus. */
export function ActionButton({ action, primary, label, onPress }: Props): ReactNode {
  const t = useWords()
  const { run, pending, dismiss } = useActions()
  const connecting = useConnecting(action)
  const json = JSON.stringify(action)
  const isRunning = connecting === action.type || pending.some(other => JSON.stringify(other) === json)
  const busy = isRunning || (isAboutConnection(action) && connecting !== undefined)
  // The button goes when there is no more need for it, and then its failure is no news.
  // An ordinary effect may run late, and would then dismiss a failure that came after the button went.
  useLayoutEffect(
    () => () => dismiss(notice => 'problem' in notice.ending && JSON.stringify(notice.action) === json),
    [dismiss, json],
  )
  function press(): void {
    if (busy) return
    onPress?.()
    run(action)
  }
  return (
    <Button size="sm" variant={primary ? 'primary' : 'outline'} aria-disabled={busy} onClick={press}>
      {isRunning ? t(`running.${action.type}`) : (label ?? t(`action.${action.type}`))}
    </Button>
  )
}
