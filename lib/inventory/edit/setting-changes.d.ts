import { type Json, type JsonObject } from '../../platform/json/json.ts';
/** New values by key, with a dot inside a group or a map: `oauth.scopes`, `env.TOKEN`. `null` removes a key. */
export type SettingChanges = Readonly<Record<string, Json>>;
/** Where `key` is in these settings, or would be put. A file may spell it with its dot, and a header in any case. */
export declare function pathIn(settings: JsonObject, key: string): string[];
export declare function withChanges(settings: JsonObject, changes: SettingChanges): JsonObject;
/** Adds the removal of each changed key's other spellings, which would win over the new value or add to it. */
export declare function replacingOtherSpellings(changes: SettingChanges): SettingChanges;
/** A file may hold a key of another client, which is then ignored. A key that the user types to us is a mistake. */
export declare function refuseUnknownKeys(settings: JsonObject): void;
/** What to add to a list, and what to take out of it. */
export interface ListChange {
    readonly key: string;
    readonly operator: '+' | '-';
    readonly items: readonly string[];
}
/** The value of `key`, if no other spelling of it adds to that. */
export declare function wholeValueOf(settings: JsonObject, key: string): Json | undefined;
/** Throws if an item that is to go is not there: that is most likely a slip, and the user would think it gone. */
export declare function changedList(before: Json | undefined, { key, operator, items }: ListChange): Json[];
export declare function valueOf(settings: JsonObject, key: string): Json | undefined;
