// The parameters of our own tools. One declaration gives the schema for the model and the check of what it sends.
import { excerpt } from '../../fault/redact.js';
import { isObject } from '../../platform/json/json.js';
import { argumentsOf } from '../entry-points.js';
function invalid(name, problem) {
    throw new Error(`The argument "${name}" ${problem}. The tool was not run.`);
}
export const requiredString = (description) => ({
    schema: { type: 'string', description },
    required: true,
    read: (value, name) => (typeof value === 'string' && value ? value : invalid(name, 'is required, as a string')),
});
export const optionalString = (description) => ({
    schema: { type: 'string', description },
    required: false,
    read: (value, name) => (value === undefined || typeof value === 'string' ? value : invalid(name, 'must be a string')),
});
/** Models that are asked for several names often send a list. */
export const optionalWords = (description) => {
    const text = optionalString(description);
    const isList = (value) => Array.isArray(value) && value.every(item => typeof item === 'string');
    return { ...text, read: (value, name) => text.read(isList(value) ? value.join(', ') : value, name) };
};
/** Models often put a number in quotes. */
export const optionalInteger = (description) => ({
    schema: { type: 'integer', description },
    required: false,
    read(value, name) {
        if (value === undefined)
            return undefined;
        const number = typeof value === 'string' ? Number(value) : value;
        return typeof number === 'number' && !Number.isNaN(number) ? Math.floor(number) : invalid(name, 'must be a number');
    },
});
/** The arguments of another tool. */
export const nestedArguments = (description) => ({
    schema: { type: 'object', description, additionalProperties: true },
    required: false,
    nests: true,
    read: argumentsOf,
});
export function schemaOf(parameters) {
    const entries = Object.entries(parameters);
    const required = entries.filter(([, parameter]) => parameter.required).map(([name]) => name);
    const properties = Object.fromEntries(entries.map(([name, { schema }]) => [name, schema]));
    return { type: 'object', properties, ...(required.length > 0 && { required }) };
}
/** An unknown name is refused, because it is usually a misspelled one whose value would be lost. `null` counts as absent. */
export function readArguments(parameters, given) {
    const entries = Object.entries(parameters);
    const unknown = Object.keys(given).find(name => !Object.hasOwn(parameters, name) && given[name] !== null);
    if (unknown !== undefined) {
        const name = excerpt(unknown, 64);
        const nest = entries.find(([, { nests }]) => nests)?.[0];
        // An object is more likely that parameter itself, under another name.
        const example = isObject(given[unknown]) ? '{…}' : `{"${name}": …}`;
        const advice = nest ? `. Put the tool's own arguments in "${nest}", as in "${nest}": ${example}` : '';
        invalid(name, `is unknown. Use only: ${Object.keys(parameters).join(', ')}${advice}`);
    }
    return Object.fromEntries(entries.map(([name, parameter]) => [name, parameter.read(given[name] ?? undefined, name)]));
}
