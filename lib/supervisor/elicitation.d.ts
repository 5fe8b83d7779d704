import type { ElicitResult } from '@modelcontextprotocol/client';
import type { Answer, UserPrompter } from '../platform/host.ts';
import { type Json, type JsonObject } from '../platform/json.ts';
export interface Asker {
    readonly server: string;
    readonly serverUrl: string | undefined;
    readonly prompter: UserPrompter;
    readonly signal: AbortSignal;
}
/** The value that an answer stands for, or what is wrong with it. */
export declare function readAnswer(field: JsonObject, { selected, typed }: Answer): {
    value: Json;
} | {
    problem: string;
};
export declare function elicit(asker: Asker, params: JsonObject): Promise<ElicitResult>;
