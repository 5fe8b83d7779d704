import { INVISIBLE, printable, unicodeEscapes } from '../../fault/redact.js';
import { joined, paragraphs, translate } from '../../language/text.js';
/** We cannot escape with a backslash, because dsh reads `\(` and `\[` as the start of a formula. */
const entity = (char) => `&#${char.charCodeAt(0)};`;
/**
 * Markdown that shows exactly this text. An address would become a link, so the sign that makes it one is put into a
 * link to nowhere, which dsh shows as plain text.
 */
function escapeMarkdown(text) {
    return printable(text)
        .replace(/(:(?=\/\/)|(?<=www)\.|@)|[!-/:-@[-`{-~]/gi, (char, sign) => (sign ? `[${entity(char)}]()` : entity(char)))
        .replace(/^[ \t]+/gm, indent => entity('\u00a0').repeat(indent.length))
        .replace(/(?<=.)\n(?=.)/g, '  \n');
}
/** dsh puts a card's paragraphs against its left edge, but indents a quotation. */
const indented = (markdown) => markdown && markdown.replace(/^/gm, '> ');
function codeBlock(text) {
    const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
    const fence = '`'.repeat(longestRun + 1);
    return text && `${fence}\n${text}\n${fence}`;
}
const spelledOut = (text) => text.replace(INVISIBLE, char => (char === '\t' ? char : unicodeEscapes(char)));
function rowText({ name, before, value }) {
    const marked = (text, mark) => spelledOut(text).replace(/^/gm, mark);
    if (before !== undefined)
        return `${spelledOut(name)}:\n${marked(before, '- ')}\n${marked(value, '+ ')}`;
    return `${spelledOut(name)}:${value.includes('\n') ? `\n${marked(value, '  ')}` : marked(value, ' ')}`;
}
function callsText(calls) {
    const texts = calls.map(({ tool, from, rows }) => {
        const heading = joined([calls.length > 1 && tool, from], ' · ');
        return joined([heading, ...rows.map(rowText)], '\n');
    });
    return paragraphs(...texts);
}
function anchor(label, url) {
    return `**[${label.replace(/[!-/:-@[-`{-~]/g, entity)}](<${url.replace(/[\\<>&]/g, entity)}>)**`;
}
export class PlainCard {
    item;
    #options = new Map();
    constructor(question, dictionary) {
        const { kind, title, from, problem, text, verbatim = '', calls = [], link, options = [], typing } = question;
        const say = (words) => translate(words, dictionary);
        for (const option of options) {
            let label = say(option);
            while (this.#options.has(label))
                label += ` (${this.#options.size + 1})`;
            this.#options.set(label, option);
        }
        const detail = paragraphs(indented(say(paragraphs(link && anchor(say(link.label), link.url), escapeMarkdown(say(paragraphs(problem, text)))))), codeBlock(printable(verbatim)), codeBlock(say(callsText(calls))), kind === 'notice' && typing && indented(escapeMarkdown(say(typing))));
        this.item = {
            question: say(title),
            ...(from && { header: say(from) }),
            detail: say(detail),
            options: [...this.#options.keys()].map(label => ({ label })),
            multiSelect: question.multiple === true,
        };
    }
    answer(labels, typed) {
        return {
            selected: labels.flatMap(label => this.#options.get(label) ?? []),
            typed: typed?.trim() ? typed : undefined,
        };
    }
}
