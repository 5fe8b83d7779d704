import { type ReactNode, useEffect, useRef } from 'react'
import { BULLETS, type Secret } from '../../protocol.ts'
import { useOverview } from '../overview.ts'
import { TextBox } from '../parts/text-box.tsx'
import { useWords } from '../words/words.ts'

interface Props {
  secret: Secret
  /** What its row is called. */
  owner: string
  /** The new value, while the box for it is open. */
  typed: string | undefined
  onChange: (typed: string | undefined) => void
}

/** Whether one secret of a row is set, and the box for its new value. */
export function SecretLine({
  secret: { label, variable, isSet, canReplace },
  owner,
  typed,
  onChange,
}: Props): ReactNode {
  const t = useWords()
  const { hasLogin } = useOverview()
  const line = useRef<HTMLDivElement>(null)
  const wasPressed = useRef(false)
  const isOpen = canReplace && (typed !== undefined || (!isSet && hasLogin))
  useEffect(() => {
    if (wasPressed.current) line.current?.querySelector('input')?.focus()
    wasPressed.current = false
  }, [isOpen])
  function toggle(): void {
    wasPressed.current = true
    onChange(isOpen ? undefined : '')
  }
  const name = variable ?? (label === BULLETS ? '' : label.replaceAll('•', ''))
  return (
    <div ref={line} className="mcpp-secret" data-needs-value={isOpen || !isSet || undefined}>
      <div className="mcpp-row">
        <span className={isSet ? 'mcpp-hint' : 'mcpp-hint mcpp-danger'}>
          <span className="mcpp-dot" data-state={isSet ? 'good' : 'bad'} />
          {t(`secret.${variable ? 'variable' : name ? 'numbered' : 'one'}.${isSet ? 'set' : 'missing'}`, { name })}
        </span>
        {canReplace && (isSet || !hasLogin) && (
          <button type="button" className="mcpp-link" onClick={toggle}>
            {t(isOpen ? 'secret.keep' : isSet ? 'secret.replace' : 'secret.give')}
          </button>
        )}
      </div>
      {isOpen && hasLogin && (
        <TextBox
          type="password"
          aria-label={t('secret.new', { owner })}
          placeholder={t('secret.paste')}
          value={typed ?? ''}
          onChange={onChange}
        />
      )}
      {isOpen && !hasLogin && <p className="mcpp-hint">{t('secret.inTerminal')}</p>}
      {isOpen && variable && <p className="mcpp-hint">{t('secret.replacesVariable', { name })}</p>}
      {!canReplace && !isSet && <p className="mcpp-hint">{t('secret.elsewhere', { name })}</p>}
    </div>
  )
}
