// Globs on tool names. A name is not a path, so `*` matches every character, slashes and line breaks included.
// A server chooses the names, and a regex that backtracks could take minutes over one. So nothing here backtracks:
// each part of the glob takes all the positions at which it may start, and gives all those at which it may end.
/** An escape, a character class, a range such as `{1..3}`, the start of a group, or any one character. */
const TOKEN = /\\.|\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\\\]])*\]|\{\w\.\.\w\}|[@?+*!]\(|./gs;
const POSIX_CLASSES = {
    alnum: 'a-zA-Z0-9',
    alpha: 'a-zA-Z',
    digit: '0-9',
    lower: 'a-z',
    space: '\\s',
    upper: 'A-Z',
    word: '\\w',
    xdigit: 'a-fA-F0-9',
};
const ascending = (positions) => [...new Set(positions)].sort((a, b) => a - b);
const anyText = (name, [first]) => {
    const ends = [];
    for (let end = first ?? Infinity; end <= name.length; end++)
        ends.push(end);
    return ends;
};
function character(accepts) {
    return (name, starts) => starts.filter(at => at < name.length && accepts(name[at])).map(at => at + 1);
}
function characterClass(members) {
    const source = members
        .replace(/^(!?)\]/, '$1\\]')
        .replace(/^!/, '^')
        .replace(/\[:(\w+):\]/g, (text, name) => POSIX_CLASSES[name] ?? text);
    try {
        const pattern = new RegExp(`[${source}]`);
        return character(char => pattern.test(char));
    }
    catch {
        // Such as `[z-a]`. Status points out a glob that matches nothing.
        return () => [];
    }
}
function sequence(steps) {
    return (name, starts) => steps.reduce((positions, step) => (positions.length > 0 ? step(name, positions) : positions), starts);
}
function either(steps) {
    return (name, starts) => ascending(steps.flatMap(step => step(name, starts)));
}
function oneOrMore(step) {
    return (name, starts) => {
        const reached = new Set();
        for (let fresh = starts; fresh.length > 0;) {
            fresh = step(name, fresh).filter(end => !reached.has(end));
            for (const end of fresh)
                reached.add(end);
        }
        return ascending(reached);
    };
}
/** The one step that has to try each start by itself. */
function anythingBut(step) {
    return (name, starts) => {
        const ends = new Set();
        for (const start of starts) {
            const matched = new Set(step(name, [start]));
            for (let end = start; end <= name.length; end++)
                if (!matched.has(end))
                    ends.add(end);
        }
        return ascending(ends);
    };
}
const optional = (step) => either([sequence([]), step]);
/** By the token that opens a group: what the group makes of its alternatives. */
const GROUPS = new Map([
    ['{', step => step],
    ['(', step => step],
    ['@(', step => step],
    ['?(', optional],
    ['+(', oneOrMore],
    ['*(', step => optional(oneOrMore(step))],
    ['!(', anythingBut],
]);
function simpleStep(token) {
    if (token === '*')
        return anyText;
    if (token === '?')
        return character(() => true);
    if (token.length > 2 && token.startsWith('['))
        return characterClass(token.slice(1, -1));
    if (token.length > 2 && token.startsWith('{'))
        return characterClass(`${token[1]}-${token[4]}`);
    if (token.length === 2 && !token.startsWith('\\'))
        return sequence(token.split('').map(simpleStep));
    return character(char => char === token.at(-1));
}
/** Takes alternatives from the front of `tokens`, up to `closer` or the end. */
function parse(tokens, separator, closer) {
    const alternatives = [[]];
    for (let token; (token = tokens.shift()) !== closer && token !== undefined;) {
        const group = GROUPS.get(token);
        const [innerSeparator, innerCloser] = token === '{' ? [',', '}'] : ['|', ')'];
        if (token === separator) {
            alternatives.push([]);
            continue;
        }
        const isGroup = group && tokens.includes(innerCloser);
        let step = isGroup ? group(parse(tokens, innerSeparator, innerCloser)) : simpleStep(token);
        // `(a|b)?` and `[a-z]+` mean what they do in a regex.
        const isOptional = tokens[0] === '?' && isGroup && token === '(';
        const isRepeated = tokens[0] === '+' && (isGroup || token.length > 2);
        if (isOptional || isRepeated) {
            tokens.shift();
            step = isOptional ? optional(step) : oneOrMore(step);
        }
        alternatives.at(-1).push(step);
    }
    return alternatives.length > 1 ? either(alternatives.map(sequence)) : sequence(alternatives[0]);
}
/** A name also matches a glob that is the same text, so a name with brackets needs no escapes. */
export function globMatcher(glob) {
    const step = parse(glob.match(TOKEN) ?? [], '|');
    return name => name === glob || step(name, [0]).at(-1) === name.length;
}
