import type { ReactNode } from 'react'
import type { ServerSummary } from '../../protocol.ts'
import { Switch } from '../parts/switch.tsx'
import { useWords } from '../words/words.ts'

export function ServerSwitch({ server: { name, state } }: { server: ServerSummary }): ReactNode {
  const t = useWords()
  const on = state !== 'disabled'
  return <Switch label={t('use', { name })} on={on} action={{ type: on ? 'disable' : 'enable', name }} />
}
