import { type Json, type JsonObject } from '../../platform/json/json.ts';
import type { Provenance } from '../../servers/snapshot.ts';
import type { Stray } from '../protocol.ts';
import { type Field } from './fields.ts';
import { type Hidden } from './hidden-text.ts';
/** A variable that a value names. */
export interface Variable {
    /** How the value names it. */
    readonly label: string;
    readonly variable: string;
}
export interface ReadRow {
    /** In a map. */
    readonly name?: string;
    readonly value: Json;
    /** With its secrets hidden. */
    readonly text: string;
    readonly hidden: readonly Hidden[];
    readonly variables: readonly Variable[];
}
export interface ReadField {
    readonly field: Field;
    /** None if it is not set. */
    readonly rows: readonly ReadRow[];
    readonly isInvalid: boolean;
    /** Whether `${…}` is filled in here. */
    readonly expands: boolean;
    /** Changes when what is shown of it does. */
    readonly stamp: string;
}
export interface ReadForm {
    /** Those that have a field, in our own spelling. */
    readonly known: JsonObject;
    readonly fields: readonly ReadField[];
    readonly strays: readonly (Stray & {
        readonly value: Json;
    })[];
}
export declare function readForm(name: string, listed: Provenance): ReadForm;
