// Model APIs compile each `pattern` with the regex engine of their own language, and refuse the request if that fails.
const MAX_PATTERN_LENGTH = 4096;
/** An escape, a whole character class, a counted repeat, the start of a special group, or any one character. */
const TOKEN = /\\(?:x..|u....|.)|\[(?:\\.|[^\\\]])*\]|\{\d+(?:,\d*)?\}|\(\?.|./gs;
const CLASS_MEMBER = /\\(?:x..|u....|.)|./gs;
/** Not NUL, which some engines refuse in any spelling, and not half of a surrogate pair. */
const PORTABLE_ESCAPE = /^\\(?:[dDwWsStnrfv]|[ -/:;=?@[-`{-~]|x(?!00)[\da-fA-F]{2}|u(?!0000|[dD][89a-fA-F])[\da-fA-F]{4})$/;
const SHORTHAND_CLASS = /^\\[dws]$/i;
function isPortableClass(token) {
    const members = token.slice(token[1] === '^' ? 2 : 1, -1).match(CLASS_MEMBER) ?? [];
    const isPortableMember = (member, at) => {
        const [before, after] = [members[at - 1], members[at + 1]];
        if (member.startsWith('\\'))
            return PORTABLE_ESCAPE.test(member);
        // In Rust, `[` starts a class inside the class, and `&&`, `--` and `~~` are operators.
        if (member === '[' || ('&-~'.includes(member) && member === after))
            return false;
        // Only JavaScript reads the hyphen of `[\w-.]` as itself.
        return member !== '-' || !before || !after || !(SHORTHAND_CLASS.test(before) || SHORTHAND_CLASS.test(after));
    };
    return members.length > 0 && members.every(isPortableMember);
}
function isPortableToken(token) {
    if (token.startsWith('\\'))
        return token === '\\b' || token === '\\B' || PORTABLE_ESCAPE.test(token);
    if (token.startsWith('['))
        return isPortableClass(token);
    // The other special groups are lookarounds, names and flags.
    if (token.startsWith('(?'))
        return token === '(?:';
    return token !== '{';
}
function compiles(pattern) {
    try {
        return new RegExp(pattern) instanceof RegExp;
    }
    catch {
        return false;
    }
}
/**
 * Whether a pattern keeps to the syntax that JavaScript, Rust and Python share. It is never run.
 * @see https://json-schema.org/draft/2020-12/json-schema-core#section-6.4
 */
export function isPortablePattern(pattern) {
    if (pattern.length > MAX_PATTERN_LENGTH || pattern.includes('\0') || !compiles(pattern))
        return false;
    return (pattern.match(TOKEN) ?? []).every(isPortableToken);
}
