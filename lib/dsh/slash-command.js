// The /mcp command.
import { randomUUID } from 'node:crypto';
import { detach } from '../platform/time.js';
import { reconnect } from '../commands/inspect.js';
import { helpLines, parseInvocation, SHARED_COMMANDS } from '../commands/table.js';
import { failure, reportText, UsageError } from '../commands/command.js';
import { codeBlock, prompterOf, showCard } from './cards.js';
import { isEmptyConversation, missingFeatures } from './features.js';
import { conflictNote } from './status-tools.js';
import { realWorkspaceOf } from './workspace.js';
const COMMANDS = {
    ...SHARED_COMMANDS,
    reconnect: {
        usage: 'NAME',
        about: 'drop the connection and try again now',
        run: (context, [name]) => reconnect(context, name),
    },
    help: {
        usage: '',
        about: 'these commands',
        run: () => ({ ok: true, lines: [`Verbs: ${Object.keys(COMMANDS).join(', ')}`, ...helpLines(COMMANDS)], json: {} }),
    },
};
/** Splits at spaces outside quotes. A quote opens only at the start of a word or a value, so `it's` is one word. */
export function splitWords(input) {
    const words = input.matchAll(/([^\s="']+=)?(?:"([^"]*)"|'([^']*)'|“([^”]*)”)|\S+/g);
    return Array.from(words, ([word, key = '', ...quoted]) => {
        const value = quoted.find(text => text !== undefined);
        return value === undefined ? word : key + value;
    });
}
function sendToModel(agent, text) {
    const message = { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } };
    agent.followup(message);
}
export class McpCommand {
    #ctx;
    #registry;
    /** The card that shows the last answer in an empty conversation. */
    #card = new AbortController();
    constructor(ctx, registry) {
        this.#ctx = ctx;
        this.#registry = registry;
    }
    async run({ agent, rawInput, signal, }) {
        this.withdrawCard();
        const { report, startsTurn } = await this.#perform(agent, splitWords(rawInput), signal).catch((error) => {
            const failed = failure(error);
            return {
                report: error instanceof UsageError ? { ...failed, lines: [...failed.lines, ...helpLines(COMMANDS)] } : failed,
                startsTurn: false,
            };
        });
        const text = reportText(report);
        // dsh shows no command output until a conversation has had a turn.
        if (!startsTurn && isEmptyConversation(agent))
            detach(this.#showInCard(agent, text));
        return { kind: report.ok ? 'success' : 'error', text };
    }
    withdrawCard() {
        this.#card.abort();
        this.#card = new AbortController();
    }
    /** The card hides the conversation's text box, so the user may type the next command into the card. */
    async #showInCard(agent, text) {
        const answer = await showCard(this.#ctx, agent, { title: 'MCP servers', options: ['Close'] }, codeBlock(text), this.#card.signal);
        const next = typeof answer === 'object' && /^\/mcp(?:-plus)?(\s.*|)$/s.exec(answer.typed ?? '');
        if (next)
            await this.run({ agent, rawInput: next[1], signal: new AbortController().signal });
    }
    async #perform(agent, args, signal) {
        const { name, command, words, flags } = parseInvocation(COMMANDS, args);
        const context = {
            servers: this.#registry.visibleTo(agent),
            host: this.#registry.host,
            workspace: realWorkspaceOf(this.#ctx, agent),
            conversation: agent,
            prompter: prompterOf(this.#ctx, agent),
            signal,
        };
        const report = await command.run(context, words, flags);
        if (name === 'prompt') {
            const text = report.lines.join('\n');
            if (!text.trim())
                throw new Error(`The prompt ${words[1]} of ${words[0]} is empty.`);
            sendToModel(agent, text);
            return {
                report: { ...report, lines: [`Sent the prompt ${words[1]} of ${words[0]} to the model`] },
                startsTurn: true,
            };
        }
        const notes = name === 'list' ? [...[...this.#registry.conflicts].map(conflictNote), ...missingFeatures(this.#ctx)] : [];
        return { report: { ...report, lines: [...report.lines, ...notes] }, startsTurn: false };
    }
}
