// The answer of /mcp. dsh's own row would cut it to one line, and offers no way to read the rest of a long one.
import { StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import type { FC } from 'react'
import { t } from '../../../language/text.ts'
import { useSay } from './words.ts'

export interface CommandProps {
  /** `outcome` is null while it runs. */
  node: { name: string; args?: string | null; outcome: { kind: 'success' | 'error'; text?: string } | null }
}

const STATE = /(\[(?:connected|idle|connecting|reconnecting|needs-auth|failed)\])/

/** A long line goes on under its own start. */
export const ReportLines: FC<{ text: string }> = ({ text }) => (
  <div className="mcpc-report">
    {text.split('\n').map((line, index) => {
      const indent = `${Math.min(line.search(/\S|$/), 8) + 2}ch`
      return (
        <div key={index} style={{ paddingLeft: indent, textIndent: `-${indent}` }}>
          {line.split(STATE).map((part, at) =>
            at % 2 === 0 ? (
              part
            ) : (
              <span key={at} data-state={part.slice(1, -1)}>
                {part}
              </span>
            ),
          )}
        </div>
      )
    })}
  </div>
)

function dotFor(outcome: CommandProps['node']['outcome']): 'ongoing' | 'error' | 'warning' | 'done' {
  if (!outcome) return 'ongoing'
  if (outcome.kind === 'error') return 'error'
  return /^\S+ \[(?:failed|needs-auth|reconnecting)\]/m.test(outcome.text ?? '') ? 'warning' : 'done'
}

export const CommandAnswer: FC<CommandProps> = ({ node: { name, args, outcome } }) => {
  const say = useSay()
  const [summary, ...details] = (outcome ? (outcome.text ?? '') : say(t`Running…`)).split('\n')
  const line = (
    <>
      <StateDot state={dotFor(outcome)} />
      <span>
        <span className="mcpc-command">{`/${name} ${args?.trim() ?? ''}`}</span> {summary}
      </span>
    </>
  )
  return details.length === 0 ? (
    <div className="mcpc-answer">
      <p>{line}</p>
    </div>
  ) : (
    <details className="mcpc-answer" open>
      <summary>{line}</summary>
      <ReportLines text={details.join('\n').replace(/^\n/, '')} />
    </details>
  )
}
