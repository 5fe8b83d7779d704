import type { ReactNode } from 'react'

interface Props<Tab> {
  tabs: readonly Tab[]
  current: Tab
  labelOf: (tab: Tab) => string
  onChange: (tab: Tab) => void
}

export function Tabs<Tab extends string>({ tabs, current, labelOf, onChange }: Props<Tab>): ReactNode {
  return (
    <div className="mcpp-tabs">
      {tabs.map(tab => (
        <button key={tab} type="button" aria-pressed={tab === current} onClick={() => onChange(tab)}>
          {labelOf(tab)}
        </button>
      ))}
    </div>
  )
}
