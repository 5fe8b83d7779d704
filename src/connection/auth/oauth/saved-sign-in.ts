// One sign-in that is kept on disk: making it, noticing that another process has changed it, and ending it.
import { writeFile } from 'node:fs/promises'
import { t } from '../../../language/text.ts'
import { digest } from '../../../platform/json/json.ts'
import { abortable, detach, ignore, withDeadline } from '../../../platform/time.ts'
import { CredentialFile, credentialPath, type StoredGrant } from '../store/credential-file.ts'
import { TokenStore } from '../store/token-store.ts'
import { removeUnusedClient } from '../store/unused-client.ts'
import type { LastChallenge } from './fetch-challenge.ts'
import type { OAuthContext } from './provider.ts'
import { SignIn } from './sign-in.ts'
import { TokenSource } from './token-source.ts'

/** The user waits for the new sign-in meanwhile. What is not revoked by then is tried again at the logout. */
const REVOKE_REPLACED_MS = 3000

export type LogoutOutcome = 'revoked' | 'not-revoked' | 'not-signed-in'

export interface SavedSignInOptions {
  readonly context: OAuthContext
  /** Absent for an identity provider. */
  readonly challenge?: LastChallenge
  readonly closed: AbortSignal
  /** Called at each sign-in and logout, in this process or another. `account` is undefined after a logout. */
  readonly onAccountChange: (account: string | undefined) => void
  /** Given only for a credential that no row names any more. */
  readonly path?: string
}

/** Those of this process that are at an identity provider, where several servers use one file. */
const shared = new Set<SavedSignIn>()

export class SavedSignIn {
  readonly store: TokenStore
  readonly tokens: TokenSource
  readonly #options: SavedSignInOptions
  #account: Promise<string | undefined>
  #signIn: SignIn | undefined

  constructor(options: SavedSignInOptions) {
    const { context, challenge, closed, path = credentialPath(context.target) } = options
    const { name, target, host } = context
    const file = new CredentialFile(path, name, target, host, closed)
    this.#options = options
    this.store = new TokenStore(file, target.oauth, closed, () => detach(this.#noticeAccount()))
    const obtain = this.#isOfClient ? (earlier: StoredGrant | undefined) => this.#clientGrant(earlier) : undefined
    this.tokens = new TokenSource({ context, store: this.store, challenge, obtain, closed })
    this.#account = this.#readAccount()
    if (context.isIdentityProvider) shared.add(this)
  }

  /** Of the last sign-in that was begun here, else of the registered client. */
  get redirectUri(): string | undefined {
    return this.#lastSignIn?.redirectUri ?? this.store.latest?.grant.client.registration?.redirectUri
  }

  /** The id of the current sign-in. Undefined if there is none. */
  account(): Promise<string | undefined> {
    return this.#account
  }

  /** The sign-in that is pending, else a new one. */
  signIn(device: boolean): SignIn {
    const last = this.#lastSignIn
    if (last?.pending && last.device === device) return last
    last?.cancel(t`another sign-in took its place`)
    const { context, challenge, closed } = this.#options
    const onSaved = async (): Promise<void> => {
      await this.#announceChange()
      await this.#revokeReplaced().catch(ignore)
    }
    const signIn = new SignIn(context, this.store, { device, challenge, onSaved })
    if (closed.aborted) signIn.cancel(t`the server was removed`)
    return (this.#signIn = signIn)
  }

  /** A browser opens by itself only once for a sign-in's file. True for the first caller, among all processes. */
  async claimBrowser(): Promise<boolean> {
    return writeFile(this.store.file.sibling('opened'), '', { flag: 'wx', mode: 0o600 }).then(
      () => true,
      () => false,
    )
  }

  async setAsideIfUnreadable(): Promise<void> {
    await this.store.update(read => this.store.file.setAsideIfUnreadable().then(read))
  }

  /** If `signal` aborts before the provider has answered, the sign-in is kept, so that it can still be revoked. */
  async logout(signal: AbortSignal): Promise<LogoutOutcome> {
    const { context, closed } = this.#options
    this.#lastSignIn?.cancel(t`the sign-in was cancelled by a logout`)
    await removeUnusedClient(this.store.file)
    if (!(await this.store.reread().catch(() => true))) return 'not-signed-in'
    const { revokeAll } = await import('./revoke.ts')
    let revoked = false
    const removal = this.store.update(async read => {
      const stored = await read().catch(ignore)
      revoked = stored !== undefined && (await revokeAll(context, stored.grant, AbortSignal.any([signal, closed])))
      if (!revoked) signal.throwIfAborted()
      return undefined
    })
    await abortable(removal, signal)
    await this.#announceChange()
    return revoked ? 'revoked' : 'not-revoked'
  }

  /** Waits for a refresh that is under way, so that the new refresh token is saved. */
  async close(): Promise<void> {
    shared.delete(this)
    this.#signIn?.cancel(t`the server was removed`)
    await this.#signIn?.done.catch(ignore)
    await this.store.close()
  }

  get #isOfClient(): boolean {
    return this.#options.context.target.oauth.grant === 'client_credentials'
  }

  get #others(): SavedSignIn[] {
    if (!shared.has(this)) return []
    return [...shared].filter(other => other !== this && other.store.file.path === this.store.file.path)
  }

  /** Servers that share a file also share the link, and the port that it returns to. */
  get #lastSignIn(): SignIn | undefined {
    return this.#others.map(other => other.#signIn).find(signIn => signIn?.pending) ?? this.#signIn
  }

  async #clientGrant(earlier: StoredGrant | undefined): Promise<StoredGrant> {
    const { context, challenge, closed: signal } = this.#options
    const { clientId, store } = context.target.oauth
    const { clientCredentialsGrant } = await import('./direct-grant.ts')
    const key = earlier ? earlier.key : await this.store.file.keyFor(store)
    const request = { context, earlier: earlier?.grant, challenge: await challenge?.get(signal), signal }
    return { account: digest(clientId), key, grant: await clientCredentialsGrant(request) }
  }

  /** Revokes the replaced sign-ins whose end cannot also be the end of the new one. */
  async #revokeReplaced(): Promise<void> {
    const { context, closed } = this.#options
    const { mayShareGrant, revoke } = await import('./revoke.ts')
    const grant = this.store.latest?.grant
    const separate = grant?.replaced?.filter(earlier => !mayShareGrant(context, earlier, grant)) ?? []
    const revocations = separate.map(async earlier => {
      if (!(await withDeadline(REVOKE_REPLACED_MS, Error, closed, signal => revoke(context, earlier, signal)))) return
      await this.store.update(async read => {
        const stored = await read()
        const replaced = stored?.grant.replaced?.filter(({ tokens }) => tokens.access !== earlier.tokens.access)
        return stored && { ...stored, grant: { ...stored.grant, replaced } }
      })
    })
    await Promise.allSettled(revocations)
  }

  /** The others would see the file change only a moment later, and a call may be waiting on one of them. */
  async #announceChange(): Promise<void> {
    await Promise.allSettled(this.#others.map(other => other.store.reread()))
    await Promise.all([this, ...this.#others].map(each => each.#noticeAccount()))
  }

  /** Calls `onAccountChange` if the file shows a new sign-in or a logout. */
  async #noticeAccount(): Promise<void> {
    const before = this.#account
    const now = await (this.#account = this.#readAccount())
    if ((await before) === now || this.#options.closed.aborted) return
    // If another process has finished a sign-in, ours is no longer needed.
    if (now) this.#signIn?.finishedElsewhere()
    this.#options.onAccountChange(now)
  }

  async #readAccount(): Promise<string | undefined> {
    return this.#isOfClient ? digest(this.#options.context.target.oauth.clientId) : this.store.account()
  }
}
