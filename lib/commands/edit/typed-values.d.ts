import type { ListChange, SettingChanges } from '../../inventory/edit/setting-changes.ts';
/** Divides the words of `set` into new values, and changes to lists: `KEY+=VALUE` and `KEY-=VALUE`. */
export declare function editsFrom(pairs: readonly string[]): {
    changes: SettingChanges;
    listChanges: ListChange[];
};
/** A value that looks like a number, true, false, a list or a map is read as one. */
export declare function changesFrom(pairs: readonly string[]): SettingChanges;
