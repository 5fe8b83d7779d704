// dsh moves a large result to a file, which the model reads with `read` and `grep`. This lays a result out so that those
// two can show all of it, and says in the result what was changed. All pure.
import { parseJsonWithinLimit } from '../../platform/json/json-size.js';
import { indentJson } from '../../platform/json/json-text.js';
/** dsh moves a result of more than 50,000 bytes (0.1) or 12,500 tokens (0.2). */
const HOST_LIMIT_BYTES = 49_900;
/** `grep` shows only this much of a line, and `read` as many characters. */
const HOST_LINE_BYTES = 2000;
/** Indenting can make JSON ten times as long. Once it has added this much to a result, the rest is broken like any text. */
const MAX_ADDED_CHARS = 1 << 24;
const CONTINUED = '↩';
/** Where to break a line, best first, so that a record or at least a word stays whole for `grep`. */
const BREAK_AFTER = [
    /^.*(?:[)\]}], ?|\\n|<\/\w+>)/s,
    /^.*(?:[.!?;] |[。！？；])/s,
    /^.*[\s,，、]/s,
    /^.*[^\w\ud800-\udfff]/s,
];
const CHANGES = {
    indented: 'JSON was indented',
    broken: `long lines were broken (${CONTINUED} and the line break after it are not part of the result)`,
    nul: 'each NUL character was written as ␀',
};
const encoder = new TextEncoder();
const roomForLine = new Uint8Array(HOST_LINE_BYTES - Buffer.byteLength(CONTINUED));
const isLong = (line) => Buffer.byteLength(line) > HOST_LINE_BYTES;
function breakLine(line) {
    const pieces = [];
    for (let start = 0; start < line.length;) {
        let end = start + encoder.encodeInto(line.slice(start, start + HOST_LINE_BYTES), roomForLine).read;
        if (end < line.length) {
            const middle = (start + end) >> 1;
            const secondHalf = line.slice(middle, end);
            const kept = BREAK_AFTER.find(place => place.test(secondHalf))?.exec(secondHalf);
            if (kept)
                end = middle + kept[0].length;
        }
        pieces.push(line.slice(start, end));
        start = end;
    }
    return pieces.join(`${CONTINUED}\n`);
}
class Layout {
    changes = new Set();
    #charsToAdd = MAX_ADDED_CHARS;
    /** A whole JSON document, or else each long line that is one. */
    withIndentedJson(text) {
        const lines = text.split('\n');
        if (!lines.some(isLong))
            return text;
        return this.#indented(text) ?? lines.map(line => (isLong(line) && this.#indented(line)) || line).join('\n');
    }
    /** `read` and `grep` take a file with a NUL for a binary one. */
    withoutNul(text) {
        if (text.includes('\0'))
            this.changes.add('nul');
        return text.replaceAll('\0', '␀');
    }
    #indented(text) {
        if (this.#charsToAdd <= 0 || !/^\s*[[{]/.test(text) || parseJsonWithinLimit(text) === undefined)
            return undefined;
        const longer = indentJson(text);
        this.#charsToAdd -= longer.length - text.length;
        this.changes.add('indented');
        return longer;
    }
}
/** A line that ends with the mark by itself is broken there too, so that every mark at the end of a line is ours. */
function withShortLines(text) {
    const shortened = (line) => line.endsWith(CONTINUED) ? `${breakLine(line)}${CONTINUED}\n` : isLong(line) ? breakLine(line) : line;
    return text.split('\n').map(shortened).join('\n');
}
/** The parts of one result, each in its place. If any was changed, one more part says how. */
export function readableParts(parts) {
    const bytes = parts.reduce((sum, part) => sum + Buffer.byteLength(part) + 1, -1);
    if (bytes <= HOST_LIMIT_BYTES)
        return parts;
    const layout = new Layout();
    const texts = parts.map(part => layout.withoutNul(layout.withIndentedJson(part)));
    const { changes } = layout;
    if (texts.some(text => text.split('\n').some(isLong)))
        changes.add('broken');
    if (changes.size === 0)
        return parts;
    const how = [...changes].map(change => CHANGES[change]).join(', and ');
    return [
        ...(changes.has('broken') ? texts.map(withShortLines) : texts),
        `[So that read and grep can show this result, ${how}.]`,
    ];
}
