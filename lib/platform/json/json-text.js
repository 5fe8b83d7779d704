// Work on JSON as text, where parsing it first would change it: `JSON.parse` rounds an integer beyond 2^53.
import { parseJson } from './json.js';
/** @see https://tc39.es/proposal-json-parse-with-source/ */
const JSON_WITH_SOURCE = JSON;
/** Deeper levels are not indented further, so that the text grows no faster than its input. */
const MAX_INDENT = 16;
/** Enough to see the key before a value. */
const KEY_CHARS = 64;
/** The index after the string that starts at `start`. */
export function endOfString(text, start) {
    for (let quote = text.indexOf('"', start + 1); quote !== -1; quote = text.indexOf('"', quote + 1)) {
        let backslashes = 0;
        while (text[quote - 1 - backslashes] === '\\')
            backslashes++;
        if (backslashes % 2 === 0)
            return quote + 1;
    }
    return text.length;
}
/** Replaces each match of `token` that is outside the strings of a JSON text. */
function replaceTokens(text, token, replace) {
    const pattern = new RegExp(`"|${token.source}`, 'g');
    const parts = [];
    let copied = 0;
    for (let match; (match = pattern.exec(text));) {
        if (match[0] === '"') {
            pattern.lastIndex = endOfString(text, match.index);
            continue;
        }
        parts.push(text.slice(copied, match.index), replace(match[0], match.index));
        copied = pattern.lastIndex;
    }
    return parts.join('') + text.slice(copied);
}
/** Whether `text` is an integer that a JavaScript number cannot hold for certain. A decimal type may end it with `.00`. */
export function isLongInteger(text) {
    return /^-?[1-9]\d{15,}(\.0+)?$/.test(text) && !Number.isSafeInteger(Number(text));
}
/** A valid JSON text with each long integer in quotes, except where the text just before it matches `exceptAfter`. */
export function quoteLongIntegers(text, exceptAfter) {
    if (!/(?:^|[:,[])\s*-?\d{16}/.test(text))
        return text;
    return replaceTokens(text, /(?<![\d.eE+-])-?\d{16}[\d.eE+-]*/, (number, at) => isLongInteger(number) && !exceptAfter?.test(text.slice(Math.max(0, at - KEY_CHARS), at)) ? `"${number}"` : number);
}
/** Whether this is a number so large that other integers parse to it too. 1e20 may have been 100000000000000000001. */
export function mayBeRounded(value) {
    return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}
/** Whether this stands for a large number from `parseToSend`. */
export function isExactNumber(value) {
    return JSON_WITH_SOURCE.isRawJSON(value);
}
/** Like `parseJson`, but `JSON.stringify` writes each number that may be rounded as `text` has it. */
export function parseToSend(text) {
    if (!/\d{16}|\d[eE]/.test(text))
        return parseJson(text);
    try {
        return JSON_WITH_SOURCE.parse(text, (_key, value, { source }) => mayBeRounded(value) ? JSON_WITH_SOURCE.rawJSON(source) : value);
    }
    catch {
        return undefined;
    }
}
/** A valid JSON text with one member on each line. Only white space changes. */
export function indentJson(text) {
    let depth = 0;
    const newLine = () => `\n${' '.repeat(Math.min(depth, MAX_INDENT))}`;
    return replaceTokens(text, /\{\s*\}|\[\s*\]|[{}[\],:]|\s+/, token => {
        if (token === ',')
            return `,${newLine()}`;
        if (token === ':')
            return ': ';
        if (token === '{' || token === '[') {
            depth++;
            return token + newLine();
        }
        if (token !== '}' && token !== ']')
            return token.trim();
        depth--;
        return newLine() + token;
    });
}
