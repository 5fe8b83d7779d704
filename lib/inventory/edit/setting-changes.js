// Changes to one server's settings, as data. All pure.
import { OTHER_SPELLINGS } from '../dialects/spellings.js';
import { ALIASES, normalize } from '../../settings/keys.js';
import { Fault } from '../../fault/fault.js';
import { isObject, valueAt } from '../../platform/json/json.js';
/** The name of a header or a variable may hold a dot, so inside such a map the dots do not divide. */
function pathOf(key) {
    const [, map, name] = /^(env|environment|headers|headerEnv|oauth\.authorizationParams)\.(.+)$/s.exec(key) ?? [];
    return map ? [...map.split('.'), name] : key.split('.');
}
/** Where `key` is in these settings, or would be put. A file may spell it with its dot, and a header in any case. */
export function pathIn(settings, key) {
    if (Object.hasOwn(settings, key))
        return [key];
    const path = pathOf(key);
    if (path[0] !== 'headers' || path.length === 1 || !isObject(settings.headers))
        return path;
    return [
        'headers',
        Object.keys(settings.headers).find(name => name.toLowerCase() === path[1].toLowerCase()) ?? path[1],
    ];
}
function withValue(settings, [key, ...rest], value) {
    const old = Object.hasOwn(settings, key) ? settings[key] : undefined;
    if (value === null && (rest.length === 0 || !isObject(old))) {
        return Object.fromEntries(Object.entries(settings).filter(([other]) => rest.length > 0 || other !== key));
    }
    return { ...settings, [key]: rest.length === 0 ? value : withValue(isObject(old) ? old : {}, rest, value) };
}
export function withChanges(settings, changes) {
    return Object.entries(changes).reduce((next, [key, value]) => withValue(next, pathIn(next, key), value), settings);
}
/** Every other way to write this key. For `env.A`, that is `environment.A`. */
function otherSpellings(key) {
    const [first, ...rest] = pathOf(key);
    const ofClients = Object.entries(OTHER_SPELLINGS).flatMap(([ours, theirs]) => (ours === first ? theirs : []));
    const aliases = [...ALIASES].flatMap(([theirs, ours]) => (ours === key ? theirs : []));
    return [...ofClients.map(theirs => [theirs, ...rest].join('.')), ...aliases];
}
/** Adds the removal of each changed key's other spellings, which would win over the new value or add to it. */
export function replacingOtherSpellings(changes) {
    const others = Object.keys(changes).flatMap(otherSpellings);
    return { ...Object.fromEntries(others.map(key => [key, null])), ...changes };
}
/** A file may hold a key of another client, which is then ignored. A key that the user types to us is a mistake. */
export function refuseUnknownKeys(settings) {
    const unknown = [];
    normalize(settings, unknown);
    if (unknown[0])
        throw new Fault('invalid-config', `unknown setting "${unknown[0]}"`, 'see docs/configuration.md for the keys');
}
/** Throws if an item that is to go is not there: that is most likely a slip, and the user would think it gone. */
export function changedList(before, { key, operator, items }) {
    const list = key === 'oauth.scopes' && typeof before === 'string' ? before.split(/[\s,]+/) : [before ?? []].flat();
    // An argument may well be there twice.
    if (operator === '+')
        return [...list, ...items.filter(item => key === 'args' || !list.includes(item))];
    const missing = items.findIndex(item => !list.includes(item));
    if (missing === -1)
        return list.filter(item => !items.includes(item));
    throw new Fault('invalid-config', `${key} does not have ${items.length > 1 ? `item ${missing + 1} of those given` : 'that item'}`, 'see the list with get');
}
export function valueOf(settings, key) {
    return valueAt(settings, pathIn(settings, key));
}
