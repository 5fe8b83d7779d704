import { codeBlock, escapeMarkdown, indented, showCard } from './cards.js';
const HINT = 'Type a message below, or another /mcp command.';
const OTHER_COMMAND = 'Only /mcp runs from this card. Close it to run what you wrote:';
export class AnswerCards {
    #ctx;
    #open = new Map();
    constructor(ctx) {
        this.#ctx = ctx;
    }
    /** Rejects if the card is withdrawn. */
    async show(agent, { text, isTable }) {
        this.withdraw(agent);
        const card = new AbortController();
        this.#open.set(agent, card);
        const prose = (words) => indented(escapeMarkdown(words));
        const body = isTable ? codeBlock(text) : prose(text);
        try {
            for (let footer = prose(HINT);;) {
                const question = { title: 'MCP servers', options: ['Close'] };
                const answer = await showCard(this.#ctx, agent, question, `${body}\n\n${footer}`, card.signal);
                const typed = typeof answer === 'object' ? answer.typed : undefined;
                if (typed === undefined)
                    return undefined;
                const [, name = '', input = ''] = /^\/([\w-]+)(\s.*|)$/s.exec(typed) ?? [];
                if (name === 'mcp' || name === 'mcp-plus')
                    return { mcpInput: input };
                if (!this.#ctx.commands.find(agent, name))
                    return { message: typed };
                footer = `${prose(OTHER_COMMAND)}\n\n${codeBlock(typed)}`;
            }
        }
        finally {
            if (this.#open.get(agent) === card)
                this.#open.delete(agent);
        }
    }
    withdraw(agent) {
        this.#open.get(agent)?.abort();
    }
    withdrawAll() {
        for (const card of this.#open.values())
            card.abort();
    }
}
