import type { ReactNode } from 'react'
import type { Action } from '../../protocol.ts'
import { useActions, useRunning } from '../actions.ts'

interface Props {
  label: string
  on: boolean
  /** What a click sends. */
  action: Action
  locked?: boolean
}

/** It moves only when the change has been made. dsh 0.1 has no switch of its own. */
export function Switch({ label, on, action, locked = false }: Props): ReactNode {
  const { run } = useActions()
  const { busy, isRunning } = useRunning(action)
  return (
    <button
      type="button"
      role="switch"
      className="mcpp-switch"
      aria-label={label}
      aria-checked={on}
      aria-busy={isRunning}
      aria-disabled={busy || locked}
      onClick={() => busy || locked || run(action)}
    />
  )
}
