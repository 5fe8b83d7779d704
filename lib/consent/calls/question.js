import { excerpt } from '../../fault/redact.js';
import { joined, sentences, t } from '../../language/text.js';
import { soleChoice } from '../../platform/question.js';
import { argumentRows } from './argument-rows.js';
/** More would make the page slow. */
const MAX_SHOWN_CHARS = 200_000;
export const CHOICES = {
    once: t `Allow once`,
    conversation: t `Allow this server in this conversation`,
    tool: t `Always allow this tool`,
    server: t `Always allow this server's tools`,
    deny: t `Deny`,
};
const ALWAYS_THESE_TOOLS = t `Always allow these tools`;
export const BECAUSE = {
    'read-only': t `this conversation is Read Only, and the tool is not marked read-only`,
    'plan-mode': t `this conversation is in plan mode, and the tool is not marked read-only`,
    askTools: t `the tool is in the server's askTools`,
    toolApproval: t `the server has toolApproval: always`,
    destructive: t `the tool is marked as destructive`,
};
export const toolNameOf = ({ tool }) => excerpt(tool.name, 128);
/** One card for calls of one server. `unsaved` says why the last answer could not be saved. */
export function approvalQuestion(calls, unsaved) {
    const [first] = calls;
    const share = Math.floor(MAX_SHOWN_CHARS / calls.length);
    const shown = calls.map(call => ({ tool: toolNameOf(call), from: call.from, ...argumentRows(call.args, share) }));
    const hidden = shown.reduce((sum, call) => sum + call.hidden, 0);
    const reasons = [...new Set(calls.flatMap(call => call.reasons))].map(reason => BECAUSE[reason]);
    const isOneTool = calls.every(({ tool }) => tool.name === first.tool.name);
    return {
        kind: 'approval',
        title: calls.length === 1
            ? t `Run ${toolNameOf(first)} of the MCP server ${first.server}?`
            : t `Run ${calls.length} calls of the MCP server ${first.server}?`,
        problem: unsaved && t `Your answer was not saved, and nothing has run: ${unsaved}`,
        text: sentences(t `Asked because ${joined(reasons, t `, and because `)}.`, hidden > 0 && t `The last ${hidden} characters of the arguments are not shown.`),
        calls: shown,
        options: Object.values({ ...CHOICES, tool: isOneTool ? CHOICES.tool : ALWAYS_THESE_TOOLS }),
        typing: t `Or tell the model what to do instead`,
    };
}
/** Only a chosen option allows. Typed text never does, whatever it says. */
export function choiceOf(answer) {
    const option = soleChoice(answer);
    if (option === ALWAYS_THESE_TOOLS)
        return 'tool';
    return Object.keys(CHOICES).find(choice => CHOICES[choice] === option) ?? 'deny';
}
