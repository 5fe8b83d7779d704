// One live connection to a server, from its handshake to its end. The SDK is loaded with this module.
import { ProtocolError, } from '@modelcontextprotocol/client';
import { Fault, RpcError, timedOut, toFault } from '../fault/fault.js';
import { PACKAGE } from '../platform/package.js';
import { backoff, detach, ignore, LONGEST_TIMER_MS, onAbort, settlesWithin, sleep, withDeadline, } from '../platform/time.js';
import { handshake } from './handshake.js';
const SUBSCRIBE_WAIT_MS = 1000;
const CLOCK_CHECK_MS = 10_000;
/** We judge results ourselves. */
const AS_IT_IS = {
    '~standard': { version: 1, vendor: PACKAGE.name, validate: (value) => ({ value }) },
};
export class Connection {
    #spec;
    #access;
    #events;
    /** Aborts when the connection is no longer wanted; requests that are under way may still finish. */
    #retired = new AbortController();
    #adapters = [];
    #requests = new Set();
    #session;
    #subscription;
    #checking;
    constructor(spec, access, events) {
        this.#spec = spec;
        this.#access = access;
        this.#events = events;
    }
    /** The caller closes the connection, whether this succeeds or not. */
    async open(host, workarounds, diagnostics, timeoutMs) {
        const late = () => {
            const { cause, message, fix } = timedOut('the server did not finish its handshake', timeoutMs, 'connectTimeoutMs');
            const older = this.#spec.protocolVersion === 'auto' ? '; an older server may need protocolVersion: legacy' : '';
            return new Fault(cause, message + diagnostics.lastWords, fix + older);
        };
        this.#session = await withDeadline(timeoutMs, late, this.#retired.signal, signal => handshake({
            spec: this.#spec,
            access: this.#access,
            host,
            workarounds,
            diagnostics,
            signal,
            own: adapter => this.#adapters.push(adapter),
            prepare: client => {
                client.setNotificationHandler('notifications/tools/list_changed', () => this.#events.toolsChanged());
                client.setRequestHandler('elicitation/create', ({ params }, { mcpReq }) => this.#events.elicit(params, mcpReq.signal));
            },
            events: {
                // Until the handshake is done, a loss is that handshake's own failure.
                lost: fault => this.#session && this.#events.lost(fault),
                healthCheckNeeded: () => this.#session && this.doubt(),
                resumed: () => this.capabilities.toolsChange && this.#events.toolsChanged(),
            },
        }));
        for (const workaround of this.#session.newWorkarounds ?? [])
            workarounds.add(workaround);
        this.#watchClock();
        if (this.modern && this.capabilities.toolsChange)
            await this.#subscribe();
    }
    get #client() {
        return this.#session.client;
    }
    get transport() {
        return this.#session.adapter.transport.kind;
    }
    get modern() {
        return this.#client.getProtocolEra() === 'modern';
    }
    /** Whether arguments that a schema marks with x-mcp-header are sent as headers too. */
    get mirrorsHeaders() {
        return this.modern && this.transport !== 'stdio';
    }
    get protocolVersion() {
        return this.#client.getNegotiatedProtocolVersion();
    }
    get instructions() {
        return this.#client.getInstructions() ?? '';
    }
    get capabilities() {
        const { tools, resources, prompts } = this.#session?.client.getServerCapabilities() ?? {};
        return { tools: !!tools, toolsChange: !!tools?.listChanged, resources: !!resources, prompts: !!prompts };
    }
    /** The server's result as it came. Rejects with a fault, an `RpcError`, or the signal's reason. */
    request(method, params, sending) {
        return this.#send(sending, options => this.#client.request({ method, params }, AS_IT_IS, options));
    }
    callTool(name, inputSchema, args, sending) {
        if (!this.mirrorsHeaders)
            return this.request('tools/call', { name, arguments: args }, sending);
        // With the definition at hand the SDK mirrors x-mcp-header arguments, and compiles no output schema.
        const toolDefinition = { name, inputSchema };
        return this.#send(sending, options => this.#client.callTool({ name, arguments: args }, { ...options, toolDefinition }));
    }
    /** Finds out whether the server is still there, and reports it lost if not. Never rejects. */
    check() {
        return (this.#checking ??= this.#probe()
            .catch((error) => this.#events.lost(toFault(error)))
            .finally(() => (this.#checking = undefined)));
    }
    doubt() {
        detach(this.check());
    }
    /** Takes no new work, and closes once the requests under way have ended. */
    async retire() {
        this.#retired.abort();
        await Promise.allSettled(this.#requests);
        await this.close();
    }
    async close() {
        this.#retired.abort();
        await Promise.all(this.#adapters.map(adapter => adapter.close()));
        await this.#session?.client.close();
        await Promise.all([this.#subscription, this.#checking]);
    }
    async #send({ signal, onProgress }, send) {
        const reply = send({ signal, onprogress: onProgress, timeout: LONGEST_TIMER_MS });
        this.#requests.add(reply);
        try {
            return (await reply).verbatim ?? {};
        }
        catch (error) {
            signal.throwIfAborted();
            throw error instanceof ProtocolError ? new RpcError(error.code, error.message, error.data) : toFault(error);
        }
        finally {
            this.#requests.delete(reply);
        }
    }
    /** Any reply proves life, an error too. */
    async #probe() {
        await this.#access.oauth?.assertSignedIn();
        this.#session.adapter.reopenStreams();
        const startedAt = performance.now();
        const earlier = [...this.#requests];
        const ms = Math.min(this.#spec.connectTimeoutMs, this.#spec.discoveryTimeoutMs);
        const late = () => timedOut('the server stopped answering: no sign of life', ms, 'connectTimeoutMs');
        const ask = (question) => withDeadline(ms / 2, late, this.#retired.signal, signal => question({ signal, timeout: LONGEST_TIMER_MS })).then(ignore, toFault);
        let fault = await ask(options => (this.modern ? this.#client.discover(options) : this.#client.ping(options)));
        // Some servers and gateways ignore or fail every method that they do not know.
        if (fault && !fault.details.fatal && (fault.details.status || fault.cause === 'timeout')) {
            fault = await ask(options => this.#client.request({ method: 'tools/list' }, options));
        }
        // A server that does one thing at a time is silent while it works, and that request has its own clock.
        const busy = fault?.cause === 'timeout' && earlier.some(request => this.#requests.has(request));
        const alive = busy || this.#session.adapter.lastMessageAt >= startedAt || fault?.cause === 'rate-limited';
        if (fault && (!alive || fault.details.fatal))
            throw fault;
    }
    /** A tick that comes far too late means that the machine slept, and its sockets may be dead. */
    #watchClock() {
        let last = Date.now();
        const timer = setInterval(() => {
            if (Date.now() - last > 2 * CLOCK_CHECK_MS)
                this.doubt();
            last = Date.now();
        }, CLOCK_CHECK_MS * (1 + Math.random() / 2)).unref();
        onAbort(this.#retired.signal, () => clearInterval(timer));
    }
    /** Modern servers announce list changes only on a subscription, which is kept open. */
    async #subscribe() {
        const { signal } = this.#retired;
        const { reconnect, discoveryTimeoutMs } = this.#spec;
        const first = Promise.withResolvers();
        let listMayBeStale = false;
        const keepOpen = async () => {
            for (let failures = 1;; failures++) {
                const startedAt = Date.now();
                const subscription = await this.#client
                    .listen({ toolsListChanged: true }, { signal, timeout: discoveryTimeoutMs })
                    .catch(ignore);
                first.resolve();
                if (subscription && listMayBeStale)
                    this.#events.toolsChanged();
                await subscription?.closed;
                signal.throwIfAborted();
                this.doubt();
                if (Date.now() - startedAt > reconnect.maxDelayMs)
                    failures = 1;
                await sleep(backoff(failures, reconnect, Math.random()), signal);
            }
        };
        this.#subscription = keepOpen().catch(ignore);
        await settlesWithin(SUBSCRIBE_WAIT_MS, first.promise);
        listMayBeStale = true;
    }
}
