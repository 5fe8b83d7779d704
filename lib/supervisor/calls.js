import { restoreArguments } from '../catalog/arguments.js';
import { clean } from '../catalog/clean.js';
import { resultText, toolValue } from '../catalog/result.js';
import { Fault, RPC_CODES, RpcError } from '../fault/fault.js';
import { excerpt, redactSecrets } from '../fault/redact.js';
import { isObject } from '../platform/json.js';
import { abortable, detach, ignore, sleep } from '../platform/time.js';
import { CallClock } from './call-clock.js';
const MOST_RATE_LIMITS = 3;
const MOST_RESENDS = 2;
export class Calls {
    #server;
    #onIdle;
    #sending = new Map();
    /** The server's questions that a person has yet to answer. */
    #questions = new Set();
    #open = 0;
    /** Cards are put one at a time, so that a server cannot bury the person in them. */
    #asking = Promise.resolve();
    constructor(server, onIdle) {
        this.#server = server;
        this.#onIdle = onIdle;
    }
    get busy() {
        return this.#open > 0;
    }
    /** Rejects with a fault, an `RpcError`, or an error that holds what a tool said of its own failure. */
    async tool(name, args, caller) {
        const result = await this.#run(caller, (connection, sending) => {
            // Looked up only now: connecting may have brought a list in which the tool is gone or held.
            const tool = this.#server.shelf.offer.tools.get(name);
            const label = `"${excerpt(name, 128)}" of ${this.#server.name}`;
            if (!tool)
                throw new Error(`The tool ${label} is not available. Call mcp_status with this tool to see why.`);
            if (tool.needsTasks)
                throw new Error(`The tool ${label} runs only as an MCP task, which this client does not support.`);
            return connection.callTool(name, tool.inputSchema, restoreArguments(tool.inputSchema, args), sending);
        });
        const value = toolValue(result);
        if (result.isError === true)
            throw new Error(redactSecrets(resultText(value)));
        return value;
    }
    async request(method, params, caller) {
        const feature = method.startsWith('prompts/') ? 'prompts' : 'resources';
        const result = await this.#run(caller, (connection, sending) => {
            if (!connection.capabilities[feature])
                throw new Error(`The server ${this.#server.name} offers no ${feature}.`);
            return connection.request(method, params, sending);
        });
        return clean(result);
    }
    /**
     * It is for the call that was last heard of, since a question that can be traced to a call is first reported as its
     * progress. On stdio and SSE a legacy server's cannot be. The server may do nothing else meanwhile, so every clock stops.
     */
    async elicit(params, signal) {
        const caller = [...this.#sending.values()].findLast(({ person }) => person);
        if (!caller)
            return { action: 'decline' };
        const answer = this.#ask(params, caller.person, AbortSignal.any([signal, caller.signal]));
        for (const clock of this.#sending.keys())
            detach(clock.pausedFor(answer));
        this.#questions.add(answer);
        return answer.finally(() => this.#questions.delete(answer));
    }
    #ask(params, person, signal) {
        const { name, url } = this.#server;
        const answer = this.#asking.then(async () => {
            const { elicit } = await import('./elicitation.js');
            return elicit({ server: name, serverUrl: url, person, signal }, params).catch(() => ({ action: 'cancel' }));
        });
        this.#asking = answer.catch(ignore);
        return abortable(answer, signal).catch(() => ({ action: 'cancel' }));
    }
    async #run(caller, send) {
        const tried = { resends: 0, rateLimits: 0, waitedMs: 0, signIn: false, links: false, newConnection: false };
        const clock = new CallClock(this.#server.spec, caller.signal);
        this.#open++;
        try {
            for (;;) {
                try {
                    const connection = await this.#server.ready(caller.signal, tried.resends > 0, clock.leftMs);
                    return await this.#sendOnce(connection, caller, clock, send);
                }
                catch (error) {
                    caller.signal.throwIfAborted();
                    if (!(await this.#mend(error, caller, clock, tried)))
                        throw error;
                }
            }
        }
        finally {
            clock.stop();
            if (--this.#open === 0)
                this.#onIdle();
        }
    }
    async #sendOnce(connection, caller, clock, send) {
        this.#sending.set(clock, caller);
        for (const answer of this.#questions)
            detach(clock.pausedFor(answer));
        clock.awaitReply();
        let started = false;
        const onProgress = () => {
            started = true;
            if (!this.#sending.delete(clock))
                return;
            this.#sending.set(clock, caller);
            clock.awaitReply();
        };
        try {
            return await send(connection, { signal: clock.signal, onProgress });
        }
        catch (error) {
            if (!(error instanceof Fault))
                throw error;
            this.#server.callFailed(connection, error);
            // A call of several rounds has run in part, whatever became of its last request.
            if (error.details.didNotRun && !started)
                throw error;
            const message = `${error.message.replace(/\.$/, '')}. The outcome is unknown: the call may have run, so check before repeating it`;
            throw new Fault(error.cause, message, error.fix, { ...error.details, didNotRun: false });
        }
        finally {
            clock.requestEnded();
            this.#sending.delete(clock);
        }
    }
    /** Whether the obstacle is out of the way, so that the request should be sent again. */
    async #mend(error, { signal, person }, clock, tried) {
        if (error instanceof RpcError) {
            const links = isObject(error.data) ? [error.data.elicitations].flat().filter(isObject) : [];
            if (error.code !== RPC_CODES.urlElicitationRequired || links.length === 0 || !person || tried.links)
                return false;
            for (const link of links) {
                const { action } = await clock.pausedFor(this.#ask({ ...link, mode: 'url' }, person, signal));
                if (action !== 'accept')
                    return false;
            }
            return (tried.links = true);
        }
        if (!(error instanceof Fault) || !error.details.didNotRun)
            return false;
        if (error.details.mayPass && !tried.newConnection) {
            // Calls that met it together share one attempt.
            if (this.#server.state.tag !== 'connecting')
                this.#server.restart();
            return (tried.newConnection = true);
        }
        if (error.remedy === 'sign-in') {
            if (!person || tried.signIn)
                return false;
            tried.signIn = true;
            return clock.pausedFor(this.#server.signIns.request({ person, signal, browser: false }));
        }
        if (error.cause === 'rate-limited') {
            const wait = error.details.retryAfterMs ?? 500 * 2 ** tried.rateLimits;
            tried.waitedMs += wait;
            const tooLong = tried.waitedMs > this.#server.spec.toolCallTimeoutMs || wait > clock.leftMs;
            if (++tried.rateLimits > MOST_RATE_LIMITS || tooLong)
                return false;
            await sleep(wait, signal);
            return true;
        }
        return error.details.fatal === true && ++tried.resends <= MOST_RESENDS;
    }
}
