import { Button, writeClipboard } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { Action, Subject } from '../../protocol.ts'
import { terminalLines } from '../../terminal-line.ts'
import type { PageProblem } from '../channel.ts'
import { useOverview } from '../overview.ts'
import { useWords } from '../words/words.ts'
import { ProblemText } from './problem-text.tsx'

function TerminalLine({ line }: { line: string }): ReactNode {
  const t = useWords()
  const [copied, setCopied] = useState<string>()
  const copy = (): void => {
    writeClipboard(line).then(
      worked => setCopied(worked ? line : undefined),
      () => setCopied(undefined),
    )
  }
  return (
    <div className="mcpp-row mcpp-nowrap mcpp-terminal">
      <code className="mcpp-grow">{line}</code>
      <Button size="sm" variant="outline" onClick={copy}>
        {t(copied === line ? 'copied' : 'copy')}
      </Button>
    </div>
  )
}

export interface FailedAction {
  action: Action
  problem: PageProblem
}

/** Why an action did not work. One that only a terminal may do comes with the line for it. */
export function Failure({ action, problem }: FailedAction): ReactNode {
  const t = useWords()
  const needsTerminal = 'refusal' in problem && ['needs-login', 'masked'].includes(problem.refusal)
  const { cli, onWindows } = useOverview()
  const lines = needsTerminal ? terminalLines(action, problem.terminal, onWindows) : []
  const { folder }: Subject = action
  const mayHaveWorked = 'unreachable' in problem || ('refusal' in problem && problem.refusal === 'outcome-lost')
  return (
    <div className="mcpp-lines">
      {!needsTerminal && !mayHaveWorked && (
        <p className="mcpp-danger">{t(`failed.${action.type}`, { name: action.name })}</p>
      )}
      {'unreachable' in problem ? <p>{t('failed.noReply')}</p> : <ProblemText problem={problem} />}
      {needsTerminal && folder && <p className="mcpp-hint">{t('inFolder', { folder })}</p>}
      {lines.map(line => (
        <TerminalLine key={line} line={`${cli} ${line}`} />
      ))}
    </div>
  )
}
