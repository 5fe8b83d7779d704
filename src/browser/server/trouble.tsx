import type { ReactNode } from 'react'
import type { ServerSummary } from '../../page/protocol.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { FaultText } from '../parts/problem-text.tsx'
import { useWords } from '../words/words.ts'
import { SignIn } from './sign-in.tsx'

/** What a server needs from the user, if anything, with the button for it. */
export function Trouble({ server }: { server: ServerSummary }): ReactNode {
  const t = useWords()
  const { name, fault, signInStep, retryInSeconds } = server
  if (signInStep) return <SignIn name={name} step={signInStep} />
  if (!fault) return null
  return (
    <div className="mcpp-box">
      <FaultText fault={fault} />
      <div className="mcpp-row">
        <ActionButton server={server} type={fault.needsSignIn ? 'login' : 'reconnect'} primary />
        {retryInSeconds && <span className="mcpp-hint">{t('state.retryIn', { seconds: retryInSeconds })}</span>}
      </div>
    </div>
  )
}
