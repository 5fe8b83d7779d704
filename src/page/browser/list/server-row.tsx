import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useRef } from 'react'
import type { ServerSummary } from '../../protocol.ts'
import { FaultText } from '../parts/problem-text.tsx'
import { Dot } from '../parts/state-label.tsx'
import type { Go } from '../place.ts'
import { needsUser } from '../server/fixes.ts'
import { ServerSwitch } from '../server/server-switch.tsx'
import { FixButton } from '../server/trouble.tsx'
import { toolCount, type Translate, useWords } from '../words/words.ts'

interface Props {
  server: ServerSummary
  go: Go
}

function stateText(t: Translate, server: ServerSummary): string {
  const { fault, signInStep, hasHeldChanges, shadowed, state } = server
  if (shadowed && !fault) return t('list.shadowed')
  if (signInStep) return t('list.signingIn')
  if (fault) return t(`cause.${fault.cause}`)
  return t(hasHeldChanges ? 'list.held' : `state.${state}`)
}

function NextStep({ server, go }: Props): ReactNode {
  const t = useWords()
  const { name, fault, signInStep, hasHeldChanges, running, shadowed } = server
  const isSigningIn = signInStep !== undefined || running === 'login'
  // Every command would reach the other server of this name, and only a new name for that one frees this one.
  if (shadowed && fault?.cause !== 'name-conflict') return null
  if (fault && !isSigningIn) return <FixButton server={server} go={go} />
  if (!isSigningIn && !hasHeldChanges) return null
  return (
    <Button
      size="sm"
      variant="outline"
      onClick={() => go({ view: 'server', name, tab: isSigningIn ? undefined : 'tools' })}
    >
      {t(isSigningIn ? 'goTo.signIn' : 'goTo.changes')}
    </Button>
  )
}

/** It has the same height in every state, so the rows below it never move. `takesFocus`: the user has come back from it. */
export function ServerRow({ server, takesFocus, go }: Props & { takesFocus: boolean }): ReactNode {
  const t = useWords()
  const { name, target, shadowed, fault } = server
  const opener = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (takesFocus) opener.current?.focus()
  }, [takesFocus])
  if (server.isFileFault) {
    return (
      <li className="mcpp-card" aria-label={name}>
        <FaultText fault={fault!} />
      </li>
    )
  }
  const facts = needsUser(server) ? [] : [server.toolCount > 0 && toolCount(t, server.toolCount), target]
  return (
    <li className="mcpp-card mcpp-server" aria-label={name} tabIndex={-1}>
      <div className="mcpp-grow">
        <div className="mcpp-name">
          {shadowed ? (
            <span className="mcpp-one-line">{name}</span>
          ) : (
            <button
              ref={opener}
              type="button"
              className="mcpp-opener mcpp-one-line"
              onClick={() => go({ view: 'server', name })}
            >
              {name}
            </button>
          )}
          <Dot server={server} />
        </div>
        <p className="mcpp-hint mcpp-one-line">
          <span
            className={needsUser(server) ? (server.state === 'failed' ? 'mcpp-danger' : 'mcpp-warning') : undefined}
          >
            {stateText(t, server)}
          </span>
          {facts.map(fact => fact && ` · ${fact}`)}
        </p>
      </div>
      <NextStep server={server} go={go} />
      {!shadowed && <ServerSwitch server={server} />}
    </li>
  )
}
