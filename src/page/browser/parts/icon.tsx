import type { ReactNode } from 'react'

const PATHS = {
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Zm3.3 7.8 3.2 3.2',
  remove: 'm4.5 4.5 7 7m0-7-7 7',
  add: 'M8 3.5v9M3.5 8h9',
}

export function Icon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className="mcpp-icon" viewBox="0 0 16 16" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  )
}

export function IconButton({
  name,
  label,
  onClick,
}: {
  name: keyof typeof PATHS
  label: string
  onClick: () => void
}): ReactNode {
  return (
    <button type="button" className="mcpp-quiet" aria-label={label} title={label} onClick={onClick}>
      <Icon name={name} />
    </button>
  )
}
