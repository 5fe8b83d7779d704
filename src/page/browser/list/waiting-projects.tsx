import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import { useActions } from '../actions.ts'
import { useLive } from '../live.ts'
import type { Go } from '../place.ts'
import { useWords } from '../words/words.ts'

/** Points to the project servers that need the user: for a decision, a sign-in or another fix. */
export function WaitingProjects({ go }: { go: Go }): ReactNode {
  const t = useWords()
  const { value: folders = [] } = useLive(useActions().poller, 'folders', {})
  const servers = folders.flatMap(folder => folder.servers)
  const undecided = servers.filter(({ approval, fault }) => !fault && (approval === 'new' || approval === 'changed'))
  const troubled = servers.filter(({ live }) => live?.fault ?? live?.signInStep)
  if (undecided.length + troubled.length === 0) return null
  return (
    <div className="mcpp-box">
      <div className="mcpp-row">
        <div className="mcpp-grow">
          {undecided.length > 0 && <p>{t('project.waiting', { count: undecided.length })}</p>}
          {troubled.length > 0 && <p>{t('project.troubled', { count: troubled.length })}</p>}
        </div>
        <Button size="sm" variant="outline" onClick={() => go({ view: 'folders' })}>
          {t('goTo.folders')}
        </Button>
      </div>
    </div>
  )
}
