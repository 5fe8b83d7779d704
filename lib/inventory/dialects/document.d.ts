import { type Json } from '../../platform/json/json.ts';
export type KeyPath = readonly (string | number)[];
export interface Document {
    readonly root: Json;
    /** The keys that are written twice in one object. As in every client, the last one counts. */
    readonly repeatedKeys: readonly KeyPath[];
    lineOf(path: KeyPath): number | undefined;
}
/** For a value that does not come from a text. */
export declare function documentOf(root: Json): Document;
/** `source` names the text in a fault. Comments and trailing commas are allowed. */
export declare function parseJsonDocument(text: string, source: string): Document;
export declare function parseTomlDocument(text: string, source: string): Promise<Document>;
/** Undefined if there is no such file. */
export declare function readDocument(path: string): Promise<Document | undefined>;
