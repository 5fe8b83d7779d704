// One sign-in, from discovery to the saved grant. It has its own clock, apart from any connection's.
import { randomUUID } from 'node:crypto'
import { joined, t, type Text } from '../../../language/text.ts'
import { watch, writePrivate } from '../../../platform/files/files.ts'
import { signInFix } from '../../../platform/fix-commands.ts'
import { abortable, detach, ignore, onAbort } from '../../../platform/time.ts'
import { CANCELLED_BY_USER, fixAfterRefusal, notFinishedWithin } from '../sign-in-words.ts'
import type { OAuthClient, Grant } from '../store/grant.ts'
import type { TokenStore } from '../store/token-store.ts'
import { readUnusedClient, removeUnusedClient, saveUnusedClient } from '../store/unused-client.ts'
import { chooseDpopKey } from './dpop.ts'
import type { LastChallenge } from './fetch-challenge.ts'
import type { Flow } from './flow.ts'
import { type OAuthContext, signInFailed } from './provider.ts'
import { chooseScopes, coversScope, joinScopes, OFFLINE_ACCESS, refusedOfflineAccess, withoutScopes } from './scope.ts'

export interface SignInSetup {
  readonly device: boolean
  readonly challenge: LastChallenge | undefined
  readonly onSaved: () => Promise<void>
}

export class SignIn {
  readonly device: boolean
  /** Resolves once there is a link to show. */
  readonly started: Promise<Flow>
  /** Resolves once the grant is saved. */
  readonly done: Promise<void>
  readonly #context: OAuthContext
  readonly #store: TokenStore
  readonly #ended = new AbortController()
  readonly #elsewhere = Promise.withResolvers<void>()
  readonly #clock: NodeJS.Timeout
  #redirectUri: string | undefined
  #cards = 0
  #waitingForLink = 0
  #asked = false

  constructor(context: OAuthContext, store: TokenStore, options: SignInSetup) {
    this.device = options.device
    this.#context = context
    this.#store = store
    const { authorizationTimeoutMs } = context.target.oauth
    this.#clock = setTimeout(() => {
      const uri =
        this.#redirectUri && t`. If the provider showed an error, make it allow the redirect URI ${this.#redirectUri}`
      this.cancel(notFinishedWithin(authorizationTimeoutMs), joined([signInFix(context.host, context.name), uri]))
    }, authorizationTimeoutMs)
    const { signal } = this.#ended
    this.started = abortable(this.#start(options), signal)
    this.done = this.started
      .then(flow => abortable(Promise.race([flow.done, this.#elsewhere.promise]), signal))
      .finally(() => {
        clearTimeout(this.#clock)
        this.cancel(t`the sign-in is over`)
      })
      .then(options.onSaved)
    detach(this.done)
  }

  get pending(): boolean {
    return !this.#ended.signal.aborted
  }

  get redirectUri(): string | undefined {
    return this.#redirectUri
  }

  /** Whether a user asked for it. If not, it ends when a sign-in of another process needs its port. */
  get asked(): boolean {
    return this.#asked
  }

  /**
   * As `started`, for a user who has asked. If the last of them stops waiting, the sign-in ends, so that the next one
   * does not wait for the same request to a provider that hangs.
   */
  async startedFor(signal: AbortSignal): Promise<Flow> {
    this.#asked = true
    this.#waitingForLink++
    try {
      return await abortable(this.started, signal)
    } catch (error) {
      if (signal.aborted && this.#waitingForLink === 1) this.cancel(CANCELLED_BY_USER, this.#fixAfterRefusal)
      throw error
    } finally {
      this.#waitingForLink--
    }
  }

  /** Restarts the time limit, when the link is shown to the user. */
  extend(): void {
    if (this.pending) this.#clock.refresh()
  }

  finishedElsewhere(): void {
    this.#elsewhere.resolve()
  }

  cancel(reason: Text, fix?: Text): void {
    this.#ended.abort(signInFailed(this.#context, reason, fix))
  }

  /** Counts the user's cards for this sign-in, until `signal` aborts. */
  shownUntil(signal: AbortSignal): void {
    this.#cards++
    onAbort(signal, () => this.#cards--)
  }

  /** The user has closed one card. Rejects for that card's caller, and ends the sign-in unless another card shows it. */
  async dismiss(): Promise<void> {
    const fault = signInFailed(this.#context, CANCELLED_BY_USER, this.#fixAfterRefusal)
    if (this.#cards > 1) throw fault
    this.#ended.abort(fault)
    await this.done
  }

  get #fixAfterRefusal(): Text {
    return fixAfterRefusal(this.#context.host, this.#context.name)
  }

  async #start({ device, challenge: lastChallenge }: SignInSetup): Promise<Flow> {
    const context = this.#context
    const { file } = this.#store
    const { oauth } = context.target
    const { signal } = this.#ended
    const [{ discover }, { fixFor }] = await Promise.all([import('./discovery.ts'), import('./token-endpoint.ts')])
    // Checked first, so that the user does not consent to a sign-in that cannot be saved.
    await file.assertWritable()
    if (oauth.store === 'keyring') await file.keyFor('keyring')
    const earlier = (await this.#store.reread().catch(ignore))?.grant
    const challenge = await lastChallenge?.get(signal)
    const discovery = await discover(context, challenge, signal, { previous: earlier?.server, device })
    const scopes = chooseScopes(oauth, discovery, challenge?.scope, earlier)
    // A provider may have forgotten such a client. So where a user is waiting, a new one is registered.
    const unused = context.host.isOneShot ? await readUnusedClient(file) : undefined

    const claim = file.sibling('claim')
    const unwatch = watch(claim, () => this.asked || this.cancel(t`the sign-in goes on in another process`))
    onAbort(signal, unwatch)
    const start = device
      ? (await import('./device-flow.ts')).startDeviceFlow
      : (await import('./code-flow.ts')).startCodeFlow
    const flow = await start({
      context,
      discovery,
      scopes,
      dpopKey: await chooseDpopKey(context, discovery.server, discovery.dpop),
      earlier,
      registered: unused ?? earlier,
      signal,
      claimPort: async () => (this.asked ? writePrivate(claim, randomUUID(), { fsync: false }) : undefined),
      save: (issued, requestedScope) =>
        this.#save({
          ...issued,
          server: discovery.server,
          resource: discovery.resource,
          requestedScope,
          challengedScope: earlier?.challengedScope,
          offlineAccessRefused:
            (!coversScope(requestedScope, OFFLINE_ACCESS) &&
              (coversScope(scopes[0], OFFLINE_ACCESS) || refusedOfflineAccess(oauth, discovery, earlier))) ||
            undefined,
        }),
      refused: async (what, errorResponse) => {
        await this.#recordRefusedScope().catch(ignore)
        const fix = errorResponse.error === 'access_denied' ? this.#fixAfterRefusal : fixFor(context, errorResponse)
        throw signInFailed(context, t`${what} (${errorResponse.summary})`, fix)
      },
    })
    this.#redirectUri = flow.redirectUri
    if (flow.client === earlier?.client) await this.#markRegistrationUnconfirmed(flow.client)
    if (context.host.isOneShot && flow.client.registration && flow.client !== unused?.client)
      await saveUnusedClient(file, { server: discovery.server, client: flow.client })
    return flow
  }

  async #save(grant: Grant): Promise<void> {
    const { file } = this.#store
    const key = await file.keyFor(this.#context.target.oauth.store)
    const { stillValid } = await import('./revoke.ts')
    await this.#store.update(async read => {
      await file.setAsideIfUnreadable()
      const replaced = stillValid((await read())?.grant)
      return { account: randomUUID(), grant: { ...grant, replaced: replaced.length > 0 ? replaced : undefined }, key }
    })
    await removeUnusedClient(file)
  }

  /** A challenged scope that the provider refuses must not make later sign-ins fail, or bring a new one at each call. */
  async #recordRefusedScope(): Promise<void> {
    await this.#store.update(async read => {
      const stored = await read()
      const refused = withoutScopes(stored?.grant.challengedScope, stored?.grant.requestedScope)
      if (!stored || !refused) return stored
      const { grant } = stored
      const challengedScope = withoutScopes(grant.challengedScope, refused)
      return { ...stored, grant: { ...grant, challengedScope, refusedScope: joinScopes(grant.refusedScope, refused) } }
    })
  }

  /** A provider that has forgotten a client shows an error page and never redirects. So the next sign-in registers again, unless this one succeeds. */
  async #markRegistrationUnconfirmed(client: OAuthClient): Promise<void> {
    await this.#store.update(async read => {
      const stored = await read()
      if (stored?.grant.client.id !== client.id) return stored
      const registration = { ...client.registration, doubted: true }
      return { ...stored, grant: { ...stored.grant, client: { ...client, registration } } }
    })
  }
}
