// Lets a call of one server's tool go out only if it is allowed at that very moment, and asks the user if it is not.
import { isDeepStrictEqual } from 'node:util';
import { CallRecord } from '../../connection/log/call-record.js';
import { ServerLog } from '../../connection/log/server-log.js';
import { faultText, toFault } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { SerialQueue } from '../../platform/serial-queue.js';
import { abortable, ignore, sleep } from '../../platform/time.js';
import { Allowances, folderOf, identityOf, isFor, } from './allowances.js';
import { approvalRules, definitionOf, openReasons, permitWithoutAsking, reasonsToAsk, } from './decide.js';
import { approvalQuestion, choiceOf } from './question.js';
import { refusal, unattendedFix } from './refusal.js';
/** Calls that start together reach the gate within this time, and then share a card. */
const GATHER_MS = 15;
/** Ends an attempt before anything is sent. */
class NotYetAllowed extends Error {
    didNotRun = true;
    tool;
    constructor(tool) {
        super('the call is not allowed yet');
        this.tool = tool;
    }
}
const NO_CONVERSATION = {};
export class ApprovalGate {
    #server;
    #spec;
    #host;
    #rules;
    #stored;
    #log;
    #conversations = new WeakMap();
    #printedFixes = new Set();
    constructor(server, spec, host) {
        this.#server = server;
        this.#spec = spec;
        this.#host = host;
        this.#rules = approvalRules(spec);
        this.#stored = new Allowances(host);
        this.#log = ServerLog.of(host.home, spec);
    }
    /** `send` must call `check` right before each request. Rejects with what the model must be told if the call is refused. */
    run(call, approver, send) {
        const record = new CallRecord(this.#log, call.tool.name);
        return record.of(this.#sendWhenAllowed(call, approver, send, record), approver.signal);
    }
    async #sendWhenAllowed(call, approver, send, record) {
        const once = [];
        const check = (tool) => {
            record.permit = this.#permitNow(tool, approver, once);
            if (!record.permit)
                throw new NotYetAllowed(tool);
        };
        for (;;) {
            try {
                return await send(check);
            }
            catch (error) {
                if (!(error instanceof NotYetAllowed))
                    throw error;
                const { tool } = error;
                if (tool.fingerprint !== call.tool.fingerprint ||
                    once.some(({ definition }) => definition !== definitionOf(tool)))
                    throw new Error(`The server has just changed its tool ${excerpt(tool.name, 128)}, so it was not run. Call it again if it still fits.`);
                once.push(...(await this.#admit({ ...call, tool }, approver)));
                record.restartClock();
                if (this.#server.snapshot.state.tag === 'removed')
                    throw new Error(`The user changed, removed or took back the MCP server ${this.#server.name} while this call waited. It did not run. See mcp_status.`);
            }
        }
    }
    /** Undefined if the call may not be sent. */
    #permitNow(tool, approver, once) {
        const reasons = reasonsToAsk(this.#rules, tool, approver.permissions);
        if (reasons.length === 0)
            return permitWithoutAsking(this.#rules, tool);
        const open = openReasons(reasons, tool, once);
        if (open.length === 0)
            return once.at(-1).permit;
        const stored = this.#stored.unchanged ?? [];
        const isCoveredBy = (some) => this.#open(open, tool, approver, some).length === 0;
        if (isCoveredBy(stored.filter(({ conversation }) => conversation === undefined)))
            return 'always';
        return isCoveredBy(stored) ? 'conversation' : undefined;
    }
    get #identity() {
        return identityOf(this.#spec, this.#server.snapshot.addresses, this.#host.cwd);
    }
    /** Any "always" covers the weakest reason, `destructive`. */
    #open(reasons, tool, { conversationId }, stored) {
        const identity = this.#identity;
        const own = stored.filter(one => isFor(identity, one) && (one.conversation ?? conversationId) === conversationId);
        return openReasons(reasons, tool, own.map(one => (one.conversation ? one : { ...one, despite: [...one.despite, 'destructive'] })));
    }
    /** If the file cannot be read, it allows nothing. */
    async #readStored() {
        const [stored, identity] = [await this.#stored.all().catch(() => []), this.#identity];
        if (identity.addresses !== undefined && stored.some(one => isFor(identity, one) && one.addresses === undefined))
            await this.#stored.complete(identity).catch(ignore);
        return stored;
    }
    /** Resolves to what the user has allowed for this call alone. */
    async #admit(call, approver) {
        if (!this.#asked(call, approver, await this.#readStored()))
            return [];
        const { conversation: key = NO_CONVERSATION, signal } = approver;
        const conversation = this.#conversations.get(key) ?? {
            questions: new SerialQueue(),
            waiting: new Set(),
            answered: [],
        };
        this.#conversations.set(key, conversation);
        conversation.waiting.add(call);
        try {
            return await abortable(conversation.questions.run(() => this.#decide(call, approver, conversation)), signal);
        }
        catch (error) {
            throw signal.aborted ? new Error('The call was stopped. It did not run.') : error;
        }
        finally {
            conversation.waiting.delete(call);
        }
    }
    /** Undefined if the call needs no question. */
    #asked(call, approver, stored) {
        const reasons = reasonsToAsk(this.#rules, call.tool, approver.permissions);
        const open = this.#open(reasons, call.tool, approver, stored);
        return open.length > 0 ? { ...call, server: this.#server.name, reasons, open } : undefined;
    }
    async #decide(waiting, approver, conversation) {
        const isThis = (other) => other.id === waiting.id &&
            definitionOf(other.tool) === definitionOf(waiting.tool) &&
            isDeepStrictEqual(other.args, waiting.args);
        if (!conversation.answered.some(({ call }) => isThis(call))) {
            if (approver.prompter)
                await sleep(GATHER_MS, approver.signal);
            const stored = await this.#readStored();
            const first = this.#asked(waiting, approver, stored);
            if (!first)
                return [];
            const others = [...conversation.waiting, ...approver.laterCalls()].filter((other, at, all) => other.id !== waiting.id &&
                all.findIndex(({ id }) => id === other.id) === at &&
                !conversation.answered.some(({ call }) => call.id === other.id));
            const calls = [
                first,
                ...others.flatMap(other => this.#asked(other, approver, stored) ?? []),
            ];
            const answer = await this.#ask(calls, approver);
            conversation.answered = calls.map(call => ({ call, answer }));
        }
        const [{ call, answer }] = conversation.answered.splice(conversation.answered.findIndex(one => isThis(one.call)), 1);
        const choice = choiceOf(answer);
        if (choice === 'deny')
            throw refusal(call, answer);
        const permit = choice === 'tool' || choice === 'server' ? 'always' : choice;
        return [{ definition: definitionOf(call.tool), despite: call.reasons, permit }];
    }
    /** Resolves once the answer is saved, if it is one that lasts. */
    async #ask(calls, approver) {
        const { prompter, signal } = approver;
        // Taken before the question, so that the answer covers nothing that the server adds meanwhile.
        const [identity, tools] = [this.#identity, [...this.#server.snapshot.exposed.tools.values()]];
        for (let unsaved;;) {
            signal.throwIfAborted();
            const answer = (await prompter?.ask(approvalQuestion(calls, unsaved), signal)) ?? 'absent';
            if (answer === 'absent')
                throw this.#refuseUnattended(calls[0]);
            const choice = choiceOf(answer);
            if (choice === 'once' || choice === 'deny')
                return answer;
            try {
                const conversation = choice === 'conversation' ? approver.conversationId : undefined;
                await this.#stored.add(identity, allowedBy(choice, calls, tools), {
                    conversation,
                    ranIn: folderOf(this.#server.snapshot),
                });
                return answer;
            }
            catch (error) {
                unsaved = faultText(toFault(error));
            }
        }
    }
    #refuseUnattended(call) {
        const fix = unattendedFix(call, this.#spec, this.#host);
        if (!this.#printedFixes.has(fix))
            this.#host.warn(`${call.server}: ${excerpt(call.tool.name, 128)} was refused, since nobody can be asked. To allow it: ${fix}`);
        this.#printedFixes.add(fix);
        return refusal(call, { fix });
    }
}
/** A tool that askTools names is allowed only by an "always" on a card that shows that very tool. */
function allowedBy(choice, calls, tools) {
    const shown = calls.map(({ tool, reasons }) => ({ tool, despite: [...reasons] }));
    if (choice === 'tool')
        return shown;
    const despite = [...new Set(calls.flatMap(({ reasons }) => reasons))].filter(reason => reason !== 'askTools');
    const all = despite.length > 0 ? tools.map(tool => ({ tool, despite })) : [];
    return choice === 'server' ? [...all, ...shown] : all;
}
