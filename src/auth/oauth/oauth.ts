// OAuth for one server: the token on each request, what a refusal means, signing in and out.
import { writeFile } from 'node:fs/promises'
import { Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { signInFix } from '../../platform/host.ts'
import { digest } from '../../platform/json.ts'
import { detach, ignore } from '../../platform/time.ts'
import type { Authorizer, Refusal } from '../authorizer.ts'
import type { Challenge } from '../challenge.ts'
import { CredentialFile, credentialPath, type Stored } from '../store/credential-file.ts'
import type { Grant } from '../store/grant.ts'
import { Vault } from '../store/vault.ts'
import { knock } from './knock.ts'
import { type Context, signInFailed } from './provider.ts'
import { coversScope, joinScopes } from './scope.ts'
import { SignIn } from './sign-in.ts'
import { isDue, TokenSource } from './token-source.ts'

/** Another process can rotate a token between our reading it and the server's checking it, but not for ever. */
const MOST_REPEATS = 4

export interface OAuthView {
  readonly grant: Grant | undefined
  readonly encrypted: boolean
  readonly redirectUri: string | undefined
  /** What we do differently for this provider, in sentences for the user. */
  readonly notes: string[]
}

function notesOn(grant: Grant | undefined): string[] {
  const method = grant?.client.fallbackAuthMethod
  return [
    grant?.offlineAccessRefused &&
      'the provider refused the scope offline_access, so sign-ins do not ask for it until a logout; they may end sooner',
    grant?.refusedScope && `a sign-in that asked for the scope "${excerpt(grant.refusedScope)}" was refused`,
    method && `the provider refused the usual client authentication, so ${excerpt(method)} is used`,
  ].filter(note => typeof note === 'string')
}

export type Logout = 'revoked' | 'not-revoked' | 'not-signed-in'

export class OAuth implements Authorizer {
  readonly #context: Context
  readonly #closed = new AbortController()
  readonly #vault: Vault
  readonly #tokens: TokenSource
  readonly #onAccountChange: () => void
  #account: Promise<string | undefined>
  /** Set by the first 401, even one with no Bearer challenge. */
  #challenge: Challenge | undefined
  #signIn: SignIn | undefined
  /** The sign-in that was in use when the server first asked for a scope without naming one. */
  #accountAtUnnamedScope: string | undefined

  /** `path` is given only for a credential that no row names any more. */
  constructor(context: Context, onAccountChange: () => void, path = credentialPath(context.target)) {
    const { name, target, host } = context
    const { signal } = this.#closed
    const file = new CredentialFile(path, name, target, host, signal)
    this.#context = context
    this.#onAccountChange = onAccountChange
    this.#vault = new Vault(file, target.oauth, signal, () => detach(this.#noticeAccount()))
    this.#tokens = new TokenSource(context, this.#vault, bounded => this.challenge(bounded), signal)
    this.#account = this.#readAccount()
  }

  get unattended(): boolean {
    return this.#tokens.unattended
  }

  /** Undefined while a row with no `auth` has shown no sign of needing OAuth. */
  get view(): OAuthView | undefined {
    const stored = this.#vault.latest
    if (!this.#vault.exists && !this.#challenge && this.#context.target.auth !== 'oauth') return undefined
    const redirectUri = this.#signIn?.redirectUri ?? stored?.grant.client.registration?.redirectUri
    return { grant: stored?.grant, encrypted: stored?.key !== undefined, redirectUri, notes: notesOn(stored?.grant) }
  }

  /** Names the sign-in in force; undefined if there has been none. */
  account(): Promise<string | undefined> {
    return this.#account
  }

  /** Reads the saved sign-in. That may wait for a keyring, which is no fault of the server's. */
  async load(): Promise<void> {
    await this.#vault.read()
  }

  /** For a client that is its own user: drops its token, so that the next request fetches another. */
  async startAfresh(): Promise<void> {
    await this.#vault.update(() => this.#vault.file.setAsideIfUnreadable().then(ignore))
  }

  async headers(): Promise<Record<string, string>> {
    const tokens = await this.#tokens.current()
    return tokens ? { authorization: `Bearer ${tokens.access}` } : {}
  }

  /** A row with `auth: oauth` needs a grant even where the server lets strangers list its tools. */
  async assertSignedIn(): Promise<void> {
    if (this.#context.target.auth === 'oauth' && !(await this.#tokens.current())) throw this.signInRequired()
  }

  signInRequired(): Fault {
    return this.#tokens.signInRequired()
  }

  async unauthorized({ sent, challenge, reply, repeats }: Refusal): Promise<void> {
    this.#challenge = challenge ?? {}
    const spent = sent.authorization?.slice('Bearer '.length)
    const stored = this.#tokens.usable(await this.#vault.reread())
    const unexplained = stored !== undefined && stored.access === spent && !isDue(stored, Date.now())
    if (repeats >= MOST_REPEATS || (repeats > 0 && unexplained)) throw this.#freshTokenRejected(reply)
    const renewed = stored || this.unattended ? await this.#tokens.renew(spent) : undefined
    // A provider may hand back the same token from a refresh; the next refusal then settles it.
    if (renewed && (renewed.access !== spent || renewed.refresh || this.unattended)) return
    const { keys, auth } = this.#context.target
    if (!this.#vault.latest && keys.length > 0 && auth === 'auto') {
      const fix = `put a valid key in ${keys.join(', ')}; to sign in instead, set auth: oauth`
      throw new Fault('token-rejected', `the server refused the credentials (${reply})`, fix)
    }
    throw this.signInRequired()
  }

  /** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/authorization#scope-challenge-handling */
  async forbidden({ challenge, sent }: Refusal): Promise<void> {
    if (challenge?.error !== 'insufficient_scope') return
    this.#challenge = {
      ...this.#challenge,
      resourceMetadata: challenge.resourceMetadata ?? this.#challenge?.resourceMetadata,
    }
    const needed = challenge.scope ?? ''
    const { host, name } = this.#context
    const message = `the server needs ${needed ? `the scope "${excerpt(needed)}"` : 'a scope'} that the sign-in does not have`
    if (this.unattended) throw new Fault('insufficient-scope', message, 'add it to oauth.scopes', { remedy: 'user' })
    if (!sent.authorization) this.#challenge = challenge
    const saved = await this.#vault.update(async read => {
      const stored = await read()
      const challengedScope = joinScopes(stored?.grant.challengedScope, needed)
      if (!stored || challengedScope === stored.grant.challengedScope) return stored
      return { ...stored, grant: { ...stored.grant, challengedScope } }
    })
    const sentSavedToken = sent.authorization === `Bearer ${saved?.grant.tokens?.access}`
    if (saved && sentSavedToken && this.#hasAskedFor(needed, saved)) {
      const fix = `ask the provider's administrator to allow it for this account and client, then ${signInFix(host, name)}`
      throw new Fault('insufficient-scope', `${message}, although a sign-in has asked for it`, fix, {
        remedy: 'user',
      })
    }
    throw new Fault('insufficient-scope', message, signInFix(host, name))
  }

  /** Whether a sign-in has already tried to get this scope, so that another would only trouble the user. */
  #hasAskedFor(scope: string, { account, grant }: Stored): boolean {
    if (scope) return coversScope(joinScopes(grant.requestedScope, grant.refusedScope), scope)
    return (this.#accountAtUnnamedScope ??= account) !== account
  }

  /** The last challenge, else the one that a request with no token draws. */
  async challenge(signal: AbortSignal): Promise<Challenge | undefined> {
    if (this.#challenge) return this.#challenge
    this.#challenge = await knock(
      this.#context,
      'oauth.requestTimeoutMs',
      this.#context.target.oauth.requestTimeoutMs,
      signal,
    )
    return this.#challenge
  }

  /** The sign-in that is pending, else a new one. */
  signIn({ device = this.#context.target.oauth.grant === 'device_code' } = {}): SignIn {
    if (this.#signIn?.pending && this.#signIn.device === device) return this.#signIn
    this.#signIn?.cancel('another sign-in took its place')
    const signIn = new SignIn(this.#context, this.#vault, {
      device,
      challenge: signal => this.challenge(signal),
      onSaved: () => this.#noticeAccount(),
    })
    if (this.#closed.signal.aborted) signIn.cancel('the server was removed')
    return (this.#signIn = signIn)
  }

  /** True for the first caller only, in any process, ever. */
  async claimBrowser(): Promise<boolean> {
    return writeFile(this.#vault.file.sibling('opened'), '', { flag: 'wx', mode: 0o600 }).then(
      () => true,
      () => false,
    )
  }

  async logout(): Promise<Logout> {
    this.#signIn?.cancel('the sign-in was cancelled by a logout')
    if (!(await this.#vault.reread().catch(() => true))) return 'not-signed-in'
    const { revoke } = await import('./renewal.ts')
    let revoked = false
    await this.#vault.update(async read => {
      const stored = await read().catch(ignore)
      revoked = stored !== undefined && (await revoke(this.#context, stored.grant, this.#closed.signal))
      return undefined
    })
    await this.#noticeAccount()
    return revoked ? 'revoked' : 'not-revoked'
  }

  /** Resolves once the owner has been told of a sign-in or logout that the file shows. */
  async #noticeAccount(): Promise<void> {
    const before = this.#account
    const now = (this.#account = this.#readAccount())
    if ((await before) === (await now) || this.#closed.signal.aborted) return
    // A sign-in that another process finished makes ours needless.
    if (await now) this.#signIn?.finishedElsewhere()
    this.#onAccountChange()
  }

  /** Waits for a refresh token that is being redeemed, so that its successor is saved. */
  async close(): Promise<void> {
    this.#signIn?.cancel('the server was removed')
    this.#closed.abort(signInFailed(this.#context, 'the server was removed'))
    await this.#signIn?.done.catch(ignore)
    await this.#vault.close()
  }

  async #readAccount(): Promise<string | undefined> {
    return this.unattended ? digest(this.#context.target.oauth.clientId) : this.#vault.account()
  }

  #freshTokenRejected(reply: string): Fault {
    const { host, name } = this.#context
    const settings = 'check oauth.resource, oauth.scopes and oauth.authorizationParams (some providers need audience)'
    const fix = this.unattended ? settings : `${signInFix(host, name)}. If it recurs, ${settings}`
    const remedy = this.unattended ? 'user' : 'sign-in'
    // A server whose token check is down, or lags behind the provider, answers in the same way.
    return new Fault('token-rejected', `the server refused a fresh token (${reply})`, fix, {
      remedy,
      retryOnNewConnection: true,
    })
  }
}
