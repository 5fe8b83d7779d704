import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { ServerDetail, ToolSummary } from '../../page/protocol.ts'
import { useFilter } from '../parts/filter.tsx'
import { Part } from '../parts/subpage.tsx'
import { useWords } from '../words/words.ts'

const FIRST_SHOWN = 20

function ToolRow({ tool }: { tool: ToolSummary }): ReactNode {
  const t = useWords()
  return (
    <li className="mcpp-lines" aria-label={tool.name}>
      <div className="mcpp-row">
        <code>{tool.name}</code>
        {tool.readOnly && <span className="mcpp-tag">{t('tools.readOnly')}</span>}
      </div>
      {tool.description && <p className="mcpp-hint">{tool.description}</p>}
    </li>
  )
}

export function ToolList({ detail: { tools } }: { detail: ServerDetail }): ReactNode {
  const t = useWords()
  const [showsAll, setShowsAll] = useState(false)
  const { box, matches } = useFilter(tools, t('tools.filter'), tool => `${tool.name} ${tool.description}`)
  const shown = showsAll ? matches : matches.slice(0, FIRST_SHOWN)
  return (
    <Part title={t('tools.title')}>
      {box}
      {shown.length === 0 && <p className="mcpp-hint">{t(tools.length === 0 ? 'tools.none' : 'noMatch')}</p>}
      <ul className="mcpp-table">
        {shown.map(tool => (
          <ToolRow key={tool.name} tool={tool} />
        ))}
      </ul>
      {shown.length < matches.length && (
        <Button size="sm" variant="outline" onClick={() => setShowsAll(true)}>
          {t('tools.showAll', { count: matches.length })}
        </Button>
      )}
    </Part>
  )
}
