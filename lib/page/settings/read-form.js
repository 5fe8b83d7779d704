// A server's settings as the rows of its form, whether they are valid or not. All pure.
import { excerpt } from '../../fault/redact.js';
import { digest, isObject, stringOr, valueAt } from '../../platform/json/json.js';
import { normalize, respelled } from '../../settings/keys.js';
import { placeholdersIn } from '../../settings/placeholders.js';
import { classifyValue, classifyWords } from '../../settings/secrets/classify.js';
import { isSecretName } from '../../settings/secrets/secret-references.js';
import { accepts, fieldOf, FIELDS, namesVariable } from './fields.js';
import { hide } from './hidden-text.js';
/** A row of a profile fills in placeholders only here, unless it says otherwise. */
const EXPANDED_IN_ROWS = ['url', 'headers', 'env', 'args', 'oauth.clientSecret'];
const COMMAND_OR_ADDRESS = ['url', 'proxy', 'command', 'args', 'headersHelper'];
const isGroup = (key) => FIELDS.some(field => field.key.startsWith(`${key}.`));
/** A group comes empty, and then its keys one by one, as `oauth.clientId`. */
function entriesOf(settings, prefix = '') {
    return Object.entries(settings).flatMap(([name, value]) => {
        const key = prefix + name;
        if (!isObject(value) || !isGroup(key))
            return value === null ? [] : [[key, value]];
        return [[key, {}], ...entriesOf(value, `${key}.`)];
    });
}
/** `fault` and `ignored`: no field can show it. */
function inOwnSpelling(key, value) {
    const field = fieldOf(key);
    if ((field ? field.kind === 'map' : isGroup(key)) && !isObject(value))
        return 'fault';
    if ((field ?? isGroup(key)) && key !== 'transport')
        return key.split('.').reduceRight((inner, name) => ({ [name]: inner }), value);
    const unknown = [];
    try {
        const read = normalize({ [key]: value }, unknown);
        return unknown.length > 0 ? 'ignored' : read;
    }
    catch {
        return 'fault';
    }
}
function textOf(value) {
    return value === null ? '' : stringOr(value, JSON.stringify(value));
}
function literalSecrets(field, entries) {
    const texts = entries.map(([, value]) => textOf(value));
    if (COMMAND_OR_ADDRESS.includes(field.key))
        return classifyWords(texts).map(({ secrets }) => secrets);
    return entries.map(([name = field.key.split('.').at(-1)], at) => {
        const text = texts[at];
        // People paste a token where the name of its variable belongs.
        if (namesVariable(field))
            return /^[A-Z_][A-Z\d_]*$/.test(text) ? [] : classifyValue(text, /^\w*$/.test(text) ? '' : 'token').secrets;
        return field.kind === 'map' || field.key === 'oauth.clientSecret' || text.includes('://')
            ? classifyValue(text, name).secrets
            : [];
    });
}
function variablesIn(text, field, expands, { env }) {
    if (namesVariable(field))
        return /^\w+$/.test(text) ? [{ label: text, variable: text }] : [];
    // One with a default is never missing, and a command fills in those that its own `env` defines.
    const isOurs = (name) => !isSecretName(name) &&
        !name.startsWith('workspaceFolder') &&
        (field.key !== 'args' || valueAt(env, [name]) === undefined);
    const found = expands ? placeholdersIn(text).filter(({ name, fallback }) => !fallback && isOurs(name)) : [];
    const byLabel = new Map(found.map(({ name, start, end }) => [text.slice(start, end), name]));
    return Array.from(byLabel, ([label, variable]) => ({ label, variable }));
}
function readField(field, known, { origin }) {
    const written = valueAt(known, field.key.split('.'));
    // Rules switch a sandbox on. Rules for its network mean that the network is not open.
    const value = field.kind === 'flag' && isGroup(field.key) && isObject(written) ? field.key === 'sandbox' : written;
    const expands = Boolean(known.expandTemplates ?? (origin.kind !== 'row' || EXPANDED_IN_ROWS.includes(field.key)));
    const entries = field.kind === 'map'
        ? Object.entries(value ?? {})
        : (field.kind === 'list' ? [value ?? []].flat() : value === undefined ? [] : [value]).map(item => [
            undefined,
            item,
        ]);
    const secrets = literalSecrets(field, entries);
    const rows = entries.map(([name, item], at) => {
        const { text, hidden } = hide(textOf(item), secrets[at]);
        return { name, value: item, text, hidden, variables: variablesIn(text, field, expands, known) };
    });
    const isInvalid = value !== undefined && !accepts(field, value);
    return { field, rows, isInvalid, expands, stamp: digest(rows.map(({ name, text }) => [name, text])).slice(0, 12) };
}
export function readForm(name, listed) {
    let known = {};
    const strays = [];
    for (const [key, value] of entriesOf(listed.settings)) {
        const read = inOwnSpelling(key, value);
        if (typeof read === 'object') {
            known = mergedDeeply(known, read);
            continue;
        }
        const meant = respelled(key);
        const isUsable = meant !== key && (fieldOf(meant) ?? isGroup(meant ?? ''));
        strays.push({ key, label: excerpt(key, 60), value, meant: isUsable ? meant : undefined, isFault: read === 'fault' });
    }
    const named = { ...known, serverName: name };
    return { known: known, fields: FIELDS.map(field => readField(field, named, listed)), strays };
}
function mergedDeeply(under, over) {
    const merged = Object.entries(over).map(([key, value]) => {
        const old = under[key];
        return [key, isObject(old) && isObject(value) ? mergedDeeply(old, value) : value];
    });
    return { ...under, ...Object.fromEntries(merged) };
}
