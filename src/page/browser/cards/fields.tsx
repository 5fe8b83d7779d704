// The fields of a server's form. dsh's side checks the answers, and asks again with what does not fit.
import { type FC, useId } from 'react'
import { t } from '../../../language/text.ts'
import type { Entry, FieldView } from '../../conversation-protocol.ts'
import { TextBox } from './text-box.tsx'
import { useSay } from './words.ts'

/** A field that takes one of more options than this gets a menu. */
const MAX_PILLS = 6

interface FieldProps {
  field: FieldView
  entry: Entry
  /** It gets the focus when the card appears. */
  isFirst: boolean
  onChange: (entry: Entry) => void
  onEnter: (box: HTMLElement) => void
}

const Control: FC<FieldProps & { id: string }> = ({ id, field, entry, isFirst, onChange, onEnter }) => {
  const { options, multiple, problem } = field
  const { selected, typed = '' } = entry
  const named = { 'aria-labelledby': `${id}-title`, 'aria-describedby': `${id}-hint` }
  const first = { 'data-first': isFirst || undefined }
  const input = { ...named, ...first, 'aria-invalid': problem !== undefined, 'aria-required': field.required }
  if (options.length === 0)
    return <TextBox {...input} value={typed} onValue={text => onChange({ selected, typed: text })} onEnter={onEnter} />
  if (!multiple && options.length > MAX_PILLS) {
    return (
      <select
        {...input}
        value={selected[0] ?? ''}
        onChange={({ target }) => onChange({ selected: target.value ? [Number(target.value)] : [] })}
      >
        <option value="">—</option>
        {options.map((label, at) => (
          <option key={at} value={at}>
            {label}
          </option>
        ))}
      </select>
    )
  }
  const toggled = (at: number): number[] =>
    selected.includes(at) ? selected.filter(other => other !== at) : [...(multiple ? selected : []), at]
  return (
    <div className="mcpc-options" role="group" data-multiple={multiple} {...named}>
      {options.map((label, at) => (
        <button
          key={at}
          type="button"
          aria-pressed={selected.includes(at)}
          onClick={() => onChange({ selected: toggled(at) })}
          {...(at === 0 && first)}
        >
          {label}
        </button>
      ))}
    </div>
  )
}

const Field: FC<FieldProps> = props => {
  const { title, description, limits, required, problem } = props.field
  const [id, say] = [useId(), useSay()]
  return (
    <div className="mcpc-field">
      <div>
        <span id={`${id}-title`}>{title}</span> {required && <span className="mcpc-hint">{say(t`Required`)}</span>}
        <p id={`${id}-hint`} className="mcpc-hint">
          {[description, limits].filter(Boolean).join(' · ')}
        </p>
      </div>
      <div>
        <Control id={id} {...props} />
        {problem && (
          <p className="mcpc-problem" role="alert">
            {problem}
          </p>
        )}
      </div>
    </div>
  )
}

interface Props {
  fields: FieldView[]
  entries: Entry[]
  onChange: (entries: Entry[]) => void
  onSubmit: () => void
}

export const Fields: FC<Props> = ({ fields, entries, onChange, onSubmit }) => {
  const firstProblem = fields.findIndex(({ problem }) => problem)
  function goOn(box: HTMLElement): void {
    const next = box.closest('.mcpc-field')!.nextElementSibling?.querySelector<HTMLElement>('textarea, select, button')
    if (next) next.focus()
    else onSubmit()
  }
  return (
    <div className="mcpc-fields">
      {fields.map((field, at) => (
        <Field
          key={at}
          field={field}
          entry={entries[at]!}
          isFirst={at === firstProblem}
          onChange={entry => onChange(entries.with(at, entry))}
          onEnter={goOn}
        />
      ))}
    </div>
  )
}
