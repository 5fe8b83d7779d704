import { Fault, toFault } from '../fault/fault.js';
import { ServerLog } from '../connection/log/server-log.js';
import { abortable, detach, ignore, MAX_TIMER_MS } from '../platform/time.js';
import { Diagnostics } from '../connection/transport/diagnostics.js';
import { Questions } from '../calls/questions.js';
import { CurrentAccess } from './current-access.js';
import { LocalSignIn } from './local-sign-in.js';
import { Session } from './session.js';
import { logStateChange } from './state-log.js';
import { faultOf, nextAttemptAt, transition } from './state.js';
import { WorkaroundMemory } from './workaround-memory.js';
/** Keeps the refresh of an old catalog out of dsh's boot, and a tiny `catalogTtlMs` from causing a busy loop. */
const MIN_IDLE_MS = 1000;
/** The server answered, so these give no reason to check that it is still there. */
const ANSWERED_CAUSES = ['rate-limited', 'too-large', 'insufficient-scope'];
function isRefusedHandshake({ cause, details: { status = 0 } }) {
    return cause === 'protocol' || cause === 'not-mcp' || (cause === 'http-error' && status < 500);
}
export class Instance {
    access;
    workarounds;
    log;
    diagnostics;
    localSignIn;
    questions;
    #options;
    #spec;
    /** Sessions that were dropped and are still closing. */
    #closing = new Map();
    #state = { tag: 'not-started' };
    #session;
    /** The latest attempt. It resolves once its outcome is in the state, and never rejects. */
    #attempt;
    #timer;
    #openCalls = 0;
    constructor(options) {
        const { spec, host, catalog } = options;
        this.#options = options;
        this.#spec = spec;
        this.log = ServerLog.of(host.home, spec);
        this.access = new CurrentAccess({
            spec,
            host,
            catalog,
            onAccountChange: () => this.restart(),
            // Calls that are under way finish with the old access.
            onReplaced: () => {
                if (this.#state.tag === 'connected')
                    this.restart();
                return Promise.all(this.#closing.values());
            },
        });
        this.workarounds = new WorkaroundMemory(catalog.habits);
        this.diagnostics = new Diagnostics(this.log);
        this.localSignIn = new LocalSignIn(spec, host, this.diagnostics.signIn);
        this.questions = new Questions({
            name: spec.serverName,
            url: () => this.access.value?.network && this.access.value.target.url,
            follow: (caller, clock) => this.localSignIn.follow(caller, clock),
            onUntracedQuestion: () => this.workarounds.add('oneConversationAtATime', this.connection?.negotiated.serverVersion),
        });
        this.diagnostics.signIn.onChange(() => this.#printedLinkChanged());
    }
    get state() {
        return this.#state;
    }
    /** Present while it is connected. */
    get connection() {
        return this.#state.tag === 'connected' ? this.#session.connection : undefined;
    }
    /** Begins the first attempt, unless a call has already done so. */
    start() {
        if (this.#state.tag === 'not-started')
            this.restart();
    }
    /** Waits for the first call, unless it has already come. */
    startIdle() {
        if (this.#state.tag === 'not-started')
            this.#dispatch({ type: 'idle' });
    }
    /** Drops the session, if there is one, and begins an attempt. */
    restart() {
        this.#beginAttempt({ type: 'attempt' });
    }
    /** As `restart`, but the old process may first answer the calls that it has. */
    restartAfterOpenCalls() {
        this.#dropSession({ afterOpenCalls: true });
        this.restart();
    }
    /** Begins an attempt unless it is connected or already trying. Waits for the outcome, or until only the user can bring it. */
    async connect(signal) {
        if (!this.#session)
            this.restart();
        await this.#outcomeOrLink(signal);
    }
    /** As `connect`, but it also waits while the server has printed a link: that may have opened a browser by itself. */
    async connectFully(signal) {
        if (!this.#session)
            this.restart();
        await this.#outcome(signal);
    }
    /** Connects a local server, and shows the user each link that it prints. False if there was no user to ask. */
    async signInLocally(caller) {
        const { signIn } = this.diagnostics;
        for (await this.connect(caller.signal); signIn.link; await this.#outcomeOrLink(caller.signal)) {
            const wasShown = await this.localSignIn.show(caller, caller.signal).catch((error) => {
                const isGivenUp = error instanceof Fault && this.#state.tag === 'needs-auth' && !signIn.isShown;
                if (isGivenUp && this.#session)
                    this.#lose(this.#session, error);
                throw error;
            });
            if (!wasShown)
                return false;
        }
        if (this.#state.tag === 'needs-auth')
            throw this.#state.fault;
        return true;
    }
    /** If it is connected, lists its tools again. */
    async relist(signal) {
        if (this.#state.tag === 'connected')
            await abortable(this.#session.relist(), signal);
    }
    /** If it is connected, asks the server whether it is still there. For `callStopped`, see `Session`. */
    async checkHealth(signal, callStopped) {
        if (this.#state.tag === 'connected')
            await abortable(this.#session.checkHealth(callStopped), signal);
    }
    /** A lazy server stays connected while any call is open. */
    async whileInUse(call) {
        this.#openCalls++;
        try {
            return await call();
        }
        finally {
            if (--this.#openCalls === 0)
                this.#schedule();
        }
    }
    /** One failed call need not mean a failed server. Unless the fault says so, the server is asked. */
    callFailed(connection, fault) {
        if (connection !== this.connection)
            return;
        const session = this.#session;
        if (fault.remedy === 'sign-in')
            this.#dispatch({ type: 'call-needs-sign-in', fault });
        if (fault.details.fatal)
            this.#lose(session, fault);
        else if (!ANSWERED_CAUSES.includes(fault.cause))
            detach(session.checkHealth());
    }
    /** A failed sign-in must not disturb a connection that works. */
    signInFailed(fault) {
        if (this.#state.tag === 'needs-auth')
            this.#fail(fault);
    }
    async secretChanged() {
        const before = this.access.value;
        const changed = await this.access.resolve().then(access => access !== before, () => before !== undefined);
        if (changed || faultOf(this.#state)?.cause === 'missing-secret')
            this.restart();
    }
    async dispose() {
        this.#dispatch({ type: 'remove' });
        this.#dropSession();
        await this.access.close(Promise.all([...this.#closing.keys()].map(session => session.close())));
        await this.#attempt;
        await this.log.flush();
    }
    async #outcome(signal) {
        // An attempt can be replaced while we wait for it.
        for (let awaited; awaited !== this.#attempt;)
            await abortable((awaited = this.#attempt), signal);
    }
    async #outcomeOrLink(signal) {
        const { signIn } = this.diagnostics;
        const { promise: printed, resolve } = Promise.withResolvers();
        const check = () => signIn.link && this.#state.tag === 'needs-auth' && resolve();
        const unlisten = signIn.onChange(check);
        check();
        await Promise.race([this.#outcome(signal), printed]).finally(unlisten);
    }
    /** The attempt goes on, since the link works only as long as its process does. */
    #printedLinkChanged() {
        const { fault } = this.localSignIn;
        // A command that only reports the state would end, and take the link with it.
        if (this.#options.retriesInBackground)
            this.localSignIn.announce();
        if (fault && this.diagnostics.signIn.isAwaited && this.#state.tag !== 'connected')
            this.#fail(fault);
    }
    #beginAttempt(event) {
        if (this.#state.tag === 'removed')
            return;
        const { spec, host, catalog } = this.#options;
        this.#dropSession();
        const session = new Session({
            spec,
            host,
            diagnostics: this.diagnostics,
            connectTimeoutMs: this.#connectTimeoutMs(),
            resolveAccess: async () => {
                // Two processes of one server could fight over a port or a file.
                if (spec.command)
                    await Promise.all(this.#closing.values());
                return { access: await this.access.resolve(), workarounds: this.workarounds.forNewConnection() };
            },
            onCatalog: listed => catalog.accept(listed),
            onRelisted: fault => session === this.#session && this.#dispatch({ type: 'relisted', fault }),
            onLost: fault => this.#lose(session, fault),
            onQuestion: (...question) => this.questions.askForUnknownCall(...question),
        });
        this.#session = session;
        this.#attempt = this.#recordOutcome(session);
        this.#dispatch(event);
    }
    /** A first npx or uvx run downloads its server, and starts over each time that it is killed. So the limit grows. */
    #connectTimeoutMs() {
        const state = this.#state;
        const timedOutBefore = this.#spec.command && state.tag === 'reconnecting' && state.fault.cause === 'timeout';
        return this.#spec.connectTimeoutMs * (timedOutBefore ? Math.min(2 ** state.failures, 4) : 1);
    }
    async #recordOutcome(session) {
        const fault = await session.ready.then(ignore, toFault);
        if (session !== this.#session)
            return;
        if (!fault) {
            const { negotiated } = session.connection;
            this.workarounds.connected(negotiated);
            return this.#dispatch({ type: 'connected', now: performance.now(), negotiated });
        }
        if (this.workarounds.has('legacyRevision') && !session.negotiated && isRefusedHandshake(fault)) {
            this.workarounds.delete('legacyRevision');
            return this.restart();
        }
        this.#lose(session, fault);
        if (fault.cause === 'sign-in-required')
            await this.#options.onSignInRequired().catch(ignore);
    }
    #lose(session, fault) {
        if (session !== this.#session)
            return;
        const unused = this.#state.tag === 'connected' && this.#spec.lifecycle === 'lazy' && this.#openCalls === 0;
        this.#dropSession();
        if (unused && fault.remedy === 'time')
            this.#dispatch({ type: 'idle' });
        else
            this.#fail(fault);
    }
    #fail(fault) {
        // A local server that wants a sign-in is not checked in the background, because each start may open a browser.
        const wantsOwnSignIn = this.#spec.command !== undefined && fault.remedy === 'sign-in';
        const hasWorked = this.#options.catalog.listing.catalog !== undefined && !wantsOwnSignIn;
        this.#dispatch({ type: 'fail', fault, hasWorked, now: performance.now(), random: Math.random() });
    }
    /** Over HTTP each call has a response of its own, which may still come, or prove that the call did not run. */
    #dropSession({ afterOpenCalls = !this.#spec.command } = {}) {
        const session = this.#session;
        if (!session)
            return;
        this.#session = undefined;
        if (!afterOpenCalls)
            this.diagnostics.signIn.setProcess(undefined);
        const closed = afterOpenCalls ? session.closeWhenDone() : session.close();
        this.#closing.set(session, closed.finally(() => this.#closing.delete(session)));
    }
    #dispatch(event) {
        const state = transition(this.#state, event, this.#spec.reconnect);
        if (state === this.#state)
            return;
        const { host, retriesInBackground } = this.#options;
        const client = `${retriesInBackground ? `dsh ${host.profile}` : 'dsh-mcp'}, process ${process.pid}`;
        logStateChange(this.log, this.#state, state, client);
        this.#state = state;
        this.#schedule();
        this.#options.onStateChange(state);
    }
    /** Each state has at most one thing to wait for. */
    #schedule() {
        clearTimeout(this.#timer);
        if (!this.#options.retriesInBackground)
            return;
        const state = this.#state;
        const { catalogTtlMs, lifecycle, idleDisconnectMs } = this.#spec;
        const after = (ms, act) => {
            this.#timer = setTimeout(act, Math.max(0, Math.min(ms, MAX_TIMER_MS))).unref();
        };
        const attemptAt = nextAttemptAt(state);
        if (attemptAt !== undefined) {
            const type = state.tag === 'reconnecting' ? 'attempt' : 'recheck';
            after(attemptAt - performance.now(), () => this.#beginAttempt({ type }));
        }
        else if (state.tag === 'idle') {
            const catalogExpiresAt = (this.#options.catalog.listing.catalog?.listedAt ?? 0) + catalogTtlMs;
            after(Math.max(catalogExpiresAt - Date.now(), MIN_IDLE_MS), () => this.restart());
        }
        else if (state.tag === 'connected' && lifecycle === 'lazy') {
            after(idleDisconnectMs, () => {
                if (this.#openCalls > 0)
                    return;
                this.#dropSession();
                this.#dispatch({ type: 'idle' });
            });
        }
    }
}
