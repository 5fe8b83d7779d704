import { Fault } from '../../fault/fault.ts';
import { type Text } from '../../language/text.ts';
import { type Json, type JsonObject } from '../../platform/json/json.ts';
import { type TextChange } from '../../settings/texts.ts';
import type { KeyPath } from './document.ts';
export declare class Draft {
    /** Where it stands in its file. */
    readonly path: KeyPath;
    /** What the other client calls it. */
    label: string;
    /** The folder of the project that it belongs to, if it belongs to one. */
    project: string | undefined;
    settings: JsonObject;
    /** What the other client does without being told. A row's own defaults win over these. */
    readonly implied: JsonObject;
    readonly notes: Text[];
    /** Why it must not be used. */
    refusal: Fault | undefined;
    /** It is a part of the other client, so its refusal is nobody's mistake. */
    isBuiltIn: boolean;
    constructor(path: KeyPath, written: Json, project: string | undefined);
    /** The `oauth` group, which is added if there is none. */
    get oauth(): JsonObject;
    /** Removes a key, and returns its value. */
    take(key: string): Exclude<Json, null> | undefined;
    /** Each key of `names` is the other client's, and its value is ours. */
    rename(names: Record<string, string>): void;
    /** A list of names. Anything else is refused, since the list may be what confines the server. */
    namesIn(key: string, value: Json | undefined): string[] | undefined;
    addTools(list: 'excludeTools' | 'askTools', tools?: readonly string[]): void;
    /** For rules that may concern it, and that we cannot follow in full. */
    askAlways(reason: Text): void;
    note(text: Text): void;
    changeText(change: TextChange): void;
    replaceText(pattern: RegExp, replace: (match: string, ...groups: string[]) => string): void;
    /** `reason` is for a switch that is not in the server's own entry. */
    switchOff(reason?: Text): void;
    refuse(message: Text, fix: Text): void;
    refuseAsBuiltIn(): void;
}
