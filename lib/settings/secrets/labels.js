// The names inside one value, and where what they name ends: in a query, a connection string, a header, JSON or a script.
// All pure.
import { classifyName, looksRandom } from '../../fault/recognize.js';
const QUOTE = /\\{0,7}["']/.source;
/** `name=`, `name:` and `"name":`, but not a URL's scheme or the tag of an image; and `--name` before a space. */
const LABEL = new RegExp(`(?<![\\w.%-])(?:([\\w.-]+)(${QUOTE})?( ?=(?![=\\s]|$)| = |(?<!\\S/[\\w.-]+|^/[\\w.-]+(?=:/)):(?!//) ?)|(--[\\w-]+) +(?!-))(?:\\[ ?(?=${QUOTE}))?(${QUOTE}|\\{(?!\\s*${QUOTE}))?`, 'g');
const CLOSING_QUOTE = `${QUOTE}(?=[\\s,}\\]]|$)|\\n|$`;
const NEXT_NAME = '\\s{0,4}(?:[A-Za-z][\\w .-]{1,40}=|\\w{2,40}: )';
const NEXT_OPTION = '\\s--?[A-Za-z]';
const endingAt = (pattern) => new RegExp(`${pattern}|${CLOSING_QUOTE}`, 'g');
/** A password may hold any sign, so a value without quotes ends only at what separates the values around it. */
const ENDS = {
    braces: /\}(?=[;\s]|$)|$/g,
    query: endingAt('[&\\s]'),
    connectionString: endingAt(`;(?:${NEXT_NAME}|$)`),
    field: endingAt('[,}\\s]'),
    header: endingAt(`,\\s\\w{2,40}: |${NEXT_OPTION}`),
    word: endingAt('\\s'),
    option: endingAt(NEXT_OPTION),
    first: endingAt(`[;&,\\s]${NEXT_NAME}|;$|${NEXT_OPTION}`),
};
function endingOf(text, match, isScript) {
    const { 1: name = '', 2: quoteOfName, 3: separator = '', 5: opening, index } = match;
    if (opening === '{')
        return ENDS.braces;
    // A quote that is escaped, or that more of the value follows, closes nothing.
    if (opening) {
        const quote = opening.replaceAll('\\', '\\\\');
        return new RegExp(`(?<!\\\\)${quote}(?=[\\s,;&)}\\]\\\\]|$)|$`, 'g');
    }
    const before = text.slice(Math.max(0, index - 24), index);
    if (quoteOfName)
        return ENDS.field;
    if (separator.includes(':'))
        return ENDS.header;
    if (/[?&#]$/.test(before))
        return ENDS.query;
    if (/;[\w ]*$/.test(before) && !isScript)
        return ENDS.connectionString;
    if (/\s$/.test(before) || (isScript && index === 0) || !name)
        return ENDS.word;
    return name.startsWith('-') ? ENDS.option : ENDS.first;
}
/** In order. A script is known to be made of words, so there a space ends a value. */
export function labelsIn(text, isScript = false) {
    return [...text.matchAll(LABEL)].flatMap(match => {
        const { 0: whole, 1: field, 4: option, index } = match;
        const [name, start] = [field ?? option, index + whole.length];
        // As in `secrets:read`, `key-server:1.2`, `C:\Users` and a part of a random value.
        const isTag = whole === `${name}:` &&
            text[index - 1] !== '/' &&
            /^(([a-z]+|[\d.]+)(\W|$)|[\\/])/.test(text.slice(start, start + 16));
        if (isTag || looksRandom(name) || !/[a-z]/i.test(name))
            return [];
        const end = () => {
            const ending = endingOf(text, match, isScript);
            ending.lastIndex = start;
            return ending.exec(text).index;
        };
        return { name: classifyName(name), at: index, start, end };
    });
}
