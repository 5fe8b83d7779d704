import { type JsonObject } from '../platform/json.ts';
/** Changes `root` in place, and tells `note` of each change. */
export declare function flattenRoot(root: JsonObject, note: (repair: string) => void): void;
