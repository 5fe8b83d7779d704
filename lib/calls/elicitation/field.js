// One field of a server's form: how it is described to the user, and what value an answer stands for.
// @see https://modelcontextprotocol.io/specification/2025-11-25/client/elicitation#requested-schema
import { CfWorkerJsonSchemaValidator } from '@modelcontextprotocol/client/validators/cf-worker';
import { printable } from '../../fault/redact.js';
import { listOf, t } from '../../language/text.js';
import { isObject, stringOr, stringsIn } from '../../platform/json/json.js';
/** The options that we add to a field's own. */
export const CONTROLS = {
    skip: t `Skip this one`,
    sendWithout: t `Send without this answer`,
    none: t `None of these`,
    back: t `Back`,
    decline: t `Decline`,
};
export const NEEDED = { problem: t `An answer is needed.` };
const YES_AND_NO = new Map([
    [t `Yes`, true],
    [t `No`, false],
]);
const FORMATS = {
    email: t `an email address`,
    uri: t `a URL such as https://example.com`,
    date: t `a date such as 2030-12-31`,
    'date-time': t `a date and time such as 2030-12-31T09:30:00Z`,
};
/** A server's `pattern` is left out: it could take for ever to match. */
const CHECKED = ['type', 'minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems', 'format'];
const BOOLEANS = new Map(Object.entries({ y: true, n: false, 是: true, 否: false }));
const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
/** A server's text as it was written, up to a length. Unlike `excerpt`, it keeps lines and the queries of URLs. */
export function shortened(text, length) {
    return text.length > length ? `${printable(text.slice(0, length))}…` : printable(text);
}
const oneLine = (text) => shortened(text, 100).replace(/\s+/g, ' ').trim();
function range(least, most) {
    const [from, to] = [least, most].map(limit => (typeof limit === 'number' ? limit : undefined));
    if (from === undefined)
        return to === undefined ? undefined : t `at most ${to}`;
    return to === undefined ? t `at least ${from}` : t `${from} to ${to}`;
}
/** The values that a field offers, by the label that the user sees. */
function choicesOf(schema) {
    if (schema.type === 'boolean')
        return YES_AND_NO;
    const source = isObject(schema.items) ? schema.items : schema;
    const choices = new Map();
    for (const { title, const: value = null } of [source.oneOf ?? source.anyOf ?? []].flat().filter(isObject)) {
        const text = oneLine(stringOr(title, stringOr(value, ''))) || '""';
        const looksLikeOurs = text.startsWith('Keep ') || Object.values(CONTROLS).some(({ english }) => english === text);
        let label = looksLikeOurs ? `"${text}"` : text;
        while (choices.has(label))
            label += ` (${choices.size + 1})`;
        choices.set(label, value);
    }
    return choices;
}
const significantDigits = (decimal) => decimal
    .replace(/e.*|\D/gi, '')
    .replace(/^0+/, '')
    .replace(/(?<!0)0+$/, '');
function readNumber(typed) {
    // A Chinese keyboard gives full-width digits.
    const decimal = typed.normalize('NFKC').trim();
    if (!DECIMAL.test(decimal))
        return { problem: t `That is not a number.` };
    const value = Number(decimal);
    const isExact = Number.isFinite(value) && significantDigits(String(value)) === significantDigits(decimal);
    return isExact ? { value } : { problem: t `That number has more digits than can be sent exactly.` };
}
/** `schema` is as `normalizeElicitation` leaves it. */
export class FormField {
    name;
    required;
    choices;
    #labels;
    #schema;
    constructor(name, schema, required) {
        this.name = name;
        this.required = required;
        this.choices = choicesOf(schema);
        this.#labels = new Map([...this.choices].map(([label, value]) => [value, label]));
        this.#schema = schema;
    }
    get title() {
        return oneLine(stringOr(this.#schema.title, '')) || oneLine(this.name);
    }
    get isList() {
        return this.#schema.type === 'array';
    }
    get default() {
        return this.#schema.default;
    }
    get shown() {
        const { title, required, isList } = this;
        const description = shortened(stringOr(this.#schema.description, ''), 1000);
        return { title, description, limits: this.#limits(), required, options: [...this.choices.keys()], multiple: isList };
    }
    get prompt() {
        const { title, limits, description } = this.shown;
        const label = limits ? t `${title} (${limits})` : title;
        return description ? t `${label}: ${description}` : label;
    }
    /** A value in the words that the user chose it by. */
    show(value) {
        if (Array.isArray(value))
            return value.length > 0 ? listOf(value.map(item => this.show(item))) : t `(none)`;
        return this.#labels.get(value) ?? (typeof value === 'string' ? value || t `(empty)` : JSON.stringify(value));
    }
    /** What the field holds on a card of the whole form, if its value is this. */
    entryFor(value) {
        const items = value === undefined ? [] : [value].flat();
        if (this.choices.size > 0)
            return { selected: items.flatMap(item => this.#labels.get(item) ?? []) };
        return { selected: [], typed: items.map(item => stringOr(item, JSON.stringify(item))).join(', ') || undefined };
    }
    /** Undefined if the field is left out. One whose default the user has removed is sent empty, or the server would use that. */
    readEntry(entry) {
        // An item of a list may hold a comma.
        const isUnchanged = entry.typed !== undefined && entry.typed === this.entryFor(this.default).typed;
        if (isUnchanged)
            return this.check(this.default);
        if (entry.selected.length > 0 || entry.typed !== undefined)
            return this.read(entry);
        if (this.required)
            return this.isList ? this.check([]) : NEEDED;
        const empty = this.check(this.isList ? [] : '');
        return this.default !== undefined && 'value' in empty && (this.isList || this.choices.size === 0)
            ? empty
            : undefined;
    }
    /** `selected` holds only the field's own choices. `kept` are items of a list that the answer adds to. */
    read({ selected, typed }, kept) {
        const written = this.#wordsOf(typed).map(word => (this.choices.size > 0 ? this.#choice(word) : word));
        const values = [...selected.map(option => this.choices.get(option)), ...written];
        if (values.includes(undefined))
            return { problem: t `Choose from the list.` };
        if (this.isList)
            return this.check([...new Set([...stringsIn(kept), ...stringsIn(values)])]);
        const [value] = values;
        if (value === undefined)
            return NEEDED;
        const isNumeric = this.#schema.type === 'number' || this.#schema.type === 'integer';
        const reading = isNumeric && typeof value === 'string' ? readNumber(value) : { value };
        return 'value' in reading ? this.check(reading.value) : reading;
    }
    check(value) {
        const rules = Object.entries(this.#schema).filter(([keyword]) => CHECKED.includes(keyword));
        if (new CfWorkerJsonSchemaValidator().getValidator(Object.fromEntries(rules))(value).valid)
            return { value };
        return { problem: t `It must be ${this.#limits() ?? t `a whole number`}.` };
    }
    /** What an answer must be, if there is more to say than its type. */
    #limits() {
        const { type, format, minimum, maximum, minLength, maxLength, minItems, maxItems } = this.#schema;
        const [size, length, items] = [range(minimum, maximum), range(minLength, maxLength), range(minItems, maxItems)];
        const limits = [
            size && (type === 'integer' ? t `a whole number, ${size}` : t `a number, ${size}`),
            FORMATS[stringOr(format, '')],
            length && t `${length} characters`,
            items && t `${items} items`,
            this.isList && this.choices.size === 0 && t `separated by commas`,
        ];
        return limits.some(Boolean) ? listOf(limits) : undefined;
    }
    #wordsOf(typed) {
        if (typed === undefined)
            return [];
        if (!this.isList || this.#choice(typed) !== undefined)
            return [typed];
        return typed.split(/[,，、]/).flatMap(word => word.trim() || []);
    }
    /** By its label, else by its value, else by either in another letter case. */
    #choice(word) {
        const folded = word.toLowerCase();
        if (this.#schema.type === 'boolean' && BOOLEANS.has(folded))
            return BOOLEANS.get(folded);
        const isMeant = (form) => String(form).toLowerCase() === folded;
        return (this.choices.get(word) ??
            [...this.choices.values()].find(value => value === word) ??
            [...this.choices].find(choice => choice.some(isMeant))?.[1]);
    }
}
