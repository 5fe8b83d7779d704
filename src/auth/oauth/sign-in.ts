// One sign-in, from discovery to the saved grant. It has its own clock, apart from any connection's.
import { randomUUID } from 'node:crypto'
import { watch, writePrivate } from '../../platform/files.ts'
import { abortable, detach, ignore, onAbort } from '../../platform/time.ts'
import type { Challenge } from '../challenge.ts'
import type { Client, Grant } from '../store/grant.ts'
import type { Vault } from '../store/vault.ts'
import type { Flow } from './flow.ts'
import { type Context, signInFailed } from './provider.ts'
import { chooseScopes, coversScope, joinScopes, OFFLINE_ACCESS, refusedOfflineAccess, withoutScopes } from './scope.ts'

export interface SignInOptions {
  readonly device: boolean
  readonly challenge: (signal: AbortSignal) => Promise<Challenge | undefined>
  readonly onSaved: () => Promise<void>
}

export class SignIn {
  readonly device: boolean
  /** Until somebody has asked for it, it gives way to a sign-in of another process that needs its port. */
  asked = false
  /** Resolves once there is a link to show. */
  readonly started: Promise<Flow>
  /** Resolves once the grant is saved. */
  readonly done: Promise<void>
  readonly #context: Context
  readonly #vault: Vault
  readonly #ended = new AbortController()
  readonly #elsewhere = Promise.withResolvers<void>()
  readonly #clock: NodeJS.Timeout
  #redirectUri: string | undefined

  constructor(context: Context, vault: Vault, options: SignInOptions) {
    this.device = options.device
    this.#context = context
    this.#vault = vault
    const { authorizationTimeoutMs } = context.target.oauth
    this.#clock = setTimeout(() => {
      const uri = this.#redirectUri && `; the provider must allow the redirect URI ${this.#redirectUri}`
      this.cancel(
        `the sign-in was not finished within ${authorizationTimeoutMs} ms (oauth.authorizationTimeoutMs)${uri ?? ''}`,
      )
    }, authorizationTimeoutMs)
    const { signal } = this.#ended
    this.started = abortable(this.#start(options), signal)
    this.done = this.started
      .then(flow => abortable(Promise.race([flow.done, this.#elsewhere.promise]), signal))
      .finally(() => {
        clearTimeout(this.#clock)
        this.cancel('the sign-in is over')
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

  /** Gives the user who has only now seen the link the whole of the time. */
  extend(): void {
    if (this.pending) this.#clock.refresh()
  }

  finishedElsewhere(): void {
    this.#elsewhere.resolve()
  }

  cancel(reason: string): void {
    this.#ended.abort(signInFailed(this.#context, reason))
  }

  async #start({ device, challenge: readChallenge }: SignInOptions): Promise<Flow> {
    const context = this.#context
    const { file } = this.#vault
    const { oauth } = context.target
    const { signal } = this.#ended
    const [{ discover }, { fixFor }] = await Promise.all([import('./discovery.ts'), import('./token-endpoint.ts')])
    // What could not be saved is found out before the user is troubled.
    await file.proveWritable()
    if (oauth.store === 'keyring') await file.keyFor('keyring')
    const earlier = (await this.#vault.reread().catch(ignore))?.grant
    const challenge = await readChallenge(signal)
    const discovery = await discover(context, challenge, signal, { previous: earlier?.server, device })
    const scopes = chooseScopes(oauth, discovery, challenge?.scope, earlier)

    const claim = file.sibling('claim')
    const unwatch = watch(claim, () => this.asked || this.cancel('the sign-in goes on in another process'))
    onAbort(signal, unwatch)
    const start = device
      ? (await import('./device-flow.ts')).startDeviceFlow
      : (await import('./code-flow.ts')).startCodeFlow
    const flow = await start({
      context,
      discovery,
      scopes,
      earlier,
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
      refused: async (what, denial) => {
        await this.#recordRefusedScope().catch(ignore)
        throw signInFailed(context, `${what} (${denial.summary})`, fixFor(context, denial))
      },
    })
    this.#redirectUri = flow.redirectUri
    if (flow.client === earlier?.client) await this.#doubt(flow.client)
    return flow
  }

  async #save(grant: Grant): Promise<void> {
    const { file } = this.#vault
    const key = await file.keyFor(this.#context.target.oauth.store)
    await this.#vault.update(async () => {
      await file.setAsideIfUnreadable()
      return { account: randomUUID(), grant, key }
    })
  }

  /** A challenged scope that the provider refuses must not make later sign-ins fail, or bring a new one at each call. */
  async #recordRefusedScope(): Promise<void> {
    await this.#vault.update(async read => {
      const stored = await read()
      const refused = withoutScopes(stored?.grant.challengedScope, stored?.grant.requestedScope)
      if (!stored || !refused) return stored
      const { grant } = stored
      const challengedScope = withoutScopes(grant.challengedScope, refused)
      return { ...stored, grant: { ...grant, challengedScope, refusedScope: joinScopes(grant.refusedScope, refused) } }
    })
  }

  /** A provider that has forgotten a client shows an error page and never redirects. Success replaces this mark. */
  async #doubt(client: Client): Promise<void> {
    await this.#vault.update(async read => {
      const stored = await read()
      if (stored?.grant.client.id !== client.id) return stored
      const registration = { ...client.registration, doubted: true }
      return { ...stored, grant: { ...stored.grant, client: { ...client, registration } } }
    })
  }
}
