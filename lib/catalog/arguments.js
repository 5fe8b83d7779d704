// From the arguments that a model wrote to those that the server expects.
import { isObject, mapValues, parseJson } from '../platform/json.js';
import { allowsType, resolvePointer } from './schema/walk.js';
const MAX_ALTERNATIVES = 64;
const MAX_REFERENCE_HOPS = 8;
/** Models send an object as JSON text when its schema is behind a reference or a union. This parses such text. */
class ArgumentParser {
    #root;
    /** These two keep the work on a schema from being repeated for each item of a long array. */
    #resolved = new Map();
    #alternatives = new Map();
    constructor(root) {
        this.#root = root;
    }
    /** Parses a string only where the schema cannot take one. */
    parse(schema, value) {
        const structured = typeof value === 'string' ? /^\s*[[{]/.test(value) : typeof value === 'object' && value !== null;
        if (!structured || schema === undefined)
            return value;
        if (!this.#alternatives.has(schema))
            this.#alternatives.set(schema, this.#findAlternatives(schema));
        const options = this.#alternatives.get(schema);
        if (typeof value === 'string')
            return options.some(option => allowsType(option, 'string')) ? value : (parseJson(value) ?? value);
        const [only, ...others] = options.filter(option => allowsType(option, Array.isArray(value) ? 'array' : 'object'));
        if (!only || others.length > 0)
            return value;
        if (Array.isArray(value))
            return only.prefixItems ? value : value.map(item => this.parse(only.items, item));
        const properties = isObject(only.properties) ? only.properties : {};
        return mapValues(value, (item, name) => this.parse(properties[name], item));
    }
    /** The plain schemas of which a value may match one, or `[{}]` if there are too many. */
    #findAlternatives(schema) {
        const plain = [];
        const queue = [schema];
        for (const next of queue) {
            const node = this.#resolve(next, MAX_REFERENCE_HOPS);
            const branches = node.anyOf ?? node.oneOf ?? node.allOf;
            if (node.type !== undefined || !Array.isArray(branches))
                plain.push(node);
            else if (queue.length + branches.length > MAX_ALTERNATIVES)
                return [{}];
            else
                queue.push(...branches);
        }
        return plain;
    }
    /** The keywords that matter here, from the schema itself or else from the target of its reference. */
    #resolve(schema, hops) {
        if (!isObject(schema))
            return {};
        if (typeof schema.$ref !== 'string' || hops === 0)
            return schema;
        if (!this.#resolved.has(schema)) {
            const target = this.#resolve(resolvePointer(this.#root, schema.$ref), hops - 1);
            const keywords = ['type', 'anyOf', 'oneOf', 'allOf', 'properties', 'items', 'prefixItems'];
            this.#resolved.set(schema, Object.fromEntries(keywords.map(key => [key, (schema[key] ?? target[key])])));
        }
        return this.#resolved.get(schema);
    }
}
/** The arguments with JSON text parsed, and each alias replaced by the server's own name. */
export function restoreArguments({ inputSchema, aliases }, args) {
    const parsed = new ArgumentParser(inputSchema).parse(inputSchema, args);
    if (!aliases)
        return parsed;
    const names = new Map(aliases);
    return Object.fromEntries(Object.entries(parsed).map(([key, value]) => [names.get(key) ?? key, value]));
}
