import { type ReactNode, useEffect, useId, useRef } from 'react'
import { classifyName } from '../../../fault/recognize.ts'
import { BULLETS, type Secret, type Setting } from '../../protocol.ts'
import { Icon, IconButton } from '../parts/icon.tsx'
import { TextBox } from '../parts/text-box.tsx'
import { groupOf, hintWord } from '../words/settings.ts'
import { useWords } from '../words/words.ts'
import { type DraftRow, newRow, tokenRow } from './draft.ts'
import { SecretLine } from './secret-line.tsx'

const NEW_SECRET: Secret = { label: BULLETS, isSet: false, canReplace: true }
const ALWAYS_NEEDED = ['serverName', 'command', 'url']

export type ShownSetting = Omit<Setting, 'stamp'>

interface Props {
  setting: ShownSetting
  rows: DraftRow[]
  onChange: (rows: DraftRow[]) => void
  /** It is one that a server needs, but this one has too many of those. */
  isSurplus?: boolean
}

interface RowProps {
  setting: ShownSetting
  row: DraftRow
  label: string
  onChange: (row: DraftRow) => void
}

function Choice({
  setting: { kind, choices = ['true', 'false'], fallback, isInvalid },
  row,
  label,
  onChange,
}: RowProps): ReactNode {
  const t = useWords()
  const nameOf = (value: string): string =>
    kind === 'flag' && choices.includes(value) ? t(value === 'true' ? 'yes' : 'no') : value
  return (
    <select
      className="mcpp-input"
      aria-label={label}
      aria-invalid={isInvalid}
      value={row.text}
      onChange={event => onChange({ ...row, text: event.target.value })}
    >
      <option value="">{fallback ? t('form.defaultIs', { value: nameOf(fallback) }) : t('form.default')}</option>
      {[...new Set([...choices, row.text])].filter(Boolean).map(value => (
        <option key={value} value={value}>
          {nameOf(value)}
        </option>
      ))}
    </select>
  )
}

function Value(props: RowProps): ReactNode {
  const { setting, row, label, onChange } = props
  if (setting.kind === 'choice' || setting.kind === 'flag') return <Choice {...props} />
  // A key that is typed into a new row is not echoed either.
  const { kind } = classifyName(row.name ?? setting.key)
  const isSecret =
    row.from === undefined &&
    !/[•$]/.test(row.text) &&
    setting.kind !== 'list' &&
    (row.name ? kind === 'credential' || kind === 'key' : setting.key === 'oauth.clientSecret')
  return (
    <TextBox
      type={isSecret ? 'password' : 'text'}
      aria-label={label}
      aria-invalid={setting.isInvalid}
      placeholder={setting.fallback}
      value={row.text}
      onChange={text => onChange({ ...row, text })}
    />
  )
}

function Secrets({ setting, row, label: owner, onChange }: RowProps): ReactNode {
  const secrets =
    row.from === undefined ? (row.text.includes(BULLETS) ? [NEW_SECRET] : []) : (setting.rows[row.from]?.secrets ?? [])
  function replace(label: string, typed: string | undefined): void {
    const { [label]: _, ...others } = row.replaced
    onChange({ ...row, replaced: typed === undefined ? others : { ...others, [label]: typed } })
  }
  return secrets
    .filter(({ label }) => row.text.includes(label === BULLETS ? '•' : label))
    .map(secret => (
      <SecretLine
        key={secret.label}
        secret={secret}
        owner={owner}
        typed={row.replaced[secret.label]}
        onChange={typed => replace(secret.label, typed)}
      />
    ))
}

/** One setting: a box for a value, or a row for each item of a list or a map. */
export function SettingField({ setting, rows, onChange, isSurplus }: Props): ReactNode {
  const t = useWords()
  const id = useId()
  const { key, kind, isInvalid } = setting
  const title = t(`setting.${key}`)
  const hint = hintWord(key)
  const hasRows = kind === 'list' || kind === 'map'
  const shown = hasRows || rows.length > 0 ? rows : [newRow([])]
  const field = useRef<HTMLDivElement>(null)
  const added = useRef<number>(undefined)
  useEffect(() => {
    const inputs = field.current?.querySelectorAll<HTMLInputElement>(`[data-row="${added.current}"] input`) ?? []
    ;[...inputs].find(input => input.value === '')?.focus()
    added.current = undefined
  })
  function insert(row: DraftRow, at = rows.length): void {
    added.current = row.id
    onChange(rows.toSpliced(at, 0, row))
  }
  const canRemove = hasRows || (rows.length > 0 && (isSurplus ?? !ALWAYS_NEEDED.includes(key)))
  const lacksToken = key === 'headers' && !rows.some(({ name }) => /^authorization$/i.test(name ?? ''))
  return (
    <div ref={field} className="mcpp-field" role="group" aria-labelledby={id} data-key={key} tabIndex={-1}>
      <div className="mcpp-label">
        <span id={id}>{title}</span>
        {groupOf(key) !== 'name' && <code>{key}</code>}
      </div>
      {shown.map((row, at) => {
        const place = hasRows ? `${title} ${at + 1}` : title
        const label = row.name?.trim() || place
        const props = { setting, row, label, onChange: (next: DraftRow) => onChange(shown.with(at, next)) }
        return (
          <div key={row.id} className="mcpp-entry" data-row={row.id} data-kind={kind}>
            {kind === 'map' && (
              <TextBox
                aria-label={t('form.nameOf', { place })}
                placeholder={t('form.name')}
                value={row.name ?? ''}
                onChange={name => props.onChange({ ...row, name })}
              />
            )}
            <Value {...props} />
            <div className="mcpp-entry-buttons">
              {key === 'args' && (
                <IconButton name="add" label={t('form.insert', { label })} onClick={() => insert(newRow(rows), at)} />
              )}
              {canRemove && (
                <IconButton
                  name="remove"
                  label={t('form.remove', { label })}
                  onClick={() => onChange(rows.toSpliced(at, 1))}
                />
              )}
            </div>
            <Secrets {...props} />
          </div>
        )
      })}
      {hasRows && (
        <div className="mcpp-row">
          <button
            type="button"
            className="mcpp-quiet"
            onClick={() => insert(newRow(rows, kind === 'map' ? '' : undefined))}
          >
            <Icon name="add" />
            {t('form.add')}
          </button>
          {lacksToken && (
            <button type="button" className="mcpp-quiet" onClick={() => insert(tokenRow(rows))}>
              <Icon name="add" />
              {t('form.addToken')}
            </button>
          )}
        </div>
      )}
      {isInvalid && <p className="mcpp-hint mcpp-danger">{t(kind === 'list' ? 'form.invalidList' : 'form.invalid')}</p>}
      {hint && <p className="mcpp-hint">{t(hint)}</p>}
    </div>
  )
}
