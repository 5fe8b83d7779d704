import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { ServerDetail, ToolSummary } from '../../protocol.ts'
import { useFilter } from '../parts/filter.tsx'
import { Part } from '../parts/subpage.tsx'
import { Switch } from '../parts/switch.tsx'
import { size, useWords } from '../words/words.ts'
import { LastChanges } from './changes.tsx'

const FIRST_SHOWN = 10

function ToolRow({ server, tool }: { server: string; tool: ToolSummary }): ReactNode {
  const t = useWords()
  const { label, state, readOnly, description, promptBytes } = tool
  const on = state !== 'off' && state !== 'off-by-pattern'
  return (
    <li className="mcpp-lines" aria-label={label}>
      <div className="mcpp-row">
        <div className="mcpp-row mcpp-grow">
          <code>{label}</code>
          {readOnly && <span className="mcpp-tag">{t('tools.readOnly')}</span>}
          {state !== 'direct' && state !== 'off' && <span className="mcpp-tag">{t(`tools.${state}`)}</span>}
        </div>
        {promptBytes > 0 && <span className="mcpp-hint">{size(promptBytes)}</span>}
        <Switch
          label={t('use', { name: label })}
          on={on}
          locked={state === 'off-by-pattern'}
          action={{ type: 'switch-tool', name: server, tool: tool.name, on: !on }}
        />
      </div>
      {description && <p className="mcpp-hint">{description}</p>}
    </li>
  )
}

export function ToolList({ name, detail: { tools, changes } }: { name: string; detail: ServerDetail }): ReactNode {
  const t = useWords()
  const [showsAll, setShowsAll] = useState(false)
  const { box, matches } = useFilter(tools, t('tools.filter'), tool => `${tool.label} ${tool.description}`)
  const shown = showsAll ? matches : matches.slice(0, FIRST_SHOWN)
  return (
    <Part title={t('tools.title')}>
      {box}
      {shown.length === 0 && <p className="mcpp-hint">{t(tools.length === 0 ? 'tools.none' : 'noMatch')}</p>}
      <ul className="mcpp-table">
        {shown.map(tool => (
          <ToolRow key={tool.name} server={name} tool={tool} />
        ))}
      </ul>
      {shown.length < matches.length && (
        <Button size="sm" variant="outline" onClick={() => setShowsAll(true)}>
          {t('tools.showAll', { count: matches.length })}
        </Button>
      )}
      {changes && !changes.held && <LastChanges changes={changes} />}
    </Part>
  )
}
