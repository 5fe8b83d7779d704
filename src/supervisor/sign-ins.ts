// When a server's sign-in starts: because a person asked, or once by itself at the first connect.
import { Fault, toFault } from '../fault/fault.ts'
import type { Person } from '../platform/host.ts'
import { settlesWithin } from '../platform/time.ts'
import type { Server } from './server.ts'

/** How long an attempt waits for an unasked sign-in's link, so that even a short run prints it. */
const LINK_WAIT_MS = 1500

export interface SignInRequest {
  readonly person: Person
  readonly signal: AbortSignal
  readonly browser: boolean
  readonly device?: boolean
}

export class SignIns {
  /** A call was refused for want of a sign-in, while the connection itself is fine. */
  wanted: Fault | undefined
  readonly #server: Server
  readonly #failed: (error: unknown) => void
  #mayOffer = true

  constructor(server: Server, onFailure: (fault: Fault) => void) {
    this.#server = server
    // A sign-in that fails disturbs neither a connection that works, nor a saved sign-in that may yet.
    this.#failed = error => {
      const { state } = server
      if (state.tag === 'needs-auth') onFailure(toFault(error).with({ mayPass: state.fault.details.mayPass }))
    }
  }

  /** Resolves once the sign-in is saved and the server was tried with it. False if nobody was there to ask. */
  async request({ person, signal, browser, device }: SignInRequest): Promise<boolean> {
    const { name, host, spec } = this.#server
    const { askConsent } = await import('../auth/oauth/consent.ts')
    const { oauth } = await this.#server.prepare()
    if (!oauth)
      throw new Fault('invalid-config', `${name} does not use OAuth`, 'to sign in, give it a url and set auth: oauth')
    this.#mayOffer = false
    const signIn = oauth.signIn({ device })
    signIn.done.catch(this.#failed)
    const asked = await askConsent(signIn, { name, host, person, signal, browser: browser && spec.oauth.openBrowser })
    if (asked) await this.#server.connect(signal)
    return asked
  }

  /** Starts the sign-in that nobody asked for, if the server has never had one. */
  async offer(mayOpenBrowser: () => boolean): Promise<void> {
    const { offerSignIn } = await import('../auth/oauth/consent.ts')
    const { name, host, spec, oauth } = this.#server
    if (!this.#mayOffer || !oauth || oauth.view?.grant) return
    const offered = offerSignIn(oauth, name, host, () => spec.oauth.openBrowser && mayOpenBrowser())
    offered
      .then(signIn => {
        this.#mayOffer = false
        return signIn.done
      })
      .catch(this.#failed)
    await settlesWithin(LINK_WAIT_MS, offered)
  }

  connected(): void {
    this.#mayOffer = false
    this.wanted = undefined
  }
}
