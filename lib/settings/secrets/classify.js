// The one classifier of settings: it says which parts of a value or a command line are secrets, or may be.
// A part is left out only if it is plainly no secret. All pure.
import { classifyName, looksRandom, withoutScheme } from '../../fault/recognize.js';
import { splice } from './spans.js';
import { outerPlaceholdersIn } from '../placeholders.js';
import { BLANK, secretsInText, SHELL_VARIABLE } from './in-text.js';
const MAX_DEFAULT_DEPTH = 8;
const NAME_FOR = { credential: classifyName('password'), 'possible-key': classifyName('key') };
/** The placeholders of other programs too, such as `${input:id}` and `${NAME-}`. */
const ANY_PLACEHOLDER = /\$\{[^{}]*\}/g;
function blanked(text, placeholders) {
    const blanks = placeholders.map(({ start, end }) => ({ start, end, text: BLANK.repeat(end - start) }));
    return splice(text, blanks).replace(ANY_PLACEHOLDER, ({ length }) => BLANK.repeat(length));
}
/** Where a variable gives the secret, what is written around it is judged by its shape alone. */
function literalParts(found, value) {
    if (!value.includes(BLANK))
        return [found];
    return [...value.matchAll(/[\w+=-]+/g)].flatMap(({ 0: part, index }) => looksRandom(part) ? { ...found, start: found.start + index, end: found.start + index + part.length } : []);
}
/** A default is judged as if it stood in the place of its placeholder, and by the name of its variable too. */
function nameOfDefault({ name }, ofPlace) {
    const own = classifyName(name);
    return own.kind === 'credential' || !ofPlace || ofPlace.kind === 'unknown' ? own : ofPlace;
}
function classify(text, name, isScript, depth) {
    const placeholders = outerPlaceholdersIn(text);
    const literal = blanked(text, placeholders);
    const byStart = new Map(placeholders.map(placeholder => [placeholder.start, placeholder]));
    const places = new Map();
    const findings = secretsInText(literal, name, isScript).map((found) => {
        const value = literal.slice(found.start, found.end);
        const held = [...value.matchAll(/\uFFFC/g)].flatMap(({ index }) => byStart.get(found.start + index) ?? []);
        // One that a path continues is a folder.
        const keys = held.filter(({ end }) => !/[\\/]/.test(text.charAt(end)));
        for (const key of keys)
            if (keys.length === 1 || classifyName(key.name).kind !== 'identifier')
                places.set(key, NAME_FOR[found.certainty]);
        return { secrets: literalParts(found, value), variables: keys.length > 0 ? [keys.map(key => key.name)] : [] };
    });
    for (const placeholder of depth < MAX_DEFAULT_DEPTH ? placeholders : []) {
        if (!placeholder.fallback)
            continue;
        const { start, end } = placeholder.fallback;
        const place = placeholder.end - placeholder.start === text.length ? name : places.get(placeholder);
        const { secrets, variables } = classify(text.slice(start, end), nameOfDefault(placeholder, place), false, depth + 1);
        const moved = secrets.map(found => ({ ...found, start: start + found.start, end: start + found.end }));
        findings.push({ secrets: moved, variables });
    }
    return {
        secrets: findings.flatMap(({ secrets }) => secrets),
        variables: findings.flatMap(({ variables }) => variables),
    };
}
/** For the value of a variable or a header, or for a text that has no name. */
export function classifyValue(value, name = '') {
    return classify(value, classifyName(name), false, 0);
}
/** The name that the words before an argument give to it. */
function nameOfArgument(words, at, hasUser) {
    const [word = '', before = '', earlier = ''] = [words[at], words[at - 1], words[at - 2]];
    if (/^-([a-z]|-?[a-z][a-z-]+|-\w+)(=|$)/i.test(word) || SHELL_VARIABLE.test(withoutScheme(word)))
        return '';
    // As curl and the clients of databases have them. With numbers, these are the user and the ports of a container.
    const isNumbers = /^[\d:.]+$/.test(word);
    if (/^(-u|--user)$/.test(before) && /^[\w.@-]+:[^/]/.test(word) && !isNumbers)
        return 'credentials';
    if (before === '-p' && hasUser && !isNumbers)
        return 'credentials';
    if (/^-[\w.-]+$/.test(before))
        return before;
    return /^--headers?$/.test(earlier) && /^[\w-]+$/.test(before) ? before : '';
}
/** For a command line, or a list of one URL. Gives the findings of each word. */
export function classifyWords(words) {
    const hasUser = words.some((word, at) => word === '-u' && /^\w/.test(words[at + 1] ?? ''));
    return words.map((word, at) => {
        const isScript = /^(-[a-z]?c|\/c|-command)$/i.test(words[at - 1] ?? '');
        return classify(word, classifyName(nameOfArgument(words, at, hasUser)), isScript, 0);
    });
}
