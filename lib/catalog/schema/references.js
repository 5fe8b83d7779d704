// Where each `$ref` of a schema leads. Nothing is ever fetched.
import { isObject, valueAt } from '../../platform/json/json.js';
import { isSchema, parsePointer, walkSchema } from './walk.js';
export const isDefinition = (ref) => /^#\/(\$defs|definitions)\/[^/]+$/.test(ref);
const hasOwnBase = ({ $id }) => typeof $id === 'string' && !$id.startsWith('#');
/** @see https://json-schema.org/draft/2020-12/json-schema-core#section-8.2 */
export class References {
    #root;
    /** Has every subschema as a key. */
    #parents = new Map();
    /** By `$id`, and by `$anchor` with its `#`. */
    #named = new Map();
    #targets = new Map();
    constructor(root) {
        this.#root = root;
        walkSchema(root, undefined, (node, parent) => {
            this.#parents.set(node, parent);
            if (typeof node.$id === 'string')
                this.#named.set(node.$id, node);
            if (typeof node.$anchor === 'string')
                this.#named.set(`#${node.$anchor}`, node);
            return node;
        });
    }
    /** What the `$ref` of this node points at, if that is a schema. */
    targetOf(node) {
        if (!this.#targets.has(node))
            this.#targets.set(node, this.#resolve(node));
        return this.#targets.get(node);
    }
    /** Reports each kind of reference that a model API cannot follow. */
    check(report) {
        const referrers = [...this.#parents.keys()].filter(node => typeof node.$ref === 'string');
        const outsideDefs = new Set(referrers.filter(node => !isDefinition(node.$ref)));
        // Only a schema that holds such a reference can be part of a cycle that avoids `$defs`.
        const mayRecurse = new Set([...outsideDefs].flatMap(node => this.#ancestry(node)));
        for (const node of referrers) {
            const target = this.targetOf(node);
            if (!target)
                report('a reference that leads nowhere was removed');
            else if (target.misplaced || (isObject(target.schema) && !this.#parents.has(target.schema)))
                report('a reference to a misplaced definition was resolved');
            else if (outsideDefs.has(node) && isObject(target.schema) && mayRecurse.has(target.schema))
                report('a reference that may be recursive was inlined, or moved into $defs');
        }
    }
    /** The node, then the schemas around it, from the inside out. */
    #ancestry(node) {
        const nodes = [];
        for (let at = node; at; at = this.#parents.get(at))
            nodes.push(at);
        return nodes;
    }
    #resolve(node) {
        const ref = node.$ref;
        const keys = parsePointer(ref);
        if (!keys) {
            const schema = this.#named.get(ref);
            return schema && { schema, name: ref };
        }
        const ancestry = this.#ancestry(node);
        const base = ancestry.find(hasOwnBase) ?? this.#root;
        // Spring AI 1.x puts `$defs` inside a parameter, and refers to them as if they were at the root.
        for (const scope of [base, ...(isDefinition(ref) ? ancestry : []), this.#root]) {
            const schema = valueAt(scope, keys);
            if (isSchema(schema))
                return { schema, name: keys.at(-1) ?? 'root', misplaced: scope !== base };
        }
        return undefined;
    }
}
