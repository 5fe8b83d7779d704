// One question: its title, then what there is to read, which scrolls, and below that its answers, which do not.
import { type FC, type KeyboardEvent, useRef, useState } from 'react'
import { t } from '../../../language/text.ts'
import type { CardAnswer, CardView } from '../../conversation-protocol.ts'
import { Answers } from './answers.tsx'
import { Calls } from './calls.tsx'
import { ReportLines } from './command-answer.tsx'
import { useDraft } from './draft.ts'
import { useCardFocus } from './focus.ts'
import { Fields } from './fields.tsx'
import type { Pending } from './pending.ts'
import { useSay } from './words.ts'

const ICONS = { collapse: 'M4 6l4 4 4-4', expand: 'M4 10l4-4 4 4', close: 'M3.5 3.5l9 9m0-9l-9 9' }

const IconButton: FC<{ icon: keyof typeof ICONS; label: string; onClick: () => void }> = ({ icon, label, onClick }) => (
  <button type="button" className="mcpc-icon" aria-label={label} title={label} onClick={onClick}>
    <svg viewBox="0 0 16 16" aria-hidden>
      <path d={ICONS[icon]} />
    </svg>
  </button>
)

export const Card: FC<{ view: CardView; pending: Pending }> = ({ view, pending }) => {
  const { kind, title, from, problem, text, verbatim, calls, code, fields } = view
  const say = useSay()
  const card = useRef<HTMLElement>(null)
  const isSent = useRef(false)
  const [hasFailed, setFailed] = useState(false)
  const [isCollapsed, setCollapsed] = useState(false)
  const [draft, changeDraft, dropDraft] = useDraft(pending.id, view)
  useCardFocus(card)

  function send(answer: CardAnswer): void {
    if (isSent.current) return
    isSent.current = true
    pending.answer({ ...answer, entries: draft.entries }).then(dropDraft, () => {
      isSent.current = false
      setFailed(true)
    })
  }
  const close = (): void => send({ selected: [] })

  /** A key that is held down must not go on to answer the next card. Escape loses nothing that was entered. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && event.repeat) event.preventDefault()
    if (event.key !== 'Escape' || event.repeat || event.nativeEvent.isComposing) return
    event.stopPropagation()
    if (!fields && !draft.typed) close()
  }

  const controls = (
    <span className="mcpc-controls">
      <IconButton
        icon={isCollapsed ? 'expand' : 'collapse'}
        label={say(isCollapsed ? t`Expand the card` : t`Collapse the card`)}
        onClick={() => setCollapsed(!isCollapsed)}
      />
      <IconButton icon="close" label={say(t`Close the card`)} onClick={close} />
    </span>
  )
  const isApproval = kind === 'approval'
  return (
    <div className="mcpc-frame">
      {/* While the card of /mcp is open, dsh shows the same answer in the conversation too. */}
      {kind === 'notice' && <style>{'.mcpc-answer > .mcpc-report { display: none }'}</style>}
      <section ref={card} className="mcpc" data-kind={kind} aria-label={title} onKeyDownCapture={onKeyDown}>
        {isApproval && (
          <div className="mcpc-strip">
            <span>{say(t`Waiting for approval`)}</span>
            {controls}
          </div>
        )}
        <header>
          <div>
            {from && <p className="mcpc-hint">{from}</p>}
            <h2>{title}</h2>
          </div>
          {!isApproval && controls}
        </header>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it. */}
        <div className="mcpc-body" tabIndex={0} hidden={isCollapsed}>
          {problem && (
            <p className="mcpc-problem" role="alert">
              {problem}
            </p>
          )}
          {text.split(/\n{2,}/).map((paragraph, at) => paragraph && <p key={at}>{paragraph}</p>)}
          {code && <p className="mcpc-code">{code}</p>}
          {verbatim && (kind === 'notice' ? <ReportLines text={verbatim} /> : <pre>{verbatim}</pre>)}
          {calls && <Calls calls={calls} />}
          {fields && (
            <Fields
              fields={fields}
              entries={draft.entries!}
              onChange={entries => changeDraft({ entries })}
              onSubmit={() => send({ selected: [0] })}
            />
          )}
        </div>
        <footer hidden={isCollapsed}>
          {hasFailed && (
            <p className="mcpc-problem" role="alert">
              {say(t`dsh did not take the answer. Try again.`)}
            </p>
          )}
          <Answers view={view} typed={draft.typed} onType={typed => changeDraft({ typed })} onAnswer={send} />
        </footer>
      </section>
    </div>
  )
}
