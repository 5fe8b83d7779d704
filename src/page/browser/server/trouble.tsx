import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { ServerSummary } from '../../protocol.ts'
import { useConnecting } from '../actions.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { FaultText } from '../parts/problem-text.tsx'
import type { Go, Place } from '../place.ts'
import { useWords } from '../words/words.ts'
import { fixOf } from './fixes.ts'
import { SignInBox, SignInWait } from './sign-in-box.tsx'

interface Props {
  server: ServerSummary
  go: Go
}

/** The one button that most likely mends the server's fault. A sign-in goes on in the server's view. */
export function FixButton({ server, go, primary }: Props & { primary?: boolean }): ReactNode {
  const t = useWords()
  const { name, hasKey } = server
  const by = fixOf(server)?.by
  if (!by) return null
  if (by === 'login' || by === 'reconnect') {
    const open = by === 'login' ? () => go({ view: 'server', name }) : undefined
    return <ActionButton action={{ type: by, name }} primary={primary} onPress={open} />
  }
  const place: Place =
    by === 'permissions'
      ? { view: by }
      : { view: 'server', name, ...(by === 'log' ? { tab: by } : { mend: by === 'name' ? by : 'fault' }) }
  return (
    <Button size="sm" variant={primary ? 'primary' : 'outline'} onClick={() => go(place)}>
      {t(by === 'key' && !hasKey ? 'goTo.newKey' : `goTo.${by}`)}
    </Button>
  )
}

/** What a server needs from the user, if anything, with the buttons for it. Once the form is open at the fix, its button is Save. */
export function Trouble({ server, isMending, go }: Props & { isMending: boolean }): ReactNode {
  const t = useWords()
  const { name, fault, signInStep, active, retryInSeconds } = server
  const connecting = useConnecting(server)
  if (signInStep) return <SignInBox name={name} step={signInStep} />
  if (connecting === 'login') return <SignInWait name={name} />
  if (!fault) return null
  const fix = fixOf(server)!
  const isInForm = 'keys' in fix || fix.by === 'name'
  const other = fault.needsSignIn || fault.cause === 'registration-refused' ? 'login' : 'reconnect'
  return (
    <div className="mcpp-box" tabIndex={-1}>
      <FaultText fault={fault} />
      <div className="mcpp-row">
        {!(isMending && isInForm) && <FixButton server={server} go={go} primary />}
        {active && fix.by !== other && <ActionButton action={{ type: other, name }} />}
        {retryInSeconds && <span className="mcpp-hint">{t('state.retryIn', { seconds: retryInSeconds })}</span>}
      </div>
    </div>
  )
}
