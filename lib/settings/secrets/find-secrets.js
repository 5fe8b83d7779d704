// Finds secrets in text, also where JSON, a URL or HTML has escaped them. The time grows with the text, and no faster.
import { classifyName, isWordOrNumber } from '../../fault/recognize.js';
import { merged } from './spans.js';
/** A shorter secret counts only as a whole word: `test-key` is not found in `latest-keys`. */
const MIN_EMBEDDED_LENGTH = 12;
/** A longer secret is known by this much of each end, so that a comparison has a fixed cost. */
const MAX_COMPARED_LENGTH = 128;
/** JSON inside JSON is escaped twice, and a URL inside that three times. */
const MAX_ESCAPE_DEPTH = 3;
const MAX_LABEL_LENGTH = 32;
const MAX_PIECES = 8192;
const ESCAPE = /\\u[\da-f]{4}|\\["\\/nrt]|%[0-7][\da-f]|&#\d{2,3};|&#x[\da-f]{2};|&(?:amp|lt|gt|quot|apos);/gi;
const NAMED_ESCAPES = {
    '\\n': '\n',
    '\\r': '\r',
    '\\t': '\t',
    '&amp;': '&',
    '&lt;': '<',
    '&gt;': '>',
    '&quot;': '"',
    '&apos;': "'",
};
/** The name right before a value: `PASSWORD=` or `"token": "`. */
const LABEL = /([\w-]+)["']? ?[=:] ?["']?$/;
/** A secret may itself hold what looks like an escape, which is then undone along with those around it. */
export function needlesFor(secret) {
    const runs = secret.slice(0, MAX_COMPARED_LENGTH).split(/[^A-Za-z\d]/);
    const anchor = runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
    return [...new Set([secret, unescapeAll(secret)])].map(form => ({
        head: form.slice(0, MAX_COMPARED_LENGTH),
        tail: form.slice(-MAX_COMPARED_LENGTH),
        length: form.length,
        anchor,
        isWordOrNumber: isWordOrNumber(form),
    }));
}
function unescapeOne(escape) {
    const hex = /^(?:\\u|%|&#x)([\da-f]+)/i.exec(escape)?.[1];
    if (hex)
        return String.fromCharCode(parseInt(hex, 16));
    if (escape.startsWith('&#'))
        return String.fromCharCode(parseInt(escape.slice(2), 10));
    return NAMED_ESCAPES[escape.toLowerCase()] ?? escape[1];
}
/** Unlike `replace`, this does not hold every match in memory at once. */
function unescapeAll(text) {
    let unescaped = '';
    let pieces = [];
    let at = 0;
    for (const { 0: escape, index } of text.matchAll(ESCAPE)) {
        pieces.push(text.slice(at, index), unescapeOne(escape));
        at = index + escape.length;
        if (pieces.length < MAX_PIECES)
            continue;
        unescaped += pieces.join('');
        pieces = [];
    }
    return unescaped + pieces.join('') + text.slice(at);
}
/** Turns rising positions in the unescaped text into positions in `text`. */
function positionsIn(text) {
    const escapes = text.matchAll(ESCAPE);
    let next = escapes.next().value;
    let shift = 0;
    return position => {
        for (; next && next.index - shift < position; next = escapes.next().value)
            shift += next[0].length - 1;
        return position + shift;
    };
}
function standsAlone(text, { start, end }) {
    return !/[A-Za-z\d]/.test(text.charAt(start - 1) + text.charAt(end));
}
/** Whether it follows the name of a credential or `Bearer`, or stands between a user and a host. */
function hasLabel(text, { start, end }, field = '') {
    const before = start === 0 ? `${field.slice(-MAX_LABEL_LENGTH)}=` : text.slice(Math.max(0, start - MAX_LABEL_LENGTH), start);
    if (/bearer $/i.test(before) || (/[:/]$/.test(before) && !before.endsWith('//') && text[end] === '@'))
        return true;
    return classifyName(LABEL.exec(before)?.[1] ?? '').kind === 'credential';
}
function findAsWritten(text, needle, { wordsNeedLabel, field }) {
    const { head, tail, length } = needle;
    const spans = [];
    for (let start = text.indexOf(head); start !== -1;) {
        const span = { start, end: start + length };
        const found = text.startsWith(tail, start + length - tail.length) &&
            ((length >= MIN_EMBEDDED_LENGTH && !needle.isWordOrNumber) || standsAlone(text, span)) &&
            (!wordsNeedLabel || !needle.isWordOrNumber || hasLabel(text, span, field));
        if (found)
            spans.push(span);
        start = text.indexOf(head, start + (found ? length : 1));
    }
    return spans;
}
function find(text, needles, options, depth) {
    const spans = needles.flatMap(needle => findAsWritten(text, needle, options));
    const unescaped = depth < MAX_ESCAPE_DEPTH ? unescapeAll(text) : text;
    if (unescaped.length === text.length)
        return merged(spans);
    const position = positionsIn(text);
    const escaped = find(unescaped, needles, options, depth + 1).map(({ start, end }) => ({
        start: position(start),
        end: position(end),
    }));
    return merged(spans.concat(escaped));
}
/** Where the secrets are, in order. Those that overlap make one span. */
export function findSecrets(text, needles, options) {
    const possible = needles.filter(({ length, anchor }) => length <= text.length && text.includes(anchor));
    return possible.length === 0 ? [] : find(text, possible, options, 0);
}
