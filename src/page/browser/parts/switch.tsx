import type { ReactNode } from 'react'

interface Props {
  label: string
  on: boolean
  onChange: (on: boolean) => void
  /** What it shows is still being saved. */
  busy?: boolean
  locked?: boolean
}

/** dsh 0.1 has no switch of its own. */
export function Switch({ label, on, onChange, busy = false, locked = false }: Props): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      className="mcpp-switch"
      aria-label={label}
      aria-checked={on}
      aria-busy={busy}
      aria-disabled={locked}
      onClick={() => locked || onChange(!on)}
    />
  )
}
