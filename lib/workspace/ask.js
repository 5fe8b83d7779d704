import { abortable, ignore } from '../platform/time.js';
/** The questions that each conversation has been asked, by topic. */
const asked = new WeakMap();
async function ask(trust, decision, { prompter, signal }) {
    const madeElsewhere = new AbortController();
    const stopListening = trust.onChange(() => decision.isMade() && madeElsewhere.abort());
    try {
        await trust.reload();
        if (decision.isMade())
            return;
        const answer = await prompter?.ask(decision.question, AbortSignal.any([signal, madeElsewhere.signal])).catch(ignore);
        signal.throwIfAborted();
        if (typeof answer !== 'object' || answer.typed !== undefined || answer.selected.length !== 1)
            return;
        const [yes, no] = decision.question.options;
        const [choice] = answer.selected;
        if (choice === yes || choice === no)
            await decision.save(choice === yes);
    }
    finally {
        stopListening();
    }
}
/**
 * Resolves once the user has answered, or it is clear that they will not. Calls side by side share one card. A card
 * that was closed or skipped decides nothing, and comes again only in another conversation.
 */
export async function askOnce(trust, decision, decider) {
    const { conversation, signal } = decider;
    if (!conversation || decision.isMade())
        return;
    const topics = asked.get(conversation) ?? new Map();
    asked.set(conversation, topics);
    if (!topics.has(decision.topic)) {
        const asking = ask(trust, decision, decider);
        topics.set(decision.topic, asking);
        asking.catch(() => topics.delete(decision.topic));
    }
    await abortable(topics.get(decision.topic), signal);
}
export function folderDecision(trust, folder, server) {
    return {
        topic: folder,
        question: {
            title: 'Start local MCP servers in this folder?',
            text: [
                folder,
                `Servers such as ${server} then work on its files, which can also change what they run. Otherwise they run in an empty folder. /mcp trust and /mcp untrust change your answer.`,
            ].join('\n\n'),
            options: ['Trust this folder', 'Do not trust it'],
        },
        isMade: () => trust.trusts(folder) !== undefined,
        save: isYes => trust.decideFolder(folder, isYes),
    };
}
