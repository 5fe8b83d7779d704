import type { ReactNode } from 'react'
import type { ProjectServer, Subject } from '../../protocol.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { FaultText } from '../parts/problem-text.tsx'
import { SignInBox, SignInWait } from '../server/sign-in-box.tsx'
import { useWords } from '../words/words.ts'

/** What an approved project server needs from the user, and the buttons for its connection. */
export function ProjectConnection({ live, ...target }: Required<Subject> & Pick<ProjectServer, 'live'>): ReactNode {
  const t = useWords()
  if (!live) return <p className="mcpp-hint">{t('project.notRunning')}</p>
  const { fault, signedIn, signInStep, running } = live
  if (signInStep) return <SignInBox {...target} step={signInStep} />
  if (running === 'login') return <SignInWait {...target} />
  const needsSignIn = fault?.needsSignIn === true
  return (
    <>
      {fault && <FaultText fault={fault} />}
      <div className="mcpp-row">
        {!needsSignIn && <ActionButton action={{ type: 'reconnect', ...target }} primary={fault !== undefined} />}
        {(needsSignIn || signedIn === false) && (
          <ActionButton action={{ type: 'login', ...target }} primary={needsSignIn} />
        )}
        {signedIn && <ActionButton action={{ type: 'logout', ...target }} />}
      </div>
    </>
  )
}
