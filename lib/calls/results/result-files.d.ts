import { type Json, type JsonObject } from '../../platform/json/json.ts';
/** The bytes of an image, audio or a binary resource. Some servers send them as a data URL. */
export declare function bytesOf({ blob, data }: JsonObject): Buffer | undefined;
/** Removes the files that are too old, and then the oldest, until the rest are within the limits. Never rejects. */
export declare function pruneResultFiles(home: string): Promise<void>;
/** The saved file of this name as a data URL, if it is an image and is still there. */
export declare function savedImage(home: string, name: string): Promise<string | undefined>;
/** Content blocks or a resource's contents, with their binary parts saved. The blocks in `shown` need no file. */
export declare function withSavedFiles(home: string, blocks: readonly Json[], shown?: {
    has(block: Json): boolean;
}): Promise<Json[]>;
