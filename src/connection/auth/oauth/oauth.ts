// OAuth for one server: the token on each request, and what a 401 or 403 means.
import { Fault } from '../../../fault/fault.ts'
import { excerpt } from '../../../fault/redact.ts'
import { t, Text } from '../../../language/text.ts'
import { signInFix } from '../../../platform/fix-commands.ts'
import { digest } from '../../../platform/json/json.ts'
import { abortable, detach } from '../../../platform/time.ts'
import { needsNoUser } from '../../../settings/spec.ts'
import type { Authorizer, AuthFailure, Credentials } from '../authorizer.ts'
import type { StoredGrant } from '../store/credential-file.ts'
import type { Grant } from '../store/grant.ts'
import { AssertedTokens } from './asserted-tokens.ts'
import { dpopSigner, PROOF_FIX } from './dpop.ts'
import { LastChallenge } from './fetch-challenge.ts'
import { identityProviderContext } from './identity-provider.ts'
import { type OAuthContext, signInFailed } from './provider.ts'
import { refusedKeyFault } from './refused-key.ts'
import { type LogoutOutcome, SavedSignIn } from './saved-sign-in.ts'
import { coversScope, joinScopes } from './scope.ts'
import type { SignIn } from './sign-in.ts'
import type { TokenSource } from './token-source.ts'
import { isDue } from './token-times.ts'

/** A request is repeated after a 401, since another process may have just replaced the token that it carried. */
const MAX_REPEATS = 4

export interface OAuthView {
  /** The sign-in. Under the enterprise grant, it is the one at the identity provider. */
  readonly grant: Grant | undefined
  /** The grant whose token goes to the server. It differs from `grant` only under the enterprise grant. */
  readonly serverGrant: Grant | undefined
  readonly identityProvider: string | undefined
  readonly store: 'keyring' | 'file' | 'memory'
  readonly redirectUri: string | undefined
  /** What we do differently for this provider, in sentences for the user. */
  readonly notes: Text[]
}

function notesOn(grant: Grant | undefined): Text[] {
  const method = grant?.client.fallbackAuthMethod
  return [
    grant?.offlineAccessRefused &&
      t`the provider refused the scope offline_access, so sign-ins do not ask for it until a logout; they may end sooner`,
    grant?.refusedScope && t`a sign-in that asked for the scope "${excerpt(grant.refusedScope)}" was refused`,
    method && t`the provider refused the usual client authentication, so ${excerpt(method)} is used`,
  ].filter(note => note instanceof Text)
}

function tokenIn({ headers }: Credentials): string | undefined {
  return headers.authorization?.split(' ')[1]
}

export class OAuth implements Authorizer {
  readonly #context: OAuthContext
  readonly #closed = new AbortController()
  readonly #challenge: LastChallenge
  readonly #saved: SavedSignIn
  /** Present if the server's tokens are not those of the saved sign-in. */
  readonly #asserted: AssertedTokens | undefined
  /** The sign-in that was in use when the server first asked for a scope without naming one. */
  #accountAtUnnamedScope: string | undefined
  /** The last revocation of the tokens in `#asserted`. */
  #revoking = Promise.resolve(true)

  /** `path` is given only for a credential that no row names any more. */
  constructor(context: OAuthContext, onAccountChange: () => void, path?: string) {
    const { signal: closed } = this.#closed
    const { identityProvider } = context.target.oauth
    const challenge = new LastChallenge(context)
    this.#context = context
    this.#challenge = challenge
    this.#saved = new SavedSignIn({
      ...(identityProvider ? { context: identityProviderContext(context) } : { context, challenge }),
      closed,
      path,
      onAccountChange: account => {
        // After a new sign-in, revoking the old token could end the next one too.
        if (account) this.#asserted?.drop()
        else this.#revokeAsserted()
        onAccountChange()
      },
    })
    if (identityProvider || this.#isWorkload)
      this.#asserted = new AssertedTokens({ context, challenge, closed, identity: this.identity })
  }

  get needsNoUser(): boolean {
    return needsNoUser(this.#context.target.oauth)
  }

  /** The sign-in at the company's identity provider, under the enterprise grant. */
  get identity(): TokenSource | undefined {
    return this.#context.target.oauth.identityProvider && this.#saved.tokens
  }

  /** Undefined while a row with no `auth` has shown no sign of needing OAuth. */
  get view(): OAuthView | undefined {
    const { store, redirectUri } = this.#saved
    if (!store.exists && !this.#challenge.value && this.#context.target.auth !== 'oauth') return undefined
    const serverGrant = this.#tokens.store.latest?.grant
    const grant = this.#isWorkload ? serverGrant : store.latest?.grant
    return {
      grant,
      serverGrant,
      identityProvider: this.identity?.context.target.url,
      store: this.#isWorkload ? 'memory' : store.latest?.key ? 'keyring' : 'file',
      redirectUri,
      notes: notesOn(grant),
    }
  }

  /** The id of the current sign-in. Undefined if there has been none. */
  async account(): Promise<string | undefined> {
    const { assertionFile, assertionEnv } = this.#context.target.oauth
    return this.#isWorkload ? digest([assertionFile, assertionEnv]) : this.#saved.account()
  }

  /** Reads the saved sign-in. This may wait for a keyring, so it is outside the server's time limit. */
  async load(): Promise<void> {
    if (!this.#isWorkload) await this.#saved.store.read()
  }

  async credentials(): Promise<Credentials> {
    const tokens = await this.#tokens.current()
    if (!tokens) return { headers: {} }
    const { access, type, dpopKey } = tokens
    const signer = type && dpopKey && dpopSigner(this.#context, dpopKey, access)
    return { headers: { authorization: `${type ?? 'Bearer'} ${access}` }, signer }
  }

  /** A row with `auth: oauth` needs a grant even if the server lists its tools without a token. */
  async assertSignedIn(): Promise<void> {
    if (this.#context.target.auth === 'oauth') await this.#tokens.required()
  }

  async unauthorized(failure: AuthFailure): Promise<void> {
    const { sent, challenge, reply, repeats } = failure
    this.#assertNotAboutDpop(failure)
    this.#challenge.value = challenge ?? {}
    const source = this.#tokens
    const staleToken = tokenIn(sent)
    const stored = source.usable(await source.store.reread())
    const unexplained = stored !== undefined && stored.access === staleToken && !isDue(stored, Date.now())
    if (repeats >= MAX_REPEATS || (repeats > 0 && unexplained)) throw this.#freshTokenRejected(reply)
    const renewed = stored || source.canRenew(stored) ? await source.renew(staleToken) : undefined
    // A provider may hand back the same token from a refresh; if that is refused too, the request fails.
    if (renewed && (renewed.access !== staleToken || source.canRenew(renewed))) return
    const refusedKey = !source.store.latest && (await refusedKeyFault(this.#context, failure, this.#closed.signal))
    throw refusedKey || source.signInRequired()
  }

  /** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/authorization#scope-challenge-handling */
  async forbidden({ challenge, sent, repeats }: AuthFailure): Promise<boolean> {
    if (challenge?.error !== 'insufficient_scope') return false
    const last = this.#challenge.value
    this.#challenge.value = {
      ...last,
      resourceMetadata: challenge.resourceMetadata ?? last?.resourceMetadata,
      dpop: challenge.dpop ?? last?.dpop,
    }
    const needed = challenge.scope ?? ''
    const { host, name } = this.#context
    const message = t`the server needs ${needed ? t`the scope "${excerpt(needed)}"` : t`a scope`} that the sign-in does not have`
    if (this.needsNoUser) throw new Fault('insufficient-scope', message, t`add it to oauth.scopes`, { remedy: 'user' })
    if (this.#asserted) {
      if (repeats < MAX_REPEATS && (await this.#asserted.addScope(needed, tokenIn(sent)))) return true
      throw new Fault(
        'refused-by-policy',
        message,
        t`ask the identity provider's administrator to allow it for this account`,
      )
    }
    if (!tokenIn(sent)) this.#challenge.value = challenge
    const saved = await this.#saved.store.update(async read => {
      const stored = await read()
      const challengedScope = joinScopes(stored?.grant.challengedScope, needed)
      if (!stored || challengedScope === stored.grant.challengedScope) return stored
      return { ...stored, grant: { ...stored.grant, challengedScope } }
    })
    const sentSavedToken = saved?.grant.tokens && tokenIn(sent) === saved.grant.tokens.access
    if (sentSavedToken && this.#hasAskedFor(needed, saved)) {
      const fix = t`ask the provider's administrator to allow it for this account and client, then ${signInFix(host, name)}`
      throw new Fault('insufficient-scope', t`${message}, although a sign-in has asked for it`, fix, {
        remedy: 'user',
      })
    }
    throw new Fault('insufficient-scope', message, signInFix(host, name))
  }

  /** The sign-in that is pending, else a new one. */
  signIn({ device = this.#context.target.oauth.grant === 'device_code' } = {}): SignIn {
    return this.#saved.signIn(device)
  }

  claimBrowser(): Promise<boolean> {
    return this.#saved.claimBrowser()
  }

  async logout(signal: AbortSignal): Promise<LogoutOutcome> {
    const outcome = await this.#saved.logout(signal)
    const hasOwnToken = this.#isWorkload && this.#tokens.store.latest !== undefined
    if (hasOwnToken) this.#revokeAsserted()
    const isRevoked = await abortable(this.#revoking, signal)
    return hasOwnToken ? (isRevoked ? 'revoked' : 'not-revoked') : outcome
  }

  /** For a grant that needs no user: revokes the token, so that the next request fetches a new one. */
  async dropToken(signal: AbortSignal): Promise<void> {
    if (!this.#isWorkload) await abortable(this.#saved.setAsideIfUnreadable(), signal)
    await this.logout(signal)
  }

  /** Waits for a refresh that is under way, so that the new refresh token is saved. */
  async close(): Promise<void> {
    this.#closed.abort(signInFailed(this.#context, t`the server was removed`))
    await this.#saved.close()
  }

  get #isWorkload(): boolean {
    return this.#context.target.oauth.grant === 'jwt_bearer'
  }

  get #tokens(): TokenSource {
    return this.#asserted?.source ?? this.#saved.tokens
  }

  #revokeAsserted(): void {
    const grant = this.#asserted?.drop()
    if (!grant) return
    this.#revoking = import('./revoke.ts').then(({ revokeAll }) => revokeAll(this.#context, grant, this.#closed.signal))
    detach(this.#revoking)
  }

  /** Whether a sign-in has already asked for this scope. Another sign-in would then not help. */
  #hasAskedFor(scope: string, { account, grant }: StoredGrant): boolean {
    if (scope) return coversScope(joinScopes(grant.requestedScope, grant.refusedScope), scope)
    return (this.#accountAtUnnamedScope ??= account) !== account
  }

  /** Neither a new token nor a sign-in would help against these refusals. */
  #assertNotAboutDpop({ sent, challenge, reply }: AuthFailure): void {
    if (sent.signer && /^(invalid_dpop_proof|use_dpop_nonce)$/.test(challenge?.error ?? ''))
      throw new Fault('proof-rejected', t`the server refused the DPoP proof (${reply})`, PROOF_FIX)
    if (challenge?.dpop?.isAlone && this.#context.target.oauth.dpop === false)
      throw new Fault('token-rejected', t`the server takes only DPoP tokens (${reply})`, t`remove oauth.dpop: false`)
  }

  #freshTokenRejected(reply: Text): Fault {
    const { host, name } = this.#context
    const lacksBinding = this.#challenge.value?.dpop?.isAlone && !this.#tokens.store.latest?.grant.tokens?.type
    const settings = lacksBinding
      ? t`have the provider switch DPoP on for this client, since the server takes no bearer tokens`
      : t`check oauth.resource, oauth.scopes and oauth.authorizationParams (some providers need audience)`
    const signInHelps = !this.needsNoUser && !this.#asserted
    const fix = signInHelps ? t`${signInFix(host, name)}. If it recurs, ${settings}` : settings
    // A server whose token check is down, or lags behind the provider, answers in the same way.
    return new Fault('token-rejected', t`the server refused a fresh token (${reply})`, fix, {
      remedy: signInHelps ? 'sign-in' : 'user',
      retryOnNewConnection: true,
    })
  }
}
