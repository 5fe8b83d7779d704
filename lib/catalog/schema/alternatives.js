// Which plain schemas a value may have to match, once references and unions are followed.
import { isObject } from '../../platform/json/json.js';
import { resolvePointer } from './walk.js';
const MAX_ALTERNATIVES = 64;
const MAX_REFERENCE_HOPS = 8;
const ANYTHING = [{}];
/** The keywords that say what type a value or its members have. */
const KEYWORDS = [
    'type',
    'nullable',
    'enum',
    'const',
    'anyOf',
    'oneOf',
    'allOf',
    'properties',
    'patternProperties',
    'additionalProperties',
    'required',
    'items',
    'prefixItems',
];
export class Alternatives {
    #root;
    /** These two keep the work on a schema from being repeated for each item of a long array. */
    #resolved = new Map();
    #found = new Map();
    constructor(root) {
        this.#root = root;
    }
    /** A value that matches one of `schemas` matches one of these. Where that is too hard to tell, they allow anything. */
    of(schemas) {
        const all = new Set();
        for (const schema of schemas) {
            if (!this.#found.has(schema))
                this.#found.set(schema, this.#find(schema));
            for (const alternative of this.#found.get(schema))
                all.add(alternative);
            if (all.size > MAX_ALTERNATIVES)
                return ANYTHING;
        }
        return all.size > 0 ? [...all] : ANYTHING;
    }
    #find(schema) {
        const plain = [];
        const queue = [schema];
        for (const next of queue) {
            const node = this.#resolve(next, MAX_REFERENCE_HOPS);
            const branches = node.anyOf ?? node.oneOf ?? node.allOf;
            if (node.type !== undefined || !Array.isArray(branches))
                plain.push(node);
            else if (queue.length + branches.length > MAX_ALTERNATIVES)
                return ANYTHING;
            else
                queue.push(...branches, ...(node.nullable === true ? [{ type: 'null' }] : []));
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
            // These depend on each other, so they must come from one schema.
            const members = schema.properties ?? schema.patternProperties ?? schema.additionalProperties;
            const items = schema.items ?? schema.prefixItems;
            const source = (key) => key in schema || (/properties$/i.test(key) && members) || (/items$/i.test(key) && items) ? schema : target;
            this.#resolved.set(schema, Object.fromEntries(KEYWORDS.map(key => [key, source(key)[key]])));
        }
        return this.#resolved.get(schema);
    }
}
