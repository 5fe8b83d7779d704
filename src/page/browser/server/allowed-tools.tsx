import type { ReactNode } from 'react'
import type { ServerDetail } from '../../protocol.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { ProblemText } from '../parts/problem-text.tsx'
import { Part } from '../parts/subpage.tsx'
import { useWords } from '../words/words.ts'

export function Allowed({ name, allowed }: { name: string; allowed: ServerDetail['allowed'] }): ReactNode {
  const t = useWords()
  return (
    <Part title={t('allowed.title')}>
      {'problem' in allowed ? (
        <ProblemText problem={allowed.problem} />
      ) : (
        <>
          <p className="mcpp-hint">{t(allowed.length === 0 ? 'allowed.none' : 'allowed.some')}</p>
          <ul className="mcpp-table">
            {allowed.map((tool, at) => (
              <li key={`${tool.name} ${at}`} className="mcpp-row" aria-label={tool.label}>
                <div className="mcpp-row mcpp-grow">
                  <code>{tool.label}</code>
                  {tool.underReadOnly && <span className="mcpp-tag">{t('allowed.underReadOnly')}</span>}
                  {!tool.holds && <span className="mcpp-tag">{t('allowed.lapsed')}</span>}
                </div>
                <ActionButton action={{ type: 'disallow', name, tool: tool.name }} />
              </li>
            ))}
          </ul>
        </>
      )}
    </Part>
  )
}
