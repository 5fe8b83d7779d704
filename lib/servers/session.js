import { ownSignInRequired } from '../connection/auth/sign-in-words.js';
import { withWithheld } from '../settings/secrets/inheritance.js';
import { toFault } from '../fault/fault.js';
import { abortable, backoff, detach, ignore, sleep } from '../platform/time.js';
import { outageWaitMs } from '../calls/call-clock.js';
import { onWake, probeHealth } from './health.js';
/** Lists in a row grow further apart, so a server that announces changes without end costs little. */
const RELIST_BACKOFF = { initialDelayMs: 50, maxDelayMs: 10_000 };
/** Many servers give their list a `ttlMs` of 0, which would double the requests of a conversation. */
const MIN_TTL_MS = 30_000;
/** A server that is still warming up may list no tools, and announce nothing later. It is asked again after these pauses. */
const EMPTY_LIST_PAUSES_MS = [1000, 2000, 4000, 8000, 15_000, 30_000, 60_000];
/** How an attempt ends if the server waited for a sign-in of its own, and nobody came. */
const ENDS_OF_WAITING = ['timeout', 'exited', 'connection-lost'];
export class Session {
    /** Resolves once the tools are listed, and rejects if the attempt fails. */
    ready;
    #options;
    #closed = new AbortController();
    #access;
    #connection;
    #listIsStale = false;
    #listExpiresAt = Infinity;
    #relisting;
    #checking;
    #relisted;
    #emptyLists = 0;
    #emptyListTimer;
    constructor(options) {
        this.#options = options;
        this.ready = options.diagnostics.signIn.waitFor(this.#open()).catch((error) => {
            throw this.#explain(error);
        });
    }
    /** Only once `ready` has resolved. */
    get connection() {
        return this.#connection;
    }
    /** What the handshake agreed on, once it is done. */
    get negotiated() {
        return this.#connection?.isOpen ? this.#connection.negotiated : undefined;
    }
    /**
     * Asks the server whether it is still there, and reports it lost if it is not. Never rejects. If a quiet call is the
     * only reason to ask, `callStopped` is its signal: once it is stopped, a silent server may just be working on it.
     */
    checkHealth(callStopped) {
        return (this.#checking ??= this.#probe(callStopped)
            .catch((error) => this.#options.onLost(toFault(error)))
            .finally(() => (this.#checking = undefined)));
    }
    /** Has the tools listed again, and resolves when the next listing has ended. Never rejects. */
    async relist() {
        const { promise } = (this.#relisted ??= Promise.withResolvers());
        this.#toolsChanged();
        await Promise.race([promise, this.#relisting]);
    }
    /** Lets the requests that are under way finish first. Never rejects. */
    async closeWhenDone() {
        this.#closed.abort();
        await this.#connection?.drain();
        await this.close();
    }
    /** Never rejects. */
    async close() {
        this.#closed.abort();
        clearTimeout(this.#emptyListTimer);
        await this.#connection?.close();
        await this.ready.catch(ignore);
        await Promise.all([this.#relisting, this.#checking]);
    }
    async #open() {
        const { spec, host, diagnostics, connectTimeoutMs, resolveAccess, onLost, onQuestion } = this.#options;
        const { signal } = this.#closed;
        const { access, workarounds } = await abortable(resolveAccess(), signal);
        this.#access = access;
        if (access.oauth)
            await abortable(access.oauth.load(), signal);
        const { Connection } = await import('../connection/transport/connection.js');
        signal.throwIfAborted();
        this.#connection = new Connection(spec, access, {
            onLost,
            onQuestion,
            onHealthCheckNeeded: () => detach(this.checkHealth()),
            onToolsChanged: () => this.#toolsChanged(),
            onToolCalled: listMayBeWrong => (listMayBeWrong ? this.#toolsChanged() : this.#relistIfExpired()),
        });
        await this.#connection.open(host, workarounds, diagnostics, connectTimeoutMs).catch((error) => {
            throw access.network ? error : withWithheld(error, access.target.withheld);
        });
        if (access.oauth)
            await abortable(access.oauth.assertSignedIn(), signal);
        onWake(signal, () => detach(this.checkHealth()));
        await this.#list();
    }
    #explain(error) {
        const { spec, host, diagnostics } = this.#options;
        const { cause, message } = toFault(error);
        if (!diagnostics.signIn.link || !ENDS_OF_WAITING.includes(cause))
            return error;
        return ownSignInRequired(host, spec.serverName, cause === 'timeout' ? undefined : `it has ended since: ${message}`);
    }
    async #probe(callStopped) {
        await this.#access?.oauth?.assertSignedIn();
        const { spec } = this.#options;
        const limitMs = Math.min(spec.connectTimeoutMs, spec.discoveryTimeoutMs, callStopped ? outageWaitMs(spec) : Infinity);
        await probeHealth(this.connection, limitMs, this.#closed.signal, fault => {
            if (fault.cause !== 'timeout' || !callStopped?.aborted)
                this.#options.onLost(fault);
        });
        this.#relistIfExpired();
    }
    async #list() {
        const { signal } = this.#closed;
        const { listCatalog } = await import('../catalog/list.js');
        this.#listIsStale = false;
        const catalog = await listCatalog(this.connection, this.#options.spec, this.#options.diagnostics.signIn, signal);
        signal.throwIfAborted();
        this.#relistLaterIfEmpty(catalog);
        this.#listExpiresAt = catalog.listedAt + Math.max(catalog.ttlMs ?? this.#options.spec.catalogTtlMs, MIN_TTL_MS);
        await this.#options.onCatalog(catalog);
    }
    #relistLaterIfEmpty({ tools, skipped }) {
        clearTimeout(this.#emptyListTimer);
        const isEmpty = tools.length + skipped.length === 0 && this.connection.capabilities.tools;
        const pauseMs = isEmpty ? EMPTY_LIST_PAUSES_MS[this.#emptyLists++] : undefined;
        if (!isEmpty)
            this.#emptyLists = 0;
        if (pauseMs)
            this.#emptyListTimer = setTimeout(() => this.#toolsChanged(), pauseMs).unref();
    }
    /** @see https://modelcontextprotocol.io/specification/2026-07-28/server/utilities/caching */
    #relistIfExpired() {
        if (Date.now() < this.#listExpiresAt)
            return;
        this.#listExpiresAt = Infinity;
        this.#toolsChanged();
    }
    #toolsChanged() {
        this.#listIsStale = true;
        this.#relisting ??= this.#relistWhileStale().catch(ignore);
    }
    /** After a failure the old list stays, and the listing is tried again. */
    async #relistWhileStale() {
        const { signal } = this.#closed;
        await this.ready;
        for (let round = 1; this.#listIsStale; round++) {
            const fault = await this.#list().then(ignore, toFault);
            signal.throwIfAborted();
            this.#options.onRelisted(fault);
            this.#relisted?.resolve();
            this.#relisted = undefined;
            if (fault && fault.cause !== 'name-conflict') {
                this.#listIsStale = true;
                detach(this.checkHealth());
            }
            await sleep(backoff(round, RELIST_BACKOFF, Math.random()), signal);
        }
        this.#relisting = undefined;
    }
}
