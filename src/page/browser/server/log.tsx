import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useState } from 'react'
import { useActions } from '../actions.ts'
import { useLive } from '../live.ts'
import { ProblemText } from '../parts/problem-text.tsx'
import { Part } from '../parts/subpage.tsx'
import { useWords } from '../words/words.ts'

/** Swedish writes dates as ISO 8601 does, which readers of both our languages know. */
const TIME = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium' })

function localTime(at: string): string {
  const time = Date.parse(at)
  return Number.isNaN(time) ? at : TIME.format(time)
}

function Lines({ name }: { name: string }): ReactNode {
  const t = useWords()
  const { value: lines, problem } = useLive(useActions().poller, 'log', { name })
  if (problem) return <ProblemText problem={problem} />
  if (!lines?.length) return <p className="mcpp-hint">{t(lines ? 'log.none' : 'loading')}</p>
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
    <div className="mcpp-log" role="log" aria-live="off" tabIndex={0}>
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

/** It is read from the disk only while it is open. */
export function Log({ name, wanted }: { name: string; wanted: boolean }): ReactNode {
  const t = useWords()
  const [open, setOpen] = useState(wanted)
  useEffect(() => {
    if (wanted) setOpen(true)
  }, [wanted])
  return (
    <Part title={t('log.title')} part="log">
      {open && <Lines name={name} />}
      <div className="mcpp-row">
        <Button size="sm" variant="outline" aria-expanded={open} onClick={() => setOpen(!open)}>
          {t(open ? 'log.hide' : 'goTo.log')}
        </Button>
      </div>
    </Part>
  )
}
