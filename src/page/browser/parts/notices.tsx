import type { ReactNode } from 'react'
import { subjectOf } from '../../protocol.ts'
import { type Notice, useActions } from '../actions.ts'
import { useWords } from '../words/words.ts'
import { Failure } from './failure.tsx'
import { IconButton } from './icon.tsx'

function NoticeText({ notice: { action, ending } }: { notice: Notice }): ReactNode {
  const t = useWords()
  if ('problem' in ending) return <Failure action={action} problem={ending.problem} />
  return (
    <div className="mcpp-lines">
      <p>{t(`done.${ending.done}`, { name: ending.names?.join(', ') ?? action.name })}</p>
      {ending.notes?.map((note, at) => (
        <p key={at} className="mcpp-hint">
          {note}
        </p>
      ))}
    </div>
  )
}

/** How the last actions ended. They have their own room under the view, so they cover nothing and move nothing. */
export function Notices(): ReactNode {
  const t = useWords()
  const { notices, dismiss } = useActions()
  return (
    <div className="mcpp-notices" role="status">
      {notices.map(notice => (
        <div key={subjectOf(notice.action)} className="mcpp-notice">
          <NoticeText notice={notice} />
          <IconButton name="remove" label={t('dismiss')} onClick={() => dismiss(other => other === notice)} />
        </div>
      ))}
    </div>
  )
}
