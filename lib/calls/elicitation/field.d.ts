import type { Answer } from '../../platform/host.ts';
import { type Json, type JsonObject } from '../../platform/json/json.ts';
/** The options that we add to a field's own. */
export declare const CONTROLS: {
    readonly skip: 'Skip this one';
    readonly none: 'None of these';
    readonly back: 'Back';
    readonly decline: 'Decline';
};
export declare const KEEP = "Keep ";
/** A server's text as it was written, up to a length. Unlike `excerpt`, it keeps lines and the queries of URLs. */
export declare function shortened(text: string, length: number): string;
export type Reading = {
    value: Json;
} | {
    problem: string;
};
/** `schema` is as `normalizeElicitation` leaves it. */
export declare class FormField {
    #private;
    readonly name: string;
    readonly required: boolean;
    readonly choices: ReadonlyMap<string, Json>;
    constructor(name: string, schema: JsonObject, required: boolean);
    get title(): string;
    get isList(): boolean;
    get default(): Json | undefined;
    get prompt(): string;
    /** A value in the words that the user chose it by. */
    show(value: Json): string;
    /** `selected` holds only the field's own choices. `kept` are items of a list that the answer adds to. */
    read({ selected, typed }: Answer, kept?: Json): Reading;
    check(value: Json): Reading;
}
