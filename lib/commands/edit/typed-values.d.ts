import type { SettingChanges } from './setting-changes.ts';
/** A value that looks like a number, true, false, a list or a map is read as one. */
export declare function changesFrom(pairs: readonly string[]): SettingChanges;
