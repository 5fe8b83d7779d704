// The access token to send: renewed ahead of its expiry, and by one caller in one process at a time.
import { Fault } from '../../../fault/fault.js';
import { settlesWhileAwake } from '../../../platform/awake.js';
import { signInFix } from '../../../platform/fix-commands.js';
import { holdExit } from '../../../platform/processes/signals.js';
import { detach, ignore, settlesWithin } from '../../../platform/time.js';
import { noAnswer, sameIssuer } from './provider.js';
import { coversScope } from './scope.js';
import { isDue, isExpired } from './token-times.js';
/** How long a request waits for an early renewal before it goes with the token that is still good. */
const EARLY_WAIT_MS = 1000;
const EARLY_RETRY_MS = 5000;
/**
 * A second use of a refresh token can end the sign-in. So an unanswered refresh keeps the lock for this many times
 * oauth.requestTimeoutMs, and at least for the minimum. After that, the request was probably lost.
 */
const RESEND_AFTER_TIMEOUTS = 4;
const MIN_RESEND_AFTER_MS = 15_000;
export class TokenSource {
    context;
    store;
    #options;
    #renewal;
    #nextEarlyTry = 0;
    constructor(options) {
        this.context = options.context;
        this.store = options.store;
        this.#options = options;
    }
    canRenew(tokens) {
        return this.#options.obtain !== undefined || tokens?.refresh !== undefined;
    }
    /** Undefined when nobody is signed in. */
    async current() {
        const tokens = this.usable(await this.store.read());
        if (tokens && !isDue(tokens, Date.now()))
            return tokens;
        if (!this.canRenew(tokens)) {
            // Not every server answers an expired token with a 401.
            if (tokens && isExpired(tokens, Date.now()))
                throw this.signInRequired();
            return tokens;
        }
        if (tokens && !isExpired(tokens, Date.now())) {
            if (Date.now() < this.#nextEarlyTry)
                return tokens;
            this.#nextEarlyTry = Date.now() + EARLY_RETRY_MS;
            const early = this.renew(tokens.access);
            const renewed = (await settlesWithin(EARLY_WAIT_MS, early)) && (await early.catch(ignore));
            if (renewed)
                return renewed;
            if (!isExpired(tokens, Date.now()))
                return this.usable(await this.store.read());
        }
        return this.renew(tokens?.access);
    }
    async required() {
        const tokens = await this.current();
        if (tokens)
            return tokens;
        throw this.signInRequired();
    }
    /** Tokens that replace `staleToken`. Undefined, or the same token again, if only a sign-in can give new ones. */
    async renew(staleToken) {
        // A renewal that was under way may have been for an older token, and may end with the one that is stale now.
        const joined = this.#renewal && (await this.#waitFor(this.#renewal));
        if (joined && joined.access !== staleToken)
            return joined;
        return this.#waitFor((this.#renewal ??= this.#startRenewal(staleToken)));
    }
    /** The stored tokens, unless the settings now name another issuer, client or type of token, or more scopes for client credentials. */
    usable(stored) {
        if (!stored)
            return undefined;
        const { server, client, tokens, requestedScope } = stored.grant;
        const { issuer = server.issuer, clientId = client.id, scopes = [], grant, dpop } = this.context.target.oauth;
        const tooNarrow = grant === 'client_credentials' && !coversScope(requestedScope, scopes.join(' '));
        const isOfOtherType = dpop !== undefined && dpop !== (tokens?.type === 'DPoP');
        return sameIssuer(issuer, server.issuer) && clientId === client.id && !tooNarrow && !isOfOtherType
            ? tokens
            : undefined;
    }
    signInRequired() {
        const grant = this.store.latest?.grant;
        const { host, name, target, isIdentityProvider } = this.context;
        let message = isIdentityProvider ? `not signed in at the identity provider ${target.url} yet` : 'not signed in yet';
        if (grant?.endedBy)
            message = `the provider has ended the sign-in (${grant.endedBy})`;
        else if (this.usable(this.store.latest))
            message = 'the token is no longer valid, and the provider gave no refresh token';
        else if (grant)
            message = 'the saved sign-in belongs to another oauth.issuer, oauth.clientId or oauth.dpop';
        return new Fault('sign-in-required', message, signInFix(host, name));
    }
    #startRenewal(staleToken) {
        const refreshing = Promise.withResolvers();
        const result = this.store
            .update(async (read) => this.#renewUnderLock(await read(), staleToken, refreshing.resolve))
            .finally(() => (this.#renewal = undefined));
        return { refreshing: refreshing.promise, result: holdExit(result) };
    }
    /** The caller gives up after oauth.requestTimeoutMs. The refresh goes on, and a late answer is saved. */
    async #waitFor({ refreshing, result }) {
        await Promise.race([refreshing, result]);
        const { requestTimeoutMs } = this.context.target.oauth;
        if (!(await settlesWhileAwake(requestTimeoutMs, result)))
            throw noAnswer('the token request', requestTimeoutMs);
        return this.usable(await result);
    }
    /** Runs under the lock. If that must be released first, the answer is still saved when it comes. */
    async #refresh(stored, answer) {
        const { requestTimeoutMs } = this.context.target.oauth;
        const resendAfterMs = Math.max(RESEND_AFTER_TIMEOUTS * requestTimeoutMs, MIN_RESEND_AFTER_MS);
        if (await settlesWhileAwake(resendAfterMs, answer))
            return { ...stored, grant: await answer };
        detach(answer.then(grant => this.#saveLateAnswer(stored, grant)));
        throw noAnswer('the token request', requestTimeoutMs);
    }
    /** Does nothing if a later refresh, a sign-in or a logout has replaced `before`. */
    async #saveLateAnswer(before, { tokens, client }) {
        if (!tokens)
            return;
        const saving = this.store.update(async (read) => {
            const now = await read();
            const refreshedSince = now?.grant.tokens && now.grant.tokens.obtainedAt !== before.grant.tokens?.obtainedAt;
            if (now?.account !== before.account || refreshedSince)
                return now;
            return { ...now, grant: { ...now.grant, client, tokens, endedBy: undefined } };
        });
        await holdExit(saving);
    }
    async #renewUnderLock(stored, staleToken, onRefresh) {
        const tokens = this.usable(stored);
        if (tokens && tokens.access !== staleToken && !isDue(tokens, Date.now()))
            return stored;
        if (!this.canRenew(tokens))
            return stored;
        const { obtain, challenge, closed } = this.#options;
        const { refresh } = await import('./refresh.js');
        await this.store.assertWritable();
        if (!obtain)
            onRefresh();
        const next = await (obtain?.(stored) ??
            this.#refresh(stored, refresh(this.context, stored.grant, challenge?.value, closed)));
        this.#nextEarlyTry = 0;
        return next;
    }
}
