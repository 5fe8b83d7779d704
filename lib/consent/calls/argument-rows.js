import { isObject, parseJson } from '../../platform/json/json.js';
/** A list or an object whose JSON is no longer than this takes one row. */
const MAX_LINE_LENGTH = 60;
const MAX_SHORT_LENGTH = 300;
/** What lies deeper takes one row too, since each row repeats its whole path. */
const MAX_DEPTH = 6;
/** Drawing a row costs about as much as this many characters do. */
const MIN_ROW_COST = 100;
/** Quotes are only for text that would otherwise look like another value, or whose ends could not be seen. */
function valueText(value) {
    if (typeof value !== 'string')
        return JSON.stringify(value);
    const isPlain = value.includes('\n') || (value !== '' && value === value.trim() && parseJson(value) === undefined);
    return isPlain ? value : JSON.stringify(value);
}
/** `oldText` beside `newText`, `old_string` beside `new_string`, and so on: the name of each new text by that of its old. */
function replacementsIn(object) {
    const pairs = Object.keys(object).map(name => [name, name.replace(/^old(?![a-z])/, 'new')]);
    return new Map(pairs.filter(pair => pair[0] !== pair[1] && pair.every(name => typeof object[name] === 'string')));
}
const keyText = (key) => (/^[\p{L}\p{N}_$-]+$/u.test(key) ? key : JSON.stringify(key));
function fitsOneRow(value) {
    const line = JSON.stringify(value);
    return line.length <= MAX_LINE_LENGTH && !/\\|"old/.test(line);
}
function* rowsOfMembers(object, prefix, depth) {
    const replacements = replacementsIn(object);
    const newNames = new Set(replacements.values());
    for (const [key, value] of Object.entries(object)) {
        const [name, newName] = [prefix + keyText(key), replacements.get(key)];
        if (newName !== undefined)
            yield { name: `${name} → ${keyText(newName)}`, before: value, value: object[newName] };
        else if (!newNames.has(key))
            yield* rowsOf(value, name, depth + 1);
    }
}
function* rowsOf(value, name, depth) {
    if (typeof value !== 'object' || value === null || depth >= MAX_DEPTH || fitsOneRow(value))
        yield { name, value: valueText(value) };
    else if (isObject(value))
        yield* rowsOfMembers(value, `${name}.`, depth);
    else
        for (const [at, item] of value.entries())
            yield* rowsOf(item, `${name}[${at}]`, depth + 1);
}
/** So that a long text pushes no path or flag out of sight. */
function shortFirst(args) {
    const isLong = (value) => JSON.stringify(value).length > MAX_SHORT_LENGTH;
    const { short = [], long = [] } = Object.groupBy(Object.entries(args), ([, value]) => isLong(value) ? 'long' : 'short');
    return Object.fromEntries([...short, ...long]);
}
/** The rows hold about `limit` characters. `hidden` counts those that had no room. */
export function argumentRows(args, limit) {
    const rows = [];
    let [room, hidden] = [limit, 0];
    const cut = (text) => {
        const shown = text.slice(0, Math.max(0, room));
        room -= shown.length;
        hidden += text.length - shown.length;
        return shown;
    };
    for (const { name, before, value } of rowsOfMembers(shortFirst(args), '', 0)) {
        const roomBefore = room;
        const row = { name: cut(name), ...(before !== undefined && { before: cut(before) }), value: cut(value) };
        if (roomBefore > 0)
            rows.push(row);
        room = Math.min(room, roomBefore - MIN_ROW_COST);
    }
    return { rows, hidden };
}
