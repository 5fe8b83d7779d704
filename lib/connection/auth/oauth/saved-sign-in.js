// One sign-in that is kept on disk: making it, noticing that another process has changed it, and ending it.
import { writeFile } from 'node:fs/promises';
import { digest } from '../../../platform/json/json.js';
import { abortable, detach, ignore, withDeadline } from '../../../platform/time.js';
import { CredentialFile, credentialPath } from '../store/credential-file.js';
import { TokenStore } from '../store/token-store.js';
import { removeUnusedClient } from '../store/unused-client.js';
import { SignIn } from './sign-in.js';
import { TokenSource } from './token-source.js';
/** The user waits for the new sign-in meanwhile. What is not revoked by then is tried again at the logout. */
const REVOKE_REPLACED_MS = 3000;
/** Those of this process that are at an identity provider, where several servers use one file. */
const shared = new Set();
export class SavedSignIn {
    store;
    tokens;
    #options;
    #account;
    #signIn;
    constructor(options) {
        const { context, challenge, closed, path = credentialPath(context.target) } = options;
        const { name, target, host } = context;
        const file = new CredentialFile(path, name, target, host, closed);
        this.#options = options;
        this.store = new TokenStore(file, target.oauth, closed, () => detach(this.#noticeAccount()));
        const obtain = this.#isOfClient ? (earlier) => this.#clientGrant(earlier) : undefined;
        this.tokens = new TokenSource({ context, store: this.store, challenge, obtain, closed });
        this.#account = this.#readAccount();
        if (context.isIdentityProvider)
            shared.add(this);
    }
    /** Of the last sign-in that was begun here, else of the registered client. */
    get redirectUri() {
        return this.#lastSignIn?.redirectUri ?? this.store.latest?.grant.client.registration?.redirectUri;
    }
    /** The id of the current sign-in. Undefined if there is none. */
    account() {
        return this.#account;
    }
    /** The sign-in that is pending, else a new one. */
    signIn(device) {
        const last = this.#lastSignIn;
        if (last?.pending && last.device === device)
            return last;
        last?.cancel('another sign-in took its place');
        const { context, challenge, closed } = this.#options;
        const onSaved = async () => {
            await this.#announceChange();
            await this.#revokeReplaced().catch(ignore);
        };
        const signIn = new SignIn(context, this.store, { device, challenge, onSaved });
        if (closed.aborted)
            signIn.cancel('the server was removed');
        return (this.#signIn = signIn);
    }
    /** A browser opens by itself only once for a sign-in's file. True for the first caller, among all processes. */
    async claimBrowser() {
        return writeFile(this.store.file.sibling('opened'), '', { flag: 'wx', mode: 0o600 }).then(() => true, () => false);
    }
    async setAsideIfUnreadable() {
        await this.store.update(read => this.store.file.setAsideIfUnreadable().then(read));
    }
    /** If `signal` aborts before the provider has answered, the sign-in is kept, so that it can still be revoked. */
    async logout(signal) {
        const { context, closed } = this.#options;
        this.#lastSignIn?.cancel('the sign-in was cancelled by a logout');
        await removeUnusedClient(this.store.file);
        if (!(await this.store.reread().catch(() => true)))
            return 'not-signed-in';
        const { revokeAll } = await import('./revoke.js');
        let revoked = false;
        const removal = this.store.update(async (read) => {
            const stored = await read().catch(ignore);
            revoked = stored !== undefined && (await revokeAll(context, stored.grant, AbortSignal.any([signal, closed])));
            if (!revoked)
                signal.throwIfAborted();
            return undefined;
        });
        await abortable(removal, signal);
        await this.#announceChange();
        return revoked ? 'revoked' : 'not-revoked';
    }
    /** Waits for a refresh that is under way, so that the new refresh token is saved. */
    async close() {
        shared.delete(this);
        this.#signIn?.cancel('the server was removed');
        await this.#signIn?.done.catch(ignore);
        await this.store.close();
    }
    get #isOfClient() {
        return this.#options.context.target.oauth.grant === 'client_credentials';
    }
    get #others() {
        if (!shared.has(this))
            return [];
        return [...shared].filter(other => other !== this && other.store.file.path === this.store.file.path);
    }
    /** Servers that share a file also share the link, and the port that it returns to. */
    get #lastSignIn() {
        return this.#others.map(other => other.#signIn).find(signIn => signIn?.pending) ?? this.#signIn;
    }
    async #clientGrant(earlier) {
        const { context, challenge, closed: signal } = this.#options;
        const { clientId, store } = context.target.oauth;
        const { clientCredentialsGrant } = await import('./direct-grant.js');
        const key = earlier ? earlier.key : await this.store.file.keyFor(store);
        const request = { context, earlier: earlier?.grant, challenge: await challenge?.get(signal), signal };
        return { account: digest(clientId), key, grant: await clientCredentialsGrant(request) };
    }
    /** Revokes the replaced sign-ins whose end cannot also be the end of the new one. */
    async #revokeReplaced() {
        const { context, closed } = this.#options;
        const { mayShareGrant, revoke } = await import('./revoke.js');
        const grant = this.store.latest?.grant;
        const separate = grant?.replaced?.filter(earlier => !mayShareGrant(context, earlier, grant)) ?? [];
        const revocations = separate.map(async (earlier) => {
            if (!(await withDeadline(REVOKE_REPLACED_MS, Error, closed, signal => revoke(context, earlier, signal))))
                return;
            await this.store.update(async (read) => {
                const stored = await read();
                const replaced = stored?.grant.replaced?.filter(({ tokens }) => tokens.access !== earlier.tokens.access);
                return stored && { ...stored, grant: { ...stored.grant, replaced } };
            });
        });
        await Promise.allSettled(revocations);
    }
    /** The others would see the file change only a moment later, and a call may be waiting on one of them. */
    async #announceChange() {
        await Promise.allSettled(this.#others.map(other => other.store.reread()));
        await Promise.all([this, ...this.#others].map(each => each.#noticeAccount()));
    }
    /** Calls `onAccountChange` if the file shows a new sign-in or a logout. */
    async #noticeAccount() {
        const before = this.#account;
        const now = await (this.#account = this.#readAccount());
        if ((await before) === now || this.#options.closed.aborted)
            return;
        // If another process has finished a sign-in, ours is no longer needed.
        if (now)
            this.#signIn?.finishedElsewhere();
        this.#options.onAccountChange(now);
    }
    async #readAccount() {
        return this.#isOfClient ? digest(this.#options.context.target.oauth.clientId) : this.store.account();
    }
}
