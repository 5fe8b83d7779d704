import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type FormEvent, type ReactNode, useState } from 'react'
import type { SignInStep, Subject } from '../../protocol.ts'
import { useActions, useConnecting } from '../actions.ts'
import { TextBox } from '../parts/text-box.tsx'
import { useWords } from '../words/words.ts'

/** Sends the pasted address, or with none cancels the sign-in. */
function useAnswer({ name, folder }: Subject): [answer: (pasted?: string) => void, sending: boolean] {
  const { poller } = useActions()
  const [sending, setSending] = useState(false)
  function answer(pasted?: string): void {
    if (sending) return
    setSending(true)
    const sent = (): void => setSending(false)
    poller.channel
      .send('answer', { name, folder, address: pasted })
      .then(() => poller.refresh())
      .then(sent, sent)
  }
  return [answer, sending]
}

/** A sign-in that waits for the provider, which may never answer. */
export function SignInWait(subject: Subject): ReactNode {
  const t = useWords()
  const [answer, sending] = useAnswer(subject)
  return (
    <div className="mcpp-box mcpp-row">
      <p className="mcpp-grow">{t('signIn.waiting')}</p>
      <Button size="sm" variant="outline" aria-disabled={sending} onClick={() => answer()}>
        {t('cancel')}
      </Button>
    </div>
  )
}

/** A sign-in that waits for the user: the provider's link, and a place to paste the address that it ends on. */
export function SignInBox({ name, folder, step }: Subject & { step: SignInStep }): ReactNode {
  const t = useWords()
  const { run } = useActions()
  const login = { type: 'login', name, folder } as const
  const busy = useConnecting(login) !== undefined
  const [address, setAddress] = useState('')
  const [answer, sending] = useAnswer(login)

  function submit(event: FormEvent): void {
    event.preventDefault()
    if (address.trim()) answer(address)
  }

  return (
    <form className="mcpp-box" aria-label={t('signIn.title', { name })} onSubmit={submit}>
      {step.printed && <p className="mcpp-hint">{t('signIn.printed')}</p>}
      <p>{t(step.userCode ? 'signIn.code' : 'signIn.allow')}</p>
      {step.userCode && <p className="mcpp-user-code">{step.userCode}</p>}
      <div className="mcpp-row">
        <a
          className="mcpp-link-button"
          href={step.url}
          target="_blank"
          rel="noreferrer"
          onClick={() => step.unanswerable?.login && !busy && run(login)}
        >
          {t('signIn.open', { host: new URL(step.url).host })}
        </a>
        {!step.unanswerable && (
          <Button size="sm" variant="outline" aria-disabled={sending} onClick={() => answer()}>
            {t('cancel')}
          </Button>
        )}
      </div>
      {(step.printed?.takesAddress ?? !step.userCode) && (
        <>
          <p className="mcpp-hint">{t('signIn.paste')}</p>
          <div className="mcpp-row mcpp-nowrap">
            <TextBox
              aria-label={t('signIn.address')}
              placeholder="http://127.0.0.1:…/callback?code=…"
              value={address}
              onChange={setAddress}
            />
            <Button type="submit" size="sm" variant="outline" aria-disabled={sending || !address.trim()}>
              {t('signIn.finish')}
            </Button>
          </div>
        </>
      )}
      {step.askedAgain && (
        <p className="mcpp-danger" role="alert">
          {t(`signIn.${step.askedAgain}`)}
        </p>
      )}
    </form>
  )
}
