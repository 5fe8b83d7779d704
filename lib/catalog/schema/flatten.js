// A model API wants one plain object at the root of a schema, where a server may have a union or a reference.
import { isObject, stringsIn } from '../../platform/json/json.js';
import { allowsType, describe } from './walk.js';
/** OpenAI refuses each of these at the root, and Anthropic the first three. */
export const REFUSED_AT_ROOT = ['allOf', 'anyOf', 'oneOf', 'not', 'enum', 'const', '$ref'];
/** What it costs to look at one property or name. */
const ENTRY_COST = 32;
const MAX_HINT_LENGTH = 1000;
const ANYTHING = { properties: new Map(), alternativeProperties: new Map(), required: new Set() };
const saysNothing = (shape) => shape.properties.size + shape.alternativeProperties.size + shape.required.size === 0 && !shape.hint;
const allProperties = (shape) => new Map([...shape.alternativeProperties, ...shape.properties]);
class Flattener {
    #definitions;
    #budget;
    #shapes = new Map();
    /** For each schema, the first one that was met with the same JSON. */
    #representatives = new Map();
    #byText = new Map();
    constructor(definitions, budget) {
        this.#definitions = definitions;
        this.#budget = budget;
    }
    /** Undefined if the schema accepts no object. */
    shapeOf(schema) {
        if (!isObject(schema))
            return schema ? ANYTHING : undefined;
        if (!this.#shapes.has(schema)) {
            // If a union includes itself, that branch adds nothing.
            this.#shapes.set(schema, ANYTHING);
            this.#shapes.set(schema, allowsType(schema, 'object') ? this.#budget.descend(() => this.#read(schema)) : undefined);
        }
        return this.#shapes.get(schema);
    }
    #read({ properties = {}, required, $ref, allOf = [], anyOf, oneOf }) {
        const parts = [
            {
                ...ANYTHING,
                properties: new Map(Object.entries(properties)),
                required: new Set(stringsIn(required)),
            },
            $ref ? this.shapeOf(this.#definitions.get($ref)) : ANYTHING,
            ...allOf.map(branch => this.shapeOf(branch)),
            ...[anyOf, oneOf].filter(Array.isArray).map(branches => this.#union(branches)),
        ];
        return parts.every(part => part !== undefined) ? this.#intersection(parts) : undefined;
    }
    #intersection(parts) {
        const shapes = [...new Set(parts)].filter(shape => !saysNothing(shape));
        if (shapes.length <= 1)
            return shapes[0] ?? ANYTHING;
        this.#payFor(shapes);
        return {
            properties: this.#combine('allOf', shapes.map(shape => shape.properties)),
            alternativeProperties: this.#combine('anyOf', shapes.map(shape => shape.alternativeProperties)),
            required: new Set(shapes.flatMap(shape => [...shape.required])),
            hint: shapes.find(shape => shape.hint)?.hint,
        };
    }
    /** Only what every alternative requires stays required. */
    #union(branches) {
        const shapes = [...new Set(branches.map(branch => this.shapeOf(branch)))].filter(shape => shape !== undefined);
        if (shapes.length === 0)
            return undefined;
        this.#payFor(shapes);
        const required = shapes
            .map(shape => shape.required)
            .reduce((common, next) => new Set([...common].filter(name => next.has(name))));
        return {
            properties: new Map(),
            alternativeProperties: this.#combine('anyOf', shapes.map(allProperties)),
            required,
            hint: shapes.every(shape => shape.required.size > required.size) ? hintFor(shapes) : undefined,
        };
    }
    #payFor(shapes) {
        for (const { properties, alternativeProperties, required } of shapes)
            this.#budget.spend(ENTRY_COST * (properties.size + alternativeProperties.size + required.size));
    }
    /** One schema for each name. Where the maps disagree, their schemas are joined under `keyword`. */
    #combine(keyword, maps) {
        const variants = new Map();
        for (const map of maps)
            for (const [name, schema] of map)
                variants.set(name, (variants.get(name) ?? new Set()).add(this.#representative(schema)));
        return new Map([...variants].map(([name, [first, ...others]]) => [
            name,
            others.length > 0 ? { [keyword]: [first, ...others] } : first,
        ]));
    }
    #representative(schema) {
        if (!this.#representatives.has(schema)) {
            const text = JSON.stringify(schema);
            this.#budget.spend(text.length);
            if (!this.#byText.has(text))
                this.#byText.set(text, schema);
            this.#representatives.set(schema, this.#byText.get(text));
        }
        return this.#representatives.get(schema);
    }
}
/** Undefined if it would be too long to help. */
function hintFor(alternatives) {
    const sets = alternatives.map(({ required }) => [...required]);
    if (sets.flat().reduce((length, name) => length + name.length, 0) > MAX_HINT_LENGTH)
        return undefined;
    return `Give one of these sets of arguments: ${[...new Set(sets.map(names => `(${names.join(', ')})`))].join(', ')}.`;
}
/** The root with the properties of its branches as its own. Undefined if it accepts no object. */
export function flattenRoot({ root, definitions }, budget) {
    const shape = new Flattener(definitions, budget).shapeOf(root);
    if (!shape)
        return undefined;
    const properties = Object.fromEntries(new Map([...shape.properties, ...allProperties(shape)]));
    const flat = { ...root, type: 'object', properties };
    if (shape.required.size > 0)
        flat.required = [...shape.required];
    if (shape.hint)
        describe(flat, shape.hint);
    // It would refuse what only a removed branch had allowed.
    if (REFUSED_AT_ROOT.some(keyword => keyword in root))
        delete flat.unevaluatedProperties;
    for (const keyword of REFUSED_AT_ROOT)
        delete flat[keyword];
    return flat;
}
