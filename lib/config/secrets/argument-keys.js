// The values that stand after a key-like name in a command's arguments, or inside one value.
import { isCredentialName, isPath, isWordOrNumber, MIN_TOKEN_LENGTH, withoutScheme } from '../../fault/recognize.js';
/** A shorter word or number is more likely a setting, whatever its name. */
const MIN_KEY_LENGTH = 8;
const SECRET_NAME = /(?:api|access|secret|private)[_-]?key|token|secret|passw(?:or)?d|passphrase|authorization|bearer|cookie|[_-](?:pat|pwd|pass)/;
/** As in `--project-key PLATFORM` and `--auth interactive`, these often name a setting. */
const AMBIGUOUS_NAME = /key|auth|credentials?/;
const QUOTE = /\\?["']/.source;
/** The value is matched in a lookahead, since it may contain the next name. In `${secret:NAME}`, no value follows. */
const NAMED = new RegExp(`(?<!\\$\\{)(?:(${SECRET_NAME.source})|${AMBIGUOUS_NAME.source})(?=(?:${QUOTE})?[=:]\\s*(?:${QUOTE})?(.+?)(?:${QUOTE}|$))`, 'gim');
const isOpaque = (value) => value.length >= MIN_TOKEN_LENGTH && /\d/.test(value) && !/^[/~.]/.test(value);
/** `--flag value` as `--flag=value`. */
function withValue(word, next = '') {
    return /^(?!--no-)-[\w-]+$/.test(word) && !next.startsWith('-') ? `${word}=${next}` : word;
}
function namedValues(args) {
    const named = args.flatMap((word, at) => [...withValue(word, args[at + 1]).matchAll(NAMED)]);
    return named.map(([, secretName, rest]) => {
        const whole = withoutScheme(rest);
        // A separator may end the key, or be a part of it.
        return { secretName, whole, first: whole.split(/[\s&;]/)[0] };
    });
}
/** Finds `--api-key X`, `API_KEY=X`, `Authorization: Bearer X` and `{"apiKey": "X"}`, also inside a script or a URL. */
export function keysAmong(args) {
    return namedValues(args).flatMap(({ secretName, whole, first }) => {
        if (first.includes('${') || isPath(first))
            return [];
        const values = secretName
            ? [whole, first].filter(value => value.length >= MIN_KEY_LENGTH || !isWordOrNumber(value))
            : [first].filter(isOpaque);
        return values.map(value => ({ value, isCredential: isCredentialName(secretName ?? '') }));
    });
}
/** The same places in arguments whose placeholders are not yet filled in: `--key ${NAME}` gives `${NAME}`. */
export function keyTemplatesAmong(args) {
    return namedValues(args).map(({ first }) => first);
}
