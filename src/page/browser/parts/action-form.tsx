import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ChangeEvent, type FormEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react'
import type { Action } from '../../protocol.ts'
import { useActions } from '../actions.ts'
import { useWords } from '../words/words.ts'
import { type FailedAction, Failure } from './failure.tsx'

interface FieldProps {
  label: string
  value: string
  onChange: (value: string) => void
  hint?: string
  placeholder?: string
  required?: boolean
  /** Makes it a box of several lines. */
  rows?: number
}

export function Field({ label, hint, rows, onChange, ...rest }: FieldProps): ReactNode {
  const id = useId()
  const control = {
    ...rest,
    id,
    'aria-describedby': hint && `${id}-hint`,
    // What is typed here may be a secret, which neither the browser's history nor a spelling service should get.
    autoComplete: 'off',
    spellCheck: false,
    onChange: (event: ChangeEvent<{ value: string }>) => onChange(event.target.value),
  }
  return (
    <div className="mcpp-field">
      <label htmlFor={id}>{label}</label>
      {rows ? <textarea {...control} rows={rows} /> : <Input {...control} className="mcpp-input" />}
      {hint && (
        <p id={`${id}-hint`} className="mcpp-hint">
          {hint}
        </p>
      )}
    </div>
  )
}

interface FormProps {
  /** What the form would send now, if there is anything. */
  action: Action | undefined
  submitLabel: string
  onDone: (names: readonly string[]) => void
  /** Unlike `onDone`, it is called even if the user has left the form. */
  onSaved?: () => void
  children: ReactNode
}

/** A form that sends one action. If that fails, it says why and stays as it is. */
export function ActionForm({ action, submitLabel, onDone, onSaved, children }: FormProps): ReactNode {
  const t = useWords()
  const { run, pending } = useActions()
  const [sent, setSent] = useState<Action>()
  const [failed, setFailed] = useState<FailedAction>()
  const form = useRef<HTMLFormElement>(null)
  const alert = useRef<HTMLDivElement>(null)
  const busy = sent !== undefined && pending.includes(sent)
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
    <form ref={form} className="mcpp-form" onSubmit={submit}>
      {children}
      <div className="mcpp-row">
        <Button type="submit" size="sm" variant="primary" aria-disabled={busy || !action}>
          {busy ? t('saving') : submitLabel}
        </Button>
      </div>
      {failed && (
        <div ref={alert} className="mcpp-box" role="alert">
          <Failure {...failed} />
        </div>
      )}
    </form>
  )
}
