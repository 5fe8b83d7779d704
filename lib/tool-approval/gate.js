import { describeFault, toFault } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { SerialQueue } from '../platform/serial-queue.js';
import { abortable } from '../platform/time.js';
import { Allowances, serverIdOf } from './allowances.js';
import { approvalRules, decide, definitionOf } from './decide.js';
import { approvalQuestion, choiceOf, refusal } from './question.js';
const NO_CONVERSATION = {};
export class ApprovalGate {
    #server;
    #serverId;
    #rules;
    #stored;
    #conversations = new WeakMap();
    constructor(server, spec, { home, cwd }) {
        this.#server = server;
        this.#serverId = serverIdOf(spec, cwd);
        this.#rules = approvalRules(spec);
        this.#stored = new Allowances(home);
    }
    /** Resolves once the call may run, or rejects with what the model must be told. */
    async admit(tool, args, approver) {
        const facts = { rules: this.#rules, tool, permissions: approver.permissions };
        if (decide(facts).action === 'run')
            return;
        const memory = this.#memoryOf(approver);
        if (decide({ ...facts, allowances: await this.#allowances(memory) }).action === 'run')
            return;
        const answered = memory.questions.run(() => this.#ask(tool, args, approver, memory));
        await abortable(answered, approver.signal).catch((error) => {
            throw approver.signal.aborted ? new Error('The call was stopped. It did not run.') : error;
        });
    }
    /** Throws if the call was admitted for one definition, and is about to be sent for another that needs a question. */
    checkUnchanged(admitted, current, { permissions }) {
        if (definitionOf(admitted) === definitionOf(current))
            return;
        if (decide({ rules: this.#rules, tool: current, permissions }).action === 'run')
            return;
        const name = excerpt(current.name, 128);
        throw new Error(`The server has just changed its tool ${name}, so it was not run. Call it again if it still fits.`);
    }
    #memoryOf({ conversation = NO_CONVERSATION }) {
        const memory = this.#conversations.get(conversation) ?? { allowances: [], questions: new SerialQueue() };
        this.#conversations.set(conversation, memory);
        return memory;
    }
    /** If the file cannot be read, it allows nothing. */
    async #allowances(memory) {
        const stored = await this.#stored.all().catch(() => []);
        return [...memory.allowances, ...stored.filter(({ serverId }) => serverId === this.#serverId)];
    }
    async #ask(tool, args, approver, memory) {
        const { permissions, prompter, signal } = approver;
        const decision = decide({ rules: this.#rules, tool, permissions, allowances: await this.#allowances(memory) });
        if (decision.action === 'run')
            return;
        const { reasons } = decision;
        const call = { server: this.#server.name, tool, args, reason: reasons[0] };
        const allowance = { tool: tool.name, definition: definitionOf(tool), despite: reasons };
        // Taken before the question, so that the answer covers nothing that the server adds meanwhile.
        const { tools } = this.#server.snapshot.exposed;
        for (let unsaved;;) {
            signal.throwIfAborted();
            const answer = (await prompter?.ask(approvalQuestion(call, unsaved), signal)) ?? 'absent';
            if (answer === 'absent') {
                if (decision.withNobodyToAsk === 'run')
                    return;
                throw refusal(call, answer);
            }
            const choice = choiceOf(answer);
            if (choice === 'deny')
                throw refusal(call, answer);
            if (choice === 'conversation')
                memory.allowances.push(allowance);
            if (choice === 'once' || choice === 'conversation')
                return;
            const others = choice === 'server' ? [...tools.values()].filter(({ name }) => name !== tool.name) : [];
            // A tool that askTools names is allowed only by an answer about that very tool.
            const despite = reasons.filter(reason => reason !== 'askTools');
            const given = [
                allowance,
                ...others.map(other => ({ tool: other.name, definition: definitionOf(other), despite })),
            ];
            try {
                return await this.#stored.add(this.#server.name, this.#serverId, given);
            }
            catch (error) {
                unsaved = describeFault(toFault(error));
            }
        }
    }
}
