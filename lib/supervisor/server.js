// One server's life: it feeds events to the state machine, and does what each state calls for.
import { isDeepStrictEqual } from 'node:util';
import { closeAccess, openAccess } from '../auth/access.js';
import { Shelf } from '../catalog/shelf.js';
import { resolveTarget } from '../config/target.js';
import { connectionLost, Fault, timedOut, toFault } from '../fault/fault.js';
import { abortable, ignore, LONGEST_TIMER_MS, withDeadline } from '../platform/time.js';
import { Diagnostics } from '../transport/diagnostics.js';
import { Calls } from './calls.js';
import { Link } from './link.js';
import { SignIns } from './sign-ins.js';
import { faultOf, transition } from './state.js';
/** Keeps the refresh of a stale catalog out of dsh's boot, and a tiny catalogTtlMs from spinning. */
const SHORTEST_REST_MS = 1000;
/** However short toolCallTimeoutMs is, a call gives a crashed server time to start again. */
const SHORTEST_PATIENCE_MS = 10_000;
/** Looking into these again sends nothing to the server, so a call may do it. */
const LOCAL_CAUSES = ['missing-secret', 'command-not-found', 'store-unavailable'];
export class Server {
    name;
    spec;
    host;
    warnings;
    shelf;
    calls = new Calls(this, () => this.#schedule());
    signIns = new SignIns(this, fault => this.#fail(fault));
    diagnostics = new Diagnostics();
    #workarounds = new Set();
    #front;
    /** Links that are still closing. */
    #closing = new Map();
    #state = { tag: 'connecting' };
    #access;
    #preparing = Promise.resolve();
    #closingAccess = Promise.resolve();
    #link;
    /** The current attempt, with its outcome recorded. Never rejects. */
    #attempt;
    #timer;
    constructor(spec, warnings, front) {
        this.name = spec.serverName;
        this.spec = spec;
        this.host = front.host;
        this.warnings = warnings;
        this.#front = front;
        this.shelf = new Shelf(spec, front.host.home, front.publish);
    }
    get state() {
        return this.#state;
    }
    get url() {
        return this.#access?.network && this.#access.target.url;
    }
    get oauth() {
        return this.#access?.oauth;
    }
    /** The link, while it is connected. */
    get link() {
        return this.#state.tag === 'connected' ? this.#link : undefined;
    }
    /** Resolves names and files afresh, and sends nothing. */
    prepare() {
        const prepared = this.#preparing.then(async () => {
            const { host } = this;
            const target = await resolveTarget(this.spec, host);
            if (this.#state.tag === 'disabled')
                throw this.#unavailable();
            if (!this.#access || !isDeepStrictEqual(target, this.#access.target)) {
                this.#replaceAccess(await openAccess(this.spec, target, host, () => this.restart()));
            }
            const access = this.#access;
            this.shelf.belongTo(target, await access.oauth?.account());
            return access;
        });
        this.#preparing = prepared.catch(ignore);
        return prepared;
    }
    /** Offers the cached catalog, if there is one. Says whether there was. */
    async restore() {
        await this.prepare()
            .then(() => this.shelf.restore())
            .catch(ignore);
        if (this.shelf.catalog?.probeIsFatal)
            this.#workarounds.add('noVersionProbe');
        if (this.shelf.catalog && this.spec.lifecycle === 'lazy' && !this.#link && this.#state.tag === 'connecting')
            this.#dispatch({ type: 'rest' });
        return this.shelf.catalog !== undefined;
    }
    /** Begins the first attempt, unless one has begun or the server is at rest. */
    wake() {
        if (this.#state.tag === 'connecting' && !this.#link)
            this.restart();
    }
    /** Drops the connection, if there is one, and tries now. */
    restart() {
        if (this.#state.tag === 'disabled')
            return;
        const previous = this.#state;
        this.#drop();
        // A first npx or uvx run downloads its server, and starts over each time that it is killed.
        const slow = this.spec.command && previous.tag === 'reconnecting' && previous.fault.cause === 'timeout';
        const link = new Link({
            spec: this.spec,
            host: this.host,
            workarounds: this.#workarounds,
            diagnostics: this.diagnostics,
            timeoutMs: this.spec.connectTimeoutMs * (slow ? Math.min(2 ** previous.failures, 4) : 1),
            access: async () => {
                // Two processes of one server could fight over a port or a file.
                if (this.spec.command)
                    await Promise.all(this.#closing.values());
                return this.prepare();
            },
            accept: catalog => this.shelf.accept(catalog),
            lost: fault => this.#lose(link, fault),
            elicit: (params, signal) => this.calls.elicit(params, signal),
        });
        this.#link = link;
        this.#attempt = link.ready.then(() => this.#established(link), (error) => this.#attemptFailed(link, toFault(error)));
        this.#dispatch({ type: 'attempt' });
    }
    /** Tries now unless connected or already trying, and waits for the outcome. */
    async connect(signal) {
        if (!this.#link)
            this.restart();
        for (let awaited; awaited !== this.#attempt;)
            await abortable((awaited = this.#attempt), signal);
    }
    /** The connection for a call, which cuts any wait short. `insist` tries even where retrying is off. */
    async ready(signal, insist, limitMs = this.spec.maxToolCallMs) {
        const state = this.#state;
        const parked = state.tag === 'needs-auth' || (state.tag === 'failed' && !insist && !LOCAL_CAUSES.includes(state.fault.cause));
        if (state.tag !== 'connected' && !parked) {
            const { toolCallTimeoutMs, maxToolCallMs } = this.spec;
            // In an outage there is a fault to tell, which is better than a long wait. The attempt goes on.
            const patience = faultOf(state) ? Math.max(toolCallTimeoutMs, SHORTEST_PATIENCE_MS) : Infinity;
            const late = () => (faultOf(state) ?? timedOut('the server did not connect', maxToolCallMs, 'maxToolCallMs')).with({
                didNotRun: true,
                fatal: false,
            });
            await withDeadline(Math.min(patience, limitMs), late, signal, bounded => this.connect(bounded));
        }
        if (this.link)
            return this.link.connection;
        throw this.#unavailable().with({ didNotRun: true, fatal: false });
    }
    /** One failed call need not mean a failed server, so unless the fault says so, the server is asked. */
    callFailed(connection, fault) {
        const { link } = this;
        if (link?.connection !== connection)
            return;
        if (fault.remedy === 'sign-in')
            this.signIns.wanted = fault;
        if (fault.details.fatal)
            this.#lose(link, fault);
        else if (!['rate-limited', 'too-large', 'insufficient-scope'].includes(fault.cause))
            connection.doubt();
    }
    /** The secret of this name has changed. Anything that depends on it starts again. */
    async secretChanged() {
        const before = this.#access;
        const changed = await this.prepare().then(access => access !== before, () => before !== undefined);
        if (changed || faultOf(this.#state)?.cause === 'missing-secret')
            this.restart();
    }
    /** Resolves once every process, socket and timer of this server is gone. */
    async dispose() {
        this.#dispatch({ type: 'dispose' });
        this.#drop();
        await Promise.all([this.shelf.close(), ...[...this.#closing.keys()].map(link => link.close(false))]);
        await this.#preparing;
        await Promise.all([closeAccess(this.#access), this.#closingAccess, this.#attempt]);
    }
    /** Calls that are under way finish on the old one. */
    #replaceAccess(access) {
        const old = this.#access;
        this.#access = access;
        if (this.link)
            this.restart();
        this.#closingAccess = Promise.all([this.#closingAccess, ...this.#closing.values()]).then(() => closeAccess(old));
    }
    #unavailable() {
        return faultOf(this.#state) ?? connectionLost(`${this.name} was closed or removed`);
    }
    #established(link) {
        if (link !== this.#link)
            return;
        this.signIns.connected();
        this.#dispatch({ type: 'listed', now: Date.now() });
    }
    async #attemptFailed(link, fault) {
        if (link !== this.#link)
            return;
        this.#lose(link, fault);
        const { mayOpenBrowser } = this.#front;
        if (mayOpenBrowser && fault.cause === 'sign-in-required')
            await this.signIns.offer(mayOpenBrowser).catch(ignore);
    }
    #lose(link, fault) {
        if (link !== this.#link)
            return;
        const unused = this.#state.tag === 'connected' && this.spec.lifecycle === 'lazy' && !this.calls.busy;
        this.#drop();
        if (unused && fault.remedy === 'time')
            this.#dispatch({ type: 'rest' });
        else
            this.#fail(fault);
    }
    #fail(fault) {
        this.#dispatch({ type: 'fail', fault, now: Date.now(), random: Math.random() });
    }
    #drop() {
        const link = this.#link;
        if (!link)
            return;
        this.#link = undefined;
        // Over HTTP each call has a response of its own, which may yet come, or prove that the call did not run.
        this.#closing.set(link, link.close(!this.spec.command).finally(() => this.#closing.delete(link)));
    }
    #dispatch(event) {
        const state = transition(this.#state, event, this.spec.reconnect);
        if (state === this.#state)
            return;
        this.#state = state;
        if (state.tag === 'failed' && state.gaveUp)
            this.shelf.clear();
        this.#schedule();
        this.#front.onState?.(state);
    }
    /** Each state has at most one thing to wait for. */
    #schedule() {
        clearTimeout(this.#timer);
        if (!this.#front.onState)
            return;
        const state = this.#state;
        const after = (ms, act) => {
            this.#timer = setTimeout(act, Math.max(0, Math.min(ms, LONGEST_TIMER_MS))).unref();
        };
        if (state.tag === 'reconnecting' && state.retryAt !== undefined) {
            after(state.retryAt - Date.now(), () => this.restart());
        }
        else if (state.tag === 'idle') {
            const staleIn = (this.shelf.catalog?.listedAt ?? 0) + this.spec.catalogTtlMs - Date.now();
            after(Math.max(staleIn, SHORTEST_REST_MS), () => this.restart());
        }
        else if (state.tag === 'connected' && this.spec.lifecycle === 'lazy') {
            after(this.spec.idleDisconnectMs, () => {
                if (this.calls.busy)
                    return;
                this.#drop();
                this.#dispatch({ type: 'rest' });
            });
        }
    }
}
