import type { ReactNode } from 'react'
import type { FaultView } from '../../../fault/fault.ts'
import type { PageProblem } from '../channel.ts'
import { useWords } from '../words/words.ts'

/** The cause and what to do on the page, and under them the fault's own words, which may quote a server. */
export function FaultText({ fault: { cause, message, fix } }: { fault: FaultView }): ReactNode {
  const t = useWords()
  // A missing sign-in needs no explanation, and its fix is the button beside this text.
  const isPlain = cause === 'sign-in-required'
  return (
    <div className="mcpp-lines">
      <strong>{t(`cause.${cause}`)}</strong>
      <p>{t(`fix.${cause}`)}</p>
      {!isPlain && (
        <div className="mcpp-exact">
          <p>{message}</p>
          <p>{t('exactFix', { fix })}</p>
        </div>
      )}
    </div>
  )
}

export function ProblemText({ problem }: { problem: PageProblem }): ReactNode {
  const t = useWords()
  if ('fault' in problem) return <FaultText fault={problem.fault} />
  if ('refusal' in problem) return <p>{t(`refusal.${problem.refusal}`)}</p>
  if ('unreachable' in problem) return <p>{t('page.unreachable')}</p>
  return <p className="mcpp-quote">{problem.message}</p>
}
