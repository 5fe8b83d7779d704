// Anthropic refuses a request if a top-level parameter has a name such as `filter[id]` or `$top`. Those get an alias.
import { digest, isObject, stringsIn } from '../../platform/json/json.js';
import { describe } from './walk.js';
const MAX_NAME_LENGTH = 64;
const HASH_LENGTH = 8;
/** Rules on names that an alias would break. The server still applies them. */
const NAME_RULES = [
    'propertyNames',
    'dependentRequired',
    'dependentSchemas',
    'dependencies',
    'if',
    'then',
    'else',
    'unevaluatedProperties',
];
export function isPortableName(name) {
    return name.length <= MAX_NAME_LENGTH && /^[\w.-]+$/.test(name);
}
function chooseAlias(name, taken) {
    const plain = name.match(/[\w.-]+/g)?.join('_') ?? '';
    const stem = plain.slice(0, MAX_NAME_LENGTH - HASH_LENGTH - 1) || 'arg';
    let alias = plain;
    for (let attempt = 0; !isPortableName(alias) || taken.has(alias); attempt++)
        alias = `${stem}_${digest([name, attempt]).slice(0, HASH_LENGTH)}`;
    return alias;
}
/** Renames parameters in `root`, which must have `properties`. */
export function aliasParameters(root) {
    const properties = root.properties;
    const taken = new Set([...Object.keys(properties), ...stringsIn(root.required)]);
    const aliases = new Map();
    // Sorted, so that a server that reorders its keys does not change what an alias means.
    for (const name of Object.keys(properties)
        .filter(key => !isPortableName(key))
        .sort()) {
        const alias = chooseAlias(name, taken);
        aliases.set(name, alias);
        taken.add(alias);
    }
    if (aliases.size === 0)
        return [];
    const renamed = ([name, schema]) => {
        if (!aliases.has(name))
            return [name, schema];
        const described = isObject(schema) ? { ...schema } : schema ? {} : { not: {} };
        describe(described, `The server calls this ${JSON.stringify(name)}.`);
        return [aliases.get(name), described];
    };
    root.properties = Object.fromEntries(Object.entries(properties).map(renamed));
    if (root.required)
        root.required = stringsIn(root.required).map(name => aliases.get(name) ?? name);
    for (const keyword of NAME_RULES)
        delete root[keyword];
    if (root.patternProperties)
        for (const keyword of ['patternProperties', 'additionalProperties'])
            delete root[keyword];
    return [...aliases].map(([name, alias]) => [alias, name]);
}
