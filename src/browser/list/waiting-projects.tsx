import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import { useActions } from '../actions.ts'
import { useLive } from '../live.ts'
import type { Go } from '../place.ts'
import { useWords } from '../words/words.ts'

/** Points to the project servers on which the user has not decided. */
export function WaitingProjects({ go }: { go: Go }): ReactNode {
  const t = useWords()
  const { value: folders = [] } = useLive(useActions().poller, 'folders', {})
  const { length: count } = folders
    .flatMap(({ servers }) => servers)
    .filter(({ approval, fault }) => !fault && (approval === 'new' || approval === 'changed'))
  if (count === 0) return null
  return (
    <div className="mcpp-box">
      <div className="mcpp-row">
        <p className="mcpp-grow">{t('project.waiting', { count })}</p>
        <Button size="sm" variant="outline" onClick={() => go({ view: 'folders' })}>
          {t('goTo.folders')}
        </Button>
      </div>
    </div>
  )
}
