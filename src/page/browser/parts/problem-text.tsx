import type { ReactNode } from 'react'
import type { FaultView } from '../../../fault/fault.ts'
import type { PageProblem } from '../channel.ts'
import { useWords } from '../words/words.ts'

/** The cause and the fix are in the page's language. The message may quote a server, so it stays as it is. */
export function FaultText({ fault: { cause, message, fix } }: { fault: FaultView }): ReactNode {
  const t = useWords()
  // A missing sign-in needs no explanation, and its fix is the button beside this text.
  const isPlain = cause === 'sign-in-required'
  // For these, only the exact fix says where to look.
  const needsExactFix = cause === 'invalid-config' || cause === 'missing-secret'
  return (
    <div className="mcpp-lines">
      <strong>{t(`cause.${cause}`)}</strong>
      {!isPlain && <p className="mcpp-quote">{message}</p>}
      <p>{t(`fix.${cause}`)}</p>
      {!isPlain && (
        <details open={needsExactFix}>
          <summary>{t('details')}</summary>
          <p className="mcpp-quote">{fix}</p>
        </details>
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
