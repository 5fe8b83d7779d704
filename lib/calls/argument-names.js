// Names in a call's arguments that the tool's schema lacks. Most servers ignore one, so a misspelled `dryRun` would write.
import { excerpt, truncate } from '../fault/redact.js';
import { closestWord, foldWord } from '../platform/typos.js';
import { DeclaredNames } from '../catalog/schema/declared-names.js';
const MAX_REPORTED_NAMES = 10;
const MAX_NAME_CHARS = 128;
const MAX_LIST_CHARS = 2000;
const MAX_MISTAKES = 2;
const fold = (name) => foldWord(name.replace(/[\s.]/g, ''));
const quoted = (name) => `"${excerpt(name, MAX_NAME_CHARS)}"`;
const ofSchemas = new WeakMap();
const foldedNames = new WeakMap();
export function declaredNamesOf(tool) {
    const { inputSchema, listedSchema = inputSchema, aliases } = tool;
    if (!ofSchemas.has(inputSchema))
        ofSchemas.set(inputSchema, DeclaredNames.of(listedSchema, aliases));
    return ofSchemas.get(inputSchema);
}
/** The declared name that differs from `name` only in case and separators, if there is exactly one. */
function respelled(name, declared) {
    if (!foldedNames.has(declared))
        foldedNames.set(declared, Map.groupBy(declared.names, fold));
    const matches = foldedNames.get(declared).get(fold(name));
    return matches?.length === 1 ? matches[0] : undefined;
}
function describeUnknown({ names: known }, { path, names }) {
    const withGuess = (name) => {
        const guess = closestWord(name.slice(0, MAX_NAME_CHARS), known, MAX_MISTAKES);
        return quoted(name) + (guess ? ` (did you mean ${quoted(guess)}?)` : '');
    };
    const list = truncate(known.map(name => excerpt(name, MAX_NAME_CHARS)).join(', '), MAX_LIST_CHARS);
    const lack = path ? `The argument ${quoted(path)} has no member` : 'This tool has no argument';
    return `${lack} ${[...names].map(withGuess).join(' or ')}. It takes only: ${list}.`;
}
/** The names of one call. */
export class NameCheck {
    #unknown = new Map();
    #count = 0;
    /** Sentences that give each unknown name, and the right ones. Undefined if there is none. */
    get problem() {
        return [...this.#unknown].map(([declared, unknown]) => describeUnknown(declared, unknown)).join(' ') || undefined;
    }
    /** The members of `object`, under the names that the schema has for them. `null` loses nothing, so it may have any name. */
    entriesOf(object, declared, path) {
        const entries = Object.entries(object);
        if (declared.takesAnyName)
            return entries;
        const taken = new Set(Object.keys(object));
        return entries.map(([name, value]) => {
            if (declared.has(name))
                return [name, value];
            const meant = respelled(name, declared);
            if (meant !== undefined && !taken.has(meant)) {
                taken.add(meant);
                return [meant, value];
            }
            if (value !== null)
                this.#report(name, declared, path);
            return [name, value];
        });
    }
    #report(name, declared, path) {
        const unknown = this.#unknown.get(declared) ?? { path, names: new Set() };
        if (unknown.names.has(name) || this.#count++ >= MAX_REPORTED_NAMES)
            return;
        unknown.names.add(name);
        this.#unknown.set(declared, unknown);
    }
}
