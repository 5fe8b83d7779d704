import { type Json, type JsonObject } from '../../platform/json/json.ts';
import { type FormEdit } from '../protocol.ts';
import { type Field } from './fields.ts';
import type { ReadForm } from './read-form.ts';
export interface Changed {
    readonly changes: Record<string, Json>;
    /** New values, by the names of stored secrets. */
    readonly secrets: Record<string, string>;
    readonly newName?: string;
    /** The changes hold a value that the page has not shown, since it may be a secret. */
    readonly holdsHidden: boolean;
}
export interface Circumstances {
    readonly name: string;
    readonly form: ReadForm;
    /** As its file has them, before any other client's spelling is translated. */
    readonly written: JsonObject;
    /** The names that a new secret cannot have. */
    readonly takenNames: ReadonlySet<string>;
}
/** For a key that names a variable: the key that holds the value itself, and what comes before the value there. */
export declare function literalKeyFor({ key }: Field, name: string | undefined): [key: string, start: string] | undefined;
export declare function changesOf({ fields, strays }: FormEdit, known: Circumstances): Changed;
