import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import type { Action } from '../../protocol.ts'
import { useActions } from '../actions.ts'
import { useWords } from '../words/words.ts'
import { type FailedAction, Failure } from './failure.tsx'

interface Props {
  /** What the form would send now, if there is anything. */
  action: Action | undefined
  submitLabel: string
  /** With it, the form has its buttons only while there is something to send. */
  onDiscard?: () => void
  onDone: (names: readonly string[]) => void
  /** Unlike `onDone`, it is called even if the user has left the form. */
  onSaved?: () => void
  children: ReactNode
}

/** A form that sends one action. If that fails, it says why and stays as it is. */
export function ActionForm({ action, submitLabel, onDiscard, onDone, onSaved, children }: Props): ReactNode {
  const t = useWords()
  const { run, pending } = useActions()
  const [sent, setSent] = useState<Action>()
  const [failed, setFailed] = useState<FailedAction>()
  const form = useRef<HTMLFormElement>(null)
  const alert = useRef<HTMLDivElement>(null)
  const busy = sent !== undefined && pending.includes(sent)
  // The failure was about what the form held then.
  const isCurrent = failed && JSON.stringify(failed.action) === JSON.stringify(action)
  useEffect(() => {
    if (failed) alert.current?.scrollIntoView({ block: 'nearest' })
  }, [failed])

  function submit(event: FormEvent): void {
    event.preventDefault()
    if (busy || !action) return
    setSent(action)
    setFailed(undefined)
    run(action, ending => {
      if ('done' in ending) onSaved?.()
      // The user may have gone elsewhere, and then gets a notice.
      if (!form.current) return false
      if ('problem' in ending) setFailed({ action, problem: ending.problem })
      else onDone(ending.names ?? [])
      return 'problem' in ending
    })
  }

  return (
    <form ref={form} className="mcpp-form" tabIndex={-1} onSubmit={submit}>
      {children}
      {isCurrent && (
        <div ref={alert} className="mcpp-box" role="alert">
          <Failure {...failed} />
        </div>
      )}
      {(busy || action || !onDiscard) && (
        <div className="mcpp-form-buttons">
          {onDiscard && (
            <Button size="sm" variant="outline" aria-disabled={busy} onClick={() => busy || onDiscard()}>
              {t('discard')}
            </Button>
          )}
          <Button type="submit" size="sm" variant="primary" aria-disabled={busy || !action}>
            {busy ? t('saving') : submitLabel}
          </Button>
        </div>
      )}
    </form>
  )
}
