// Shows a local server's own sign-in to the user: as a question, while a call or a `login` waits, and on stderr.
import { deliverPasted, loopbackRedirect } from '../connection/auth/pasted-address.ts'
import {
  type AskedAgain,
  CANCELLED_BY_USER,
  fixAfterRefusal,
  notFinishedWithin,
  ownSignInRequired,
  SIGNED_IN,
  signInLine,
  type SignInLink,
  signInQuestion,
} from '../connection/auth/sign-in-words.ts'
import { isToolError } from '../calls/results/result.ts'
import type { Spec } from '../settings/schema.ts'
import { Fault } from '../fault/fault.ts'
import { signInFix } from '../platform/fix-commands.ts'
import type { Decider, Host, UserPrompter } from '../platform/host.ts'
import type { JsonObject } from '../platform/json/json.ts'
import { abortable, detach, ignore, sleep, withDeadline } from '../platform/time.ts'
import type { PrintedSignIn } from '../connection/transport/printed-sign-in.ts'
import type { CallClock } from '../calls/call-clock.ts'
import type { Call } from '../calls/call.ts'

/** A call that ends within this time was not waiting for the sign-in, and gets no card. */
const STALL_MS = 250
/** How long a server has to finish with a pasted address, before the question is back. */
const FINISH_MS = 5000

/** The calls of one conversation share it. */
interface Card {
  readonly outcome: Promise<boolean>
  readonly withdrawn: AbortController
  waiters: number
}

export class LocalSignIn {
  readonly #spec: Spec
  readonly #host: Host
  readonly #printed: PrintedSignIn
  readonly #cards = new Map<object, Card>()
  #announced: SignInLink | undefined
  #cancelExpiry: () => void = ignore
  #linksPrinted = 0

  constructor(spec: Spec, host: Host, printed: PrintedSignIn) {
    this.#spec = spec
    this.#host = host
    this.#printed = printed
    printed.onChange(() => {
      this.#cancelExpiry()
      if (!printed.link) return
      this.#linksPrinted++
      this.#expireLater()
    })
  }

  /** Present while a link waits for the user. */
  get fault(): Fault | undefined {
    return this.#printed.link && ownSignInRequired(this.#host, this.#spec.serverName)
  }

  /** Runs a call, whose replies tell whether a sign-in is over. If it times out for want of one, its fault says that. */
  async watch(call: Call, run: (call: Call) => Promise<JsonObject>): Promise<JsonObject> {
    const linksBefore = this.#linksPrinted
    try {
      return await run({ ...call, send: (...args) => this.#printed.waitFor(call.send(...args), isToolError) })
    } catch (error) {
      const waitedForUser = this.#printed.link !== undefined || this.#linksPrinted > linksBefore
      if (!waitedForUser || !(error instanceof Fault) || error.cause !== 'timeout') throw error
      throw ownSignInRequired(this.#host, this.#spec.serverName, error.words.message).with(error.details)
    }
  }

  /** Prints the link on stderr, once. */
  announce(): void {
    const { link } = this.#printed
    if (link && link !== this.#announced) this.#host.warn(signInLine(this.#host, this.#spec.serverName, link))
    this.#announced = link
  }

  /** Shows the link until it is gone. False if there was no user to ask. Rejects if they cancel, or take too long. */
  async show({ prompter, conversation }: Decider, signal: AbortSignal): Promise<boolean> {
    if (!prompter) return false
    const key = conversation ?? prompter
    const card = this.#cards.get(key) ?? this.#openCard(prompter)
    this.#cards.set(key, card)
    card.waiters++
    try {
      return await abortable(card.outcome, signal)
    } finally {
      if (--card.waiters === 0 && this.#cards.delete(key)) card.withdrawn.abort()
    }
  }

  /** Shows any link while a call waits for its reply, with that call's clock stopped. Returns a function that ends this. */
  follow(caller: Decider, clock: CallClock): () => void {
    let ended: AbortController | undefined
    const showLink = (): void => {
      if (ended || !this.#printed.link) return
      ended = new AbortController()
      detach(clock.pausedFor(this.#showDuringCall(caller, clock, ended.signal)))
    }
    const unlisten = this.#printed.onChange(showLink)
    showLink()
    return () => {
      unlisten()
      ended?.abort()
    }
  }

  /** A link lasts as long as any sign-in, and longer while the server keeps us waiting. */
  #expireLater(): void {
    const printed = this.#printed
    const expire = (): void => (printed.isAwaited ? this.#expireLater() : printed.forget())
    this.#cancelExpiry = printed.after(this.#spec.oauth.authorizationTimeoutMs, expire)
  }

  /** If the time for the sign-in runs out, the call goes on: the user may have signed in, and the tool may be slow. */
  async #showDuringCall(caller: Decider, clock: CallClock, signal: AbortSignal): Promise<void> {
    await sleep(STALL_MS, signal)
    try {
      if (!(await this.show(caller, signal))) this.announce()
    } catch (error) {
      if (error instanceof Fault && error.details.closedByClient) clock.abort(error.with({ remedy: 'user' }))
    }
  }

  #openCard(prompter: UserPrompter): Card {
    const withdrawn = new AbortController()
    const { authorizationTimeoutMs: ms } = this.#spec.oauth
    const late = (): Fault =>
      new Fault('sign-in-failed', notFinishedWithin(ms), signInFix(this.#host, this.#spec.serverName))
    const conversation = withDeadline(ms, late, withdrawn.signal, signal => this.#converse(prompter, signal))
    return { outcome: this.#printed.whileShown(conversation), withdrawn, waiters: 0 }
  }

  async #converse(prompter: UserPrompter, signal: AbortSignal): Promise<boolean> {
    let askedAgain: AskedAgain
    for (let link; (link = this.#printed.link);) {
      const replaced = new AbortController()
      const unlisten = this.#printed.onChange(() => replaced.abort())
      const shown = AbortSignal.any([signal, replaced.signal])
      try {
        // Only a server that keeps us waiting shows by itself that the sign-in is over.
        const printed = { takesAddress: loopbackRedirect(link.url) !== undefined, isAwaited: this.#printed.isAwaited }
        const answer = await prompter.ask(
          signInQuestion(this.#spec.serverName, { ...link, askedAgain, printed }),
          shown,
        )
        if (answer === 'absent') return false
        if (answer !== 'dismissed' && answer.typed) {
          askedAgain = (await deliverPasted(link.url, answer.typed)) ? undefined : 'wrong-address'
          if (!askedAgain) await sleep(FINISH_MS, shown)
        } else if (answer !== 'dismissed' && answer.selected.includes(SIGNED_IN)) this.#printed.forget()
        else throw this.#cancelled()
      } catch (error) {
        if (!replaced.signal.aborted || signal.aborted) throw error
      } finally {
        unlisten()
      }
    }
    return true
  }

  #cancelled(): Fault {
    const fix = fixAfterRefusal(this.#host, this.#spec.serverName)
    return new Fault('sign-in-failed', CANCELLED_BY_USER, fix, { closedByClient: true })
  }
}
