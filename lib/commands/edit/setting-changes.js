// Changes to one server's settings, as data. All pure.
import { normalize } from '../../config/keys.js';
import { Fault } from '../../fault/fault.js';
import { isObject } from '../../platform/json.js';
/** A header's name may hold a dot, so only the dots after a group or a map divide. */
function pathOf(key) {
    return /^(oauth)\.(authorizationParams)\.(.+)$|^([^.]+)\.(.+)$/.exec(key)?.slice(1).filter(Boolean) ?? [key];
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
/** A file may hold a key of another client, which is then ignored. A key that the user types to us is a mistake. */
export function refuseUnknownKeys(settings) {
    const warnings = [];
    normalize(settings, warnings);
    if (warnings[0])
        throw new Fault('invalid-config', warnings[0].replace(' is ignored', ''), 'see docs/configuration.md for the keys');
}
