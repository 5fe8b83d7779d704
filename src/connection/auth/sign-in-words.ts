// What the user and the model read of a sign-in that waits, whether it is ours or a local server's own.
import { Fault } from '../../fault/fault.ts'
import { FOR_MODEL } from '../../fault/model-steps.ts'
import { MASK } from '../../fault/redact.ts'
import { joined, paragraphs, sentences, t, type Text, type Words } from '../../language/text.ts'
import { loginFix, shellCommand, signInFix } from '../../platform/fix-commands.ts'
import type { Host, Question } from '../../platform/host.ts'

export const SIGNED_IN = t`I have signed in`
const CANCEL = t`Cancel sign-in`
const WHY_AGAIN = {
  'wrong-address': t`That was not the address from this sign-in.`,
  'scope-refused': t`The provider refused an optional scope, so this new link asks without it.`,
}

export type AskedAgain = keyof typeof WHY_AGAIN | undefined

export interface SignInLink {
  readonly url: string
  /** The code to confirm there, in a device sign-in. */
  readonly userCode?: string
}

/** `refusal` is what the provider said of the code in the address that was pasted last. */
export function signInQuestion(
  name: string,
  { url, ...signIn }: SignInLink & Question['signIn'],
  refusal?: Words,
): Question {
  const { userCode, askedAgain, printed } = signIn
  const takesAddress = printed?.takesAddress ?? !userCode
  const steps = sentences(
    printed && t`The server printed this link itself, so check its address.`,
    userCode ? t`Open the link and confirm the code ${userCode}.` : t`Open the link and allow access.`,
    url.includes(MASK) && t`In the link, ${MASK} stands for a secret from the server's settings.`,
  )
  return {
    title: t`Sign in to ${name}`,
    problem:
      askedAgain &&
      sentences(
        WHY_AGAIN[askedAgain],
        refusal && t`Its code was not accepted (${refusal}), so its end may have been cut off.`,
      ),
    text: paragraphs(
      steps,
      takesAddress &&
        t`If your browser is on another machine, it ends on a page that does not load: paste the address of that page here.`,
    ),
    link: { label: t`Sign in at ${new URL(url).host}`, url },
    typing: takesAddress ? t`Paste the address` : undefined,
    options: printed && !printed.isAwaited ? [SIGNED_IN, CANCEL] : [CANCEL],
    signIn,
  }
}

/** The line for stderr. */
export function signInLine(host: Host, name: string, link?: SignInLink): Text {
  const code = link?.userCode ? t` and confirm the code ${link.userCode}` : ''
  const open = link ? t`open ${link.url}${code}${host.isOneShot ? t` before this run ends,` : ''} or ` : ''
  return t`${name} needs a sign-in: ${open}run: ${shellCommand(host, `login ${name}`)}`
}

export const CANCELLED_BY_USER = t`the sign-in was cancelled by the user`

export function fixAfterRefusal(host: Host, name: string): Text {
  return joined([FOR_MODEL.stopAsking, loginFix(host, name)])
}

export function notFinishedWithin(ms: number): Text {
  return t`the sign-in timed out: it was not finished within ${ms} ms (oauth.authorizationTimeoutMs)`
}

/** `ending` is how the wait for the server ended, if it has. The link is not for the model, so it is not in the fault. */
export function ownSignInRequired(host: Host, name: string, ending?: Text): Fault {
  const message = t`the server has printed a sign-in link of its own, which the user must open`
  return new Fault('sign-in-required', ending ? t`${message}; ${ending}` : message, signInFix(host, name))
}
