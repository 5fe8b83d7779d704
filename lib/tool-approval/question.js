import { excerpt, visibleJson } from '../fault/redact.js';
import { paragraphs, soleChoice } from '../platform/question.js';
/** More would make the page slow. */
const MAX_SHOWN_CHARS = 200_000;
/** Short arguments take one line, which leaves room for the options. */
const MAX_LINE_LENGTH = 90;
const CHOICES = {
    once: 'Allow once',
    deny: 'Deny',
    conversation: 'Allow this tool in this conversation',
    tool: 'Always allow this tool',
    server: "Always allow this server's tools",
};
const BECAUSE = {
    'read-only': 'this conversation is Read Only, and the tool is not marked read-only',
    'plan-mode': 'this conversation is in plan mode, and the tool is not marked read-only',
    askTools: "the tool is in the server's askTools",
    toolApproval: 'the server has toolApproval: always',
    destructive: 'the tool is marked as destructive',
};
const FIXES = {
    'read-only': "give the conversation write access, or add the tool to the server's allowTools",
    'plan-mode': "leave plan mode, or add the tool to the server's allowTools",
    askTools: 'take the tool out of askTools',
    toolApproval: "add the tool to the server's allowTools",
    destructive: "add the tool to the server's allowTools",
};
const nameOf = ({ server, tool }) => `${excerpt(tool.name, 128)} of the MCP server ${server}`;
/** `unsaved` says why the last answer, an "always", could not be saved. */
export function approvalQuestion(call, unsaved) {
    const line = visibleJson(call.args);
    const json = line.length <= MAX_LINE_LENGTH ? line : visibleJson(call.args, 2);
    const hidden = json.length - MAX_SHOWN_CHARS;
    const text = paragraphs(unsaved
        ? `Your answer was not saved, and the tool has not run: ${unsaved}`
        : `Asked because ${BECAUSE[call.reason]}.`, hidden > 0 && `The last ${hidden} characters of the arguments are not shown.`);
    return {
        title: `Run ${nameOf(call)}?`,
        text,
        verbatim: json.slice(0, MAX_SHOWN_CHARS),
        options: Object.values(CHOICES),
    };
}
/** Only a chosen option allows. Typed text never does, whatever it says. */
export function choiceOf(answer) {
    const label = soleChoice(answer);
    return Object.keys(CHOICES).find(choice => CHOICES[choice] === label) ?? 'deny';
}
export function refusal(call, answer) {
    const notRun = `The tool ${nameOf(call)} was not run`;
    if (answer === 'absent') {
        const why = `It needs the user's approval, because ${BECAUSE[call.reason]}. There is nobody to ask in this run`;
        return new Error(`${notRun}. ${why}. Fix: the user can ${FIXES[call.reason]}.`);
    }
    if (answer !== 'dismissed' && answer.typed !== undefined)
        return new Error(`${notRun}: the user was asked, and wrote this instead of allowing it:\n${answer.typed}`);
    const did = answer !== 'dismissed' && answer.selected.includes(CHOICES.deny) ? 'denied it' : 'closed the question';
    return new Error(`${notRun}: the user ${did}. Do not try it again, or another way, unless the user asks.`);
}
