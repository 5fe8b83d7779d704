import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useMemo, useState } from 'react'
import { changedWords, type Piece } from '../../changed-words.ts'
import type { Difference, ToolChanges } from '../../protocol.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { Part } from '../parts/subpage.tsx'
import { useWords } from '../words/words.ts'

function Marked({ pieces, as: Mark }: { pieces: Piece[]; as: 'del' | 'ins' }): ReactNode {
  return (
    <p className="mcpp-quote">
      {pieces.map(({ text, isChanged }, at) => (isChanged ? <Mark key={at}>{text}</Mark> : text))}
    </p>
  )
}

function Versions({ label, difference: { before, after } }: { label: string; difference: Difference }): ReactNode {
  const t = useWords()
  const [removed, added] = useMemo(() => changedWords(before ?? after, after), [before, after])
  if (before === undefined) {
    return (
      <>
        <p className="mcpp-hint">{label}</p>
        <p className="mcpp-quote">{after}</p>
      </>
    )
  }
  return (
    <>
      <p className="mcpp-hint">{t('changes.before', { label })}</p>
      <Marked pieces={removed} as="del" />
      <p className="mcpp-hint">{t('changes.after', { label })}</p>
      <Marked pieces={added} as="ins" />
    </>
  )
}

function ChangeList({ changes: { tools, instructions } }: { changes: ToolChanges }): ReactNode {
  const t = useWords()
  return (
    <ul className="mcpp-cards">
      {tools.map(({ name, kind, fields }, at) => (
        <li key={at} className="mcpp-box mcpp-lines">
          <div className="mcpp-row">
            <code>{name}</code>
            <span className="mcpp-tag">{t(`changes.${kind}`)}</span>
          </div>
          {fields.map(field => (
            <Versions key={field.key} label={t(`field.${field.key}`)} difference={field} />
          ))}
        </li>
      ))}
      {instructions && (
        <li className="mcpp-box mcpp-lines">
          <Versions label={t('field.instructions')} difference={instructions} />
        </li>
      )}
    </ul>
  )
}

/** What is shown stays until the user asks for the new version, so that nothing changes under the Approve button. */
export function HeldChanges({ name, changes }: { name: string; changes: ToolChanges }): ReactNode {
  const t = useWords()
  const [shown, setShown] = useState(changes)
  return (
    <Part title={t('changes.title')}>
      <p className="mcpp-hint">{t('changes.held')}</p>
      <ChangeList changes={shown} />
      {shown.id === changes.id ? (
        <div className="mcpp-row">
          <ActionButton action={{ type: 'approve', name, shown: shown.id }} primary />
        </div>
      ) : (
        <div className="mcpp-row" role="alert">
          <p className="mcpp-danger">{t('changes.again')}</p>
          <Button size="sm" variant="outline" onClick={() => setShown(changes)}>
            {t('changes.showNew')}
          </Button>
        </div>
      )}
    </Part>
  )
}

export function LastChanges({ changes }: { changes: ToolChanges }): ReactNode {
  const t = useWords()
  return (
    <details>
      <summary>{t('changes.last')}</summary>
      <ChangeList changes={changes} />
    </details>
  )
}
