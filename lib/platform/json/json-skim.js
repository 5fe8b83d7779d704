// One quick pass over JSON with comments and trailing commas, which may not be valid. It builds no value.
import { endOfString } from './json-text.js';
const MAX_DEPTH = 200;
/** No question about the text makes us read much more than this again. */
const BLOCK_CHARS = 1024;
const COMMENT = /\/\/[^\r\n]*|\/\*.*?\*\//sy;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]?\d+)?/iy;
const [SPACE, QUOTE, COMMA, SLASH, COLON] = [32, 34, 44, 47, 58];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
export class NestedTooDeeply extends Error {
    line;
    constructor(line) {
        super('nested too deeply');
        this.line = line;
    }
}
export function matchAt(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.exec(text);
}
function edited(text, edits) {
    const parts = [];
    let copied = 0;
    for (const [at, length, replacement] of edits.sort(([a], [b]) => a - b)) {
        parts.push(text.slice(copied, at), replacement);
        copied = at + length;
    }
    return parts.join('') + text.slice(copied);
}
const blockOf = (offset) => (offset / BLOCK_CHARS) | 0;
function lineFinder(text, lineBreak, breaksInBlocks) {
    let total = 0;
    const breaksUpTo = breaksInBlocks.map(breaks => (total += breaks));
    return offset => (breaksUpTo[blockOf(offset) - 1] ?? 0) + text.slice(blockOf(offset) * BLOCK_CHARS, offset).split(lineBreak).length;
}
/** The numbers that must stay are those directly in a list or object under one of `exactKeys`. */
export function skim(text, exactKeys) {
    const exactKey = new RegExp(`"(?:${exactKeys.join('|')})"`, 'y');
    const lineBreak = text.includes('\n') ? '\n' : '\r';
    const [breakCode, breaks] = [lineBreak.charCodeAt(0), new Uint32Array(blockOf(text.length) + 1)];
    const [blanks, quotes, ends] = [[], [], new Map()];
    /** For each open list or object: where it starts, and where its key does. */
    const [starts, keys] = [[], []];
    let [previous, lastString, lastComma, commentEnd] = [0, -1, -1, 0];
    for (let at = 0; at < text.length; at++) {
        let char = text.charCodeAt(at);
        // Indentation can be a third of the text.
        while (char === SPACE && at + 1 < text.length)
            char = text.charCodeAt(++at);
        if (char <= SPACE || at < commentEnd) {
            if (char === breakCode)
                breaks[blockOf(at)]++;
            continue;
        }
        if (char === QUOTE)
            at = endOfString(text, (lastString = at)) - 1;
        else if (char === OPEN_LIST || char === OPEN_OBJECT) {
            if (starts.push(at) > MAX_DEPTH)
                throw new NestedTooDeeply(lineFinder(text, lineBreak, breaks)(at));
            keys.push(previous === COLON ? lastString : -1);
        }
        else if (char === CLOSE_LIST || char === CLOSE_OBJECT) {
            if (previous === COMMA && lastComma !== -1)
                blanks.push([lastComma, 1, ' ']);
            const start = starts.pop() ?? at;
            keys.pop();
            if (at - start > BLOCK_CHARS)
                ends.set(start, at + 1);
        }
        else if (char === COMMA)
            lastComma = previous === OPEN_LIST || previous === OPEN_OBJECT ? -1 : at;
        else if (char === SLASH) {
            const length = matchAt(COMMENT, text, at)?.[0].length;
            if (!length)
                break;
            blanks.push([at, length, ' '.repeat(length)]);
            commentEnd = at + length;
            continue;
        }
        else if (previous === COLON || previous === OPEN_LIST || (previous === COMMA && text[starts.at(-1)] === '[')) {
            const keyAt = keys.at(-1) ?? -1;
            const number = keyAt !== -1 && matchAt(exactKey, text, keyAt) && matchAt(NUMBER, text, at)?.[0];
            if (number && String(Number(number)) !== number)
                quotes.push([at, number.length, `"${number}"`]);
        }
        previous = char;
    }
    const plain = edited(text, blanks);
    return { plain, exact: () => edited(plain, quotes), ends, lineAt: lineFinder(text, lineBreak, breaks) };
}
