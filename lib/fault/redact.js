// Makes foreign text safe to quote. All pure: a server's own secrets are masked before this, by its `Secrets`.
import { looksRandom } from './recognize.js';
export const MASK = '[redacted]';
/** The characters that a reader cannot see, except the line break. */
export const INVISIBLE = /(?!\n)[\p{Cf}\p{Cc}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const MAX_READ_LENGTH = 65_536;
/** Punctuation that more likely belongs to the sentence than to the URL before it. */
const SENTENCE_END = '.,:;)';
/**
 * Colours and cursor movements, titles and links, and the short sequences.
 * Node's `stripVTControlCharacters` takes quadratic time on titles that never end.
 * @see https://ecma-international.org/publications-and-standards/standards/ecma-48/
 */
// oxlint-disable-next-line no-control-regex
const TERMINAL_SEQUENCE = 
// oxlint-disable-next-line no-control-regex
/(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\x9c]*(?:[\x07\x9c]|\x1b\\)|\x1b[ -/]*[0-~]/g;
function redactUserinfo(userinfo) {
    const [user = '', password] = userinfo.split(':', 2);
    return (looksRandom(user) ? MASK : user) + (password === undefined ? '' : `:${MASK}`);
}
function redactQuery(url) {
    const start = url.indexOf('?');
    if (start === -1)
        return url;
    let end = url.length;
    while (SENTENCE_END.includes(url[end - 1]))
        end--;
    return `${url.slice(0, start)}?${MASK}${url.slice(end)}`;
}
/** Removes the password and the query of every URL. Chinese puts no space between a URL and the punctuation after it. */
export function redactUrls(text) {
    return text
        .replace(/:\/\/([^\s/?#"'<>]+)@/g, (_, userinfo) => `://${redactUserinfo(userinfo)}@`)
        .replace(/:\/\/[^\s"'<>?]*(?:\?[^\s"'<>，。；：）”]*)?/g, redactQuery);
}
/** Text with nothing that a terminal would act on, or that reorders what the user reads. */
export function printable(text) {
    return text
        .replace(TERMINAL_SEQUENCE, '')
        .replace(/(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '')
        .toWellFormed();
}
/** Every character as a JSON escape, such as `\u00e9`. */
export function unicodeEscapes(text) {
    return text.replace(/[^]/g, unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/** JSON with every invisible character written as an escape, since that is where something could hide from the reader. */
export function visibleJson(value, indent) {
    return JSON.stringify(value, undefined, indent).replace(INVISIBLE, unicodeEscapes);
}
/** Text that is longer than `length` is cut there, and ends with an ellipsis. */
export function truncate(text, length) {
    return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}
/** One short, printable line of foreign text. */
export function excerpt(text, length = 200) {
    const line = redactUrls(printable(text.slice(0, MAX_READ_LENGTH)))
        .replace(/\s+/g, ' ')
        .trim();
    return truncate(line, length);
}
