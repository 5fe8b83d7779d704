import { unicodeEscapes, visibleJson } from '../fault/redact.js';
import { PROJECT_FILE, shownFolder } from './folders/folder.js';
import { TrustStore } from './folders/trust-store.js';
export function approvalOf(trust, { folder, name, digest }) {
    const decision = trust.decisionOn(folder, name);
    if (!decision)
        return 'new';
    if (decision.digest !== digest)
        return 'changed';
    return decision.approved ? 'approved' : 'refused';
}
function isUndecided(approval) {
    return approval === 'new' || approval === 'changed';
}
/** Only for an entry that the user has been shown, or has written. It trusts the folder for nothing else. */
export function decideOnEntry(host, { folder, name, digest }, approved) {
    return TrustStore.of(host.home).decideEntry({ folder, name, digest, approved }, host);
}
function programEffect(spec) {
    const where = 'sandbox' in spec && spec.sandbox
        ? 'in a sandbox. That lets it write in its folder, read your files but for keys, and do what its settings under "sandbox" add'
        : 'as you, outside any sandbox';
    return `It runs a program ${where}. The workspace's files can decide what that program is.`;
}
function effectsOf({ settings, variables, spec }) {
    const isLocal = settings.command !== undefined;
    return [
        isLocal ? programEffect(spec) : 'It connects to this address, which then gets what the model sends it.',
        variables.length > 0
            ? `It reads these variables of yours: ${variables.join(', ')}.`
            : 'It names none of your variables.',
        ...(isLocal ? ['It inherits only basic ones, such as PATH, HOME and your proxy.'] : []),
    ];
}
/** A long run of blanks inside a value could push the rest of it out of sight, so it is spelled out too. */
export function settingsText({ settings }) {
    return visibleJson(settings, 2).replace(/(?<=\S)\p{Zs}{4,}/gu, unicodeEscapes);
}
/** The whole entry, and what approving it means. */
export function entryLines(entry) {
    return [...settingsText(entry).split('\n'), ...effectsOf(entry)];
}
export function entryQuestion(host, entry) {
    const trust = TrustStore.of(host.home);
    const { folder, name, digest } = entry;
    const change = approvalOf(trust, entry) === 'changed' ? ' It has changed since you last decided.' : '';
    return {
        topic: `${name} ${digest}`,
        question: {
            title: `Allow the MCP server "${name}" of this project?`,
            text: [`${PROJECT_FILE} in ${shownFolder(folder)} lists it.${change}`, effectsOf(entry).join(' ')].join('\n\n'),
            verbatim: settingsText(entry),
            options: ['Allow it in this workspace', 'Do not allow it'],
        },
        isAnswered: () => !isUndecided(approvalOf(trust, entry)),
        save: isYes => decideOnEntry(host, entry, isYes),
    };
}
