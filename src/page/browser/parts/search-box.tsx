import type { KeyboardEvent, ReactNode } from 'react'
import { Icon } from './icon.tsx'

interface Props {
  label: string
  query: string
  onChange: (query: string) => void
}

export function SearchBox({ label, query, onChange }: Props): ReactNode {
  /** dsh closes Settings on Escape, which here should first only clear the box. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || query === '') return
    event.preventDefault()
    event.stopPropagation()
    if (!event.nativeEvent.isComposing) onChange('')
  }
  return (
    <div className="mcpp-search">
      <Icon name="search" />
      <input
        className="mcpp-input"
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={query}
        onChange={event => onChange(event.target.value)}
        onKeyDown={onKeyDown}
      />
    </div>
  )
}
