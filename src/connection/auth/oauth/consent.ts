// The user's part in a sign-in: a link in a question, a line on stderr, a browser.
import { setTimeout as delay } from 'node:timers/promises'
import { wordsOf } from '../../../fault/fault.ts'
import { t } from '../../../language/text.ts'
import type { Host, UserPrompter } from '../../../platform/host.ts'
import { abortable, detach, ignore, onAbort } from '../../../platform/time.ts'
import { type AskedAgain, signInLine, signInQuestion } from '../sign-in-words.ts'
import type { Flow, Instructions, Slip } from './flow.ts'
import type { OAuth } from './oauth.ts'
import type { SignIn } from './sign-in.ts'

/** A headless run that ends sooner than this leaves no time to open a link. */
const ONE_SHOT_DELAY_MS = 10_000

/** Never rejects: the link is always shown as well. */
function openBrowser(link: string, host: Host): void {
  import('../../../platform/processes/browser.ts')
    .then(({ openLink }) => openLink(link, host))
    .catch((error: unknown) => host.warn(t`no browser could be opened (${wordsOf(error)}); open the link yourself`))
}

export interface ConsentOptions {
  readonly name: string
  readonly host: Host
  readonly prompter: UserPrompter
  readonly browser: boolean
  readonly signal: AbortSignal
}

/** Shows one link. Resolves to the instructions that replace it, or else to whether there was a user to show it to. */
async function show(
  signIn: SignIn,
  flow: Flow,
  instructions: Instructions,
  { name, host, prompter, browser, signal }: ConsentOptions,
): Promise<Instructions | boolean> {
  signIn.extend()
  const { authorizationUrl: url, userCode } = instructions
  if (browser) openBrowser(url, host)
  const shown = new AbortController()
  signIn.shownUntil(shown.signal)
  const unlisten = onAbort(signal, reason => shown.abort(reason))
  const converse = async (): Promise<boolean> => {
    let askedAgain: AskedAgain = instructions.hasFewerScopes ? 'scope-refused' : undefined
    for (let slip: Slip | undefined; ; askedAgain = 'wrong-address') {
      const answer = await prompter.ask(
        signInQuestion(name, { url, userCode, askedAgain }, slip?.refusal),
        shown.signal,
      )
      if (answer === 'absent') return false
      if (answer === 'dismissed' || !answer.typed) await signIn.dismiss()
      else if ((slip = flow.paste ? await flow.paste(answer.typed) : {})) continue
      return signIn.done.then(() => true)
    }
  }
  try {
    return await abortable(Promise.race([signIn.done.then(() => true), instructions.next, converse()]), signal)
  } finally {
    unlisten()
    shown.abort()
  }
}

/** Shows the sign-in until it ends. False if there was no user to show it to. */
export async function askConsent(signIn: SignIn, options: ConsentOptions): Promise<boolean> {
  const flow = await signIn.startedFor(options.signal)
  let step: Instructions | boolean = flow.instructions
  while (typeof step !== 'boolean') step = await show(signIn, flow, step, options)
  return step
}

function printLink(signIn: SignIn, name: string, host: Host, { authorizationUrl, userCode, next }: Instructions): void {
  host.warn(signInLine(host, name, { url: authorizationUrl, userCode }))
  detach(next.then(following => signIn.asked || printLink(signIn, name, host, following)))
}

/** Browsers that open by themselves take turns: the next opens when the previous sign-in has ended. */
let browserTurn: Promise<unknown> = Promise.resolve()

/** A link dies with its process. So a headless run gives the command at once, and the link only if the run goes on. */
async function printLinkIfRunLasts(
  signIn: SignIn,
  name: string,
  host: Host,
  instructions: Instructions,
): Promise<void> {
  host.warn(signInLine(host, name))
  await delay(ONE_SHOT_DELAY_MS, undefined, { ref: false })
  if (signIn.pending) printLink(signIn, name, host, instructions)
}

/** Servers that share an identity provider share its sign-in, whose link is printed once. */
const offered = new WeakSet<SignIn>()

/** Starts the one sign-in that nobody asked for, and prints its link. `mayOpen` says if a browser is welcome. */
export async function offerSignIn(oauth: OAuth, name: string, host: Host, mayOpen: () => boolean): Promise<SignIn> {
  const signIn = oauth.signIn()
  const { instructions } = await signIn.started
  if (offered.has(signIn)) return signIn
  offered.add(signIn)
  if (host.isOneShot) detach(printLinkIfRunLasts(signIn, name, host, instructions))
  else printLink(signIn, name, host, instructions)
  browserTurn = browserTurn
    .then(async () => {
      if (!signIn.pending || !mayOpen() || !(await oauth.claimBrowser())) return
      signIn.extend()
      openBrowser(instructions.authorizationUrl, host)
      await signIn.done
    })
    .catch(ignore)
  return signIn
}
