import { type Text, type Words } from '../../language/text.ts';
import type { Answer, Field } from '../../platform/host.ts';
import { type Json, type JsonObject } from '../../platform/json/json.ts';
/** The options that we add to a field's own. */
export declare const CONTROLS: {
    readonly skip: Text;
    readonly sendWithout: Text;
    readonly none: Text;
    readonly back: Text;
    readonly decline: Text;
};
export declare const NEEDED: {
    problem: Text;
};
/** A server's text as it was written, up to a length. Unlike `excerpt`, it keeps lines and the queries of URLs. */
export declare function shortened(text: string, length: number): string;
export type Reading = {
    value: Json;
} | {
    problem: Text;
};
/** `schema` is as `normalizeElicitation` leaves it. */
export declare class FormField {
    #private;
    readonly name: string;
    readonly required: boolean;
    readonly choices: ReadonlyMap<Words, Json>;
    constructor(name: string, schema: JsonObject, required: boolean);
    get title(): string;
    get isList(): boolean;
    get default(): Json | undefined;
    get shown(): Omit<Field, 'entry'>;
    get prompt(): Words;
    /** A value in the words that the user chose it by. */
    show(value: Json): Words;
    /** What the field holds on a card of the whole form, if its value is this. */
    entryFor(value: Json | undefined): Answer;
    /** Undefined if the field is left out. One whose default the user has removed is sent empty, or the server would use that. */
    readEntry(entry: Answer): Reading | undefined;
    /** `selected` holds only the field's own choices. `kept` are items of a list that the answer adds to. */
    read({ selected, typed }: Answer, kept?: Json): Reading;
    check(value: Json): Reading;
}
