import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useState } from 'react'
import type { ImportCandidate, Imports } from '../../protocol.ts'
import { useActions } from '../actions.ts'
import type { ChannelReply } from '../channel.ts'
import { useOverview } from '../overview.ts'
import { ActionForm } from '../parts/action-form.tsx'
import { FaultText, ProblemText } from '../parts/problem-text.tsx'
import { Subpage } from '../parts/subpage.tsx'
import type { Go } from '../place.ts'
import { useWords } from '../words/words.ts'

interface RowProps {
  candidate: ImportCandidate
  chosen: boolean
  onToggle: () => void
}

function CandidateRow({ candidate, chosen, onToggle }: RowProps): ReactNode {
  const t = useWords()
  const { name, client, place, details, skipped, fault } = candidate
  return (
    <li className="mcpp-card" aria-label={name}>
      <label className="mcpp-row">
        <input type="checkbox" checked={chosen} disabled={Boolean(skipped ?? fault)} onChange={onToggle} />
        <strong>{name}</strong>
        <span className="mcpp-tag">{client}</span>
      </label>
      <p className="mcpp-hint">{place}</p>
      {details.length > 0 && <p className="mcpp-quote">{details.join('\n').replace(/^ {2}/gm, '')}</p>}
      {skipped && <p className="mcpp-hint">{t('import.skipped', { why: skipped })}</p>}
      {fault && (
        <div className="mcpp-box">
          <FaultText fault={fault} />
        </div>
      )}
    </li>
  )
}

function Candidates({ imports: { candidates, faults }, go }: { imports: Imports; go: Go }): ReactNode {
  const t = useWords()
  const [ids, setIds] = useState<string[]>([])
  const possible = candidates.filter(({ skipped, fault }) => !skipped && !fault).map(({ id }) => id)
  const toggle = (id: string): void => setIds(ids.includes(id) ? ids.filter(other => other !== id) : [...ids, id])
  return (
    <>
      {faults.map((fault, at) => (
        <div key={at} className="mcpp-box">
          <FaultText fault={fault} />
        </div>
      ))}
      {candidates.length === 0 ? (
        <p className="mcpp-empty">{t('import.none')}</p>
      ) : (
        <ActionForm
          action={ids.length > 0 ? { type: 'import', name: '', ids } : undefined}
          submitLabel={t('import.submit', { count: ids.length })}
          onDone={([name]) => go({ view: 'list', cameFrom: name })}
        >
          <div className="mcpp-row">
            {possible.length > 1 && (
              <Button size="sm" variant="outline" onClick={() => setIds(ids.length < possible.length ? possible : [])}>
                {t(ids.length < possible.length ? 'import.all' : 'import.clear')}
              </Button>
            )}
          </div>
          <ul className="mcpp-cards">
            {candidates.map((candidate, at) => (
              <CandidateRow
                key={at}
                candidate={candidate}
                chosen={ids.includes(candidate.id)}
                onToggle={() => toggle(candidate.id)}
              />
            ))}
          </ul>
        </ActionForm>
      )}
    </>
  )
}

/** The list is read once: the user chooses from what was shown, and dsh copies only that. */
export function ImportView({ go }: { go: Go }): ReactNode {
  const t = useWords()
  const { channel } = useActions().poller
  const { hasLogin } = useOverview()
  const [answer, setAnswer] = useState<ChannelReply<'imports'>>()
  useEffect(() => {
    channel.send('imports', {}).then(setAnswer, () => setAnswer({ problem: { unreachable: true } }))
  }, [channel])
  return (
    <Subpage title={t('import.title')} onBack={() => go({ view: 'list' })}>
      <p className="mcpp-intro">{t('import.intro')}</p>
      {!hasLogin && <p className="mcpp-hint">{t('add.withoutLogin')}</p>}
      {!answer && <p className="mcpp-hint">{t('loading')}</p>}
      {answer && 'problem' in answer && <ProblemText problem={answer.problem} />}
      {answer && 'result' in answer && <Candidates imports={answer.result} go={go} />}
    </Subpage>
  )
}
