// JSON values as they arrive from a server or a file.
import { createHash } from 'node:crypto';
export function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** The parsed value, or undefined if `text` is not JSON. */
export function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
export function stringOr(value, fallback) {
    return typeof value === 'string' && value !== '' ? value : fallback;
}
export function stringsIn(value) {
    return Array.isArray(value) ? value.filter(item => typeof item === 'string') : [];
}
/** Whether `value`, or anything at any depth inside it, passes `test`. */
export function holds(value, test) {
    return test(value) || (typeof value === 'object' && Object.values(value ?? {}).some(part => holds(part, test)));
}
/** The value that these keys lead to. An inherited key, such as `constructor`, leads nowhere. */
export function valueAt(root, keys) {
    let value = root;
    for (const key of keys) {
        if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key))
            return undefined;
        value = value[key];
    }
    return value;
}
export function mapValues(object, map) {
    return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
}
/** A short, stable hash of a value. */
export function digest(value) {
    return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}
