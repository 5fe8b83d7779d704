import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useRef } from 'react'
import { ActionButton } from '../parts/action-button.tsx'
import { useWords } from '../words/words.ts'

interface Props {
  name: string
  hasSignIn: boolean
  onCancel: () => void
}

export function ConfirmRemoval({ name, hasSignIn, onCancel }: Props): ReactNode {
  const t = useWords()
  const box = useRef<HTMLDivElement>(null)
  useEffect(() => box.current?.focus(), [])
  return (
    <div ref={box} className="mcpp-box" role="alertdialog" aria-label={t('remove.ask', { name })} tabIndex={-1}>
      <div className="mcpp-lines">
        <strong>{t('remove.ask', { name })}</strong>
        <p>{t('remove.what')}</p>
        {hasSignIn && <p>{t('remove.signIn')}</p>}
      </div>
      <div className="mcpp-row">
        <Button size="sm" variant="outline" onClick={onCancel}>
          {t('cancel')}
        </Button>
        {hasSignIn && <ActionButton action={{ type: 'logout', name }} />}
        <ActionButton action={{ type: 'remove', name }} primary />
      </div>
    </div>
  )
}
