import { Fault } from '../../fault/fault.ts';
import { type Words } from '../../language/text.ts';
import { type JsonObject } from '../../platform/json/json.ts';
import type { Listed } from '../resolve.ts';
import { type Draft, replaceText } from './draft.ts';
export declare class JsonDraft implements Draft {
    #private;
    readonly path: string;
    readonly place: Words;
    readonly root: JsonObject;
    /** `text` is known to be usable. It is undefined if there is no such file yet. */
    constructor(path: string, place: Words, text: string | undefined, saving: Parameters<typeof replaceText>[3]);
    read(listed: Listed): Promise<JsonObject>;
    put(listed: Listed, settings: JsonObject): Promise<void>;
    add(name: string, settings: JsonObject): void;
    remove(listed: Listed): Promise<void>;
    rename(listed: Listed, name: string): Promise<void>;
    render(): string;
    save(): Promise<string | undefined>;
}
export declare function nameTaken(name: string): Fault;
