import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { Stray } from '../../protocol.ts'
import { useWords } from '../words/words.ts'

interface Props {
  stray: Stray
  /** Undefined while it is to stay. */
  respell: boolean | undefined
  onChange: (respell: boolean | undefined) => void
}

/** A key that is no setting. It can be removed, or given the name that was meant. */
export function StrayKey({ stray: { key, label, meant, isFault }, respell, onChange }: Props): ReactNode {
  const t = useWords()
  const state = respell === undefined ? (isFault ? 'fault' : 'ignored') : respell ? 'respelled' : 'removed'
  return (
    <div className="mcpp-card mcpp-row" role="group" aria-label={label} data-key={key} tabIndex={-1}>
      <div className="mcpp-grow">
        <code>{respell === undefined ? label : <s>{label}</s>}</code>
        <p className={state === 'fault' ? 'mcpp-hint mcpp-danger' : 'mcpp-hint'}>
          {t(`stray.${state}`, { meant: meant ?? '' })}
        </p>
      </div>
      {respell === undefined && meant && (
        <Button size="sm" variant="outline" onClick={() => onChange(true)}>
          {t('stray.respell', { meant })}
        </Button>
      )}
      <Button size="sm" variant="outline" onClick={() => onChange(respell === undefined ? false : undefined)}>
        {t(respell === undefined ? 'action.remove' : 'undo')}
      </Button>
    </div>
  )
}
