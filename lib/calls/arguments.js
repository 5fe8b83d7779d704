// From the arguments that a model wrote to those that the server expects. A value changes only if the schema refuses
// its type, and allows exactly one other reading of it. A name changes only in its case and its separators.
import { excerpt } from '../fault/redact.js';
import { isObject, stringsIn } from '../platform/json/json.js';
import { isExactNumber, mayBeRounded, parseToSend } from '../platform/json/json-text.js';
import { declaredNamesOf, NameCheck } from './argument-names.js';
import { Alternatives } from '../catalog/schema/alternatives.js';
/** Text that could also be a list of several items, or JSON that was cut short. */
const MAY_BE_A_LIST = /^$|^[[{]|[\s,;|，；、]/;
/** JavaScript writes a number with an exponent from here on. */
const MIN_MEASUREMENT = 1e21;
const MAX_MEASURED_DIGITS = 12;
function typeOf(value) {
    if (value === null)
        return 'null';
    if (Array.isArray(value))
        return 'array';
    return Number.isInteger(value) || isExactNumber(value) ? 'integer' : typeof value;
}
function allows(schema, type) {
    if (type === 'null' && schema.nullable === true)
        return true;
    if (schema.type !== undefined)
        return [schema.type].flat().some(name => name === type || (name === 'number' && type === 'integer'));
    const choices = schema.const === undefined ? schema.enum : [schema.const];
    return !Array.isArray(choices) || choices.some(choice => typeOf(choice) === type);
}
const anyAllows = (schemas, type) => schemas.some(schema => allows(schema, type));
function itemSchema({ prefixItems, items }, at) {
    return Array.isArray(prefixItems) && at < prefixItems.length ? prefixItems[at] : items;
}
function memberSchema({ properties, patternProperties, additionalProperties }, name) {
    if (isObject(properties) && Object.hasOwn(properties, name))
        return properties[name];
    return patternProperties ? undefined : additionalProperties;
}
/** A value such as 6.02214076e23 for a `number`. A program in Code Mode must be able to pass one. */
function isMeasurement(value, schemas) {
    const isShort = Math.abs(value) >= MIN_MEASUREMENT && Number(value.toPrecision(MAX_MEASURED_DIGITS)) === value;
    return isShort && Number.isFinite(value) && schemas.some(({ type }) => [type].flat().includes('number'));
}
const isHeader = (schema) => schema['x-mcp-header'] !== undefined;
/** `{"$number": "6.02e23"}` is how to send a large number where quotes alone would make it a string. */
function markedNumber(value, schemas) {
    if (!isObject(value) || typeof value.$number !== 'string' || Object.keys(value).length > 1)
        return undefined;
    const number = parseToSend(value.$number);
    return isExactNumber(number) && anyAllows(schemas, 'integer') ? number : undefined;
}
function roundedNumber(path, schemas) {
    const howToSendNumber = anyAllows(schemas, 'string')
        ? 'That sends a string. To send a number, write {"$number": "<the original digits>"} as the value.'
        : 'They are then sent as that exact number.';
    return new Error(`The argument "${excerpt(path, 128)}" is a number too long for JavaScript, so its last digits may have changed. The tool was not run. ` +
        `Call it again with the original digits in quotes. ${anyAllows(schemas, 'integer') ? howToSendNumber : ''}`.trim());
}
/** @see https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#schema-extension */
function tooLargeForHeader(path) {
    return new Error(`The argument "${excerpt(path, 128)}" is also sent as an HTTP header, where MCP allows only integers within ±${Number.MAX_SAFE_INTEGER}. ` +
        'The tool was not run. Fix: the server must declare it as a string, or the user can set protocolVersion: legacy if the server supports that.');
}
/** The value that a text spells, or the text that spells a value. */
function conversionsOf(value) {
    if (typeof value === 'string') {
        const parsed = parseToSend(/^(True|False)$/.test(value) ? value.toLowerCase() : value);
        const isOverflow = isExactNumber(parsed) && !Number.isFinite(Number(value));
        return parsed === undefined || isOverflow ? [] : [parsed];
    }
    // A fraction is left alone: 1.1 may have been written as 1.10.
    return typeof value === 'boolean' || Number.isSafeInteger(value) || isExactNumber(value)
        ? [JSON.stringify(value)]
        : [];
}
class ArgumentRestorer {
    names = new NameCheck();
    #alternatives;
    #mirrorsHeaders;
    constructor(root, mirrorsHeaders) {
        this.#alternatives = new Alternatives(root);
        this.#mirrorsHeaders = mirrorsHeaders;
    }
    restore(written, candidates, declared, path) {
        const schemas = this.#alternatives.of(candidates);
        const given = markedNumber(written, schemas) ?? written;
        const readings = anyAllows(schemas, typeOf(given)) ? [] : this.#otherReadings(given, schemas);
        const value = readings.length === 1 ? readings[0] : given;
        if (mayBeRounded(value) && !isMeasurement(value, schemas))
            throw roundedNumber(path, schemas);
        if (isExactNumber(value) && schemas.some(isHeader) && this.#mirrorsHeaders)
            throw tooLargeForHeader(path);
        const type = typeOf(value);
        const matching = schemas.filter(schema => allows(schema, type));
        if (Array.isArray(value)) {
            const schemasAt = (at) => matching.map(schema => itemSchema(schema, at));
            return value.map((item, at) => this.restore(item, schemasAt(at), declared.ofItems, `${path}[${at}]`));
        }
        return type === 'object' ? this.#restoreMembers(value, matching, declared, path) : value;
    }
    /** Models write `null` for an optional parameter that they do not want. It is left out where it is not allowed. */
    #restoreMembers(object, schemas, declared, path) {
        const members = this.names.entriesOf(object, declared, path).flatMap(([name, value]) => {
            const candidates = schemas.map(schema => memberSchema(schema, name));
            const isUnwanted = value === null &&
                !anyAllows(this.#alternatives.of(candidates), 'null') &&
                !schemas.some(({ required }) => stringsIn(required).includes(name));
            if (isUnwanted)
                return [];
            return [[name, this.restore(value, candidates, declared.ofMember(name), path ? `${path}.${name}` : name)]];
        });
        return Object.fromEntries(members);
    }
    /** What else the model may have meant, as far as the schemas allow it. */
    #otherReadings(value, schemas) {
        const converted = conversionsOf(value);
        const mayBeList = typeof value === 'string' && MAY_BE_A_LIST.test(value);
        const readings = [...converted, ...(mayBeList ? [] : this.#asLists([value], schemas))];
        const allowed = readings.filter(reading => anyAllows(schemas, typeOf(reading)));
        // Two slips at once, as in "5" for a list of numbers, count only where one slip explains nothing.
        return allowed.length > 0 ? allowed : this.#asLists(converted, schemas);
    }
    /** A list of one item for each of the values that the schemas allow as an item. */
    #asLists(values, schemas) {
        const lists = schemas.filter(schema => allows(schema, 'array') && !schema.prefixItems);
        const items = this.#alternatives.of(lists.map(schema => schema.items));
        if (items.some(item => item.type === undefined))
            return [];
        return values.filter(value => value !== null && anyAllows(items, typeOf(value))).map(value => [value]);
    }
}
/**
 * The arguments as the server gets them: with their names and types restored, and each alias replaced by the server's
 * own name. Throws for a number that cannot be sent exactly, and for an unknown name if the tool may write.
 */
export function restoreArguments(tool, args, { mirrorsHeaders = false, onNote } = {}) {
    const { inputSchema, aliases, readOnly } = tool;
    const restorer = new ArgumentRestorer(inputSchema, mirrorsHeaders);
    const restored = restorer.restore(args, [inputSchema], declaredNamesOf(tool), '');
    const { problem } = restorer.names;
    if (problem && !readOnly)
        throw new Error(`${problem} The tool was not run.`);
    if (problem)
        onNote?.(`[The server may have ignored a part of this call. ${problem}]`);
    if (!aliases)
        return restored;
    const names = new Map(aliases);
    return Object.fromEntries(Object.entries(restored).map(([key, value]) => [names.get(key) ?? key, value]));
}
