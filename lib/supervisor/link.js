import { toFault } from '../fault/fault.js';
import { abortable, backoff, ignore, sleep } from '../platform/time.js';
/** Lists in a row grow further apart, so that a server which announces changes without end costs little. */
const RELIST_PACE = { initialDelayMs: 50, maxDelayMs: 10_000 };
export class Link {
    /** Resolves once the tools are listed. */
    ready;
    /** Why the last change to the tool list could not be read. */
    relistFault;
    #options;
    #dropped = new AbortController();
    #connection;
    #stale = false;
    #relisting;
    constructor(options) {
        this.#options = options;
        this.ready = this.#establish();
    }
    /** Only once `ready` has resolved. */
    get connection() {
        return this.#connection;
    }
    /** With `gently`, requests that are under way may finish first. Never rejects. */
    async close(gently) {
        this.#dropped.abort();
        await (gently ? this.#connection?.retire() : this.#connection?.close());
        await this.ready.catch(ignore);
        await this.#relisting;
    }
    async #establish() {
        const { spec, host, workarounds, diagnostics, timeoutMs, lost, elicit } = this.#options;
        const { signal } = this.#dropped;
        const access = await abortable(this.#options.access(), signal);
        if (access.oauth)
            await abortable(access.oauth.load(), signal);
        const { Connection } = await import('../transport/connection.js');
        signal.throwIfAborted();
        this.#connection = new Connection(spec, access, { lost, elicit, toolsChanged: () => this.#toolsChanged() });
        await this.#connection.open(host, workarounds, diagnostics, timeoutMs);
        if (access.oauth)
            await abortable(access.oauth.assertSignedIn(), signal);
        await this.#list();
    }
    async #list() {
        const { signal } = this.#dropped;
        const { listCatalog } = await import('../catalog/list.js');
        this.#stale = false;
        const catalog = await listCatalog(this.connection, this.#options.spec, signal);
        signal.throwIfAborted();
        await this.#options.accept({ ...catalog, probeIsFatal: this.#options.workarounds.has('noVersionProbe') });
    }
    #toolsChanged() {
        this.#stale = true;
        this.#relisting ??= this.#relist().catch(ignore);
    }
    /** A failure keeps the old list, and is tried again. */
    async #relist() {
        await this.ready;
        for (let round = 1; this.#stale; round++) {
            this.relistFault = await this.#list().then(ignore, toFault);
            if (this.relistFault && this.relistFault.cause !== 'name-conflict' && !this.#dropped.signal.aborted) {
                this.#stale = true;
                this.connection.doubt();
            }
            await sleep(backoff(round, RELIST_PACE, Math.random()), this.#dropped.signal);
        }
        this.#relisting = undefined;
    }
}
