import { Settings } from '../../settings/schema.ts';
type Below<Key extends string, Value> = Value extends readonly unknown[] | string | number | boolean ? Key : string extends keyof Value ? Key : `${Key}.${KeysOf<Value>}`;
type KeysOf<Group> = {
    [Key in keyof Group & string]: Below<Key, NonNullable<Group[Key]>>;
}[keyof Group & string];
/** Each key that holds a value, such as `url` and `oauth.clientId`. */
export type SettingKey = KeysOf<Settings> | 'sandbox';
export interface Field {
    readonly key: SettingKey;
    readonly kind: 'text' | 'number' | 'flag' | 'choice' | 'list' | 'map';
    readonly choices?: readonly string[];
    /** Its default, if that is one value. */
    readonly fallback?: string;
}
export declare const FIELDS: readonly Field[];
export declare function fieldOf(key: string | undefined): Field | undefined;
export declare function accepts(field: Field, value: unknown): boolean;
/** Whether its value is the name of a variable that holds a secret. */
export declare function namesVariable({ key, kind }: Field): boolean;
export {};
