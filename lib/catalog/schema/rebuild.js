// A repaired copy of a schema, in which every reference that remains points into the root's `$defs`.
import { isDeepStrictEqual } from 'node:util';
import { isObject } from '../../platform/json/json.js';
import { ANNOTATIONS, repairKeywords } from './keywords.js';
import { mapSubschemas, SCHEMA_KEYWORDS, SCHEMA_MAP_KEYWORDS, subschemas, walkSchema } from './walk.js';
export const DEFINITION_PREFIX = '#/$defs/';
const MAX_NAME_LENGTH = 40;
/** They locate schemas or name a dialect. A copy has its own layout, and is always of draft 2020-12. */
const NOT_COPIED = new Set(['$defs', 'definitions', '$id', '$anchor', '$dynamicAnchor', '$schema']);
/** A node together with the target of its reference, as one schema that accepts the same values. */
function merge(node, target) {
    if (target === true)
        return node;
    const isIndependent = (keyword) => ANNOTATIONS.has(keyword) ||
        (!SCHEMA_KEYWORDS.has(keyword) &&
            !SCHEMA_MAP_KEYWORDS.has(keyword) &&
            (!Object.hasOwn(target, keyword) ||
                isDeepStrictEqual(node[keyword], target[keyword])));
    if (target && Object.keys(node).every(isIndependent))
        return { ...target, ...node };
    return { ...node, allOf: [target, ...(node.allOf ?? [])] };
}
/**
 * Under some keywords, a subschema that accepts more makes its parent accept less: `not` is the plain example.
 * So where a subschema was loosened, such a keyword goes too.
 */
function loosenAround(node, isLoosened) {
    const affects = (keyword) => subschemas(node, keyword).some(isLoosened);
    if (affects('not'))
        delete node.not;
    if (affects('if'))
        for (const keyword of ['if', 'then', 'else'])
            delete node[keyword];
    if (affects('contains'))
        delete node.maxContains;
    if (affects('oneOf')) {
        node.anyOf ??= node.oneOf;
        delete node.oneOf;
    }
    delete node.unevaluatedProperties;
    delete node.unevaluatedItems;
}
/** With `inline`, only recursive references remain. Some APIs are sent no `$defs`, so the fewer the better. */
export function rebuild(schema, references, { inline, budget, report }) {
    /** The schemas that go into `$defs`, each with its new reference. */
    const shared = new Map();
    const usedRefs = new Set();
    /** The schemas whose copy is under way. A reference to one of them is recursive. */
    const open = new Set();
    const loosened = new Set();
    function share(target, name) {
        let ref = shared.get(target);
        if (ref)
            return ref;
        ref = DEFINITION_PREFIX + (name.slice(-MAX_NAME_LENGTH).replace(/\W/g, '') || 'schema');
        // No plain name has a hyphen, so this one is free.
        if (usedRefs.has(ref))
            ref += `-${shared.size}`;
        usedRefs.add(ref);
        shared.set(target, ref);
        return ref;
    }
    function follow(node, { schema: target, name }, isRoot) {
        if (!isObject(target))
            return merge(node, target);
        if (!(inline || isRoot) || open.has(target) || shared.has(target))
            return { ...node, $ref: share(target, name) };
        const inlined = copy(target);
        const merged = merge(node, inlined);
        if (loosened.has(inlined))
            loosened.add(merged);
        return merged;
    }
    function copy(original) {
        const own = Object.fromEntries(Object.entries(original).filter(([keyword]) => !NOT_COPIED.has(keyword)));
        const withoutSubschemas = Object.entries(own).map(([key, value]) => [key, mapSubschemas(key, value, () => 0)]);
        budget.spend(JSON.stringify(Object.fromEntries(withoutSubschemas)).length);
        let loosens = '$dynamicRef' in own;
        repairKeywords(own, (repair, loosensNode = false) => {
            loosens ||= loosensNode;
            report(repair);
        });
        const { $ref, $dynamicRef: _, ...node } = own;
        const target = $ref === undefined ? undefined : references.targetOf(original);
        const wasOpen = open.has(original);
        open.add(original);
        const result = budget.descend(() => {
            for (const keyword in node)
                node[keyword] = mapSubschemas(keyword, node[keyword], copy);
            return target ? follow(node, target, original === schema) : node;
        });
        if (!wasOpen)
            open.delete(original);
        if (loosens || ($ref !== undefined && !target))
            loosened.add(result);
        return result;
    }
    const root = copy(schema);
    const definitions = new Map();
    // Copying one definition can add more, and this loop reaches those too.
    for (const [target, ref] of shared)
        definitions.set(ref, copy(target));
    if (loosened.size > 0) {
        const nodes = [];
        for (const tree of [root, ...definitions.values()])
            walkSchema(tree, undefined, node => void nodes.push(node));
        const isLoosened = (node) => loosened.has(node);
        // Children come first. A reference counts as loosened, since its target may be.
        for (const node of nodes.reverse()) {
            if ('$ref' in node || Object.keys(node).some(key => subschemas(node, key).some(isLoosened)))
                loosened.add(node);
            if (isLoosened(node))
                loosenAround(node, isLoosened);
        }
    }
    return { root, definitions };
}
