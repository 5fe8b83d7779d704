// The person's part in a sign-in: a link in a question, a line on stderr, a browser.
import { once } from 'node:events'
import { messageOf } from '../../fault/fault.ts'
import { type Host, type Person, type Question, shellCommand } from '../../platform/host.ts'
import { abortable, ignore, onAbort } from '../../platform/time.ts'
import type { Flow } from './flow.ts'
import type { OAuth } from './oauth.ts'
import type { SignIn } from './sign-in.ts'

const CANCEL = 'Cancel sign-in'

/** Never rejects: the link is always shown as well. */
function openBrowser(link: string, host: Host): void {
  const launch = async (): Promise<void> => {
    const { default: open } = await import('open')
    const opener = await open(link)
    const [code] = opener.exitCode === null ? await once(opener, 'exit') : [opener.exitCode]
    if (code) throw new Error(`the opener ended with code ${code}`)
  }
  launch().catch((error: unknown) =>
    host.warn(`no browser could be opened (${messageOf(error)}); open the link yourself`),
  )
}

function question(name: string, flow: Flow, retry: boolean): Question {
  const instruction = flow.userCode
    ? `Open the link and confirm the code ${flow.userCode}.`
    : 'Open the link and allow access. If your browser is on another machine, it ends on a page that does not load: paste the address of that page here.'
  return {
    title: `Sign in to ${name}`,
    text: retry ? `That was not the address from this sign-in. ${instruction}` : instruction,
    link: { label: `Sign in at ${new URL(flow.link).host}`, url: flow.link },
    options: [CANCEL],
  }
}

export interface ConsentOptions {
  readonly name: string
  readonly host: Host
  readonly person: Person
  readonly browser: boolean
  readonly signal: AbortSignal
}

/** Shows the sign-in until it ends. False if there was nobody to show it to. */
export async function askConsent(
  signIn: SignIn,
  { name, host, person, browser, signal }: ConsentOptions,
): Promise<boolean> {
  signIn.asked = true
  const flow = await abortable(signIn.started, signal)
  signIn.extend()
  if (browser) openBrowser(flow.link, host)
  const shown = new AbortController()
  const unlisten = onAbort(signal, reason => shown.abort(reason))
  const converse = async (): Promise<boolean> => {
    for (let retry = false; ; retry = true) {
      const answer = await person.ask(question(name, flow, retry), shown.signal)
      if (answer === 'absent') return false
      if (answer === 'dismissed' || !answer.typed) signIn.cancel('the sign-in was cancelled')
      else if (!flow.paste?.(answer.typed)) continue
      return signIn.done.then(() => true)
    }
  }
  try {
    return await abortable(Promise.race([signIn.done.then(() => true), converse()]), signal)
  } finally {
    unlisten()
    shown.abort()
  }
}

/** Unasked browsers take turns: the next opens when the last one's sign-in has ended. */
let browserTurn: Promise<unknown> = Promise.resolve()

/** Starts the one sign-in that nobody asked for, and prints its link. `mayOpen` says if a browser is welcome. */
export async function offerSignIn(oauth: OAuth, name: string, host: Host, mayOpen: () => boolean): Promise<SignIn> {
  const signIn = oauth.signIn()
  const { link, userCode } = await signIn.started
  const code = userCode ? ` and confirm the code ${userCode}` : ''
  host.warn(`${name} needs a sign-in: open ${link}${code} or run: ${shellCommand(host, `login ${name}`)}`)
  browserTurn = browserTurn
    .then(async () => {
      if (!signIn.pending || !mayOpen() || !(await oauth.claimBrowser())) return
      signIn.extend()
      openBrowser(link, host)
      await signIn.done
    })
    .catch(ignore)
  return signIn
}
