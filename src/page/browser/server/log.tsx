import type { ReactNode } from 'react'
import { useActions } from '../actions.ts'
import { useLive } from '../live.ts'
import { ProblemText } from '../parts/problem-text.tsx'
import { useWords } from '../words/words.ts'

/** Swedish writes dates as ISO 8601 does, which readers of both our languages know. */
const TIME = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium' })

function localTime(at: string): string {
  const time = Date.parse(at)
  return Number.isNaN(time) ? at : TIME.format(time)
}

export function Log({ name }: { name: string }): ReactNode {
  const t = useWords()
  const { value: lines, problem } = useLive(useActions().poller, 'log', { name })
  if (problem) return <ProblemText problem={problem} />
  if (!lines?.length) return lines && <p className="mcpp-empty">{t('log.none')}</p>
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
    <div className="mcpp-log" role="log" aria-label={t('tab.log')} aria-live="off" tabIndex={0}>
      <div>
        {lines.map(({ at, source, text }, index) => (
          <p key={index} className="mcpp-quote">
            <span className="mcpp-hint">{`${localTime(at)} ${source} `}</span>
            {text}
          </p>
        ))}
      </div>
    </div>
  )
}
