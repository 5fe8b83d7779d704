// The one classifier of settings: it says which parts of a value or a command line are secrets, or may be.
// A part is left out only if it is plainly no secret. All pure.
import { classifyName, looksRandom, withoutScheme } from '../../fault/recognize.js';
import { isScriptOption } from '../../platform/command-line.js';
import { splice } from './spans.js';
import { outerPlaceholdersIn } from '../placeholders.js';
import { BLANK, secretsInText, SHELL_VARIABLE } from './in-text.js';
const MAX_DEFAULT_DEPTH = 8;
const NAME_FOR = { credential: classifyName('password'), 'possible-key': classifyName('key') };
/** The placeholders of other programs too, such as `${input:id}` and `${NAME-}`. */
const ANY_PLACEHOLDER = /\$\{[^{}]*\}/g;
const EXEC_OPTION_WITH_VALUE = /^(-[euwnc]|--(env|env-file|user|workdir|namespace|container|context))$/;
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
/** Numbers are the user or the ports of a container. */
const isNumbers = (word) => /^[\d:.]+$/.test(word);
/** `user:password`, as curl takes it, under a name that speaks only of the user. */
function isLoginPair(value, name) {
    return /^-u$|(user|login|basic)$/i.test(name) && /^[\w.@-]+:[^/]/.test(value) && !isNumbers(value);
}
/** For the value of a variable or a header, or for a text that has no name. */
export function classifyValue(value, name = '') {
    return classify(value, classifyName(isLoginPair(value, name) ? 'credentials' : name), false, 0);
}
/** Where `docker exec` and its like have their container, whose id looks like a key. -1 if there is none. */
function containerAt(words) {
    const exec = words.indexOf('exec');
    if (exec === -1)
        return -1;
    return words.findIndex((word, at) => at > exec && !word.startsWith('-') && !EXEC_OPTION_WITH_VALUE.test(words[at - 1]));
}
/** The clients of databases take `-p` for the password beside `-u` for the user, or else `-P` beside `-U`. */
function passwordOptions(words) {
    const has = (option) => words.some((word, at) => word === option && /^\w/.test(words[at + 1] ?? ''));
    return [...(has('-u') ? ['-p'] : []), ...(has('-U') ? ['-P'] : [])];
}
/** The name that the words before an argument give to it. */
function nameOfArgument(words, at, forPassword) {
    const [word = '', before = '', earlier = ''] = [words[at], words[at - 1], words[at - 2]];
    if (/^-([a-z]|-?[a-z][a-z-]+|-\w+)(=|$)/i.test(word) || SHELL_VARIABLE.test(withoutScheme(word)))
        return '';
    if (/^-[\w.-]+$/.test(before))
        return isLoginPair(word, before) || (forPassword.includes(before) && !isNumbers(word)) ? 'credentials' : before;
    return /^--headers?$/.test(earlier) && /^[\w-]+$/.test(before) ? before : '';
}
/** For a command line, or a list of one URL. Gives the findings of each word. */
export function classifyWords(words) {
    const [forPassword, container] = [passwordOptions(words), containerAt(words)];
    return words.map((word, at) => {
        const name = classifyName(nameOfArgument(words, at, forPassword));
        const isContainer = at === container && name.kind === 'unknown';
        return classify(word, isContainer ? classifyName('container') : name, isScriptOption(words[at - 1]), 0);
    });
}
