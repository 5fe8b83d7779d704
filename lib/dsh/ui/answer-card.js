// dsh shows no command's answer until a conversation has had a turn, so there the answer of /mcp comes in a card.
import { t } from '../../language/text.js';
import { prompterOf } from './cards.js';
export class AnswerCards {
    #ctx;
    #open = new Map();
    constructor(ctx) {
        this.#ctx = ctx;
    }
    /** Rejects if the card is withdrawn. */
    async show(agent, report) {
        this.withdraw(agent);
        const card = new AbortController();
        this.#open.set(agent, card);
        const [summary = '', ...details] = report.split('\n');
        const question = {
            kind: 'notice',
            title: t `MCP servers`,
            text: summary,
            verbatim: details.join('\n').replace(/^\n/, ''),
            options: [t `Close`],
            typing: t `Type a message, or another /mcp command`,
        };
        try {
            for (let problem;;) {
                const answer = await prompterOf(this.#ctx, agent)?.ask({ ...question, problem }, card.signal);
                const typed = typeof answer === 'object' ? answer.typed?.trim() : undefined;
                if (!typed)
                    return undefined;
                const [, name = '', input = ''] = /^\/([\w-]+)(\s.*|)$/s.exec(typed) ?? [];
                if (name === 'mcp' || name === 'mcp-plus')
                    return { mcpInput: input };
                if (!this.#ctx.commands.find(agent, name))
                    return { message: typed };
                problem = t `Only /mcp runs from this card. Close it to run what you wrote: ${typed}`;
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
