// Repairs to the keywords of one schema, without a look at the schemas inside it.
import { isObject, mapValues, stringsIn } from '../../platform/json/json.js';
import { isPortablePattern } from './pattern.js';
import { describe, isSchema, SCHEMA_KEYWORDS, SCHEMA_MAP_KEYWORDS } from './walk.js';
/** Keywords that say nothing about which values are valid. */
export const ANNOTATIONS = new Set([
    'title',
    'description',
    'default',
    'examples',
    'deprecated',
    'readOnly',
    'writeOnly',
    '$comment',
]);
const TYPES = new Set(['object', 'array', 'string', 'number', 'integer', 'boolean', 'null']);
const OTHER_TYPE_NAMES = new Map(Object.entries({
    int: 'integer',
    float: 'number',
    double: 'number',
    bool: 'boolean',
    str: 'string',
    dict: 'object',
    list: 'array',
}));
const isString = (value) => typeof value === 'string';
const isSchemaList = value => Array.isArray(value) && value.length > 0 && value.every(isSchema);
const isNameList = value => Array.isArray(value) && new Set(stringsIn(value)).size === value.length;
const each = (keywords, check) => [...keywords].map(name => [name, check]);
/**
 * The form that each keyword's value must have. A later entry replaces an earlier one.
 * @see https://json-schema.org/draft/2020-12/json-schema-validation#section-6
 */
const FORMS = new Map([
    ...each(SCHEMA_KEYWORDS, isSchema),
    ...each(SCHEMA_MAP_KEYWORDS, isObject),
    ...each(['allOf', 'anyOf', 'oneOf', 'prefixItems'], isSchemaList),
    ...each(['items'], value => isSchema(value) || isSchemaList(value)),
    ...each(['const', 'default'], () => true),
    ...each(['title', 'description', 'format', 'pattern', 'contentEncoding', 'contentMediaType'], isString),
    ...each(['$ref', '$schema', '$comment'], isString),
    ...each(['$id'], value => isString(value) && /^[^#]*#?$/.test(value)),
    ...each(['$anchor', '$dynamicAnchor'], value => isString(value) && /^[A-Za-z_][\w.-]*$/.test(value)),
    ...each(['uniqueItems', 'deprecated', 'readOnly', 'writeOnly'], value => typeof value === 'boolean'),
    ...each(['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'], value => typeof value === 'number'),
    ...each(['multipleOf'], value => typeof value === 'number' && value > 0),
    ...each(['Length', 'Items', 'Properties', 'Contains'].flatMap(counted => [`min${counted}`, `max${counted}`]), value => Number.isInteger(value) && value >= 0),
    ...each(['required', 'examples'], Array.isArray),
    ...each(['enum'], value => Array.isArray(value) && value.length > 0),
    ...each(['dependentRequired'], value => isObject(value) && Object.values(value).every(isNameList)),
]);
function repairForms(node, report) {
    for (const keyword in node) {
        const value = node[keyword];
        if (!(FORMS.get(keyword)?.(value) ?? value !== null)) {
            delete node[keyword];
            report('a keyword with a null or invalid value was removed', !ANNOTATIONS.has(keyword));
        }
        else if (SCHEMA_MAP_KEYWORDS.has(keyword)) {
            const isMember = member => isSchema(member) || (keyword === 'dependencies' && isNameList(member));
            if (Object.values(value).every(isMember))
                continue;
            node[keyword] = mapValues(value, member => (isMember(member) ? member : {}));
            report('a property without a schema now accepts any value', true);
        }
    }
    if (node.required !== undefined && !isNameList(node.required)) {
        node.required = [...new Set(stringsIn(node.required))];
        report('repeated or invalid names were removed from required');
    }
}
function repairType(node, report) {
    if (node.type === undefined || TYPES.has(node.type))
        return;
    const written = [node.type].flat();
    if (written.length > 0 && written.every(type => TYPES.has(type)) && isNameList(written))
        return;
    const names = written
        .map(type => (isString(type) ? type.toLowerCase() : ''))
        .map(type => OTHER_TYPE_NAMES.get(type) ?? type);
    const known = names.length > 0 && names.every(type => TYPES.has(type));
    if (known)
        node.type = names.length > 1 ? [...new Set(names)] : names[0];
    else
        delete node.type;
    report('a type that JSON Schema does not have was replaced', !known);
}
/** Anthropic refuses a list as `items`, and OpenAI refuses an array whose `items` is not an object. */
function repairItems(node, report) {
    if (Array.isArray(node.items)) {
        node.prefixItems = node.items;
        node.items = node.additionalItems ?? {};
        delete node.additionalItems;
        report('a tuple was rewritten with prefixItems');
    }
    if (isObject(node.items) || ![node.type].flat().includes('array'))
        return;
    if (node.items === false) {
        const length = Array.isArray(node.prefixItems) ? node.prefixItems.length : 0;
        node.maxItems = Math.min(length, node.maxItems ?? length);
    }
    node.items = {};
    report('an array was given a schema for its items', 'unevaluatedItems' in node);
}
function repairPatterns(node, report) {
    const repair = 'a pattern that some model APIs refuse was moved to the description';
    if (typeof node.pattern === 'string' && !isPortablePattern(node.pattern)) {
        describe(node, `Must match the pattern ${JSON.stringify(node.pattern)}.`);
        delete node.pattern;
        report(repair, true);
    }
    if (!isObject(node.patternProperties))
        return;
    const entries = Object.entries(node.patternProperties);
    const { portable = [], refused } = Object.groupBy(entries, ([key]) => isPortablePattern(key) ? 'portable' : 'refused');
    if (!refused)
        return;
    describe(node, `Also takes properties whose names match ${refused.map(([key]) => JSON.stringify(key)).join(' or ')}.`);
    node.patternProperties = Object.fromEntries(portable);
    // It would now apply to the properties that those patterns matched.
    delete node.additionalProperties;
    report(repair, true);
}
/** Sets and deletes keys of `node`, and changes nothing that those keys hold. */
export function repairKeywords(node, report) {
    repairForms(node, report);
    repairType(node, report);
    repairItems(node, report);
    repairPatterns(node, report);
}
