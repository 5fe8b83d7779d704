// OAuth for one server: the token on each request, what a 401 or 403 means, signing in and out.
import { writeFile } from 'node:fs/promises';
import { Fault } from '../../../fault/fault.js';
import { excerpt } from '../../../fault/redact.js';
import { signInFix } from '../../../platform/fix-commands.js';
import { digest } from '../../../platform/json/json.js';
import { detach, ignore } from '../../../platform/time.js';
import { CredentialFile, credentialPath } from '../store/credential-file.js';
import { TokenStore } from '../store/token-store.js';
import { removeUnusedClient } from '../store/unused-client.js';
import { fetchChallenge } from './fetch-challenge.js';
import { signInFailed } from './provider.js';
import { coversScope, joinScopes } from './scope.js';
import { SignIn } from './sign-in.js';
import { isDue, TokenSource } from './token-source.js';
/** A request is repeated after a 401, since another process may have just replaced the token that it carried. */
const MAX_REPEATS = 4;
function notesOn(grant) {
    const method = grant?.client.fallbackAuthMethod;
    return [
        grant?.offlineAccessRefused &&
            'the provider refused the scope offline_access, so sign-ins do not ask for it until a logout; they may end sooner',
        grant?.refusedScope && `a sign-in that asked for the scope "${excerpt(grant.refusedScope)}" was refused`,
        method && `the provider refused the usual client authentication, so ${excerpt(method)} is used`,
    ].filter(note => typeof note === 'string');
}
export class OAuth {
    #context;
    #closed = new AbortController();
    #store;
    #tokens;
    #onAccountChange;
    #account;
    /** Set by the first 401, even one with no Bearer challenge. */
    #challenge;
    #signIn;
    /** The sign-in that was in use when the server first asked for a scope without naming one. */
    #accountAtUnnamedScope;
    /** `path` is given only for a credential that no row names any more. */
    constructor(context, onAccountChange, path = credentialPath(context.target)) {
        const { name, target, host } = context;
        const { signal } = this.#closed;
        const file = new CredentialFile(path, name, target, host, signal);
        this.#context = context;
        this.#onAccountChange = onAccountChange;
        this.#store = new TokenStore(file, target.oauth, signal, () => detach(this.#noticeAccount()));
        this.#tokens = new TokenSource(context, this.#store, bounded => this.challenge(bounded), signal);
        this.#account = this.#readAccount();
    }
    get usesClientCredentials() {
        return this.#tokens.usesClientCredentials;
    }
    /** Undefined while a row with no `auth` has shown no sign of needing OAuth. */
    get view() {
        const stored = this.#store.latest;
        if (!this.#store.exists && !this.#challenge && this.#context.target.auth !== 'oauth')
            return undefined;
        const redirectUri = this.#signIn?.redirectUri ?? stored?.grant.client.registration?.redirectUri;
        return { grant: stored?.grant, encrypted: stored?.key !== undefined, redirectUri, notes: notesOn(stored?.grant) };
    }
    /** The id of the current sign-in. Undefined if there has been none. */
    account() {
        return this.#account;
    }
    /** Reads the saved sign-in. This may wait for a keyring, so it is outside the server's time limit. */
    async load() {
        await this.#store.read();
    }
    /** For the client credentials grant: drops the token, so that the next request fetches a new one. */
    async dropToken() {
        await this.#store.update(() => this.#store.file.setAsideIfUnreadable().then(ignore));
    }
    async headers() {
        const tokens = await this.#tokens.current();
        return tokens ? { authorization: `Bearer ${tokens.access}` } : {};
    }
    /** A row with `auth: oauth` needs a grant even if the server lists its tools without a token. */
    async assertSignedIn() {
        if (this.#context.target.auth === 'oauth' && !(await this.#tokens.current()))
            throw this.signInRequired();
    }
    signInRequired() {
        return this.#tokens.signInRequired();
    }
    async unauthorized({ sent, challenge, reply, repeats }) {
        this.#challenge = challenge ?? {};
        const staleToken = sent.authorization?.slice('Bearer '.length);
        const stored = this.#tokens.usable(await this.#store.reread());
        const unexplained = stored !== undefined && stored.access === staleToken && !isDue(stored, Date.now());
        if (repeats >= MAX_REPEATS || (repeats > 0 && unexplained))
            throw this.#freshTokenRejected(reply);
        const renewed = stored || this.usesClientCredentials ? await this.#tokens.renew(staleToken) : undefined;
        // A provider may hand back the same token from a refresh; if that is refused too, the request fails.
        if (renewed && (renewed.access !== staleToken || renewed.refresh || this.usesClientCredentials))
            return;
        const { keys, auth } = this.#context.target;
        if (!this.#store.latest && keys.length > 0 && auth === 'auto') {
            const fix = `put a valid key in ${keys.join(', ')}; to sign in instead, set auth: oauth`;
            throw new Fault('token-rejected', `the server refused the credentials (${reply})`, fix);
        }
        throw this.signInRequired();
    }
    /** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/authorization#scope-challenge-handling */
    async forbidden({ challenge, sent }) {
        if (challenge?.error !== 'insufficient_scope')
            return;
        this.#challenge = {
            ...this.#challenge,
            resourceMetadata: challenge.resourceMetadata ?? this.#challenge?.resourceMetadata,
        };
        const needed = challenge.scope ?? '';
        const { host, name } = this.#context;
        const message = `the server needs ${needed ? `the scope "${excerpt(needed)}"` : 'a scope'} that the sign-in does not have`;
        if (this.usesClientCredentials)
            throw new Fault('insufficient-scope', message, 'add it to oauth.scopes', { remedy: 'user' });
        if (!sent.authorization)
            this.#challenge = challenge;
        const saved = await this.#store.update(async (read) => {
            const stored = await read();
            const challengedScope = joinScopes(stored?.grant.challengedScope, needed);
            if (!stored || challengedScope === stored.grant.challengedScope)
                return stored;
            return { ...stored, grant: { ...stored.grant, challengedScope } };
        });
        const sentSavedToken = sent.authorization === `Bearer ${saved?.grant.tokens?.access}`;
        if (saved && sentSavedToken && this.#hasAskedFor(needed, saved)) {
            const fix = `ask the provider's administrator to allow it for this account and client, then ${signInFix(host, name)}`;
            throw new Fault('insufficient-scope', `${message}, although a sign-in has asked for it`, fix, {
                remedy: 'user',
            });
        }
        throw new Fault('insufficient-scope', message, signInFix(host, name));
    }
    /** Whether a sign-in has already asked for this scope. Another sign-in would then not help. */
    #hasAskedFor(scope, { account, grant }) {
        if (scope)
            return coversScope(joinScopes(grant.requestedScope, grant.refusedScope), scope);
        return (this.#accountAtUnnamedScope ??= account) !== account;
    }
    /** The last challenge. If there was none, the server is asked without a token. */
    async challenge(signal) {
        if (this.#challenge)
            return this.#challenge;
        this.#challenge = await fetchChallenge(this.#context, 'oauth.requestTimeoutMs', this.#context.target.oauth.requestTimeoutMs, signal);
        return this.#challenge;
    }
    /** The sign-in that is pending, else a new one. */
    signIn({ device = this.#context.target.oauth.grant === 'device_code' } = {}) {
        if (this.#signIn?.pending && this.#signIn.device === device)
            return this.#signIn;
        this.#signIn?.cancel('another sign-in took its place');
        const signIn = new SignIn(this.#context, this.#store, {
            device,
            challenge: signal => this.challenge(signal),
            onSaved: () => this.#noticeAccount(),
        });
        if (this.#closed.signal.aborted)
            signIn.cancel('the server was removed');
        return (this.#signIn = signIn);
    }
    /** A browser opens by itself only once for a server. True for the first caller, among all processes. */
    async claimBrowser() {
        return writeFile(this.#store.file.sibling('opened'), '', { flag: 'wx', mode: 0o600 }).then(() => true, () => false);
    }
    async logout() {
        this.#signIn?.cancel('the sign-in was cancelled by a logout');
        await removeUnusedClient(this.#store.file);
        if (!(await this.#store.reread().catch(() => true)))
            return 'not-signed-in';
        const { revoke } = await import('./revoke.js');
        let revoked = false;
        await this.#store.update(async (read) => {
            const stored = await read().catch(ignore);
            revoked = stored !== undefined && (await revoke(this.#context, stored.grant, this.#closed.signal));
            return undefined;
        });
        await this.#noticeAccount();
        return revoked ? 'revoked' : 'not-revoked';
    }
    /** Calls `onAccountChange` if the file shows a new sign-in or a logout. */
    async #noticeAccount() {
        const before = this.#account;
        const now = (this.#account = this.#readAccount());
        if ((await before) === (await now) || this.#closed.signal.aborted)
            return;
        // If another process has finished a sign-in, ours is no longer needed.
        if (await now)
            this.#signIn?.finishedElsewhere();
        this.#onAccountChange();
    }
    /** Waits for a refresh that is under way, so that the new refresh token is saved. */
    async close() {
        this.#signIn?.cancel('the server was removed');
        this.#closed.abort(signInFailed(this.#context, 'the server was removed'));
        await this.#signIn?.done.catch(ignore);
        await this.#store.close();
    }
    async #readAccount() {
        return this.usesClientCredentials ? digest(this.#context.target.oauth.clientId) : this.#store.account();
    }
    #freshTokenRejected(reply) {
        const { host, name } = this.#context;
        const settings = 'check oauth.resource, oauth.scopes and oauth.authorizationParams (some providers need audience)';
        const fix = this.usesClientCredentials ? settings : `${signInFix(host, name)}. If it recurs, ${settings}`;
        const remedy = this.usesClientCredentials ? 'user' : 'sign-in';
        // A server whose token check is down, or lags behind the provider, answers in the same way.
        return new Fault('token-rejected', `the server refused a fresh token (${reply})`, fix, {
            remedy,
            retryOnNewConnection: true,
        });
    }
}
