// Questions to the user, as cards in the conversation.
import { codeOf } from '../../fault/fault.js';
import { printable } from '../../fault/redact.js';
import { paragraphs } from '../../platform/question.js';
import { mayAskUser } from '../features.js';
/** dsh's codes for a headless run, a subagent, and a call from no conversation. After any other, the user may have seen the card. */
const NOBODY_TO_ASK = ['NO_PROVIDER', 'DELEGATED_CALLER', 'CALLER_NOT_LIVE', 'ASK_MISSING_AGENT'];
/** We cannot escape with a backslash, because dsh reads `\(` and `\[` as the start of a formula. */
const entity = (char) => `&#${char.charCodeAt(0)};`;
/** Markdown that shows exactly this text. An invisible character (U+2060) stops an address from becoming a link. */
export function escapeMarkdown(text) {
    return printable(text)
        .replace(/:(?=\/\/)|www(?=\.)|@/gi, '$&\u2060')
        .replace(/[!-/:-@[-`{-~]/g, entity)
        .replace(/^[ \t]+/gm, indent => entity('\u00a0').repeat(indent.length))
        .replace(/(?<=.)\n(?=.)/g, '  \n');
}
/** dsh puts a card's paragraphs against its left edge, but indents a quotation. */
export function indented(markdown) {
    return markdown.replace(/^/gm, '> ');
}
export function codeBlock(text) {
    const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
    const fence = '`'.repeat(longestRun + 1);
    return `${fence}\n${text}\n${fence}`;
}
function markdownOf({ text, verbatim, link }) {
    const anchor = link && `**[${escapeMarkdown(link.label)}](<${link.url.replace(/[\\<>&]/g, entity)}>)**`;
    const prose = paragraphs(anchor, escapeMarkdown(text));
    return paragraphs(prose && indented(prose), verbatim && codeBlock(printable(verbatim)));
}
/** `detail` is Markdown. */
export async function showCard(ctx, agent, { title, options = [], multiple }, detail, signal) {
    const card = {
        id: 'mcp',
        question: title,
        detail,
        options: options.map(label => ({ label })),
        multiSelect: multiple === true,
    };
    try {
        const reply = await ctx.get('userQuestions')?.ask({ agent, signal, questions: [card] });
        if (!reply)
            return 'absent';
        const [answer] = reply.answers;
        return { selected: answer?.selected ?? [], typed: answer?.custom?.trim() || undefined };
    }
    catch (error) {
        signal.throwIfAborted();
        return NOBODY_TO_ASK.includes(codeOf(error)) ? 'absent' : 'dismissed';
    }
}
/** Undefined if we already know that no user can answer. No sign-in is started then. */
export function prompterOf(ctx, agent) {
    if (!mayAskUser(ctx))
        return undefined;
    return { ask: (question, signal) => showCard(ctx, agent, question, markdownOf(question), signal) };
}
