import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useRef } from 'react'
import type { ServerSummary } from '../../protocol.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { useWords } from '../words/words.ts'

export function ConfirmRemoval({ server, onCancel }: { server: ServerSummary; onCancel: () => void }): ReactNode {
  const t = useWords()
  const { name, signedIn } = server
  const box = useRef<HTMLDivElement>(null)
  useEffect(() => box.current?.focus(), [])
  return (
    <div ref={box} className="mcpp-box" role="alertdialog" aria-label={t('remove.ask', { name })} tabIndex={-1}>
      <div className="mcpp-lines">
        <strong>{t('remove.ask', { name })}</strong>
        <p>{t('remove.what')}</p>
        {signedIn && <p>{t('remove.signIn')}</p>}
      </div>
      <div className="mcpp-row">
        <Button size="sm" variant="outline" onClick={onCancel}>
          {t('cancel')}
        </Button>
        <ActionButton action={{ type: 'remove', name }} primary />
      </div>
    </div>
  )
}
