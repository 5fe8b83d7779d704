import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { ServerSummary } from '../../protocol.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { FaultText } from '../parts/problem-text.tsx'
import type { Go } from '../place.ts'
import { useWords } from '../words/words.ts'
import { placeOfFix } from './fixes.ts'
import { SignInBox } from './sign-in-box.tsx'

interface Props {
  server: ServerSummary
  go: Go
}

function FixButtons({ server, go }: Props): ReactNode {
  const t = useWords()
  const { name, fault, active, retryInSeconds } = server
  const part = placeOfFix(server)
  return (
    <div className="mcpp-row">
      {part && (
        <Button
          size="sm"
          variant="primary"
          onClick={() => go(part === 'folders' ? { view: part } : { view: 'server', name, part })}
        >
          {t(`goTo.${part}`)}
        </Button>
      )}
      {active && part !== 'folders' && (
        <ActionButton action={{ type: fault?.needsSignIn ? 'login' : 'reconnect', name }} primary={!part} />
      )}
      {retryInSeconds && <span className="mcpp-hint">{t('state.retryIn', { seconds: retryInSeconds })}</span>}
    </div>
  )
}

/** What a server needs from the user, if anything, with the button for it. */
export function Trouble({ server, go }: Props): ReactNode {
  const { name, fault, signInStep, shadowed, isFileFault } = server
  if (signInStep) return <SignInBox name={name} step={signInStep} />
  if (!fault) return null
  return (
    <div className="mcpp-box">
      <FaultText fault={fault} />
      {!shadowed && !isFileFault && <FixButtons server={server} go={go} />}
    </div>
  )
}
