// Takes the literal secrets out of a server's settings, and leaves `${secret:NAME}` in their place. All pure.
import { withoutScheme } from '../../fault/recognize.js';
import { merged, splice } from './spans.js';
import { isObject, mapValues, stringOr } from '../../platform/json/json.js';
import { classifyValue, classifyWords } from './classify.js';
import { secretReference, secretsNamedIn } from './secret-references.js';
const URL_KEYS = ['url', 'serverUrl', 'httpUrl'];
/** The keys that hold a URL or a command line. */
const WORD_KEYS = [...URL_KEYS, 'proxy', 'command', 'args', 'headersHelper'];
const NAMED_KEYS = ['headers', 'env'];
function textOf(value) {
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
/** The settings with the text that `change` gives for each field. */
function mapFields(settings, change) {
    const changed = (value, field) => {
        const text = change(field);
        return text === field.text ? value : text;
    };
    const named = (value, key, stem) => changed(value, { key, stem, text: textOf(value), secrets: classifyValue(textOf(value), stem).secrets });
    const clientSecret = (value) => named(value, 'oauth.clientSecret', 'client_secret');
    return mapValues(settings, (value, key) => {
        if (NAMED_KEYS.includes(key) && isObject(value))
            return mapValues(value, (item, name) => named(item, `${key}.${name}`, name));
        if (key === 'oauth.clientSecret')
            return clientSecret(value);
        if (key === 'oauth' && isObject(value) && value.clientSecret)
            return { ...value, clientSecret: clientSecret(value.clientSecret) };
        if (!WORD_KEYS.includes(key))
            return value;
        const items = Array.isArray(value) ? value : [value];
        const words = items.map(textOf);
        const list = classifyWords(words).map(({ secrets }, at) => {
            const text = words[at];
            const option = /^[\w.-]+(?==|: )/.exec(text)?.[0] ?? /^-[\w.-]+$/.exec(words[at - 1] ?? '')?.[0] ?? '';
            return changed(items[at], { key, stem: key, text, secrets, option });
        });
        return Array.isArray(value) ? list : list[0];
    });
}
function hostIn(text) {
    return /^.*(?:@|:\/\/)([\w.-]*)/s.exec(text)?.[1];
}
/** A secret in the same place is the same secret, unless it goes to another host: the old value must not go there. */
function placeOf({ key, option }, text, settings) {
    const url = URL_KEYS.map(urlKey => stringOr(settings[urlKey], '')).join('');
    return JSON.stringify([key, option, hostIn(text), URL_KEYS.includes(key) || URL.parse(url)?.hostname]);
}
/** What the settings had before a change. */
function earlierSecrets({ before, released }) {
    const [namesByPlace, wholeKeys, unused] = [new Map(), new Set(), new Set(released)];
    mapFields(before, field => {
        const names = secretsNamedIn(field.text);
        if (field.option === undefined && names[0] && withoutScheme(field.text) === secretReference(names[0]))
            wholeKeys.add(field.key);
        const place = placeOf(field, field.text, before);
        if (!namesByPlace.has(place))
            namesByPlace.set(place, []);
        for (const name of names)
            if (unused.delete(name))
                namesByPlace.get(place).push(name);
        return field.text;
    });
    return { namesByPlace, wholeKeys };
}
function isAmong(key, keys) {
    return keys.some(given => `${key}.`.toLowerCase().startsWith(`${given}.`.toLowerCase()));
}
/** All of a literal value, after any scheme. */
function wholeOf(text) {
    const [value, end] = [withoutScheme(text.trim()), text.trimEnd().length];
    return value && !text.includes('${') ? [{ start: end - value.length, end }] : undefined;
}
/**
 * A new secret gets none of `takenNames`, so one that is in use is never overwritten. A new value for a secret of
 * `change` keeps its name, whatever the value looks like, so the file stays the same for every machine that shares it.
 */
export function extractSecrets(server, given, takenNames = new Set(), change) {
    const earlier = change && earlierSecrets(change);
    const [taken, keys] = [new Set(), new Set()];
    const secrets = {};
    const lastNumbers = new Map();
    const newName = (field) => {
        const stem = `${server}_${field.stem}`.replace(/\W+/g, '_').toUpperCase();
        let [name, number] = [stem, lastNumbers.get(stem) ?? 1];
        while (takenNames.has(name) || taken.has(name))
            name = `${stem}_${++number}`;
        lastNumbers.set(stem, number);
        taken.add(name);
        return name;
    };
    const settings = mapFields(given, field => {
        const { key, text } = field;
        if (change && !isAmong(key, change.keys))
            return text;
        const spans = (earlier?.wholeKeys.has(key) && wholeOf(text)) || merged(field.secrets);
        if (spans.length === 0)
            return text;
        keys.add(key);
        const blanks = spans.map(span => ({ ...span, text: secretReference('') }));
        const oldNames = earlier?.namesByPlace.get(placeOf(field, splice(text, blanks), given));
        const references = spans.map(span => {
            const name = oldNames?.shift() ?? newName(field);
            secrets[name] = text.slice(span.start, span.end);
            return { ...span, text: secretReference(name) };
        });
        return splice(text, references);
    });
    return { settings, secrets, keys: [...keys] };
}
