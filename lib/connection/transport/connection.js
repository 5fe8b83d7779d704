// One live connection to a server, from its handshake to its end. The SDK is loaded with this module.
import { LOG_LEVEL_META_KEY, ProtocolError, } from '@modelcontextprotocol/client';
import { Fault, RpcError, timedOut, toFault } from '../../fault/fault.js';
import { isObject } from '../../platform/json/json.js';
import { PACKAGE } from '../../platform/package.js';
import { MAX_TIMER_MS } from '../../platform/time.js';
import { handshake } from './handshake.js';
import { originOf, withOrigin } from './question-origin.js';
import { errorSuggestsStaleList, resultSuggestsStaleList } from './stale-list.js';
import { SKILLS_EXTENSION } from './revisions.js';
import { subscribe } from './subscription.js';
/** A schema that accepts any result, since we check results ourselves. */
const AS_IT_IS = {
    '~standard': { version: 1, vendor: PACKAGE.name, validate: (value) => ({ value }) },
};
/** We rely on the SDK to pass on the real result, which normalize.ts has put under `verbatim`. */
export function verbatimOf(result) {
    if (isObject(result) && isObject(result.verbatim))
        return result.verbatim;
    throw new Fault('plugin-replaced', "the MCP SDK dropped the server's result, so it is not the version that this plugin was built for", 'install the plugin again, and remove any override of @modelcontextprotocol/client');
}
export class Connection {
    #spec;
    #access;
    #events;
    /** Aborts when the connection is no longer wanted; requests that are under way may still finish. */
    #unwanted = new AbortController();
    #adapters = [];
    /** The requests that are under way, by the number that ties a question to them. */
    #requests = new Map();
    #lastOrigin = 0;
    #connected;
    #subscription;
    constructor(spec, access, events) {
        this.#spec = spec;
        this.#access = access;
        this.#events = events;
    }
    /** The caller closes the connection, whether this succeeds or not. */
    async open(host, workarounds, diagnostics, timeoutMs) {
        let silence;
        const late = () => (silence = timedOut('the server did not finish its handshake', timeoutMs, 'connectTimeoutMs'));
        const connecting = diagnostics.signIn.withDeadline(timeoutMs, late, this.#unwanted.signal, signal => handshake({
            spec: workarounds.has('legacyRevision') ? { ...this.#spec, protocolVersion: 'legacy' } : this.#spec,
            access: this.#access,
            host,
            workarounds,
            diagnostics,
            signal,
            own: adapter => this.#adapters.push(adapter),
            setHandlers: client => {
                client.setNotificationHandler('notifications/tools/list_changed', () => this.#events.onToolsChanged());
                // A handler for this one method would not get a log message whose level is not in the specification.
                client.fallbackNotificationHandler = async ({ method, params }) => {
                    if (method === 'notifications/message')
                        diagnostics.addLogMessage(params);
                };
                client.setRequestHandler('elicitation/create', ({ params }, { mcpReq }) => this.#ask(params, mcpReq.signal));
            },
            events: {
                // Until the handshake is done, a loss is that handshake's own failure.
                lost: fault => this.#connected && this.#events.onLost(fault),
                healthCheckNeeded: () => this.#connected && this.#events.onHealthCheckNeeded(),
                resumed: () => this.capabilities.toolsChange && this.#events.onToolsChanged(),
            },
        }));
        this.#connected = await connecting.catch(async (error) => {
            throw silence && !diagnostics.signIn.link ? await this.#explainSilence(silence, diagnostics) : error;
        });
        if (this.modern && this.capabilities.toolsChange) {
            this.#subscription = await subscribe(this.#client, this.#spec, this.#events, this.#unwanted.signal);
        }
    }
    async #explainSilence({ cause, message, fix }, { quotedOutput }) {
        const older = this.#spec.protocolVersion === 'auto' ? '; an older server may need protocolVersion: legacy' : '';
        const fromWhatWasSeen = await this.#adapters.at(-1)?.transport.fixForSilence?.();
        return new Fault(cause, message + quotedOutput, fromWhatWasSeen ?? fix + older);
    }
    get #client() {
        return this.#connected.client;
    }
    /** Whether the handshake is done. The getters below need that. */
    get isOpen() {
        return this.#connected !== undefined;
    }
    get negotiated() {
        return {
            transport: this.#connected.adapter.transport.kind,
            protocolVersion: this.#client.getNegotiatedProtocolVersion(),
            serverVersion: this.#client.getServerVersion()?.version ?? '',
            newWorkarounds: this.#connected.newWorkarounds,
            suspected: this.#connected.suspected,
        };
    }
    /** When the server last sent anything. */
    get lastMessageAt() {
        return this.#connected.adapter.lastMessageAt;
    }
    openRequests() {
        return [...this.#requests.values()].map(({ reply }) => reply);
    }
    get modern() {
        return this.#client.getProtocolEra() === 'modern';
    }
    /** Whether arguments that a schema marks with x-mcp-header are sent as headers too. */
    get mirrorsHeaders() {
        return this.modern && this.negotiated.transport !== 'stdio';
    }
    /** What the server says that it is. */
    get about() {
        const { name, title, description } = this.#client.getServerVersion() ?? {};
        return [name, title, description].join(' ');
    }
    get instructions() {
        return this.#client.getInstructions() ?? '';
    }
    get capabilities() {
        const { tools, resources, prompts, extensions } = this.#connected?.client.getServerCapabilities() ?? {};
        const skills = extensions?.[SKILLS_EXTENSION] !== undefined;
        return {
            skills,
            tools: !!tools,
            toolsChange: !!tools?.listChanged,
            resources: !!resources || skills,
            prompts: !!prompts,
        };
    }
    /** The server's result as it came. Rejects with a fault, an `RpcError`, or the signal's reason. */
    request(method, params, options) {
        return this.#send(params, options, (sent, sdkOptions) => this.#client.request({ method, params: sent }, AS_IT_IS, sdkOptions));
    }
    async callTool(name, inputSchema, args, options) {
        const result = await this.#callTool(name, inputSchema, args, options).catch((error) => {
            if (error instanceof RpcError)
                this.#events.onToolCalled(errorSuggestsStaleList(error));
            throw error;
        });
        this.#events.onToolCalled(resultSuggestsStaleList(result));
        return result;
    }
    #callTool(name, inputSchema, args, options) {
        const params = { name, arguments: args };
        if (!this.mirrorsHeaders)
            return this.request('tools/call', params, options);
        // With the definition at hand the SDK mirrors x-mcp-header arguments, and compiles no output schema.
        const toolDefinition = { name, inputSchema };
        return this.#send(params, options, (sent, sdkOptions) => this.#client.callTool(sent, { ...sdkOptions, toolDefinition }));
    }
    /** A stream that has died can look the same as a quiet one, so a health check replaces it. */
    reopenStreams() {
        this.#connected.adapter.reopenStreams();
    }
    /** Revision 2026-07-28 has no `ping`, but every server of that revision answers `server/discover`. */
    ping(signal) {
        const options = { signal, timeout: MAX_TIMER_MS };
        return this.#client.request({ method: this.modern ? 'server/discover' : 'ping' }, AS_IT_IS, options);
    }
    /** Resolves once the requests that are under way have ended. The handshake and the subscription stop at once. */
    async drain() {
        this.#unwanted.abort();
        await Promise.allSettled(this.openRequests());
    }
    async close() {
        this.#unwanted.abort();
        await Promise.all(this.#adapters.map(adapter => adapter.close()));
        await this.#connected?.client.close();
        await this.#subscription?.ended;
    }
    async #send(params, options, send) {
        const { signal, onProgress, onQuestion } = options;
        const origin = ++this.#lastOrigin;
        const sdkOptions = { signal, onprogress: onProgress, timeout: MAX_TIMER_MS };
        const sent = this.#withLogLevel(params);
        const reply = send(onQuestion ? withOrigin(sent, origin) : sent, sdkOptions);
        this.#requests.set(origin, { reply, options });
        try {
            return verbatimOf(await reply);
        }
        catch (error) {
            signal.throwIfAborted();
            throw error instanceof ProtocolError ? new RpcError(error.code, error.message, error.data) : toFault(error);
        }
        finally {
            this.#requests.delete(origin);
        }
    }
    /** Under revision 2026-07-28, a server sends log messages only for a request that asks for them. */
    #withLogLevel(params) {
        if (!this.modern || !this.#client.getServerCapabilities()?.logging)
            return params;
        return { ...params, _meta: { ...(isObject(params?._meta) && params._meta), [LOG_LEVEL_META_KEY]: 'info' } };
    }
    async #ask(params, signal) {
        const origin = originOf(params);
        if (origin === undefined)
            return this.#events.onQuestion(this, params, signal);
        const options = this.#requests.get(origin)?.options;
        // The question shows that the request has started to run.
        options?.onProgress?.();
        return options?.onQuestion?.(params, signal) ?? { action: 'cancel' };
    }
}
