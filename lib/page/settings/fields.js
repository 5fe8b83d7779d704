// The fields of a server's form. They are read from the schema, so a new key of the settings is a new field.
import * as v from 'valibot';
import { Settings } from '../../settings/schema.js';
function partsOf(part) {
    const inner = part.pipe ?? [part.wrapped ?? [], part.options ?? [], part.getter ? [true, {}].map(part.getter) : []].flat();
    return [part, ...inner.flatMap(other => (typeof other === 'string' ? [] : partsOf(other)))];
}
/** The first of these that a schema has decides. */
const KINDS = {
    record: 'map',
    array: 'list',
    picklist: 'choice',
    integer: 'number',
    string: 'text',
    boolean: 'flag',
};
function fieldsIn(entries, prefix) {
    return Object.entries(entries).flatMap(([name, schema]) => {
        const parts = partsOf(schema);
        const group = parts.find(part => part.entries)?.entries;
        const fallback = v.getDefault(schema);
        const field = {
            key: (prefix + name),
            kind: Object.entries(KINDS).find(([type]) => parts.some(part => part.type === type))?.[1] ?? 'text',
            choices: parts.find(({ type }) => type === 'picklist')?.options,
            fallback: typeof fallback === 'object' ? undefined : fallback?.toString(),
        };
        const below = group ? fieldsIn(group, `${prefix}${name}.`) : [];
        // `sandbox` is a switch, and has keys too.
        return group && field.kind !== 'flag' ? below : [[field, schema], ...below];
    });
}
const SCHEMAS = new Map(fieldsIn(Settings.entries, ''));
export const FIELDS = [...SCHEMAS.keys()];
export function fieldOf(key) {
    return FIELDS.find(field => field.key === key);
}
export function accepts(field, value) {
    return v.is(SCHEMAS.get(field), value);
}
/** Whether its value is the name of a variable that holds a secret. */
export function namesVariable({ key, kind }) {
    return key.endsWith('Env') && kind !== 'list';
}
