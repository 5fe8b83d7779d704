// Takes the literal secrets out of a server's settings, and leaves `${secret:NAME}` in their place. All pure.
import { withoutScheme } from '../../fault/recognize.js';
import { isObject, mapValues } from '../../platform/json.js';
import { secretsAmong } from './configured-secrets.js';
import { secretReference } from './secret-references.js';
/** The keys that hold a URL or a command line. */
const WORD_KEYS = ['url', 'serverUrl', 'httpUrl', 'proxy', 'command', 'args', 'headersHelper'];
const NAMED_KEYS = ['headers', 'env'];
const PLACEHOLDER = /(\$\{[^{}]*\})/;
/** The length of `secret` where it stands at `start`, as it is written or in the percent-encoding of a URL. Else 0. */
function lengthAt(text, start, secret) {
    let at = start;
    for (const char of secret) {
        const encoded = text[at] === '%' && Buffer.from(char).toString('hex').replace(/../g, '%$&');
        if (encoded && text.slice(at, at + encoded.length).toLowerCase() === encoded)
            at += encoded.length;
        else if (text.startsWith(char, at) || (char === ' ' && text[at] === '+'))
            at += char.length;
        else
            return text.startsWith(secret, start) ? secret.length : 0;
    }
    return at - start;
}
function replaceSecrets(text, found, refer) {
    const secrets = found.map(secret => withoutScheme(secret.trim()).trim()).filter(Boolean);
    if (secrets.length === 0)
        return text;
    const replaceIn = (part) => {
        let replaced = '';
        for (let at = 0; at < part.length;) {
            const length = Math.max(...secrets.map(secret => lengthAt(part, at, secret)));
            replaced += length > 0 ? refer(part.slice(at, at + length)) : part[at];
            at += length || 1;
        }
        return replaced;
    };
    return text
        .split(PLACEHOLDER)
        .map((part, at) => (at % 2 === 1 ? part : replaceIn(part)))
        .join('');
}
/** No new name is one of `takenNames`, so a secret that is in use is never overwritten. */
export function extractSecrets(server, given, takenNames) {
    const secrets = {};
    const referTo = (key, secret) => {
        const stem = `${server}_${key}`.replace(/\W+/g, '_').toUpperCase();
        let name = stem;
        for (let n = 2; takenNames.includes(name) || (secrets[name] ?? secret) !== secret; n++)
            name = `${stem}_${n}`;
        secrets[name] = secret;
        return secretReference(name);
    };
    const without = (value, key, values) => {
        if (typeof value !== 'string' && typeof value !== 'number')
            return value;
        const replaced = replaceSecrets(String(value), secretsAmong(values), secret => referTo(key, secret));
        return replaced === String(value) ? value : replaced;
    };
    const underName = (value, name) => without(value, name, { named: { [name]: typeof value === 'object' ? '' : String(value) }, words: [] });
    const settings = mapValues(given, (value, key) => {
        if (NAMED_KEYS.includes(key) && isObject(value))
            return mapValues(value, underName);
        if (key === 'oauth.clientSecret')
            return underName(value, 'client_secret');
        if (key === 'oauth' && isObject(value) && value.clientSecret)
            return { ...value, clientSecret: underName(value.clientSecret, 'client_secret') };
        if (!WORD_KEYS.includes(key))
            return value;
        const values = { named: {}, words: [value].flat().flatMap(word => (typeof word === 'object' ? [] : String(word))) };
        return Array.isArray(value) ? value.map(word => without(word, key, values)) : without(value, key, values);
    });
    return { settings, secrets };
}
