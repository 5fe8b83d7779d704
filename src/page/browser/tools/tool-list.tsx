import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { Requests, ToolSummary } from '../../protocol.ts'
import { bestMatches } from '../../search.ts'
import { useActions } from '../actions.ts'
import { useKept } from '../kept.ts'
import { useLive } from '../live.ts'
import { SearchBox } from '../parts/search-box.tsx'
import { useWords } from '../words/words.ts'
import { HeldChanges, LastChanges } from './changes.tsx'
import { Skills } from './skills.tsx'
import { ToolItem } from './tool-item.tsx'

const FIRST_SHOWN = 100

const CHOICES = {
  all: () => true,
  readOnly: ({ readOnly }: ToolSummary) => readOnly,
  none: () => false,
}

/** Switches all the tools that the search has found. */
function SwitchAll({ name, tools, isSearch }: { name: string; tools: ToolSummary[]; isSearch: boolean }): ReactNode {
  const t = useWords()
  const { run } = useActions()
  const free = tools.filter(({ state }) => state !== 'off-by-pattern')
  const names = (isMeant: (tool: ToolSummary) => boolean): string[] => free.filter(isMeant).map(tool => tool.name)
  const count = tools.filter(({ state }) => !state.startsWith('off')).length
  return (
    <div className="mcpp-row">
      <p className="mcpp-hint mcpp-grow">
        {t(isSearch ? 'tools.foundOn' : 'tools.on', { count, total: tools.length })}
      </p>
      <div className="mcpp-row">
        {Object.entries(CHOICES).map(([choice, isOn]) => (
          <Button
            key={choice}
            size="sm"
            variant="outline"
            onClick={() => run({ type: 'switch-tools', name, on: names(isOn), off: names(tool => !isOn(tool)) })}
          >
            {t(`tools.switch.${choice as keyof typeof CHOICES}`)}
          </Button>
        ))}
      </div>
    </div>
  )
}

export function ToolList({ name, isActive }: { name: string; isActive: boolean }): ReactNode {
  const t = useWords()
  const { poller, pending } = useActions()
  const { value: current } = useLive(poller, 'tools', { name })
  const [shown, setShown] = useState<Requests['tools']['result']>(null)
  // While dsh loads the server's row again, it has no tools for a moment.
  if (current && current !== shown && (current.tools.length > 0 || !pending.some(action => action.name === name)))
    setShown(current)
  const [query, setQuery] = useKept(`search ${name}`, '')
  const [showsAll, setShowsAll] = useState(false)
  if (!shown) return null
  const { tools, skills, changes } = shown
  const matches = bestMatches(tools, query, ({ label, description }) => [label, description])
  const first = showsAll ? matches : matches.slice(0, FIRST_SHOWN)
  return (
    <>
      {changes?.held && <HeldChanges name={name} changes={changes} />}
      {tools.length > 0 && <SearchBox label={t('tools.search')} query={query} onChange={setQuery} />}
      {matches.length > 1 && <SwitchAll name={name} tools={matches} isSearch={query.trim() !== ''} />}
      {matches.length === 0 && (
        <p className="mcpp-empty">{t(tools.length > 0 ? 'noMatch' : isActive ? 'tools.none' : 'tools.notRunning')}</p>
      )}
      <ul className="mcpp-table">
        {first.map(tool => (
          <ToolItem key={tool.name} server={name} tool={tool} />
        ))}
      </ul>
      {first.length < matches.length && (
        <Button size="sm" variant="outline" onClick={() => setShowsAll(true)}>
          {t('tools.showAll', { count: matches.length })}
        </Button>
      )}
      {skills.length > 0 && <Skills skills={skills} />}
      {changes && !changes.held && <LastChanges changes={changes} />}
    </>
  )
}
