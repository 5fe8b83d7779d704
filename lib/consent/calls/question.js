import { excerpt, visibleJson } from '../../fault/redact.js';
import { paragraphs, soleChoice } from '../../platform/question.js';
/** More would make the page slow. */
const MAX_SHOWN_CHARS = 200_000;
/** Short arguments take one line, which leaves room for the options. */
const MAX_LINE_LENGTH = 90;
export const CHOICES = {
    once: 'Allow once',
    conversation: 'Allow this server in this conversation',
    tool: 'Always allow this tool',
    server: "Always allow this server's tools",
    deny: 'Deny',
};
const ALWAYS_THESE_TOOLS = 'Always allow these tools';
export const BECAUSE = {
    'read-only': 'this conversation is Read Only, and the tool is not marked read-only',
    'plan-mode': 'this conversation is in plan mode, and the tool is not marked read-only',
    askTools: "the tool is in the server's askTools",
    toolApproval: 'the server has toolApproval: always',
    destructive: 'the tool is marked as destructive',
};
export function nameOf({ server, tool }) {
    return `${excerpt(tool.name, 128)} of the MCP server ${server}`;
}
function argumentsText({ args }) {
    const line = visibleJson(args);
    return line.length <= MAX_LINE_LENGTH ? line : visibleJson(args, 2);
}
/** One card for calls of one server. `unsaved` says why the last answer could not be saved. */
export function approvalQuestion(calls, unsaved) {
    const [first] = calls;
    const share = Math.floor(MAX_SHOWN_CHARS / calls.length);
    const texts = calls.map(argumentsText);
    const hidden = texts.reduce((sum, text) => sum + Math.max(0, text.length - share), 0);
    const shown = calls.map(({ tool }, at) => `${calls.length > 1 ? `${excerpt(tool.name, 128)} ` : ''}${texts[at].slice(0, share)}`);
    const reasons = [...new Set(calls.flatMap(call => call.reasons))].map(reason => BECAUSE[reason]);
    const isOneTool = calls.every(({ tool }) => tool.name === first.tool.name);
    return {
        title: calls.length === 1 ? `Run ${nameOf(first)}?` : `Run ${calls.length} calls of the MCP server ${first.server}?`,
        text: paragraphs(unsaved && `Your answer was not saved, and nothing has run: ${unsaved}`, `Asked because ${reasons.join(', and because ')}.`, hidden > 0 && `The last ${hidden} characters of the arguments are not shown.`),
        verbatim: shown.join('\n'),
        options: Object.values({ ...CHOICES, tool: isOneTool ? CHOICES.tool : ALWAYS_THESE_TOOLS }),
    };
}
/** Only a chosen option allows. Typed text never does, whatever it says. */
export function choiceOf(answer) {
    const label = soleChoice(answer);
    if (label === ALWAYS_THESE_TOOLS)
        return 'tool';
    return Object.keys(CHOICES).find(choice => CHOICES[choice] === label) ?? 'deny';
}
