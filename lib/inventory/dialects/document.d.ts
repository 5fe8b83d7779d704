import { type Words } from '../../language/text.ts';
import { type KeyPath } from '../../platform/json/json-source.ts';
import type { Json } from '../../platform/json/json.ts';
export type { KeyPath };
export interface Document {
    readonly root: Json;
    /** The keys written twice on the way to `path`, and the first below it. As in every client, the last one counts. */
    repeatedKeys(path: KeyPath): KeyPath[];
    lineOf(path: KeyPath): number | undefined;
}
/** For a value that does not come from a text. */
export declare function documentOf(root: Json): Document;
/** `source` names the text in a fault. Comments and trailing commas are allowed. */
export declare function parseJsonDocument(text: string, source: Words): Document;
export declare function parseTomlDocument(text: string, source: Words): Promise<Document>;
/** Undefined if there is no such file. */
export declare function readDocument(path: string): Promise<Document | undefined>;
