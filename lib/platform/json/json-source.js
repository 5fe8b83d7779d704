// Reads JSON with comments and trailing commas, and says where a key is written. `JSON.parse` makes the value and
// judges the syntax. The keys of an object are listed only when they are asked for, so a large text costs little more.
import { parseJson } from './json.js';
import { matchAt, skim } from './json-skim.js';
import { endOfString } from './json-text.js';
const NEXT_TOKEN = /[^\s,:]/g;
const END_OF_LITERAL = /[\s,\]}]|$/g;
export class JsonSource {
    /** Undefined if the text is not valid, and null if it is blank. */
    value;
    #skimmed;
    /** The members that were asked for, by where their list or object starts. Of a repeated key, the last one counts. */
    #listed = new Map();
    /** In a list or object under one of `exactKeys`, a number that parsing would change becomes a string as it is written. */
    constructor(text, exactKeys) {
        this.#skimmed = skim(text, exactKeys);
        this.value = /^[ \t\r\n]*$/.test(this.#skimmed.plain) ? null : parseJson(this.#skimmed.exact());
    }
    lineOf(path) {
        const member = this.#along(path)[path.length - 1];
        return member && this.#skimmed.lineAt(member.keyAt);
    }
    /** The keys that are written twice in one object: those on the way to `path`, and the first one below it. */
    repeatedKeys(path) {
        const members = this.#along(path);
        const onTheWay = members.flatMap(({ isRepeated }, at) => (isRepeated ? [path.slice(0, at + 1)] : []));
        const below = members.length === path.length && this.#firstRepeatedIn(members.at(-1)?.valueAt ?? this.#tokenFrom(0));
        return below ? [...onTheWay, [...path, ...below]] : onTheWay;
    }
    /** As many as the text has. */
    #along(path) {
        const found = [];
        let start = this.#tokenFrom(0);
        for (const key of path) {
            if (!this.#listed.has(start)) {
                const byKey = new Map();
                for (const member of this.#members(start))
                    byKey.set(member.key, { ...member, isRepeated: byKey.has(member.key) });
                this.#listed.set(start, byKey);
            }
            const member = this.#listed.get(start).get(key);
            if (!member)
                break;
            found.push(member);
            start = member.valueAt;
        }
        return found;
    }
    #firstRepeatedIn(start) {
        const seen = new Set();
        for (const { key, valueAt } of this.#members(start)) {
            const below = seen.has(key) ? [] : this.#firstRepeatedIn(valueAt);
            if (below)
                return [key, ...below];
            seen.add(key);
        }
        return undefined;
    }
    *#members(start) {
        const text = this.#skimmed.plain;
        if (text[start] !== '{' && text[start] !== '[')
            return;
        for (let index = 0, keyAt = this.#tokenFrom(start + 1); text[keyAt] !== '}' && text[keyAt] !== ']'; index++) {
            const keyEnd = text[start] === '{' ? endOfString(text, keyAt) : undefined;
            const valueAt = keyEnd ? this.#tokenFrom(keyEnd) : keyAt;
            yield { key: keyEnd ? JSON.parse(text.slice(keyAt, keyEnd)) : index, keyAt, valueAt };
            keyAt = this.#tokenFrom(this.#endOfValue(valueAt));
        }
    }
    #tokenFrom(at) {
        return matchAt(NEXT_TOKEN, this.#skimmed.plain, at)?.index ?? at;
    }
    #endOfValue(start) {
        const { plain: text, ends } = this.#skimmed;
        if (ends.has(start))
            return ends.get(start);
        if (!'"[{'.includes(text[start]))
            return matchAt(END_OF_LITERAL, text, start).index;
        let [at, depth] = [start, 0];
        do {
            const char = text[at];
            if (char === '[' || char === '{')
                depth++;
            else if (char === ']' || char === '}')
                depth--;
            at = char === '"' ? endOfString(text, at) : at + 1;
        } while (depth > 0);
        return at;
    }
}
