import type { ReactNode } from 'react'
import type { ToolSummary } from '../../protocol.ts'
import { useActions } from '../actions.ts'
import { Switch } from '../parts/switch.tsx'
import { size, useWords } from '../words/words.ts'

interface Props {
  server: string
  tool: ToolSummary
  /** Where the tools of several servers are listed, each leads to its own. */
  onOpen?: () => void
}

/** Its switch shows the last press at once, and goes back if that fails. */
export function ToolItem({ server, tool, onOpen }: Props): ReactNode {
  const t = useWords()
  const { pending, run } = useActions()
  const { name, label, state, readOnly, description, promptBytes } = tool
  const pressed = pending
    .flatMap(action => (action.type === 'switch-tools' && action.name === server ? action : []))
    .findLast(({ on, off }) => on.includes(name) || off.includes(name))
  return (
    <li className="mcpp-lines" aria-label={label}>
      <div className="mcpp-row mcpp-nowrap">
        <div className="mcpp-row mcpp-grow">
          <code>{label}</code>
          {onOpen && (
            <button type="button" className="mcpp-tag" onClick={onOpen}>
              {server}
            </button>
          )}
          {readOnly && <span className="mcpp-tag">{t('tools.readOnly')}</span>}
          {state !== 'direct' && state !== 'off' && <span className="mcpp-tag">{t(`tools.${state}`)}</span>}
        </div>
        <span className="mcpp-hint mcpp-size">{promptBytes > 0 && size(promptBytes)}</span>
        <Switch
          label={t('use', { name: label })}
          on={pressed?.on.includes(name) ?? !state.startsWith('off')}
          busy={pressed !== undefined}
          locked={state === 'off-by-pattern'}
          onChange={on => run({ type: 'switch-tools', name: server, on: on ? [name] : [], off: on ? [] : [name] })}
        />
      </div>
      {description && (
        <p className="mcpp-hint mcpp-two-lines" title={description}>
          {description}
        </p>
      )}
    </li>
  )
}
