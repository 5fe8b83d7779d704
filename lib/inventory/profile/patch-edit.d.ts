import { type YAMLMap, type YAMLSeq } from 'yaml';
import { type PatchFile } from './patch-file.ts';
/** Removes an item. Whole-line comments stay, since they may be about more than that item. */
export declare function removeItem(collection: YAMLSeq | YAMLMap, item: unknown): void;
export declare function appendPatch({ document, patches }: PatchFile, patch: object): void;
/** Sets the value at `path` in `map`, making the maps on the way, or removes it if `value` is undefined. */
export declare function setValue(file: PatchFile, map: YAMLMap, [key, ...rest]: readonly string[], value: unknown): void;
export declare function renderPatchFile({ path, text, document }: PatchFile): string;
