// Rewrites a JSON text that may have comments, only where its value has changed. All other text stays as it is.
// The parser's own `modify` drops the comments beside a property that it removes, and parses the text again for each change.
import { isDeepStrictEqual } from 'node:util';
import { createScanner, parseTree } from 'jsonc-parser';
import { isObject, valueAt } from './json.js';
const endOf = ({ offset, length }) => offset + length;
const keyOf = (property) => property.children[0].value;
class Rewriter {
    splices = [];
    #text;
    #renames;
    #newline;
    #indent;
    constructor(text, renames) {
        this.#text = text;
        this.#renames = renames;
        this.#newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
        this.#indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    }
    value(node, before, after, depth) {
        if (isDeepStrictEqual(before, after))
            return;
        if (isObject(before) && isObject(after))
            this.#object(node, before, after, depth + 1);
        else
            this.splices.push([node.offset, endOf(node), this.#format(after, depth)]);
    }
    #object(node, before, after, depth) {
        const rename = this.#renames?.get(after);
        const newKey = (property) => (keyOf(property) === rename?.from ? rename.to : keyOf(property));
        const properties = node.children;
        const kept = properties.filter(property => Object.hasOwn(after, newKey(property)));
        for (const property of properties) {
            const [[key, value], name] = [property.children, newKey(property)];
            if (!Object.hasOwn(after, name))
                this.#remove(property);
            else
                this.value(value, valueAt(before, [key.value]), after[name], depth);
            if (name !== key.value)
                this.splices.push([key.offset, endOf(key), JSON.stringify(name)]);
        }
        const present = new Set(kept.map(newKey));
        const added = Object.keys(after).filter(key => !present.has(key));
        const last = kept.at(-1);
        const comma = last && this.#commaAfter(last);
        if (added.length > 0) {
            if (last && comma === undefined)
                this.splices.push([endOf(last), endOf(last), ',']);
            const lines = added.map(key => `${this.#lineAt(depth)}${JSON.stringify(key)}: ${this.#format(after[key], depth)}`);
            const close = endOf(node) - 1;
            this.splices.push([this.#contentEnd(close), close, lines.join(',') + this.#lineAt(depth - 1)]);
        }
        else if (comma !== undefined && this.#commaAfter(properties.at(-1)) === undefined)
            this.splices.push([comma, comma + 1, '']);
    }
    /** Only the comments inside its value go with it. */
    #remove(property) {
        const comma = this.#commaAfter(property);
        const hadOwnLines = /^[ \t,]*[\r\n]/.test(this.#text.slice(endOf(property), endOf(property) + 200));
        this.splices.push([hadOwnLines ? this.#contentEnd(property.offset) : property.offset, endOf(property), '']);
        if (comma !== undefined)
            this.splices.push([comma, comma + 1, '']);
    }
    /** Where the text before `offset` ends, without its blanks. */
    #contentEnd(offset) {
        let end = offset;
        while (/\s/.test(this.#text[end - 1]))
            end--;
        return end;
    }
    #commaAfter(node) {
        const scanner = createScanner(this.#text, true);
        scanner.setPosition(endOf(node));
        scanner.scan();
        return this.#text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
    }
    #lineAt(depth) {
        return this.#newline + this.#indent.repeat(depth);
    }
    #format(value, depth) {
        return JSON.stringify(value, undefined, this.#indent).replaceAll('\n', this.#lineAt(depth));
    }
}
/** `text` holds the object `before`, or nothing but comments. */
export function rewriteJson(text, before, after, renames) {
    if (isDeepStrictEqual(before, after))
        return text;
    const root = parseTree(text, [], { allowTrailingComma: true, allowEmptyContent: true });
    if (!root) {
        const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
        return rewriteJson(`${text.trim() && text.trimEnd() + newline}{}${newline}`, before, after);
    }
    const rewriter = new Rewriter(text, renames);
    rewriter.value(root, before, after, 0);
    let [result, at] = ['', 0];
    for (const [from, to, added] of rewriter.splices.sort(([a], [b]) => a - b)) {
        result += text.slice(at, from) + added;
        at = to;
    }
    return result + text.slice(at);
}
