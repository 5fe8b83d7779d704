import { type JsonObject } from './json.ts';
/** The new names of properties, by the new object that has them. A renamed property keeps its place and its comments. */
export type Renames = Pick<Map<JsonObject, {
    from: string;
    to: string;
}>, 'get'>;
/** `text` holds the object `before`, or nothing but comments. */
export declare function rewriteJson(text: string, before: JsonObject, after: JsonObject, renames?: Renames): string;
