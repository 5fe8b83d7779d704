// The access token to send: renewed ahead of its expiry, and by one caller in one process at a time.
import { Fault } from '../../../fault/fault.ts'
import { t } from '../../../language/text.ts'
import { settlesWhileAwake } from '../../../platform/awake.ts'
import { signInFix } from '../../../platform/fix-commands.ts'
import { holdExit } from '../../../platform/processes/signals.ts'
import { detach, ignore, settlesWithin } from '../../../platform/time.ts'
import type { StoredGrant } from '../store/credential-file.ts'
import type { GrantStore } from '../store/grant-store.ts'
import type { Grant, Tokens } from '../store/grant.ts'
import type { LastChallenge } from './fetch-challenge.ts'
import { type OAuthContext, noAnswer, sameIssuer } from './provider.ts'
import { coversScope } from './scope.ts'
import { isDue, isExpired } from './token-times.ts'

/** How long a request waits for an early renewal before it goes with the token that is still good. */
const EARLY_WAIT_MS = 1000
const EARLY_RETRY_MS = 5000
/**
 * A second use of a refresh token can end the sign-in. So an unanswered refresh keeps the lock for this many times
 * oauth.requestTimeoutMs, and at least for the minimum. After that, the request was probably lost.
 */
const RESEND_AFTER_TIMEOUTS = 4
const MIN_RESEND_AFTER_MS = 15_000

/** One renewal, which all callers in this process share. */
interface PendingRefresh {
  /** Resolves when the refresh begins, after the wait for the lock. */
  readonly refreshing: Promise<void>
  readonly result: Promise<StoredGrant | undefined>
}

export interface TokenSourceOptions {
  readonly context: OAuthContext
  readonly store: GrantStore
  /** Absent for an identity provider. */
  readonly challenge?: LastChallenge
  /** For a grant that needs no user each time: makes it anew, in the place of a refresh. */
  readonly obtain?: (earlier: StoredGrant | undefined) => Promise<StoredGrant>
  /** No caller's signal reaches a renewal, which others may be waiting for. */
  readonly closed: AbortSignal
}

export class TokenSource {
  readonly context: OAuthContext
  readonly store: GrantStore
  readonly #options: TokenSourceOptions
  #renewal: PendingRefresh | undefined
  #nextEarlyTry = 0

  constructor(options: TokenSourceOptions) {
    this.context = options.context
    this.store = options.store
    this.#options = options
  }

  canRenew(tokens: Tokens | undefined): boolean {
    return this.#options.obtain !== undefined || tokens?.refresh !== undefined
  }

  /** Undefined when nobody is signed in. */
  async current(): Promise<Tokens | undefined> {
    const tokens = this.usable(await this.store.read())
    if (tokens && !isDue(tokens, Date.now())) return tokens
    if (!this.canRenew(tokens)) {
      // Not every server answers an expired token with a 401.
      if (tokens && isExpired(tokens, Date.now())) throw this.signInRequired()
      return tokens
    }
    if (tokens && !isExpired(tokens, Date.now())) {
      if (Date.now() < this.#nextEarlyTry) return tokens
      this.#nextEarlyTry = Date.now() + EARLY_RETRY_MS
      const early = this.renew(tokens.access)
      const renewed = (await settlesWithin(EARLY_WAIT_MS, early)) && (await early.catch(ignore))
      if (renewed) return renewed
      if (!isExpired(tokens, Date.now())) return this.usable(await this.store.read())
    }
    return this.renew(tokens?.access)
  }

  async required(): Promise<Tokens> {
    const tokens = await this.current()
    if (tokens) return tokens
    throw this.signInRequired()
  }

  /** Tokens that replace `staleToken`. Undefined, or the same token again, if only a sign-in can give new ones. */
  async renew(staleToken: string | undefined): Promise<Tokens | undefined> {
    // A renewal that was under way may have been for an older token, and may end with the one that is stale now.
    const joined = this.#renewal && (await this.#waitFor(this.#renewal))
    if (joined && joined.access !== staleToken) return joined
    return this.#waitFor((this.#renewal ??= this.#startRenewal(staleToken)))
  }

  /** The stored tokens, unless the settings now name another issuer, client or type of token, or more scopes for client credentials. */
  usable(stored: StoredGrant | undefined): Tokens | undefined {
    if (!stored) return undefined
    const { server, client, tokens, requestedScope } = stored.grant
    const { issuer = server.issuer, clientId = client.id, scopes = [], grant, dpop } = this.context.target.oauth
    const tooNarrow = grant === 'client_credentials' && !coversScope(requestedScope, scopes.join(' '))
    const isOfOtherType = dpop !== undefined && dpop !== (tokens?.type === 'DPoP')
    return sameIssuer(issuer, server.issuer) && clientId === client.id && !tooNarrow && !isOfOtherType
      ? tokens
      : undefined
  }

  signInRequired(): Fault {
    const grant = this.store.latest?.grant
    const { host, name, target, isIdentityProvider } = this.context
    let message = isIdentityProvider
      ? t`not signed in at the identity provider ${target.url} yet`
      : t`not signed in yet`
    if (grant?.endedBy) message = t`the provider has ended the sign-in (${grant.endedBy})`
    else if (this.usable(this.store.latest))
      message = t`the token is no longer valid, and the provider gave no refresh token`
    else if (grant) message = t`the saved sign-in belongs to another oauth.issuer, oauth.clientId or oauth.dpop`
    return new Fault('sign-in-required', message, signInFix(host, name))
  }

  #startRenewal(staleToken: string | undefined): PendingRefresh {
    const refreshing = Promise.withResolvers<void>()
    const result = this.store
      .update(async read => this.#renewUnderLock(await read(), staleToken, refreshing.resolve))
      .finally(() => (this.#renewal = undefined))
    return { refreshing: refreshing.promise, result: holdExit(result) }
  }

  /** The caller gives up after oauth.requestTimeoutMs. The refresh goes on, and a late answer is saved. */
  async #waitFor({ refreshing, result }: PendingRefresh): Promise<Tokens | undefined> {
    await Promise.race([refreshing, result])
    const { requestTimeoutMs } = this.context.target.oauth
    if (!(await settlesWhileAwake(requestTimeoutMs, result))) throw noAnswer(t`the token request`, requestTimeoutMs)
    return this.usable(await result)
  }

  /** Runs under the lock. If that must be released first, the answer is still saved when it comes. */
  async #refresh(stored: StoredGrant, answer: Promise<Grant>): Promise<StoredGrant> {
    const { requestTimeoutMs } = this.context.target.oauth
    const resendAfterMs = Math.max(RESEND_AFTER_TIMEOUTS * requestTimeoutMs, MIN_RESEND_AFTER_MS)
    if (await settlesWhileAwake(resendAfterMs, answer)) return { ...stored, grant: await answer }
    detach(answer.then(grant => this.#saveLateAnswer(stored, grant)))
    throw noAnswer(t`the token request`, requestTimeoutMs)
  }

  /** Does nothing if a later refresh, a sign-in or a logout has replaced `before`. */
  async #saveLateAnswer(before: StoredGrant, { tokens, client }: Grant): Promise<void> {
    if (!tokens) return
    const saving = this.store.update(async read => {
      const now = await read()
      const refreshedSince = now?.grant.tokens && now.grant.tokens.obtainedAt !== before.grant.tokens?.obtainedAt
      if (now?.account !== before.account || refreshedSince) return now
      return { ...now, grant: { ...now.grant, client, tokens, endedBy: undefined } }
    })
    await holdExit(saving)
  }

  async #renewUnderLock(
    stored: StoredGrant | undefined,
    staleToken: string | undefined,
    onRefresh: () => void,
  ): Promise<StoredGrant | undefined> {
    const tokens = this.usable(stored)
    if (tokens && tokens.access !== staleToken && !isDue(tokens, Date.now())) return stored
    if (!this.canRenew(tokens)) return stored
    const { obtain, challenge, closed } = this.#options
    const { refresh } = await import('./refresh.ts')
    await this.store.assertWritable()
    if (!obtain) onRefresh()
    const next = await (obtain?.(stored) ??
      this.#refresh(stored!, refresh(this.context, stored!.grant, challenge?.value, closed)))
    this.#nextEarlyTry = 0
    return next
  }
}
