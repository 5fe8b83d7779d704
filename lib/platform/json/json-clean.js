// Repairs values that are legal JSON but that dsh refuses: negative zero, overflowed numbers, lone surrogates, deep nesting.
import { isObject, mapValues } from './json.js';
export const MAX_JSON_DEPTH = 64;
function isClean(value, depth) {
    if (typeof value === 'string')
        return value.isWellFormed();
    if (typeof value === 'number')
        return Number.isFinite(value) && !Object.is(value, -0);
    if (typeof value !== 'object' || value === null)
        return true;
    if (depth >= MAX_JSON_DEPTH)
        return false;
    if (Array.isArray(value))
        return value.every(item => isClean(item, depth + 1));
    for (const key in value)
        if (!key.isWellFormed() || !isClean(value[key], depth + 1))
            return false;
    return true;
}
function repair(value, depth, onTooDeep) {
    if (typeof value === 'string')
        return value.toWellFormed();
    if (typeof value === 'number')
        return Number.isFinite(value) ? value + 0 : String(value);
    if (typeof value !== 'object' || value === null)
        return value;
    if (depth >= MAX_JSON_DEPTH) {
        onTooDeep();
        return `[left out: nested more than ${MAX_JSON_DEPTH} levels deep]`;
    }
    if (!isObject(value))
        return value.map(item => repair(item, depth + 1, onTooDeep));
    const entries = Object.entries(mapValues(value, item => repair(item, depth + 1, onTooDeep)));
    return Object.fromEntries(entries.map(([key, item]) => [key.toWellFormed(), item]));
}
/** The value itself if nothing is wrong with it, else a repaired copy. */
export function clean(value, onTooDeep = () => { }) {
    return isClean(value, 0) ? value : repair(value, 0, onTooDeep);
}
