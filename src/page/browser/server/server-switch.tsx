import type { ReactNode } from 'react'
import type { ServerSummary } from '../../protocol.ts'
import { useActions } from '../actions.ts'
import { Switch } from '../parts/switch.tsx'
import { useWords } from '../words/words.ts'

/** It shows the last press at once, and goes back if that fails. */
export function ServerSwitch({ server: { name, state } }: { server: ServerSummary }): ReactNode {
  const t = useWords()
  const { pending, run } = useActions()
  const pressed = pending.findLast(action => action.name === name && ['enable', 'disable'].includes(action.type))
  return (
    <Switch
      label={t('use', { name })}
      on={pressed ? pressed.type === 'enable' : state !== 'disabled'}
      busy={pressed !== undefined}
      onChange={on => run({ type: on ? 'enable' : 'disable', name })}
    />
  )
}
