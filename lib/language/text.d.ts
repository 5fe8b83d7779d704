/** Translations by their English template, in which `{0}`, `{1}` and so on stand for the values. */
export type Dictionary = Readonly<Record<string, string>>;
/** A string is the same in every language: a name, a path, or what a server or the user wrote. */
export type Words = Text | string;
export declare const ENGLISH: Dictionary;
export declare const isChinese: (locale: string | undefined) => boolean;
/** It prints as English, which is what the model, `--json` and logs get. */
export declare class Text {
    #private;
    readonly english: string;
    constructor(write: (dictionary: Dictionary) => string);
    in(dictionary: Dictionary): string;
    toString(): string;
    toJSON(): string;
}
export declare function translate(words: Words, dictionary: Dictionary): string;
/** A copy of JSON data, with each text in it translated. */
export declare function translated(data: unknown, dictionary: Dictionary): unknown;
export declare function templateOf(parts: readonly string[]): string;
/** The tag of a template that has a translation, as in t`Allow ${name}?`. */
export declare function t(parts: TemplateStringsArray, ...values: readonly (Words | number | undefined)[]): Text;
/** A text that was kept as its English, as in a cached catalog. Only one without values is found again. */
export declare function recalled(words: Words): Text;
/** The same words, with `change` applied to them in each language. */
export declare function mapText(words: Words, change: (text: string) => string): Text;
type Part = Words | false | undefined;
/** Leaves out the parts that are empty or absent. */
export declare function joined(parts: readonly Part[], separator?: Words): Text;
/** Without those that say what an earlier one does. */
export declare function distinct<Wording extends Words>(list: readonly Wording[]): Wording[];
export declare const listOf: (items: readonly Part[]) => Text;
export declare const clauses: (items: readonly Part[]) => Text;
export declare const sentences: (...parts: Part[]) => Text;
export declare const paragraphs: (...parts: Part[]) => Text;
export {};
