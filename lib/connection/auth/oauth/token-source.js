// The access token to send: renewed ahead of its expiry, and by one caller in one process at a time.
import { Fault } from '../../../fault/fault.js';
import { settlesWhileAwake } from '../../../platform/awake.js';
import { signInFix } from '../../../platform/fix-commands.js';
import { digest } from '../../../platform/json/json.js';
import { holdExit } from '../../../platform/processes/signals.js';
import { detach, ignore, settlesWithin } from '../../../platform/time.js';
import { noAnswer, sameIssuer } from './provider.js';
import { coversScope } from './scope.js';
const MAX_MARGIN_MS = 60_000;
/** How long a request waits for an early renewal before it goes with the token that is still good. */
const EARLY_WAIT_MS = 1000;
const EARLY_RETRY_MS = 5000;
/**
 * A second use of a refresh token can end the sign-in. So an unanswered refresh keeps the lock for this many times
 * oauth.requestTimeoutMs, and at least for the minimum. After that, the request was probably lost.
 */
const RESEND_AFTER_TIMEOUTS = 4;
const MIN_RESEND_AFTER_MS = 15_000;
export function isExpired({ expiresAt = Infinity }, now) {
    return now >= expiresAt;
}
/** In the last quarter of its life, or its last minute if that is shorter. */
export function isDue({ obtainedAt, expiresAt = Infinity }, now) {
    return now >= expiresAt - Math.min(MAX_MARGIN_MS, (expiresAt - obtainedAt) / 4);
}
export class TokenSource {
    #context;
    #store;
    #challenge;
    /** No caller's signal reaches a renewal, which others may be waiting for. */
    #closed;
    #renewal;
    #nextEarlyTry = 0;
    constructor(context, store, challenge, closed) {
        this.#context = context;
        this.#store = store;
        this.#challenge = challenge;
        this.#closed = closed;
    }
    /** With the client credentials grant, no user has to sign in. */
    get usesClientCredentials() {
        return this.#context.target.oauth.grant === 'client_credentials';
    }
    /** Undefined when nobody is signed in. */
    async current() {
        const tokens = this.usable(await this.#store.read());
        if (tokens && !isDue(tokens, Date.now()))
            return tokens;
        if (!this.usesClientCredentials && !tokens?.refresh) {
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
                return this.usable(await this.#store.read());
        }
        return this.renew(tokens?.access);
    }
    /** Tokens that replace `staleToken`. Undefined, or the same token again, if only a sign-in can give new ones. */
    async renew(staleToken) {
        // A renewal that was under way may have been for an older token, and may end with the one that is stale now.
        const joined = this.#renewal && (await this.#waitFor(this.#renewal));
        if (joined && joined.access !== staleToken)
            return joined;
        return this.#waitFor((this.#renewal ??= this.#startRenewal(staleToken)));
    }
    /** The stored tokens, unless the settings now name another issuer or client, or more scopes for client credentials. */
    usable(stored) {
        if (!stored)
            return undefined;
        const { server, client, tokens, requestedScope } = stored.grant;
        const { issuer = server.issuer, clientId = client.id, scopes = [] } = this.#context.target.oauth;
        const tooNarrow = this.usesClientCredentials && !coversScope(requestedScope, scopes.join(' '));
        return sameIssuer(issuer, server.issuer) && clientId === client.id && !tooNarrow ? tokens : undefined;
    }
    signInRequired() {
        const grant = this.#store.latest?.grant;
        const { host, name } = this.#context;
        let message = 'not signed in yet';
        if (grant?.endedBy)
            message = `the provider has ended the sign-in (${grant.endedBy})`;
        else if (this.usable(this.#store.latest))
            message = 'the token is no longer valid, and the provider gave no refresh token';
        else if (grant)
            message = 'the saved sign-in belongs to another oauth.issuer or oauth.clientId';
        return new Fault('sign-in-required', message, signInFix(host, name));
    }
    #startRenewal(staleToken) {
        const refreshing = Promise.withResolvers();
        const result = this.#store
            .update(async (read) => this.#renewUnderLock(await read(), staleToken, refreshing.resolve))
            .finally(() => (this.#renewal = undefined));
        return { refreshing: refreshing.promise, result: holdExit(result) };
    }
    /** The caller gives up after oauth.requestTimeoutMs. The refresh goes on, and a late answer is saved. */
    async #waitFor({ refreshing, result }) {
        await Promise.race([refreshing, result]);
        const { requestTimeoutMs } = this.#context.target.oauth;
        if (!(await settlesWhileAwake(requestTimeoutMs, result)))
            throw noAnswer('the token request', requestTimeoutMs);
        return this.usable(await result);
    }
    /** Runs under the lock. If that must be released first, the answer is still saved when it comes. */
    async #refresh(stored, answer) {
        const { requestTimeoutMs } = this.#context.target.oauth;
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
        const saving = this.#store.update(async (read) => {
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
        if (!this.usesClientCredentials && !tokens?.refresh)
            return stored;
        const { file } = this.#store;
        const { oauth } = this.#context.target;
        const [{ clientCredentialsGrant }, { refresh }] = await Promise.all([
            import('./client-credentials.js'),
            import('./refresh.js'),
        ]);
        await file.assertWritable();
        if (!this.usesClientCredentials)
            onRefresh();
        const next = this.usesClientCredentials
            ? {
                account: digest(oauth.clientId),
                key: stored ? stored.key : await file.keyFor(oauth.store),
                grant: await clientCredentialsGrant(this.#context, stored?.grant, await this.#challenge(this.#closed), this.#closed),
            }
            : await this.#refresh(stored, refresh(this.#context, stored.grant, this.#closed));
        this.#nextEarlyTry = 0;
        return next;
    }
}
