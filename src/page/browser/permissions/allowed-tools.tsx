import type { ReactNode } from 'react'
import type { AllowedBySetting, AllowedTools } from '../../protocol.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { toolCount, useWords } from '../words/words.ts'

/** More than these are folded. */
const MAX_UNFOLDED = 4

export function AllowedToolsCard({ group: { tools, ...place } }: { group: AllowedTools }): ReactNode {
  const t = useWords()
  const { name, folder, conversation } = place
  const where = [
    conversation ? t('allowed.inConversation') : !folder && t('allowed.everywhere'),
    folder && t('allowed.inProject', { folder }),
  ]
  const list = (
    <ul className="mcpp-table">
      {tools.map(tool => (
        <li key={tool.name} className="mcpp-row mcpp-nowrap" aria-label={tool.label}>
          <div className="mcpp-row mcpp-grow">
            <code>{tool.label}</code>
            {tool.underReadOnly && <span className="mcpp-tag">{t('allowed.underReadOnly')}</span>}
            {tool.inPlanMode && <span className="mcpp-tag">{t('allowed.inPlanMode')}</span>}
            {!tool.holds && <span className="mcpp-tag">{t('allowed.lapsed')}</span>}
          </div>
          <ActionButton action={{ type: 'disallow', ...place, tool: tool.name }} />
        </li>
      ))}
    </ul>
  )
  return (
    <li className="mcpp-card" aria-label={name} tabIndex={-1}>
      <div className="mcpp-row">
        <div className="mcpp-grow">
          <p className="mcpp-name">{name}</p>
          <p className="mcpp-hint">{where.filter(Boolean).join(' · ')}</p>
        </div>
        {tools.length > 1 && <ActionButton action={{ type: 'disallow', ...place }} label={t('allowed.takeBackAll')} />}
      </div>
      {tools.length > MAX_UNFOLDED ? (
        <details>
          <summary>{toolCount(t, tools.length)}</summary>
          {list}
        </details>
      ) : (
        list
      )}
    </li>
  )
}

export function AllowedBySettingCard({ allowed: { name, key, patterns } }: { allowed: AllowedBySetting }): ReactNode {
  const t = useWords()
  return (
    <li className="mcpp-card mcpp-row" aria-label={name} tabIndex={-1}>
      <div className="mcpp-grow">
        <p className="mcpp-name">{name}</p>
        <p className="mcpp-hint">{t(`allowed.${key}`, { patterns })}</p>
      </div>
      <ActionButton action={{ type: 'disallow-setting', name, key }} />
    </li>
  )
}
