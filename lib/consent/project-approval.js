import { unicodeEscapes, visibleJson } from '../fault/redact.js';
import { listOf, paragraphs, sentences, t } from '../language/text.js';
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
    return 'sandbox' in spec && spec.sandbox
        ? t `It runs a program in a sandbox. That lets it write in its folder, read your files but for keys, and do what its settings under "sandbox" add. The workspace's files can decide what that program is.`
        : t `It runs a program as you, outside any sandbox. The workspace's files can decide what that program is.`;
}
function effectsOf({ settings, variables, spec }) {
    const isLocal = settings.command !== undefined;
    return [
        isLocal ? programEffect(spec) : t `It connects to this address, which then gets what the model sends it.`,
        variables.length > 0
            ? t `It reads these variables of yours: ${listOf(variables)}.`
            : t `It names none of your variables.`,
        ...(isLocal ? [t `It inherits only basic ones, such as PATH, HOME and your proxy.`] : []),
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
    const change = approvalOf(trust, entry) === 'changed' && t `It has changed since you last decided.`;
    return {
        topic: `${name} ${digest}`,
        question: {
            kind: 'approval',
            title: t `Allow the MCP server "${name}" of this project?`,
            text: paragraphs(sentences(change, t `${PROJECT_FILE} in ${shownFolder(folder)} lists it.`), sentences(...effectsOf(entry))),
            verbatim: settingsText(entry),
            options: [t `Allow it in this workspace`, t `Do not allow it`],
        },
        isAnswered: () => !isUndecided(approvalOf(trust, entry)),
        save: isYes => decideOnEntry(host, entry, isYes),
    };
}
