import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import { subjectOf } from '../../protocol.ts'
import { type Notice, useActions } from '../actions.ts'
import { useWords } from '../words/words.ts'
import { Failure } from './failure.tsx'

function NoticeText({ notice: { action, ending } }: { notice: Notice }): ReactNode {
  const t = useWords()
  if ('problem' in ending) return <Failure action={action} problem={ending.problem} />
  return <p>{t(`done.${ending.done}`, { name: ending.names?.join(', ') ?? action.name })}</p>
}

/** How the last actions ended. It stays in sight, since a server moves in the list when its state changes. */
export function Notices(): ReactNode {
  const t = useWords()
  const { notices, dismiss } = useActions()
  return (
    <div className="mcpp-notices" role="status">
      {notices.map(notice => (
        <div key={subjectOf(notice.action)} className="mcpp-notice">
          <NoticeText notice={notice} />
          <Button size="sm" onClick={() => dismiss(notice)}>
            {t('dismiss')}
          </Button>
        </div>
      ))}
    </div>
  )
}
