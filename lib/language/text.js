// Words that are written once, in English, and put into the user's language only where they are shown. All pure.
export const ENGLISH = {};
export const isChinese = (locale) => /^zh(?![a-z])/i.test(locale ?? '');
/** It prints as English, which is what the model, `--json` and logs get. */
export class Text {
    english;
    /** Private, so that two texts with the same words are deeply equal. */
    #write;
    constructor(write) {
        this.english = write(ENGLISH);
        this.#write = write;
    }
    in(dictionary) {
        return this.#write(dictionary);
    }
    toString() {
        return this.english;
    }
    toJSON() {
        return this.english;
    }
}
export function translate(words, dictionary) {
    return typeof words === 'string' ? words : words.in(dictionary);
}
export function templateOf(parts) {
    return parts.reduce((template, part, at) => `${template}{${at - 1}}${part}`);
}
/** The tag of a template that has a translation, as in t`Allow ${name}?`. */
export function t(parts, ...values) {
    const template = templateOf(parts);
    return new Text(dictionary => (Object.hasOwn(dictionary, template) ? dictionary[template] : template).replace(/\{(\d+)\}/g, (_, at) => {
        const value = values[Number(at)];
        return value instanceof Text ? value.in(dictionary) : String(value);
    }));
}
/** The same words, with `change` applied to them in each language. */
export function mapText(words, change) {
    return new Text(dictionary => change(translate(words, dictionary)));
}
/** Leaves out the parts that are empty or absent. */
export function joined(parts, separator = '') {
    return new Text(dictionary => parts
        .map(part => part && translate(part, dictionary))
        .filter(Boolean)
        .join(translate(separator, dictionary)));
}
export const listOf = (items) => joined(items, t `, `);
export const sentences = (...parts) => joined(parts, t ` `);
export const paragraphs = (...parts) => joined(parts, '\n\n');
